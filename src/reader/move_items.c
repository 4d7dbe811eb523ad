#include "move_items.h"

#include "cutting.h"
#include "move_word.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool item_is_direction(const Item *item) {
    return item->kind == ITEM_DIRECTION || item->kind == ITEM_BLANK_DIRECTION;
}

void items_free(Items *items) {
    free(items->items);
    *items = (Items){0};
}

// Fields.

static bool is_right_arrow(const Field *field) {
    return field->kind == FIELD_ARROW && field->role != ROLE_COMMENT &&
           !ispunct((unsigned char)*field->text);
}

// The "d)" or the "Q3." in front of an answer.
static bool names_question(const Field *field) {
    char mark = *field_end(field);
    bool is_letter = field->length == 1 && isalpha((unsigned char)*field->text) && mark == ')';
    bool is_numbered =
        field->kind == FIELD_GARBLED && toupper((unsigned char)*field->text) == 'Q' && mark == '.';
    bool heads_line = field_starts_line(field) && field->text[-1] != '(';
    return heads_line && (is_letter || is_numbered);
}

// In "D = down" the letter is only being explained.
static bool is_moves(const Field *field) {
    return field->kind == FIELD_MOVES && !field->has_colon && !names_question(field);
}

static bool is_move_or_number(const Field *field) {
    return is_moves(field) || field->kind == FIELD_NUMBER;
}

// In "R → R" the arrow only leads from one move to the next.
static bool is_separator(const Field *arrow) {
    return !field_starts_line(arrow) && !field_starts_line(arrow + 1) &&
           arrow[-1].kind != FIELD_ARROW && is_move_or_number(arrow + 1);
}

static bool has_only_arrow_moves(Span fields) {
    bool has_arrow_move = false;
    for (const Field *field = fields.first; field < fields.end; field++) {
        if (field->kind == FIELD_MOVES && field->role != ROLE_COMMENT)
            return false;
        has_arrow_move |= is_right_arrow(field) && !is_separator(field);
    }
    return has_arrow_move;
}

// Whether it only goes with moves, as a bullet and "then" do.
static bool is_filler(const Field *field) {
    if (names_question(field))
        return true;
    if (field->kind == FIELD_ARROW)
        return !is_right_arrow(field) || is_separator(field);
    if (field->kind == FIELD_SIGN)
        return field_is_among(field, "- > . ... * + ? !") &&
               !isdigit((unsigned char)field->text[1]);
    return field_is_among(field, "slide move moves step steps tile then and the go blank gap");
}

static bool is_stray(const Field *field) {
    return !is_move_or_number(field) && !is_filler(field);
}

static bool is_mistyped_moves(const Field *field) {
    return is_stray(field) &&
           (is_right_arrow(field) || move_word_is_near(field->text, field_end(field)));
}

// Clauses.

// A row of the text, without the label that it may end with.
typedef struct {
    Span fields;
    bool is_labelled; // A label with no number leads to it, such as "Nodes:" but not "Step 2:".
    bool is_step;     // A label with a number leads to it.
    int moves;        // These count fields.
    int numbers;
    int strays;
    int typos;
} Clause;

// Where the row's label starts. That is at its first word, so "R R Nodes:" keeps its moves.
static Field *start_of_label(Span row) {
    Field *last = row.end - 1;
    if (!last->has_colon)
        return row.end;
    for (Field *field = row.first; field < row.end; field++)
        if (field->kind != FIELD_ARROW && field->kind != FIELD_MOVES && field->kind != FIELD_NUMBER)
            return field;
    return row.end;
}

static Clause clause_of(Span fields, Span label) {
    Clause clause = {.fields = fields};
    bool follows_label = span_length(label) > 0 && label.end == fields.first;
    clause.is_labelled = follows_label && span_numbers(label) == 0;
    clause.is_step = follows_label && !clause.is_labelled;
    for (const Field *field = fields.first; field < fields.end; field++) {
        if (is_moves(field))
            clause.moves++;
        if (field->kind == FIELD_NUMBER)
            clause.numbers++;
        if (is_stray(field))
            clause.strays++;
        if (is_mistyped_moves(field))
            clause.typos++;
    }
    return clause;
}

// Reading.

typedef struct {
    Items *items;
    Message *error;
    Span number_list; // This is the first row of several numbers and no direction.
    Span prose;       // This is the first prose since the last move.
} Reader;

static void add_item(Reader *reader, ItemKind kind, int value) {
    Items *items = reader->items;
    APPEND(items->items, items->count, items->capacity, (Item){value, kind});
}

static void add_doubt(Reader *reader, Span text) {
    if (text.first && !*reader->items->doubt.text)
        reader->items->doubt = span_excerpt(text);
}

static bool fail_for_room(Reader *reader) {
    return fail(reader->error, "there is no room for more than %d moves", MOVES_MAX);
}

static bool add_moves(Reader *reader, const Field *field, ItemKind kind) {
    if (field->value > MOVES_MAX - reader->items->directions)
        return fail_for_room(reader);
    reader->items->directions += field->value;
    const char *at = field->text;
    WrittenMove move;
    while (move_word_next(&at, field_end(field), &move)) {
        if (move.number != UNKNOWN)
            add_item(reader, ITEM_NUMBER, move.number);
        for (int time = 0; time < move.times; time++)
            add_item(reader, kind, (int)move.direction);
    }
    return true;
}

static ItemKind kind_of_number(const Clause *clause, const Field *number) {
    bool has_mark = number->has_colon || strchr(".)", *field_end(number));
    if (has_mark && !field_starts_line(number + 1) && number->text[-1] != '(')
        return ITEM_INDEX;
    if (clause->moves > 0 || (clause->is_step && clause->numbers == 1))
        return ITEM_NUMBER;
    if (clause->numbers > 1)
        return ITEM_LISTED;
    return clause->is_labelled ? ITEM_FIGURE : ITEM_LONE_NUMBER;
}

// "4 moves" and "Step 4" count moves, but the 4 of "4 moves up" is a tile.
static bool is_count(const Field *number) {
    if (number->joint == JOINT_NONE && field_is_among(number - 1, "step"))
        return true;
    bool is_before_noun =
        number[1].joint == JOINT_NONE && field_is_among(number + 1, "move moves steps");
    return is_before_noun && (number[2].joint != JOINT_NONE || number[2].kind == FIELD_NUMBER);
}

static bool add_clause(Reader *reader, const Clause *clause) {
    if (reader->items->count > 2 * MOVES_MAX)
        return fail_for_room(reader);
    if (reader->items->count > 0 && clause->moves > 0)
        add_doubt(reader, reader->prose);
    if (clause->moves > 0)
        reader->prose = (Span){0};
    if (clause->moves == 0 && clause->numbers > 1 && !reader->number_list.first)
        reader->number_list = clause->fields;
    ItemKind direction = ITEM_DIRECTION;
    for (const Field *field = clause->fields.first; field < clause->fields.end; field++) {
        if (field->kind == FIELD_WORD && field_is_among(field, "blank gap"))
            direction = ITEM_BLANK_DIRECTION;
        if (field->kind == FIELD_NUMBER && !is_count(field)) {
            direction = ITEM_DIRECTION;
            add_item(reader, kind_of_number(clause, field), field->value);
        }
        if (is_moves(field) && !add_moves(reader, field, direction))
            return false;
    }
    return true;
}

// Names the first stray of the clause, from the place where it stops being moves.
static bool fail_by_stray(Reader *reader, const Clause *clause) {
    int moves = reader->items->directions;
    const Field *stray = clause->fields.first;
    for (; !is_stray(stray); stray++)
        if (stray->kind == FIELD_MOVES)
            moves += stray->value;
    if (is_right_arrow(stray))
        return fail(
            reader->error,
            "the arrow after move %d could be a move, or only lead to the next: write R for a move",
            moves);
    const char *rest = stray->text;
    const char *next = rest;
    WrittenMove move;
    while (stray->kind != FIELD_MOVES && is_mistyped_moves(stray) &&
           move_word_next(&next, field_end(stray), &move) && *next != '\'') {
        rest = next;
        moves += move.times;
    }
    return fail(reader->error,
                "\"%s\" at move %d is not a move: use U, D, L or R, or the words, alone or with a "
                "count from 1 to %d as in R3",
                text_excerpt(rest, (size_t)(field_end(stray) - rest), 20).text, moves + 1,
                SIDE_MAX - 1);
}

// A word alone may be a misspelt move, and so may any prose between two moves.
static void skip_prose(Reader *reader, const Clause *clause) {
    bool is_one_word =
        clause->strays == 1 && span_words(clause->fields) > 0 && !clause->is_labelled;
    bool may_have_tiles = clause->numbers > 1 && clause->numbers >= clause->strays;
    if (clause->moves > 0 || clause->typos > 0 || is_one_word || may_have_tiles)
        add_doubt(reader, clause->fields);
    if (!reader->prose.first && !clause->is_labelled)
        reader->prose = clause->fields;
    reader->items->has_text = true;
}

static bool read_clause(Reader *reader, const Clause *clause) {
    if (clause->moves + clause->numbers == 0 && span_length(clause->fields) > 0)
        reader->items->has_text = true;
    // In "2 moves, 0 left" the word is no direction.
    bool is_tally = clause->numbers > 1 && clause->fields.first->kind == FIELD_NUMBER &&
                    is_count(clause->fields.first);
    if (is_tally && clause->moves > 0) {
        skip_prose(reader, clause);
        return true;
    }
    if (clause->strays == 0)
        return add_clause(reader, clause);
    int like_moves = clause->moves + clause->typos;
    if (like_moves > 0 && like_moves >= clause->strays - clause->typos)
        return fail_by_stray(reader, clause);
    skip_prose(reader, clause);
    return true;
}

static bool read_fields(Reader *reader, Span fields) {
    Span label = {0};
    for (Field *first = fields.first; first < fields.end;) {
        if (first->role == ROLE_COMMENT) {
            first++;
            continue;
        }
        Span row = {first, first + 1};
        while (row.end->joint == JOINT_NONE && row.end->role != ROLE_COMMENT)
            row.end++;
        Field *label_start = start_of_label(row);
        Clause clause = clause_of((Span){first, label_start}, label);
        if (!read_clause(reader, &clause))
            return false;
        label = (Span){label_start, row.end};
        reader->items->has_text |= label_start < row.end;
        first = row.end;
    }
    if (reader->items->directions > 0)
        add_doubt(reader, reader->number_list);
    return true;
}

bool items_read(const Text *tidy, Items *items, Message *error) {
    *items = (Items){.items = memory_allocate(1, sizeof(Item)), .capacity = 1};
    Span fields = fields_cut(tidy, (Spelling){0});
    if (has_only_arrow_moves(fields)) {
        fields_free(fields);
        fields = fields_cut(tidy, (Spelling){.has_arrow_moves = true});
    }
    Reader reader = {.items = items, .error = error};
    bool is_read = read_fields(&reader, fields);
    fields_free(fields);
    return is_read;
}
