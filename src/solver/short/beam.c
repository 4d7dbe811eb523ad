#include "beam.h"

#include "score.h"

#include "fifteen/base/clock.h"
#include "fifteen/base/random.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_POSITIONS = 1750000, // kept in all, over the depths of one search
    POSITIONS_PER_CELL = 7500,   // fewer on a larger board, where each takes longer
    NARROWEST = 64,
    BYTES_MAX = 400 << 20,
    LOOKAHEAD = 12, // candidates, for prefetching
};

// How a position was reached: its parent's index in the level before << 2 | the direction.
typedef uint32_t Arrival;

typedef struct {
    uint64_t key; // a Zobrist hash: the exclusive or of a random number for each tile in its cell
    Score score;
    uint8_t previous_blank;
    uint8_t arrays[]; // those of a PositionView
} Position;

typedef struct {
    uint64_t key;
    Score score;
    int32_t total;
    Arrival arrival;
} Candidate;

typedef struct {
    Scorer scorer;
    uint64_t keys[CELLS_MAX][CELLS_MAX]; // by tile and cell
    int16_t neighbour[CELLS_MAX][DIRECTIONS];
    size_t position_bytes;
    uint8_t *level; // of Positions
    uint8_t *next_level;
    int count;
    Candidate *candidates;
    Candidate *sorted;
    uint32_t *seen; // the top half of a key, at the index of its bottom bits; newer replaces older
    size_t seen_mask;
    Arrival **arrivals; // by depth, for each position that was kept
    int depth;
} Beam;

// Solutions are about half as long again as the Manhattan distance.
static int expected_length(const Board *board, const Board *goal) {
    return board_distance(board, goal) * 3 / 2 + size_cells(board->size) / 2;
}

int beam_default_width(const Board *board, const Board *goal) {
    return (DEFAULT_POSITIONS - POSITIONS_PER_CELL * size_cells(board->size)) /
           max_int(expected_length(board, goal), 64);
}

static Position *position_at(const Beam *beam, uint8_t *level, size_t index) {
    return (Position *)(void *)(level + index * beam->position_bytes);
}

static PositionView view_of(const Beam *beam, const Position *position) {
    return (PositionView){position->arrays, position->arrays + beam->scorer.cells};
}

static bool allocate(Beam *beam, int cells, size_t width, int length_limit) {
    beam->position_bytes = (sizeof(Position) + 2 * (size_t)cells + 7) / 8 * 8;
    for (beam->seen_mask = 0x1ffff; beam->seen_mask < 16 * width;)
        beam->seen_mask = 2 * beam->seen_mask + 1;
    beam->level = malloc(width * beam->position_bytes);
    beam->next_level = malloc(width * beam->position_bytes);
    beam->candidates = malloc(DIRECTIONS * width * sizeof(Candidate));
    beam->sorted = malloc(DIRECTIONS * width * sizeof(Candidate));
    beam->seen = calloc(beam->seen_mask + 1, sizeof *beam->seen);
    beam->arrivals = calloc((size_t)length_limit, sizeof *beam->arrivals);
    return beam->level && beam->next_level && beam->candidates && beam->sorted && beam->seen &&
           beam->arrivals;
}

static void release(Beam *beam) {
    for (int depth = 0; depth < beam->depth; depth++)
        free(beam->arrivals[depth]);
    free(beam->arrivals);
    free(beam->level);
    free(beam->next_level);
    free(beam->candidates);
    free(beam->sorted);
    free(beam->seen);
    free(beam);
}

static void start_from(Beam *beam, const Board *board, const Board *goal) {
    int cells = size_cells(board->size);
    Random random = {1};
    Position *start = position_at(beam, beam->level, 0);
    score_prepare(&beam->scorer, goal);
    for (int cell = 0; cell < cells; cell++) {
        for (int tile = 1; tile < cells; tile++)
            beam->keys[tile][cell] = random_next(&random);
        for (Direction direction = UP; direction < DIRECTIONS; direction++)
            beam->neighbour[cell][direction] =
                (int16_t)cell_neighbour(board->size, cell, direction);
        start->arrays[cell] = board->tiles[cell];
        start->arrays[cells + board->tiles[cell]] = (uint8_t)cell;
    }
    start->key = random_next(&random);
    start->score = score_start(&beam->scorer, view_of(beam, start));
    start->previous_blank = (uint8_t)board->blank;
    beam->count = 1;
}

// Returns how many there are. If one is the goal, the list ends with it.
static int list_candidates(Beam *beam) {
    Candidate *next = beam->candidates;
    for (int index = 0; index < beam->count; index++) {
        const Position *parent = position_at(beam, beam->level, (size_t)index);
        PositionView view = view_of(beam, parent);
        int blank = view.cells[BLANK];
        for (Direction direction = UP; direction < DIRECTIONS; direction++) {
            int cell = beam->neighbour[blank][direction];
            if (cell == NO_CELL || cell == parent->previous_blank)
                continue;
            const uint64_t *keys = beam->keys[view.tiles[cell]];
            *next = (Candidate){.key = parent->key ^ keys[cell] ^ keys[blank],
                                .score = parent->score,
                                .arrival = (Arrival)index << 2 | direction};
            next->total = score_slide(&beam->scorer, view, cell, &next->score);
            if (next++->score.placed == beam->scorer.cells - 1)
                return (int)(next - beam->candidates);
        }
    }
    return (int)(next - beam->candidates);
}

// A counting sort, since the totals of one depth lie close together. False if memory runs out.
static bool sort_candidates(Beam *beam, int count) {
    int lowest = INT_MAX;
    int highest = INT_MIN;
    for (int i = 0; i < count; i++) {
        lowest = min_int(lowest, beam->candidates[i].total);
        highest = max_int(highest, beam->candidates[i].total);
    }
    int *starts = calloc((size_t)(highest - lowest) + 2, sizeof *starts);
    if (!starts)
        return false;
    for (int i = 0; i < count; i++)
        starts[beam->candidates[i].total - lowest + 1]++;
    for (int total = 1; total <= highest - lowest; total++)
        starts[total] += starts[total - 1];
    for (int i = 0; i < count; i++)
        beam->sorted[starts[beam->candidates[i].total - lowest]++] = beam->candidates[i];
    free(starts);
    return true;
}

static void make_child(const Beam *beam, const Position *parent, const Candidate *candidate,
                       int cell, Position *child) {
    memcpy(child, parent, beam->position_bytes);
    uint8_t *cells = child->arrays + beam->scorer.cells;
    uint8_t tile = child->arrays[cell];
    child->key = candidate->key;
    child->score = candidate->score;
    child->previous_blank = cells[tile] = cells[BLANK];
    child->arrays[cells[tile]] = tile;
    child->arrays[cell] = BLANK;
    cells[BLANK] = (uint8_t)cell;
}

// Keeps the best that are new. The cap on each cell of the blank keeps the beam varied, or it would
// fill with small variations of one plan.
static void keep_best(Beam *beam, int count, int width, Arrival *arrivals) {
    int cap = max_int(2, (int)((int64_t)width * beam->scorer.blank_share / 100));
    int with_blank_at[CELLS_MAX] = {0};
    beam->count = 0;
    for (int i = 0; i < count && beam->count < width; i++) {
        const Candidate *ahead = &beam->sorted[min_int(i + LOOKAHEAD, count - 1)];
        __builtin_prefetch(&beam->seen[ahead->key & beam->seen_mask]);
        __builtin_prefetch(position_at(beam, beam->level, ahead->arrival >> 2)->arrays +
                           beam->scorer.cells);
        const Candidate *candidate = &beam->sorted[i];
        const Position *parent = position_at(beam, beam->level, candidate->arrival >> 2);
        int cell = beam->neighbour[view_of(beam, parent).cells[BLANK]][candidate->arrival & 3];
        uint32_t *seen = &beam->seen[candidate->key & beam->seen_mask];
        if (with_blank_at[cell] == cap || *seen == candidate->key >> 32)
            continue;
        *seen = (uint32_t)(candidate->key >> 32);
        with_blank_at[cell]++;
        arrivals[beam->count] = candidate->arrival;
        make_child(beam, parent, candidate, cell,
                   position_at(beam, beam->next_level, (size_t)beam->count++));
    }
    uint8_t *spent = beam->level;
    beam->level = beam->next_level;
    beam->next_level = spent;
}

static SolveStatus retrace(const Beam *beam, Arrival arrival, Moves *moves) {
    while (moves->count <= beam->depth)
        moves_add(moves, UP);
    moves->count = beam->depth + 1;
    for (int depth = beam->depth; depth >= 0; depth--) {
        moves->steps[depth] = arrival & 3;
        if (depth > 0)
            arrival = beam->arrivals[depth - 1][arrival >> 2];
    }
    return SOLVE_DONE;
}

// For fitting a search to its deadline.
typedef struct {
    int64_t began;
    int64_t positions; // kept so far
    int expected_length;
} Pace;

// The width at which the depths still to come would use up the time that is left.
static int paced_width(const Pace *pace, int depth, int width, int64_t deadline) {
    if (deadline == NO_TIME_LIMIT)
        return width;
    int64_t now = clock_now();
    int64_t depths_left =
        max_int(pace->expected_length - depth, 0) + pace->expected_length / 32 + 1;
    int64_t affordable =
        max_int64(deadline - now, 0) * (pace->positions + 1000) / (now - pace->began + 1);
    return (int)min_int64(max_int64(affordable / depths_left, NARROWEST), width);
}

static SolveStatus advance(Beam *beam, Pace pace, int width, int length_limit, Search *search,
                           Moves *moves) {
    while (beam->depth + 1 < length_limit && search_is_wanted(search)) {
        int count = list_candidates(beam);
        if (count == 0)
            break;
        if (beam->candidates[count - 1].score.placed == beam->scorer.cells - 1)
            return retrace(beam, beam->candidates[count - 1].arrival, moves);
        int kept = min_int(count, paced_width(&pace, beam->depth, width, search->deadline));
        Arrival *arrivals = beam->arrivals[beam->depth++] = malloc((size_t)kept * sizeof *arrivals);
        if (!arrivals || !sort_candidates(beam, count))
            return SOLVE_NO_MEMORY;
        keep_best(beam, count, kept, arrivals);
        pace.positions += beam->count;
    }
    return SOLVE_STOPPED;
}

SolveStatus beam_solve(const Board *board, const Board *goal, int width, int length_limit,
                       Search *search, Moves *moves) {
    assert(!board_equal(board, goal) && length_limit > 0);
    int cells = size_cells(board->size);
    int length = expected_length(board, goal);
    Pace pace = {.began = clock_now(),
                 .expected_length = length_limit < 2 * length ? length_limit : length};
    width = clamp_int(width, NARROWEST, BYTES_MAX / (4 * pace.expected_length + 4 * cells + 384));
    Beam *beam = memory_allocate(1, sizeof *beam);
    SolveStatus status = SOLVE_NO_MEMORY;
    if (allocate(beam, cells, (size_t)width, length_limit)) {
        start_from(beam, board, goal);
        status = advance(beam, pace, width, length_limit, search, moves);
    }
    release(beam);
    return status;
}
