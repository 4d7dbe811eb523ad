#include "fifteen/game/share_words.h"

#include "fifteen/base/date.h"
#include "fifteen/game/win_words.h"

#include <ctype.h>
#include <inttypes.h>

static Message goal_option(const Board *goal) {
    if (goal_is_standard(goal))
        return NO_MESSAGE;
    return message(goal_kind(goal) == GOAL_CUSTOM ? " --goal \"%s\"" : " --goal %s",
                   goal_write(goal).text);
}

static Message race_option(const Series *series) {
    return series->kind == SERIES_RELAY ? message(" --relay")
                                        : message(" --marathon %d", series->length);
}

static void add_seed_command(const Puzzle *puzzle, Message race, Text *text) {
    text_add(text, STRONG("fifteen --size %s --seed %" PRIu64 "%s%s") "\n",
             size_write(puzzle->goal.size).text, puzzle->seed, goal_option(&puzzle->goal).text,
             race.text);
}

// A race comes from the seed of its first board. If that is not in the records, this board is all
// that there is to share.
static void add_commands(const PlayView *view, Text *text) {
    const Puzzle *puzzle = &view->game->attempt.puzzle;
    const Attempt *earlier[MARATHON_MAX];
    int count = records_earlier_boards(view->records, puzzle, earlier);
    if (puzzle->series.kind != SERIES_NONE && count == puzzle->series.index) {
        text_add(text, "A friend gets this race with\n");
        add_seed_command(count > 0 ? &earlier[0]->puzzle : puzzle, race_option(&puzzle->series),
                         text);
        return;
    }
    text_add(text, "A friend gets this puzzle with\n");
    if (puzzle_is_full(puzzle)) {
        add_seed_command(puzzle, NO_MESSAGE, text);
        text_add(text, "or\n");
    }
    const Board *start = game_is_puzzle(view->game) ? &puzzle->start : view->board;
    text_add(text, STRONG("fifteen \"%s\"%s") "\n", board_write(start).text,
             goal_option(&puzzle->goal).text);
}

// A line that the window wrapped would read as two rows, so a long layout is a grid.
static void add_layout(const Board *board, Text *text) {
    if (size_cells(board->size) <= size_cells(DEFAULT_SIZE))
        text_add(text, "%s\n", board_write(board).text);
    else
        board_write_grid(board, text);
}

// The moves come in groups, so that the window wraps them between two runs.
static void add_runs(const Attempt *attempt, Notation notation, Text *text) {
    enum { GROUP_LENGTH = 12 };
    Moves line = attempt_line(attempt, NULL);
    Text runs = {0};
    moves_write_styled(&line, &attempt->puzzle.start, MOVES_AS_RUNS, notation, &runs);
    size_t group_start = 0;
    for (size_t i = 0; i < runs.length; i++) {
        if (i - group_start >= GROUP_LENGTH && isalpha((unsigned char)runs.data[i])) {
            text_add(text, " ");
            group_start = i;
        }
        text_add_bytes(text, runs.data + i, 1);
    }
    text_add(text, "\n");
    text_free(&runs);
    moves_free(&line);
}

void share_write_solve(const Attempt *attempt, Notation notation, Text *text) {
    const Puzzle *puzzle = &attempt->puzzle;
    if (!attempt->marks[MARK_UNTIMED])
        text_add(text, "# %s\n", time_write(attempt_time(attempt), 3).text);
    add_layout(&puzzle->start, text);
    if (goal_kind(&puzzle->goal) == GOAL_CUSTOM) {
        text_add(text, "Goal:\n");
        add_layout(&puzzle->goal, text);
    } else if (!goal_is_standard(&puzzle->goal)) {
        text_add(text, "Goal: %s\n", goal_write(&puzzle->goal).text);
    }
    add_runs(attempt, notation, text);
}

void share_write(const PlayView *view, Text *text) {
    const Attempt *attempt = &view->game->attempt;
    add_commands(view, text);
    if (!game_is_won(view->game))
        return;
    text_add(text, "\nYour result is\n" STRONG("%s") "\n", win_line(view).text);
    if (attempt->puzzle.series.kind != SERIES_NONE) {
        text_add(text, "\n" QUIET("The review has the moves of each board.") "\n");
        return;
    }
    text_add(text, "\n" QUIET("Your solve, which spoils the puzzle, is") "\n");
    share_write_solve(attempt, settings_arrows(view->settings), text);
}
