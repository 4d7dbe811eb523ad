#include "roles.h"

#include "goal_labels.h"

#include <strings.h>

static void assign(Field *first, const Field *end, Role role) {
    for (Field *field = first; field < end; field++)
        field->role = role;
}

// Whether the field before this one is in its row, and has no other role yet.
static bool follows_cell(const Field *field) {
    return field->joint == JOINT_NONE && field[-1].role == ROLE_CELL;
}

// Labels.

// A label is the words before a colon, with up to two numbers after them, as in "Test case 3:".
// With no word, it is all that its row has, as in "3x2:". So "7 8 0: stuck" has no label.
static void mark_label_ending_at(Field *last) {
    Field *first = last;
    for (int numbers = 0; numbers < 2 && first->kind == FIELD_NUMBER; numbers++)
        if (follows_cell(first))
            first--;
    if (first->kind == FIELD_MOVES || (first->kind == FIELD_NUMBER && first != last))
        return;
    while (follows_cell(first) && first[-1].kind == FIELD_WORD)
        first--;
    assign(first, last + 1, ROLE_LABEL);
}

static bool has_point(const Field *field) {
    return field->kind == FIELD_NUMBER && *field_end(field) == '.';
}

// "1." and "1)" number what follows on their line. Those of "1. 2. 3." and "(1)" do not.
static bool looks_like_index(const Field *field) {
    if (field->kind != FIELD_NUMBER || field->is_packed || field_starts_line(field + 1))
        return false;
    if (has_point(field))
        return !has_point(field + 1);
    return *field_end(field) == ')' && field->text[-1] != '(';
}

static void mark_labels(Span fields) {
    int last_index = UNKNOWN;
    for (Field *field = fields.first; field < fields.end; field++) {
        if (field_starts_line(field))
            last_index = UNKNOWN;
        if (field->role != ROLE_CELL)
            continue;
        bool counts_on = last_index != UNKNOWN && field->value == last_index + 1;
        bool heads_line = field_starts_line(field) &&
                          field->column == span_gap((Span){field, field + 1}, 0, " \t");
        if (looks_like_index(field) && (heads_line || counts_on)) {
            field->role = ROLE_LABEL;
            last_index = field->value;
        } else if (field->has_colon) {
            mark_label_ending_at(field);
        }
    }
}

static bool are_same_word(const Field *word, const Field *other) {
    return word->length == other->length &&
           strncasecmp(word->text, other->text, (size_t)word->length) == 0;
}

bool labels_are_alike(const Field *label, const Field *other) {
    if (label->role != ROLE_LABEL || other->role != ROLE_LABEL)
        return false;
    if (label->kind == FIELD_NUMBER)
        return other->kind == FIELD_NUMBER;
    bool have_second_words =
        label[1].role == ROLE_LABEL && other[1].role == ROLE_LABEL && label[1].kind == FIELD_WORD;
    return are_same_word(label, other) ||
           (have_second_words && are_same_word(label + 1, other + 1));
}

// Prose.

// A row of a board can have two words together, which are its blank and a typo. Three are prose.
static void mark_sentences(Span fields) {
    enum { WORDS_MIN = 3 };
    Field *first = NULL;
    int words = 0;
    for (Field *field = fields.first; field < fields.end; field++) {
        if (!follows_cell(field) && field[-1].role != ROLE_PROSE)
            words = 0;
        if (field->joint != JOINT_NONE || field->kind == FIELD_NUMBER)
            words = 0;
        if (field->role != ROLE_CELL || !field_is_word(field))
            continue;
        if (words == 0)
            first = field;
        words++;
        if (words >= WORDS_MIN) {
            assign(first, field + 1, ROLE_PROSE);
            field[1].is_after_prose = true;
            first = field;
        }
    }
}

// A number and a word at the end of a sentence, as in "I tried for 2 hours", are more of it.
static void mark_ends_of_sentences(Span fields) {
    for (Field *field = fields.first; field + 1 < fields.end; field++) {
        bool is_in_sentence = field->is_after_prose && field->joint == JOINT_NONE;
        bool is_figure =
            field->kind == FIELD_NUMBER && follows_cell(field + 1) && field_is_word(field + 1);
        if (is_in_sentence && is_figure && field[1].role == ROLE_CELL &&
            field[2].joint != JOINT_NONE)
            assign(field, field + 2, ROLE_PROSE);
    }
}

// Where moves are expected, those that end a row are no cell, although a letter could be the blank.
static void mark_moves(Span fields) {
    for (Field *field = fields.first; field < fields.end; field++) {
        bool ends_row = field[1].joint != JOINT_NONE || field[1].role != ROLE_CELL;
        if (field->kind == FIELD_MOVES && field->role == ROLE_CELL && ends_row)
            field->role = ROLE_PROSE;
    }
}

// Asides.

// A sign or a word just before a bracket, as in "- [1, 2]" or "row(1, 2)", only leads to a list.
static void mark_bullets(Span fields) {
    for (Field *field = fields.first; field < fields.end; field++) {
        bool is_alone = field->joint != JOINT_NONE && field->role == ROLE_CELL;
        bool is_before_bracket = !field_starts_line(field + 1) &&
                                 count_between(field, field + 1, "[({") > 0 &&
                                 count_between(field, field + 1, "])}") == 0;
        if (is_alone && is_before_bracket && field->kind != FIELD_NUMBER)
            field->role = ROLE_ASIDE;
    }
}

// A number in brackets before a row, as in "board[0] = " or "[1,]  4 5 6", only counts it.
static void mark_subscripts(Span fields) {
    for (Field *field = fields.first; field < fields.end; field++) {
        if (field->kind != FIELD_NUMBER || field->role != ROLE_CELL || field_starts_line(field + 1))
            continue;
        bool is_in_brackets = field->text[-1] == '[' && count_between(field, field + 1, "]") == 1;
        bool leads_to_row =
            count_between(field, field + 1, "=") > 0 || count_between(field, field + 1, "[") == 0;
        if (is_in_brackets && leads_to_row && field[1].kind != FIELD_ARROW)
            field->role = ROLE_ASIDE;
    }
}

// The column where the rows of numbers that start lines end. UNKNOWN unless there are several.
static int right_edge(Span fields) {
    int edge = UNKNOWN;
    int lines = 0;
    int numbers = 0;
    bool has_had_word = false;
    for (const Field *field = fields.first; field < fields.end; field++) {
        if (field_starts_line(field)) {
            numbers = 0;
            has_had_word = false;
        }
        bool is_label_after_row = field->role == ROLE_LABEL && numbers > 0;
        has_had_word |=
            field->kind == FIELD_WORD || field->role == ROLE_COMMENT || is_label_after_row;
        if (has_had_word || field->kind != FIELD_NUMBER)
            continue;
        numbers++;
        if (numbers == 1)
            lines++;
        else
            edge = max_int(edge, field_end_column(field));
    }
    return lines > 1 ? edge : UNKNOWN;
}

// Text that stands clear to the right of a board, as the panel of the game's screen does, is an
// aside to the end of its line.
static void mark_asides(Span fields) {
    enum { CLEARANCE = 3 };
    int edge = right_edge(fields);
    bool is_aside = false;
    for (Field *field = fields.first; edge != UNKNOWN && field < fields.end; field++) {
        bool is_general = field->role == ROLE_CELL || field->role == ROLE_PROSE;
        if (field_starts_line(field))
            is_aside = false;
        if (!is_general && field->role != ROLE_LABEL) {
            is_aside = false;
            continue;
        }
        bool is_text = field->kind == FIELD_WORD || field->role == ROLE_LABEL;
        if (is_text && field->column >= edge + CLEARANCE)
            is_aside |=
                field_starts_line(field) || count_between(field - 1, field, " ") >= CLEARANCE;
        if (is_aside)
            field->role = ROLE_ASIDE;
    }
}

void roles_assign(Span fields, Spelling spelling) {
    goal_labels_mark(fields);
    mark_labels(fields);
    mark_sentences(fields);
    mark_ends_of_sentences(fields);
    if (spelling.expects_moves)
        mark_moves(fields);
    mark_bullets(fields);
    mark_subscripts(fields);
    mark_asides(fields);
}
