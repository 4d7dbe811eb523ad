#include "fifteen/records/puzzle.h"

#include "fifteen/board/scramble.h"

const char *const DEPTH_NAMES[DEPTHS] = {"easy", "medium", "full"};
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
    Message error; // none of these lengths can give one
    scramble(goal, scramble_length(goal->size, depth), &(Random){seed}, &puzzle.start, moves,
             &error);
    return puzzle;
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

bool puzzle_recurs_by_chance(const Puzzle *puzzle) {
    enum { FEW_CELLS = 6 };
    return puzzle_is_seeded(puzzle) && size_cells(puzzle->goal.size) <= FEW_CELLS;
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
