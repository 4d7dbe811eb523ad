// The positions of a depth are kept in buckets, by where the blank is. A bucket's candidates come
// from the buckets beside it, and no position can be in two, so each is a task for one thread. A
// cap on each bucket keeps the beam varied, or it would fill with small variations of one plan.
#include "beam.h"

#include "score.h"

#include "fifteen/base/clock.h"
#include "fifteen/base/parallel.h"
#include "fifteen/base/random.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_POSITIONS = 2200000, // kept in all, over the depths of one search
    POSITIONS_PER_CELL = 9000,   // fewer on a larger board, where each takes longer
    POSITIONS_PER_THREAD = 2000, // with fewer, a thread would take longer to start
    NARROWEST = 64,
    BYTES_MAX = 300 << 20, // with about a third as much again for what has been seen
    GRADES = 256,
    QUICKER = 8,   // how many times quicker counting grades is than the other steps
    LOOKAHEAD = 8, // candidates, for prefetching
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
    int first; // of its positions in the level
    int count;
    Candidate *candidates; // for its next positions
    int candidate_count;
    int lowest; // of their totals
    int highest;
    int with_grade[GRADES];
    int quota;       // how many of them may be kept
    int worst_grade; // among those
    uint32_t *seen;  // the top half of a key, at the index of its bottom bits; newer replaces older
    Arrival finish;  // if a candidate is the goal
    bool has_finish;
} Bucket;

typedef struct {
    Scorer scorer;
    uint64_t keys[CELLS_MAX][CELLS_MAX]; // by tile and cell
    Bucket buckets[CELLS_MAX];
    int cells[CELLS_MAX]; // whose buckets have candidates
    int cell_count;
    size_t position_bytes;
    uint8_t *level; // of Positions
    uint8_t *next_level;
    Candidate *candidates;
    uint32_t *seen;
    size_t seen_mask;
    int lowest;        // of all the totals, which is grade 0
    int grade_shift;   // a grade is a span of totals that is 2 to this power
    Arrival *arrivals; // for each position that was kept, a depth after another
    size_t *starts;    // by depth: its place in `arrivals`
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

static int bucket_cap(const Weights *weights, int width) {
    return max_int(2, (int)((int64_t)width * weights->blank_share / 100));
}

static bool allocate(Beam *beam, int cells, BeamOptions options) {
    size_t width = (size_t)options.width;
    beam->position_bytes = (sizeof(Position) + 2 * (size_t)cells + 7) / 8 * 8;
    for (beam->seen_mask = 0xfff;
         beam->seen_mask < 2 * (size_t)bucket_cap(options.weights, options.width);)
        beam->seen_mask = 2 * beam->seen_mask + 1;
    beam->level = malloc(width * beam->position_bytes);
    beam->next_level = malloc(width * beam->position_bytes);
    beam->candidates = malloc(DIRECTIONS * width * sizeof(Candidate));
    beam->seen = calloc((beam->seen_mask + 1) * (size_t)cells, sizeof *beam->seen);
    beam->arrivals = malloc((size_t)options.length_limit * width * sizeof(Arrival));
    beam->starts = calloc((size_t)options.length_limit + 1, sizeof *beam->starts);
    return beam->level && beam->next_level && beam->candidates && beam->seen && beam->arrivals &&
           beam->starts;
}

static void release(Beam *beam) {
    free(beam->starts);
    free(beam->arrivals);
    free(beam->level);
    free(beam->next_level);
    free(beam->candidates);
    free(beam->seen);
    free(beam);
}

static void start_from(Beam *beam, const Board *board) {
    int cells = size_cells(board->size);
    Random random = {1};
    Position *start = position_at(beam, beam->level, 0);
    for (int cell = 0; cell < cells; cell++) {
        for (int tile = 1; tile < cells; tile++)
            beam->keys[tile][cell] = random_next(&random);
        beam->buckets[cell].seen = beam->seen + (size_t)cell * (beam->seen_mask + 1);
        start->arrays[cell] = board->tiles[cell];
        start->arrays[cells + board->tiles[cell]] = (uint8_t)cell;
    }
    start->key = random_next(&random);
    start->score = score_start(&beam->scorer, view_of(beam, start));
    start->previous_blank = (uint8_t)board->blank;
    beam->buckets[board->blank].count = 1;
}

// Gives each bucket room for its candidates. False if the level is empty.
static bool share_out_room(Beam *beam) {
    Candidate *room = beam->candidates;
    beam->cell_count = 0;
    for (int cell = 0; cell < beam->scorer.cells; cell++) {
        Bucket *bucket = &beam->buckets[cell];
        bucket->candidates = room;
        for (Direction direction = UP; direction < DIRECTIONS; direction++) {
            int from = cell_neighbour(beam->scorer.size, cell, direction);
            room += from == NO_CELL ? 0 : beam->buckets[from].count;
        }
        if (room > bucket->candidates)
            beam->cells[beam->cell_count++] = cell;
    }
    return beam->cell_count > 0;
}

static void list_candidates(void *context, int task) {
    Beam *beam = context;
    int cell = beam->cells[task];
    Bucket *bucket = &beam->buckets[cell];
    Candidate *next = bucket->candidates;
    int lowest = INT32_MAX;
    int highest = INT32_MIN;
    for (Direction direction = UP; direction < DIRECTIONS; direction++) {
        int blank = cell_neighbour(beam->scorer.size, cell, direction_opposite(direction));
        const Bucket *parents = &beam->buckets[max_int(blank, 0)];
        int end = blank == NO_CELL ? 0 : parents->first + parents->count;
        for (int i = parents->first; i < end; i++) {
            const Position *parent = position_at(beam, beam->level, (size_t)i);
            if (parent->previous_blank == cell)
                continue;
            const uint64_t *keys = beam->keys[parent->arrays[cell]];
            *next = (Candidate){.key = parent->key ^ keys[cell] ^ keys[blank],
                                .score = parent->score,
                                .arrival = (Arrival)i << 2 | direction};
            next->total = score_slide(&beam->scorer, view_of(beam, parent), cell, &next->score);
            lowest = min_int(lowest, next->total);
            highest = max_int(highest, next->total);
            if (next++->score.placed == beam->scorer.cells - 1) {
                bucket->has_finish = true;
                bucket->finish = next[-1].arrival;
            }
        }
    }
    bucket->candidate_count = (int)(next - bucket->candidates);
    bucket->lowest = lowest;
    bucket->highest = highest;
}

static int grade_of(const Beam *beam, const Candidate *candidate) {
    return (candidate->total - beam->lowest) >> beam->grade_shift;
}

static void set_grades(Beam *beam) {
    int highest = INT32_MIN;
    beam->lowest = INT32_MAX;
    for (int i = 0; i < beam->cell_count; i++) {
        beam->lowest = min_int(beam->lowest, beam->buckets[beam->cells[i]].lowest);
        highest = max_int(highest, beam->buckets[beam->cells[i]].highest);
    }
    for (beam->grade_shift = 0;
         (int64_t)highest - beam->lowest >= (int64_t)GRADES << beam->grade_shift;)
        beam->grade_shift++;
}

static void count_grades(void *context, int task) {
    Beam *beam = context;
    Bucket *bucket = &beam->buckets[beam->cells[task]];
    int with_grade[GRADES] = {0};
    for (int i = 0; i < bucket->candidate_count; i++)
        with_grade[grade_of(beam, &bucket->candidates[i])]++;
    memcpy(bucket->with_grade, with_grade, sizeof with_grade);
    bucket->quota = 0;
}

// Admits candidates a grade at a time, best first, so that nothing need be sorted. Returns how
// many.
static int set_quotas(Beam *beam, int width, int cap) {
    int admitted = 0;
    for (int grade = 0; grade < GRADES && admitted < width; grade++)
        for (int i = 0; i < beam->cell_count; i++) {
            Bucket *bucket = &beam->buckets[beam->cells[i]];
            int more =
                min_int(bucket->with_grade[grade], min_int(cap - bucket->quota, width - admitted));
            bucket->with_grade[grade] = more;
            bucket->worst_grade = more > 0 ? grade : bucket->worst_grade;
            bucket->quota += more;
            admitted += more;
        }
    for (int cell = 0; cell < beam->scorer.cells; cell++)
        beam->buckets[cell].count = 0;
    for (int i = 0, first = 0; i < beam->cell_count; first += beam->buckets[beam->cells[i++]].quota)
        beam->buckets[beam->cells[i]].first = first;
    return admitted;
}

static void make_child(const Beam *beam, const Candidate *candidate, int cell, Position *child) {
    memcpy(child, position_at(beam, beam->level, candidate->arrival >> 2), beam->position_bytes);
    uint8_t *cells = child->arrays + beam->scorer.cells;
    uint8_t tile = child->arrays[cell];
    child->key = candidate->key;
    child->score = candidate->score;
    child->previous_blank = cells[tile] = cells[BLANK];
    child->arrays[cells[tile]] = tile;
    child->arrays[cell] = BLANK;
    cells[BLANK] = (uint8_t)cell;
}

// Of the candidates that were admitted, keeps those that are new.
static void fill_bucket(void *context, int task) {
    Beam *beam = context;
    Bucket *bucket = &beam->buckets[beam->cells[task]];
    Candidate *candidates = bucket->candidates;
    int admitted = 0;
    for (int i = 0; i < bucket->candidate_count && bucket->quota > 0; i++) {
        int grade = grade_of(beam, &candidates[i]);
        candidates[admitted] = candidates[i];
        admitted += (grade <= bucket->worst_grade) & (bucket->with_grade[grade]-- > 0);
    }
    int place = bucket->first;
    for (int i = 0; i < admitted; i++) {
        __builtin_prefetch(
            &bucket->seen[candidates[min_int(i + LOOKAHEAD, admitted - 1)].key & beam->seen_mask]);
        uint32_t *seen = &bucket->seen[candidates[i].key & beam->seen_mask];
        if (*seen == candidates[i].key >> 32)
            continue;
        *seen = (uint32_t)(candidates[i].key >> 32);
        beam->arrivals[beam->starts[beam->depth] + (size_t)place] = candidates[i].arrival;
        make_child(beam, &candidates[i], beam->cells[task],
                   position_at(beam, beam->next_level, (size_t)place++));
    }
    bucket->count = place - bucket->first;
}

static SolveStatus retrace(const Beam *beam, Arrival arrival, Moves *moves) {
    while (moves->count <= beam->depth)
        moves_add(moves, UP);
    moves->count = beam->depth + 1;
    for (int depth = beam->depth; depth >= 0; depth--) {
        moves->steps[depth] = arrival & 3;
        if (depth > 0)
            arrival = beam->arrivals[beam->starts[depth - 1] + (arrival >> 2)];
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

static int threads_for(int positions, Search *search) {
    int useful = positions / POSITIONS_PER_THREAD;
    return useful < 2 ? 1 : min_int(search_threads(search), useful);
}

static SolveStatus advance(Beam *beam, Pace pace, BeamOptions options, Search *search,
                           Moves *moves) {
    const Bucket *goal = &beam->buckets[beam->scorer.home[BLANK]];
    for (int kept = 1;
         beam->depth + 1 < options.length_limit && search_is_wanted(search) && share_out_room(beam);
         pace.positions += kept) {
        int threads = threads_for(kept, search);
        parallel_for(beam->cell_count, threads, list_candidates, beam);
        if (goal->has_finish)
            return retrace(beam, goal->finish, moves);
        set_grades(beam);
        parallel_for(beam->cell_count, threads_for(kept / QUICKER, search), count_grades, beam);
        int width = paced_width(&pace, beam->depth, options.width, search->deadline);
        kept = set_quotas(beam, width, bucket_cap(options.weights, width));
        parallel_for(beam->cell_count, threads, fill_bucket, beam);
        beam->starts[beam->depth + 1] = beam->starts[beam->depth] + (size_t)kept;
        beam->depth++;
        uint8_t *spent = beam->level;
        beam->level = beam->next_level;
        beam->next_level = spent;
    }
    return SOLVE_STOPPED;
}

SolveStatus beam_solve(const Board *board, const Board *goal, BeamOptions options, Search *search,
                       Moves *moves) {
    assert(!board_equal(board, goal) && options.length_limit > 0);
    int cells = size_cells(board->size);
    int length = expected_length(board, goal);
    // A limit that is near the guess is a known solution, which a wide beam beats by a twentieth.
    int limit = options.length_limit;
    Pace pace = {.began = clock_now(),
                 .expected_length = limit < 2 * length ? limit - limit / 20 : length};
    // What one more of width takes: an arrival for each depth, two positions, and its candidates.
    size_t bytes = (size_t)limit * sizeof(Arrival) + 2 * (sizeof(Position) + 2 * (size_t)cells) +
                   DIRECTIONS * sizeof(Candidate);
    options.width = clamp_int(options.width, NARROWEST, (int)(BYTES_MAX / bytes));
    Beam *beam = calloc(1, sizeof *beam);
    if (!beam)
        return SOLVE_NO_MEMORY;
    SolveStatus status = SOLVE_NO_MEMORY;
    if (allocate(beam, cells, options)) {
        score_prepare(&beam->scorer, goal, options.weights);
        start_from(beam, board);
        status = advance(beam, pace, options, search, moves);
    }
    release(beam);
    return status;
}
