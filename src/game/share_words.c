#include "fifteen/game/share_words.h"

#include "fifteen/game/win_words.h"

#include <inttypes.h>

static Message goal_option(const Board *goal) {
    if (goal_is_standard(goal))
        return NO_MESSAGE;
    return message(goal_kind(goal) == GOAL_CUSTOM ? " --goal \"%s\"" : " --goal %s",
                   goal_write(goal).text);
}

static Message race_option(const Series *series) {
    if (series->kind == SERIES_NONE || series->index > 0)
        return NO_MESSAGE;
    return series->kind == SERIES_RELAY ? message(" --relay")
                                        : message(" --marathon %d", series->length);
}

void share_write(const PlayView *view, Text *text) {
    const Puzzle *puzzle = &view->game->attempt.puzzle;
    const Board *start = game_is_puzzle(view->game) ? &puzzle->start : view->board;
    Message goal = goal_option(&puzzle->goal);
    text_add(text, "A friend gets this puzzle with\n");
    if (puzzle_is_full(puzzle))
        text_add(text, STRONG("fifteen --size %s --seed %" PRIu64 "%s%s") "\nor\n",
                 size_write(puzzle->goal.size).text, puzzle->seed, goal.text,
                 race_option(&puzzle->series).text);
    text_add(text, STRONG("fifteen \"%s\"%s") "\n", board_write(start).text, goal.text);
    if (game_is_won(view->game))
        text_add(text, "\nYour result is\n" STRONG("%s") "\n", win_line(view).text);
}
