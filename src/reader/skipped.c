#include "skipped.h"

#include "body.h"
#include "roles.h"

#include <ctype.h>
#include <string.h>

// Rows beside a board.

// The fields from this one to the end of its row, whatever their roles.
static Span row_from(Span fields, Field *first) {
    Span row = {first, first};
    while (row.end < fields.end && (row.end == first || row.end->joint == JOINT_NONE))
        row.end++;
    return row;
}

static Span row_up_to(Span fields, Field *end) {
    Span row = {end, end};
    while (row.first > fields.first && (row.first == end || row.first->joint == JOINT_NONE))
        row.first--;
    return row;
}

static bool has_delimiter(Span row) {
    for (int gap = 0; gap <= span_length(row); gap++)
        if (span_gap(row, gap, DELIMITERS) > 0)
            return true;
    return false;
}

static bool looks_like_blank(const Field *field) {
    bool is_zero = field->kind == FIELD_NUMBER && field->value == BLANK;
    return is_zero || (field->kind == FIELD_SIGN && !field_is_among(field, "# i a"));
}

// A row of a board two cells wide can be its blank and a typo, with no tile to know it by. What is
// left then looks like a board whose highest tile is the blank.
static bool could_have_lost_row(const Found *found) {
    return found->board.size.width == 2 && !found->is_list && found->blank == BLANK_AS_NUMBER;
}

// Whether a delimiter stands between these two places in a row that has no cell, as in "[, ]".
static bool has_empty_row(const char *at, const char *end) {
    for (; at < end; at++) {
        if (!strchr("\n[({", *at))
            continue;
        size_t length = strspn(at + 1, " " DELIMITERS);
        bool has_delimiter = strspn(at + 1, " ") < length;
        if (has_delimiter && strchr("\n])}", at[1 + length]))
            return true;
    }
    return false;
}

// Whether the row is written as those of the board are.
static bool could_be_bare_row(const Found *found, Span row, Side side, int lines_away) {
    Rows body = found->body;
    if (!could_have_lost_row(found))
        return false;
    if (span_length(row) > 2) {
        row = row_nearest_cells(row, side, 2);
        if (!looks_like_blank(row.first) && !looks_like_blank(row.first + 1))
            return false;
    }
    int step = body.items[body.count - 1].first->line - body.items[0].first->line;
    bool is_sentence = field_is_word(row.end - 1) && *field_end(row.end - 1) == '!';
    return !is_sentence && lines_away * (body.count - 1) == step &&
           has_delimiter(row) == has_delimiter(body.items[0]);
}

static bool is_harmless_row(Reading *reading, const Found *found, Span row, Side side) {
    if (span_length(row) == 0)
        return true;
    const Field *nearest = side == SIDE_BELOW ? row.first : row.end - 1;
    bool is_plain_text =
        nearest->role == ROLE_CELL || nearest->role == ROLE_PROSE || nearest->role == ROLE_COMMENT;
    if (!is_plain_text)
        return true;
    Span cells = rows_span(found->body);
    int lines_away =
        side == SIDE_BELOW ? nearest->line - cells.end[-1].line : cells.first->line - nearest->line;
    bool is_own_row = (side == SIDE_BELOW ? nearest : nearest + 1)->joint != JOINT_NONE;
    if (body_could_go_on(found->body, row, side) ||
        (is_own_row && could_be_bare_row(found, row, side, lines_away)))
        return fault_quoting(&reading->fault, FAULT_MORE_OF_BOARD, row);
    return true;
}

// The rest of the board's first and last rows, and the rows beyond those.
static bool has_harmless_neighbours(Reading *reading, const Found *found) {
    Span cells = rows_span(found->body);
    Field *first = fields_original(reading->fields, cells.first);
    Field *end = fields_original(reading->fields, cells.end - 1) + 1;
    if (could_have_lost_row(found) && has_empty_row(field_end(first - 1), end->text)) {
        reading->fault = (Fault){.kind = FAULT_DOUBTFUL_BLANK,
                                 .line = first->line,
                                 .count = size_cells(found->board.size)};
        return false;
    }
    Field *first_line = field_line_start(first);
    if (labels_are_alike(first_line, field_line_start(first_line - 1)))
        first = first_line;
    if (field_starts_line(end) && labels_are_alike(end, field_line_start(end - 1)))
        while (end->role == ROLE_LABEL)
            end++;
    Span above = row_up_to(reading->fields, first);
    Span below = row_from(reading->fields, end);
    if (!is_harmless_row(reading, found, below, SIDE_BELOW) ||
        !is_harmless_row(reading, found, above, SIDE_ABOVE))
        return false;
    if (first->joint == JOINT_NONE &&
        !is_harmless_row(reading, found, row_up_to(reading->fields, above.first), SIDE_ABOVE))
        return false;
    return end->joint != JOINT_NONE ||
           is_harmless_row(reading, found, row_from(reading->fields, below.end), SIDE_BELOW);
}

// Long numbers.

// A count or a date hardly ever has eight different digits, and a packed board has them all.
static bool could_be_packed_board(const Field *field) {
    enum { DIGITS_MIN = 8 };
    int digits = 0;
    for (int digit = '0'; digit <= '9'; digit++)
        if (memchr(field->text, digit, (size_t)field->length))
            digits++;
    return digits >= DIGITS_MIN && !memchr(field->text, '.', (size_t)field->length);
}

bool skipped_is_harmless(Reading *reading) {
    for (int i = 0; i < reading->count; i++)
        if (!has_harmless_neighbours(reading, &reading->boards[i]))
            return false;
    // The steps of a solve may be boards, so there only the text before the start is looked at.
    Field *end = reading->request.kind == TEXT_SOLVE
                     ? fields_original(reading->fields, reading->boards->cells.first)
                     : reading->fields.end;
    for (Field *field = reading->fields.first; field < end; field++)
        if (field->role == ROLE_CELL && !field->is_after_prose && could_be_packed_board(field))
            return fault_quoting(&reading->fault, FAULT_LONG_NUMBER, (Span){field, field + 1});
    return true;
}

// The note.

static bool is_skipped_text(const Field *field) {
    return field->role == ROLE_CELL || field->role == ROLE_PROSE;
}

Message skipped_note(const Reading *reading) {
    for (Field *first = reading->fields.first; first < reading->fields.end; first++) {
        if (!is_skipped_text(first))
            continue;
        Span text = {first, first + 1};
        while (!field_starts_line(text.end) && is_skipped_text(text.end))
            text.end++;
        bool is_code = !field_starts_line(text.end) && text.end->joint == JOINT_MARK;
        if (span_words(text) > 0 && !is_code)
            return message("\"%s\" is skipped as text", span_excerpt(text).text);
        first = text.end - 1;
    }
    return NO_MESSAGE;
}
