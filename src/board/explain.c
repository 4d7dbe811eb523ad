#include "fifteen/board/explain.h"

#include "fifteen/board/goal.h"

const char *explain_verdict(bool solvable) {
    return solvable ? "solvable" : "unsolvable";
}

const char *explain_parity(int number) {
    return number % 2 == 0 ? "even" : "odd";
}

static Message goal_name(const Board *goal) {
    return goal_is_standard(goal) ? message("on %dx%d", goal->size.width, goal->size.height)
                                  : message("for this goal");
}

Message explain_reason(const Board *board, const Board *goal) {
    Inversions working = solvability_inversions(board);
    Message sum = text_count((size_t)working.sum, "inversion");
    if (working.row_counts)
        sum = message("%s + blank in row %d = %d", sum.text, working.row, working.total);
    return message("%s, which is %s, %s %s it must be %s", sum.text, explain_parity(working.total),
                   solvability_reachable(board, goal) ? "and" : "but", goal_name(goal).text,
                   explain_parity(solvability_inversions(goal).total));
}

Message explain_rule(const Board *goal) {
    Inversions wanted = solvability_inversions(goal);
    return message("%s No move changes whether the total is odd or even. The goal's total is %d, "
                   "so %s it must be %s.",
                   wanted.row_counts ? "The width is even, so the blank's row counts."
                                     : "The width is odd, so the blank's row plays no part.",
                   wanted.total, goal_name(goal).text, explain_parity(wanted.total));
}

Message explain_swap(Swap swap) {
    return swap.second == BLANK ? message("swap %d with the blank", swap.first)
                                : message("swap %d with %d", swap.first, swap.second);
}

Message explain_dead_end(Swap left) {
    return message("This is as far as it goes: %d and %d are swapped, and no moves can exchange "
                   "just two tiles.",
                   left.first, left.second);
}

void explain_counts(const Board *board, int cells_counted, Text *text) {
    Inversions working = solvability_inversions(board);
    text_add(text, "Counts:");
    for (int cell = 0; cell < cells_counted; cell++)
        if (cell != board->blank)
            text_add(text, " %d", working.counts[cell]);
    text_add(text, "\n");
}

void explain_inversions_total(const Board *board, Text *text) {
    Inversions working = solvability_inversions(board);
    text_add(text, "Inversions   %d\n", working.sum);
    text_add(text, "Blank's row  %d%s\n", working.row, working.row_counts ? "" : ", unused");
    text_add(text, "Total        %d, %s\n", working.total, explain_parity(working.total));
}

void explain_swaps_total(const Swaps *swaps, Text *text) {
    int total = swaps->count + swaps->distance;
    text_add(text, "Swaps        %d\n", swaps->count);
    text_add(text, "Distance     %d\n", swaps->distance);
    text_add(text, "Total        %d, %s\n\n", total, explain_parity(total));
    text_add(text,
             "The distance is how many rows plus columns the blank is from its place in the goal. "
             "Each move is one swap and one step of the blank, so the total must be even. This "
             "board is %s.\n",
             explain_verdict(swaps->reachable));
}

// On small boards two names can be one goal, which is then offered only under the first.
static bool is_other_goal(const Board *board, const Board *goal, GoalKind kind, Board *other) {
    *other = goal_named(kind, board->size);
    return goal_kind(other) == kind && !board_equal(other, goal) &&
           solvability_reachable(board, other);
}

Message explain_other_goals(const Board *board, const Board *goal) {
    Message names = {""};
    Board other;
    for (GoalKind kind = GOAL_STANDARD; kind <= GOAL_SPIRAL; kind++)
        if (is_other_goal(board, goal, kind, &other))
            message_append(&names, " or ", GOAL_NAMES[kind]);
    return names;
}

bool explain_other_goal(const Board *board, const Board *goal, Board *other) {
    for (GoalKind kind = GOAL_STANDARD; kind <= GOAL_SPIRAL; kind++)
        if (is_other_goal(board, goal, kind, other))
            return true;
    return false;
}

bool explain_is_plainly_near(const Board *board, const Board *goal) {
    Board other;
    for (GoalKind kind = GOAL_STANDARD; kind <= GOAL_SPIRAL; kind++)
        if (is_other_goal(board, goal, kind, &other) &&
            board_distance(board, &other) <= 2 * board_distance(board, goal))
            return false;
    return true;
}

static void add_remedies(const Board *board, const Board *goal, Text *text) {
    Swap mend = solvability_mend(board, goal);
    Board other;
    text_add(text, "\nSwapping any two tiles makes it solvable. For example, swap %d and %d.\n",
             mend.first, mend.second);
    if (explain_other_goal(board, goal, &other)) {
        text_add(text, "As it stands it can reach the %s goal.\nThe %s goal is:\n",
                 explain_other_goals(board, goal).text, goal_write(&other).text);
        board_write_grid(&other, text);
    }
}

static void add_grid(const Board *board, Text *text) {
    Inversions working = solvability_inversions(board);
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        Message entry = cell == board->blank
                            ? message(" _")
                            : message("%2d (%d)", board->tiles[cell], working.counts[cell]);
        bool ends_row = (cell + 1) % board->size.width == 0;
        text_add(text, ends_row ? "  %s\n" : "  %-7s", entry.text);
    }
}

// Breaks what was added from `start` on into lines that fit a terminal or a page.
static void fold_lines(Text *text, size_t start) {
    enum { WIDTH = 78 };
    size_t space = start;
    for (size_t at = start; at < text->length; at++) {
        if (text->data[at] == '\n')
            start = at + 1;
        else if (text->data[at] == ' ')
            space = at;
        else if (at - start >= WIDTH && space > start) {
            text->data[space] = '\n';
            start = space + 1;
        }
    }
}

void explain_in_full(const Board *board, const Board *goal, Text *text) {
    if (!goal_is_standard(goal))
        text_add(text, "goal: %s\n", board_write(goal).text);
    text_add(text, "\nTest 1: inversions\nRead the tiles row by row. Each later tile that is "
                   "smaller is one inversion.\n\n");
    add_grid(board, text);
    text_add(text, "\n");
    explain_counts(board, size_cells(board->size), text);
    size_t prose = text->length;
    explain_inversions_total(board, text);
    text_add(text, "\n%s\n", explain_rule(goal).text);

    Swaps swaps = solvability_swaps(board, goal);
    text_add(text, "\nTest 2: swaps\nSwap tile 1 into its place, then tile 2, and so on.\n\n");
    for (int i = 0; i < swaps.count; i++)
        text_add(text, "  %2d. %s\n%s", i + 1, explain_swap(swaps.swaps[i]).text,
                 i + 1 == swaps.count ? "\n" : "");
    explain_swaps_total(&swaps, text);
    if (!swaps.reachable)
        add_remedies(board, goal, text);
    fold_lines(text, prose);
}
