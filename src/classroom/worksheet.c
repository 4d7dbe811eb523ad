#include "fifteen/classroom/worksheet.h"

#include "fifteen/board/explain.h"
#include "fifteen/board/goal.h"

#include <inttypes.h>

enum { PAGE_WIDTH = 78, CELL_WIDTH = 5, GRID_GAP = 4 };

static int first_number(const Worksheet *sheet) {
    return (sheet->page - 1) * sheet->count + 1;
}

// One line of a boxed grid: a rule, or with an odd `line` a row of tiles.
static void add_grid_line(const Board *board, int line, Text *text) {
    for (int column = 0; column < board->size.width; column++) {
        int tile = line % 2 ? board->tiles[line / 2 * board->size.width + column] : BLANK;
        text_add(text, line % 2 ? "| %2.0d " : "+----", tile);
    }
    text_add(text, line % 2 ? "|" : "+");
}

// Some grids side by side, each under its number, and then a line for each answer.
static void add_band(const Worksheet *sheet, int first, int count, Text *text) {
    Size size = sheet->goal.size;
    for (int i = 0; i < count; i++)
        text_add(text, "%-*s", i + 1 < count ? size.width * CELL_WIDTH + 1 + GRID_GAP : 0,
                 message("Board %d", first_number(sheet) + first + i).text);
    for (int line = 0; line <= 2 * size.height; line++)
        for (int i = 0; i < count; i++) {
            text_add(text, "%*s", i == 0 ? 0 : GRID_GAP, i == 0 ? "\n" : "");
            add_grid_line(&sheet->boards[first + i], line, text);
        }
    for (int i = 0; i < count; i++)
        text_add(text, "\n\n%3d. %s", first_number(sheet) + first + i,
                 "______________________________________________________________________");
    text_add(text, "\n\n");
}

// The goal is told in words, so that the only grids on the page are those that are set.
static void add_instructions(const Worksheet *sheet, Text *text) {
    static const char *const ORDERS[NAMED_GOALS + 1] = {
        "in order, row by row, with the blank at the bottom right",
        "in order, row by row, with the blank at the top left",
        "in order round a clockwise coil, from the top left inward",
        "in order, in rows that run right and left by turns",
        "as given above, where a slash ends each row and 0 is the blank"};
    text_add(
        text,
        "The empty cell is the blank. Slide tiles into it, one at a time, until they are\n%s.\n",
        ORDERS[goal_kind(&sheet->goal)]);
    text_add(text,
             "Write each move as the way that the %s goes: U, D, L or R, for up,\ndown, left or "
             "right. Use as few moves as you can.\n",
             sheet->notation == NOTATION_BLANK ? "BLANK" : "TILE");
    if (sheet->may_be_unsolvable)
        text_add(text, "A board may have no solution. If so, write \"unsolvable\".\n");
}

void worksheet_write(const Worksheet *sheet, Text *text) {
    int across = (PAGE_WIDTH + GRID_GAP) / (sheet->goal.size.width * CELL_WIDTH + 1 + GRID_GAP);
    across = clamp_int(across, 1, 4);
    text_add(text, "%sSliding puzzles%s\n\n", sheet->page > 1 ? "\f" : "",
             goal_is_standard(&sheet->goal)
                 ? ""
                 : message("\nGoal: %s", goal_write(&sheet->goal).text).text);
    text_add(text, "Name: ______________________________________");
    text_add(text, sheet->pages > 1 ? "    Page %d of %d\n\n" : "\n\n", sheet->page, sheet->pages);
    add_instructions(sheet, text);
    text_add(text, "\n");
    for (int first = 0; first < sheet->count; first += across)
        add_band(sheet, first, min_int(across, sheet->count - first), text);
    text_add(text, "Made by fifteen, from seed %" PRIu64 ".\n", sheet->seed);
}

void worksheet_write_key(const Worksheet *sheet, Solver *solver, Text *text) {
    text_add(text,
             "%sKey to page %d of %d, from seed %" PRIu64 ". Letters are the %s moves.\n"
             "A tile's count is of the later, smaller tiles. Their sum is the inversions.\n",
             sheet->page > 1 ? "\n" : "", sheet->page, sheet->pages, sheet->seed,
             sheet->notation == NOTATION_BLANK ? "blank's" : "tiles'");
    for (const Board *board = sheet->boards; board < sheet->boards + sheet->count; board++) {
        Solution solution = {0};
        bool is_solvable = solver_solve(solver, board, &sheet->goal, &DEFAULT_SOLVE_OPTIONS,
                                        &solution) == SOLVE_DONE;
        text_add(text, "\n%3d. %s\n     ", first_number(sheet) + (int)(board - sheet->boards),
                 board_write(board).text);
        explain_counts(board, size_cells(board->size), text);
        text_add(text, "     %s: %s\n", explain_verdict(is_solvable),
                 explain_reason(board, &sheet->goal).text);
        if (is_solvable) {
            text_add(text,
                     "     %s solution, %s: ", solution_is_shortest(&solution) ? "A shortest" : "A",
                     text_count((size_t)solution.moves.count, "move").text);
            moves_write(&solution.moves, sheet->notation, text);
            text_add(text, "\n");
        }
        moves_free(&solution.moves);
    }
}
