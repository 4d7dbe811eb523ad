#include "fifteen/records/puzzle.h"

#include "fifteen/board/scramble.h"

const char *const DEPTH_NAMES[DEPTHS] = {"easy", "medium", "full"};
const char *const SERIES_NAMES[SERIES_KINDS] = {"-", "marathon", "relay"};
static const char *const ORIGIN_NAMES[] = {"free", "", "daily", "typed", "by-hand"};

Puzzle puzzle_from(const Board *start, const Board *goal, Origin origin) {
    return (Puzzle){.origin = board_equal(start, goal) ? ORIGIN_FREE : origin,
                    .depth = DEPTH_FULL,
                    .start = *start,
                    .goal = *goal};
}

static int scramble_length(Size size, Depth depth) {
    if (depth == DEPTH_EASY)
        return size.width + size.height + 2;
    return depth == DEPTH_MEDIUM ? 2 * size_cells(size) - 2 : SCRAMBLE_FULL;
}

Puzzle puzzle_scrambled(const Board *goal, Origin origin, Depth depth, uint64_t seed,
                        Moves *moves) {
    Puzzle puzzle = {.origin = origin, .depth = depth, .seed = seed, .goal = *goal};
    Message error; // None of these lengths can fail.
    scramble(goal, scramble_length(goal->size, depth), &(Random){seed}, &puzzle.start, moves,
             &error);
    return puzzle;
}

// NOLINTNEXTLINE(misc-no-recursion)
static bool is_within(const Board *board, const Board *goal, int moves) {
    int distance = board_distance(board, goal);
    if (distance == 0)
        return true;
    if (distance > moves)
        return false;
    for (Direction direction = UP; direction < DIRECTIONS; direction++) {
        Board next = *board;
        if (board_move(&next, direction) && is_within(&next, goal, moves - 1))
            return true;
    }
    return false;
}

// "A few" is 2 moves on 2x2, 4 on 3x2, 7 on 3x3, and never more than 8.
bool puzzle_is_nearly_solved(const Puzzle *puzzle) {
    return is_within(&puzzle->start, &puzzle->goal, min_int(size_cells(puzzle->goal.size) - 2, 8));
}

bool puzzle_is_seeded(const Puzzle *puzzle) {
    return puzzle->origin == ORIGIN_SCRAMBLE || puzzle->origin == ORIGIN_DAILY;
}

bool puzzle_is_full(const Puzzle *puzzle) {
    return puzzle_is_seeded(puzzle) && puzzle->depth == DEPTH_FULL;
}

bool puzzle_same_boards(const Puzzle *a, const Puzzle *b) {
    return board_equal(&a->start, &b->start) && board_equal(&a->goal, &b->goal);
}

Contest contest_of(const Board *goal, SeriesKind kind, int length) {
    return (Contest){*goal, kind, kind == SERIES_RELAY ? goal->size.width - SIDE_MIN + 1 : length};
}

bool contest_can_relay(const Board *goal, Message *why) {
    if (goal->size.width != goal->size.height)
        return fail(why, "a relay starts from a square size, such as 5x5");
    if (goal_kind(goal) == GOAL_CUSTOM)
        return fail(why, "a relay needs a goal with a name, which fits every size");
    return true;
}

bool contest_equal(const Contest *a, const Contest *b) {
    return a->kind == b->kind && a->length == b->length && board_equal(&a->goal, &b->goal);
}

Message contest_name(const Contest *contest) {
    Message name = size_write(contest->goal.size);
    if (!goal_is_standard(&contest->goal))
        message_append(&name, " ", goal_write(&contest->goal).text);
    if (contest->kind != SERIES_NONE)
        message_append(&name, " ", SERIES_NAMES[contest->kind]);
    return contest->kind == SERIES_MARATHON ? message("%s of %d", name.text, contest->length)
                                            : name;
}

static Board goal_in_series(const Puzzle *puzzle, int index) {
    const Series *series = &puzzle->series;
    int side = SIDE_MIN + series->length - 1 - index;
    return series->kind == SERIES_RELAY ? goal_named(series->goal, (Size){side, side})
                                        : puzzle->goal;
}

Contest puzzle_contest(const Puzzle *puzzle) {
    return (Contest){goal_in_series(puzzle, 0), puzzle->series.kind, puzzle->series.length};
}

void puzzle_begin_series(Puzzle *puzzle, const Contest *contest) {
    if (contest->kind != SERIES_NONE)
        puzzle->series = (Series){
            .kind = contest->kind, .length = contest->length, .goal = goal_kind(&contest->goal)};
}

bool puzzle_has_next(const Puzzle *puzzle) {
    return puzzle->series.index + 1 < puzzle->series.length;
}

// The boards are drawn in turn from one generator, whose state after each is the seed of the next.
Puzzle puzzle_next(const Puzzle *puzzle, int64_t time, uint64_t id) {
    Random random = {puzzle->seed};
    Board goal = goal_in_series(puzzle, puzzle->series.index + 1);
    Board start;
    Moves moves = {0};
    Message error;
    scramble(&puzzle->goal, SCRAMBLE_FULL, &random, &start, &moves, &error);
    Puzzle next = puzzle_scrambled(&goal, ORIGIN_SCRAMBLE, DEPTH_FULL, random.state, &moves);
    moves_free(&moves);
    next.series = puzzle->series;
    next.series.index++;
    next.series.before += time;
    next.series.previous = id;
    return next;
}

const char *puzzle_kind(const Puzzle *puzzle) {
    return puzzle->origin == ORIGIN_SCRAMBLE ? DEPTH_NAMES[puzzle->depth]
                                             : ORIGIN_NAMES[puzzle->origin];
}

bool puzzle_read_kind(const char *word, Puzzle *puzzle) {
    int depth = text_find(word, DEPTH_NAMES, DEPTHS);
    int origin =
        depth >= 0 ? ORIGIN_SCRAMBLE : text_find(word, ORIGIN_NAMES, COUNT_OF(ORIGIN_NAMES));
    if (origin < 0 || !*word)
        return false;
    puzzle->origin = (Origin)origin;
    puzzle->depth = depth >= 0 ? (Depth)depth : DEPTH_FULL;
    return true;
}
