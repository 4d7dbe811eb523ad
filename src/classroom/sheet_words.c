#include "sheet_words.h"

#include "fifteen/board/explain.h"
#include "fifteen/board/goal.h"

#include <inttypes.h>

const char *const WORKSHEET_MOVERS[NOTATIONS] = {"the way that the BLANK goes",
                                                 "the way that the TILE goes"};

int sheet_first_number(const Worksheet *sheet, int page) {
    return (page - 1) * sheet->per_page + 1;
}

Message sheet_goal_words(const Worksheet *sheet) {
    return goal_is_standard(&sheet->goal) ? NO_MESSAGE
                                          : message("Goal: %s", goal_write(&sheet->goal).text);
}

Message sheet_page_words(const Worksheet *sheet, int page) {
    return sheet->pages > 1 ? message("Page %d of %d", page, sheet->pages) : NO_MESSAGE;
}

// The goal is told in words, so that the only grids on the page are those that are set.
void sheet_add_instructions(const Worksheet *sheet, Text *text) {
    static const char *const ORDERS[NAMED_GOALS + 1] = {
        "in order, row by row, with the blank at the bottom right",
        "in order, row by row, with the blank at the top left",
        "in order round a clockwise coil, from the top left inward",
        "in order, in rows that run right and left by turns",
        "as given above, where a slash ends each row and 0 is the blank"};
    text_add(text,
             "The empty cell is the blank. Slide tiles into it, one at a time, until they are\n");
    text_add(text, "%s.\n", ORDERS[goal_kind(&sheet->goal)]);
    text_add(text, "Write each move as %s: U, D, L or R, for up,\n",
             WORKSHEET_MOVERS[sheet->notation]);
    text_add(text, "down, left or right. Use as few moves as you can.\n");
    if (sheet->may_be_unsolvable)
        text_add(text, "A board may have no solution. If so, write \"unsolvable\".\n");
}

Message sheet_seed_words(const Worksheet *sheet) {
    return message("Made by fifteen, from seed %" PRIu64 ".", sheet->seed);
}

Message key_title(const Worksheet *sheet, int page) {
    return message("Key to page %d of %d, from seed %" PRIu64 ". Letters are the %s moves.", page,
                   sheet->pages, sheet->seed,
                   sheet->notation == NOTATION_BLANK ? "blank's" : "tiles'");
}

void key_add_working(const Worksheet *sheet, const Board *board, Solver *solver, const char *indent,
                     Text *text) {
    Solution solution = {0};
    bool is_solvable =
        solver_solve(solver, board, &sheet->goal, &DEFAULT_SOLVE_OPTIONS, &solution) == SOLVE_DONE;
    text_add(text, "%s", indent);
    explain_counts(board, size_cells(board->size), text);
    text_add(text, "%s%s: %s\n", indent, explain_verdict(is_solvable),
             explain_reason(board, &sheet->goal).text);
    if (is_solvable) {
        text_add(text, "%s%s solution, %s: ", indent,
                 solution_is_shortest(&solution) ? "A shortest" : "A",
                 text_count((size_t)solution.moves.count, "move").text);
        moves_write(&solution.moves, sheet->notation, text);
        text_add(text, "\n");
    }
    moves_free(&solution.moves);
}
