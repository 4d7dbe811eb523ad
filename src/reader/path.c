#include "path.h"

#include "spellings.h"

// A goal that is shown before the path has ended is no step of it.
static bool is_early_goal(const Reading *reading, int board) {
    const Field *first = fields_original(reading->fields, reading->boards[board].cells.first);
    return first[-1].role == ROLE_GOAL_LABEL && board < reading->count - 1;
}

static bool step_to(const Board *next, Board *board, Moves *moves) {
    if (board_equal(board, next))
        return true;
    Direction move = UP;
    if (board_line_to(board, next->blank, &move) != 1)
        return false;
    board_move(board, move);
    moves_add(moves, move);
    return board_equal(board, next);
}

static AnswerResult follow(const Reading *reading, Board board, Path *path) {
    for (int i = 0; i < reading->count; i++)
        if (!is_early_goal(reading, i) &&
            !step_to(&reading->boards[i].board, &board, &path->moves)) {
            fail(&path->error,
                 "board %d is impossible: no one move leads to it from the one before", i + 1);
            return ANSWER_IMPOSSIBLE;
        }
    return ANSWER_READ;
}

// A list of tiles to slide may have each tile once, but it has no blank.
static bool has_boards(const Reading *reading, Size size) {
    for (int i = 0; i < reading->count; i++)
        if (reading->boards[i].blank == BLANK_MARKED || !reading->boards[i].is_list)
            return true;
    if (reading->largest == UNKNOWN || reading->weight < size_cells(size) - 1)
        return false;
    return tally_of(reading->bodies[reading->largest]).of[BLANK] > 0;
}

Path path_read(const Text *tidy, const Board *start) {
    enum { BYTES_MAX = 1 << 20 };
    Path path = {.result = ANSWER_UNREADABLE};
    if (tidy->length > BYTES_MAX)
        return path;
    Reading reading;
    if (spellings_read(tidy, (Request){.kind = TEXT_PATH, .size = start->size}, &reading))
        path.result = follow(&reading, *start, &path);
    else
        fail(&path.error, "line %d: %s", reading.fault.line, fault_words(&reading.fault).text);
    path.has_boards = has_boards(&reading, start->size);
    reading_free(&reading);
    return path;
}
