#include "fifteen/reader/solve_text.h"

#include "move_word.h"
#include "start.h"
#include "tidy.h"

#include "fifteen/reader/move_text.h"

#include <string.h>

// Splitting.

static void erase(Text *tidy, const Field *field) {
    memset(tidy->data + (field->text - tidy->data), ' ', (size_t)field->length);
}

// Whether boards that were not read lie between these two, so that the goal ends a path. Every
// board has tile 1, so it looks for a 1 that was not read.
static bool has_path_between(const Reading *reading, const Found *start, const Found *goal) {
    const Field *end = fields_original(reading->fields, goal->cells.first);
    for (const Field *field = fields_original(reading->fields, start->cells.first); field < end;
         field++)
        if (field->role == ROLE_CELL && field->kind == FIELD_NUMBER && field->value == 1)
            return true;
    return false;
}

// A label with a colon is left, since it keeps what follows it apart from the moves.
static bool is_about_layout(const Field *field) {
    switch (field->role) {
    case ROLE_BOARD:
    case ROLE_GOAL_NAME:
        return true;
    case ROLE_LINK:
        return field->kind != FIELD_ARROW;
    case ROLE_START_LABEL:
    case ROLE_GOAL_LABEL:
        return !field->has_colon;
    default:
        return false;
    }
}

// What is left is the moves. A size, a count or a time above the start goes too, since it is no
// tile.
static void erase_layout(Text *tidy, const Reading *reading, const Choice *choice) {
    const Field *start = fields_original(reading->fields, choice->start->cells.first);
    const Field *end = reading->fields.end;
    if (choice->goal_board && has_path_between(reading, choice->start, choice->goal_board))
        end = fields_original(reading->fields, choice->goal_board->cells.first);
    for (const Field *field = reading->fields.first; field < end; field++) {
        bool is_figure =
            field->kind == FIELD_NUMBER ||
            (field->kind == FIELD_GARBLED && !move_word_is_near(field->text, field_end(field)));
        bool is_heading = field < start && is_figure && field_line_start(field)->role == ROLE_CELL;
        if (is_about_layout(field) || is_heading)
            erase(tidy, field);
    }
}

bool solve_text_split(const char *text, size_t length, LayoutOptions options, LayoutResult *layout,
                      Text *moves) {
    *layout = (LayoutResult){0};
    options.expects_prose = true;
    size_t head = length;
    if (head > LAYOUT_BYTES_MAX)
        head = LAYOUT_BYTES_MAX;
    while (head < length && head > 0 && (unsigned char)text[head] > ' ')
        head--;
    Text tidy = tidy_copy(text, head);
    Reading reading;
    Choice choice;
    bool is_read = start_read(&tidy, TEXT_SOLVE, options, &reading, &choice, layout);
    if (is_read) {
        erase_layout(&tidy, &reading, &choice);
        size_t empty = strspn(tidy.data, " \n/[](){}" DELIMITERS);
        text_add_bytes(moves, tidy.data + empty, tidy.length - empty);
        text_add_bytes(moves, text + head, length - head);
    }
    reading_free(&reading);
    text_free(&tidy);
    return is_read;
}

// Notation.

Notation solve_text_read_moves(const Text *text, const LayoutResult *layout, Moves *moves,
                               Message *remark) {
    Notation chosen = NOTATIONS;
    for (Notation notation = 0; notation < NOTATIONS; notation++) {
        Moves read = {0};
        Message said;
        AnswerResult result = moves_read_answer(text_string(text), text->length, notation,
                                                &layout->board, &layout->goal, &read, &said);
        Board end = layout->board;
        moves_play(&read, read.count, &end);
        bool solves = result == ANSWER_READ && board_equal(&end, &layout->goal);
        bool is_first_possible = result == ANSWER_READ && chosen == NOTATIONS;
        if (solves || is_first_possible || notation == NOTATION_BLANK)
            *remark = said;
        if (solves || is_first_possible) {
            chosen = notation;
            moves->count = 0;
            moves_append(moves, &read);
        }
        moves_free(&read);
        if (solves)
            break;
    }
    return chosen;
}
