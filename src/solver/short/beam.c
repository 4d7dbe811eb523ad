// The positions of a depth are kept in buckets, by where the blank is, and each has a score for
// each of its moves. The best moves are admitted, and the positions that they lead to make the next
// depth. No position can be in two buckets, so filling each is a task for one thread. A cap on each
// bucket keeps the beam varied, or it would fill with small variations of one plan.
#include "beam.h"

#include "score.h"
#include "trail.h"

#include "fifteen/base/clock.h"
#include "fifteen/base/machine.h"
#include "fifteen/base/parallel.h"
#include "fifteen/base/random.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    // One search keeps this many positions, over all of its depths.
    DEFAULT_POSITIONS = 2600000,
    // It keeps this many fewer for each cell, since a larger board is slower.
    POSITIONS_PER_CELL = 9000,
    // With fewer positions than this, a thread would take longer to start than to run.
    POSITIONS_PER_THREAD = 1000,
    NARROWEST = 64,
    // The widest beam leaves its trail room for this many depths before any is pruned.
    TRAIL_DEPTHS = 16,
    // A grade is a span of scores. Moves are admitted a grade at a time.
    GRADES = 256,
    // Counting grades is this many times quicker than filling buckets.
    COUNTING_SPEEDUP = 20,
    PREFETCH_DISTANCE = 8,
};

typedef struct {
    int first; // Its positions start at this index in the level.
    int count;
    // The scores of their moves lie in this range.
    int lowest;
    int highest;
} Bucket;

// The positions of one depth.
typedef struct {
    uint8_t *positions;
    int32_t *scores; // Each direction has a run of scores, with one for each position.
    Bucket buckets[CELLS_MAX];
} Level;

// Which of the moves into one cell are admitted.
typedef struct {
    int cell;
    int with_grade[GRADES];
    int count;       // This many are admitted.
    int worst_grade; // This is the worst grade that is admitted.
    int with_worst;  // This many of that grade are admitted.
} Quota;

typedef struct {
    ScoreTables tables;
    // A position's key is a Zobrist hash: the exclusive or of one of these for each cell and tile.
    uint32_t keys[CELLS_MAX][SLOTS];
    size_t width;
    size_t position_bytes;
    uint8_t *memory; // This block holds the levels and `seen`.
    Level level;
    Level next;
    Quota quotas[CELLS_MAX]; // There is one for each cell that a move leads to.
    int quota_count;
    int lowest;      // Grade 0 starts at this score, the lowest of the level.
    int grade_shift; // A grade spans 1 << grade_shift scores.
    // Each cell has a table of keys, indexed by their bottom bits. A new key replaces an old one.
    uint32_t *seen;
    size_t seen_mask;
    Trail trail;
} Beam;

// Solutions are about half as long again as the Manhattan distance.
static int expected_length(const Board *board, const Board *goal) {
    return board_distance(board, goal) * 3 / 2 + size_cells(board->size) / 2;
}

int beam_default_width(const Board *board, const Board *goal) {
    return (DEFAULT_POSITIONS - POSITIONS_PER_CELL * size_cells(board->size)) /
           max_int(expected_length(board, goal), 64);
}

static Position *position_at(const Beam *beam, const Level *level, size_t index) {
    return (Position *)(void *)(level->positions + index * beam->position_bytes);
}

static int32_t *scores_of(const Beam *beam, const Level *level, Direction direction) {
    return level->scores + direction * beam->width;
}

static int bucket_cap(const Weights *weights, int width) {
    return max_int(2, (int)((int64_t)width * weights->blank_share / 100));
}

// The table of what has been seen has two to four slots for each position that a bucket may have.
static size_t seen_slots(const Weights *weights, int width) {
    size_t slots = 0x1000;
    while (slots <= 2 * (size_t)bucket_cap(weights, width))
        slots *= 2;
    return slots;
}

static size_t position_bytes(int cells) {
    return (offsetof(Position, tiles) + (size_t)cells + 1 + 3) / 4 * 4;
}

// Two levels, and the table of what has been seen.
static size_t block_bytes(int cells, const Weights *weights, int width) {
    size_t level = (size_t)width * (position_bytes(cells) + DIRECTIONS * sizeof(int32_t));
    return 2 * level + seen_slots(weights, width) * (size_t)cells * sizeof(uint32_t);
}

static int affordable_width(int cells, BeamOptions options) {
    size_t trail_bytes = (TRAIL_DEPTHS + 2) * sizeof(Arrival);
    int width = clamp_int(options.width, NARROWEST, (int)(options.bytes_max / trail_bytes));
    while (block_bytes(cells, options.weights, width) + (size_t)width * trail_bytes >
           options.bytes_max)
        width -= width / 50;
    return width;
}

// The levels take one block, so that a wide beam gets huge pages. The trail may have the rest.
static bool allocate(Beam *beam, int cells, BeamOptions options) {
    beam->width = (size_t)options.width;
    beam->position_bytes = position_bytes(cells);
    beam->seen_mask = seen_slots(options.weights, options.width) - 1;
    size_t bytes = block_bytes(cells, options.weights, options.width);
    size_t affordable = (options.bytes_max - bytes) / sizeof(Arrival) - 2 * beam->width;
    size_t unpruned = beam->width * (size_t)options.length_limit;
    size_t capacity = unpruned < affordable ? unpruned : affordable;
    beam->memory = machine_allocate_huge(bytes);
    if (!trail_begin(&beam->trail, capacity, beam->width, options.length_limit) || !beam->memory)
        return false;
    size_t level_bytes = beam->width * beam->position_bytes;
    beam->level.positions = beam->memory;
    beam->next.positions = beam->memory + level_bytes;
    beam->level.scores = (void *)(beam->memory + 2 * level_bytes);
    beam->next.scores = beam->level.scores + DIRECTIONS * beam->width;
    beam->seen = (uint32_t *)beam->next.scores + DIRECTIONS * beam->width;
    memset(beam->seen, 0, (beam->seen_mask + 1) * (size_t)cells * sizeof *beam->seen);
    return true;
}

static void release(Beam *beam) {
    trail_free(&beam->trail);
    free(beam->memory);
    free(beam);
}

static void score_bucket(const Beam *beam, Level *level, int cell) {
    Bucket *bucket = &level->buckets[cell];
    Batch batch = {level->positions + (size_t)bucket->first * beam->position_bytes,
                   beam->position_bytes, bucket->count, cell};
    int lowest = NO_MOVE;
    int highest = -NO_MOVE;
    for (Direction direction = UP; direction < DIRECTIONS; direction++) {
        int32_t *scores = scores_of(beam, level, direction) + bucket->first;
        if (beam->tables.beside[cell][direction] == beam->tables.cells)
            continue;
        score_moves(&beam->tables, batch, direction, scores);
        for (int i = 0; i < batch.count; i++) {
            lowest = min_int(lowest, scores[i]);
            highest = max_int(highest, scores[i] == NO_MOVE ? -NO_MOVE : scores[i]);
        }
    }
    bucket->lowest = lowest;
    bucket->highest = highest;
}

static void start_from(Beam *beam, const Board *board) {
    int cells = size_cells(board->size);
    Random random = {1};
    Position *start = position_at(beam, &beam->level, 0);
    for (int cell = 0; cell < cells; cell++)
        for (int tile = 1; tile < cells; tile++)
            beam->keys[cell][tile] = (uint32_t)random_next(&random);
    score_start(&beam->tables, board, start);
    start->key = (uint32_t)random_next(&random);
    beam->level.buckets[board->blank].count = 1;
    score_bucket(beam, &beam->level, board->blank);
}

// The bucket whose positions get the blank to this cell by moving in this direction.
static Bucket source_of(const Beam *beam, int cell, Direction direction) {
    int from = beam->tables.beside[cell][direction_opposite(direction)];
    return from == beam->tables.cells ? (Bucket){0} : beam->level.buckets[from];
}

// Lists the cells that moves lead to, and fits the grades to the scores. False if there are none.
static bool survey_moves(Beam *beam) {
    int highest = -NO_MOVE;
    beam->lowest = NO_MOVE;
    beam->quota_count = 0;
    for (int cell = 0; cell < beam->tables.cells; cell++) {
        int sources = 0;
        for (Direction direction = UP; direction < DIRECTIONS; direction++) {
            Bucket source = source_of(beam, cell, direction);
            sources += source.count;
            if (source.count == 0)
                continue;
            beam->lowest = min_int(beam->lowest, source.lowest);
            highest = max_int(highest, source.highest);
        }
        if (sources > 0)
            beam->quotas[beam->quota_count++].cell = cell;
    }
    beam->grade_shift = 0;
    while (highest - beam->lowest >= GRADES << beam->grade_shift)
        beam->grade_shift++;
    return beam->lowest < NO_MOVE;
}

static void count_grades(void *context, int task) {
    Beam *beam = context;
    Quota *quota = &beam->quotas[task];
    int with_grade[GRADES + 1] = {0}; // The extra grade is for NO_MOVE.
    for (Direction direction = UP; direction < DIRECTIONS; direction++) {
        Bucket source = source_of(beam, quota->cell, direction);
        const int32_t *scores = scores_of(beam, &beam->level, direction) + source.first;
        for (int i = 0; i < source.count; i++)
            with_grade[min_int((scores[i] - beam->lowest) >> beam->grade_shift, GRADES)]++;
    }
    quota->count = 0;
    memcpy(quota->with_grade, with_grade, sizeof quota->with_grade);
}

// Admits moves a grade at a time, best first, so that nothing need be sorted. Returns how many.
static int set_quotas(Beam *beam, int width, int cap) {
    Quota *end = beam->quotas + beam->quota_count;
    int admitted = 0;
    for (int grade = 0; grade < GRADES && admitted < width; grade++)
        for (Quota *quota = beam->quotas; quota < end; quota++) {
            int more =
                min_int(quota->with_grade[grade], min_int(cap - quota->count, width - admitted));
            quota->worst_grade = more > 0 ? grade : quota->worst_grade;
            quota->with_worst = more > 0 ? more : quota->with_worst;
            quota->count += more;
            admitted += more;
        }
    memset(beam->next.buckets, 0, sizeof beam->next.buckets);
    int first = 0;
    for (const Quota *quota = beam->quotas; quota < end; quota++) {
        beam->next.buckets[quota->cell] = (Bucket){.first = first, .count = quota->count};
        first += quota->count;
    }
    return admitted;
}

// Every move is written, and the next one overwrites it unless it is admitted. That needs no
// branch.
static void list_admitted(const Beam *beam, const Quota *quota, Arrival *restrict arrivals) {
    int count = 0;
    int span = 1 << beam->grade_shift;
    int worst = beam->lowest + quota->worst_grade * span;
    int worst_left = quota->with_worst;
    for (Direction direction = UP; direction < DIRECTIONS; direction++) {
        Bucket source = source_of(beam, quota->cell, direction);
        const int32_t *scores = scores_of(beam, &beam->level, direction);
        for (int i = source.first; i < source.first + source.count && count < quota->count; i++) {
            bool is_admitted = scores[i] < worst + (worst_left > 0 ? span : 0);
            worst_left -= is_admitted & (scores[i] >= worst);
            arrivals[count] = (Arrival)i << 2 | direction;
            count += is_admitted;
        }
    }
}

static uint32_t *seen_slot(const Beam *beam, int cell, uint32_t key) {
    return &beam->seen[(size_t)cell * (beam->seen_mask + 1) + (key & beam->seen_mask)];
}

static void make_child(const Beam *beam, Arrival arrival, int cell, Position *child) {
    const Position *parent = position_at(beam, &beam->level, arrival >> 2);
    Direction back = direction_opposite(arrival & 3);
    int from = beam->tables.beside[cell][back];
    uint8_t tile = parent->tiles[cell];
    memcpy(child, parent, beam->position_bytes);
    child->key = parent->key ^ beam->keys[cell][tile] ^ beam->keys[from][tile];
    __builtin_prefetch(seen_slot(beam, cell, child->key));
    child->barred = (uint8_t)(1 << back);
    score_slide(&beam->tables, child, from, cell,
                scores_of(beam, &beam->level, arrival & 3)[arrival >> 2]);
}

static void fill_bucket(void *context, int task) {
    Beam *beam = context;
    const Quota *quota = &beam->quotas[task];
    size_t first = (size_t)beam->next.buckets[quota->cell].first;
    Arrival *arrivals = trail_next(&beam->trail) + first;
    list_admitted(beam, quota, arrivals);
    for (int i = 0; i < quota->count; i++) {
        __builtin_prefetch(position_at(
            beam, &beam->level, arrivals[min_int(i + PREFETCH_DISTANCE, quota->count - 1)] >> 2));
        make_child(beam, arrivals[i], quota->cell,
                   position_at(beam, &beam->next, first + (size_t)i));
    }
    for (int i = 0; i < quota->count; i++) {
        Position *child = position_at(beam, &beam->next, first + (size_t)i);
        uint32_t *seen = seen_slot(beam, quota->cell, child->key);
        // A position that has been seen before goes no further.
        child->barred |= *seen == child->key ? UINT8_MAX : 0;
        *seen = child->key;
    }
    score_bucket(beam, &beam->next, quota->cell);
}

// The index of the goal in the level, or UNKNOWN.
static int find_goal(const Beam *beam) {
    const Bucket *bucket = &beam->level.buckets[beam->tables.home[BLANK]];
    for (int i = bucket->first; i < bucket->first + bucket->count; i++)
        if (position_at(beam, &beam->level, (size_t)i)->placed == beam->tables.cells - 1)
            return i;
    return UNKNOWN;
}

// For fitting a search to its deadline.
typedef struct {
    int64_t began;
    int64_t positions; // This many have been kept so far.
    int expected_length;
} Pace;

// The width at which the depths still to come would use up the time that is left.
static int paced_width(const Pace *pace, int depth, int width, int64_t deadline) {
    // The solution may be a thirty-second longer than expected. A head start of some positions
    // stands in for the rate until that has been measured.
    enum { OVERRUN_SHARE = 32, HEAD_START = 1000 };
    if (deadline == NO_TIME_LIMIT)
        return width;
    int64_t now = clock_now();
    int64_t depths_left =
        max_int(pace->expected_length - depth, 0) + pace->expected_length / OVERRUN_SHARE + 1;
    int64_t affordable =
        max_int64(deadline - now, 0) * (pace->positions + HEAD_START) / (now - pace->began + 1);
    return (int)min_int64(max_int64(affordable / depths_left, NARROWEST), width);
}

static int threads_for(int positions, Search *search) {
    int useful = positions / POSITIONS_PER_THREAD;
    return useful < 2 ? 1 : min_int(search_threads(search), useful);
}

static SolveStatus advance(Beam *beam, Pace pace, BeamOptions options, Search *search,
                           Moves *moves) {
    int kept = 1;
    while (beam->trail.depth + 1 < options.length_limit && search_is_wanted(search) &&
           survey_moves(beam)) {
        parallel_for(beam->quota_count, threads_for(kept / COUNTING_SPEEDUP, search), count_grades,
                     beam);
        int width = paced_width(&pace, beam->trail.depth, options.width, search->deadline);
        width = trail_make_room(&beam->trail, width);
        kept = set_quotas(beam, width, bucket_cap(options.weights, width));
        parallel_for(beam->quota_count, threads_for(kept, search), fill_bucket, beam);
        pace.positions += kept;
        trail_deepen(&beam->trail, kept);
        Level spent = beam->level;
        beam->level = beam->next;
        beam->next = spent;
        int goal = find_goal(beam);
        if (goal != UNKNOWN) {
            trail_retrace(&beam->trail, (size_t)goal, moves);
            return SOLVE_DONE;
        }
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
    options.width = affordable_width(cells, options);
    Beam *beam = calloc(1, sizeof *beam);
    if (!beam)
        return SOLVE_NO_MEMORY;
    SolveStatus status = SOLVE_NO_MEMORY;
    if (allocate(beam, cells, options)) {
        score_tables_fill(&beam->tables, goal, options.weights);
        start_from(beam, board);
        status = advance(beam, pace, options, search, moves);
    }
    release(beam);
    return status;
}
