#include "table_ida.h"

#include "expand.h"

#include "fifteen/base/parallel.h"
#include "fifteen/base/thread.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// One pass of IDA*: a depth-first search for a solution of an exact length, shared among threads.

typedef struct {
    SolveStatus status;
    // The first TRAIL_MOVES moves of a solution, or all of a shorter one; TRAIL_EMPTY if there is
    // none. The same solution is found with any number of threads.
    Trail opening;
    // This many were expanded. If there is no solution, the count does not depend on the threads.
    int64_t nodes;
} PassResult;

enum {
    BRANCHES_PER_TAKE = 4,
    // With fewer branches than this, the search is over before a thread has started.
    BRANCHES_TO_SHARE = 128,
    BATCHES_PER_CHECK = 128,
    RANKS = 32,
    NONE_FOUND = INT32_MAX,
    GIVEN_UP = -1,
};

// The nodes TRAIL_MOVES deep are the branches. They are numbered, and the answer is the first
// that leads to the goal, whichever thread gets there first.
typedef struct {
    const Tables *tables;
    int bound;
    Node *branches;
    int count;
    atomic_int taken;
    atomic_int best;       // Branches after this one need no more work.
    pthread_mutex_t mutex; // This guards the fields below.
    int64_t nodes;
    pthread_cond_t helper_ended;
    int helpers_ended;
} Shared;

static void offer(Shared *shared, int branch) {
    int best = atomic_load(&shared->best);
    while (branch < best && !atomic_compare_exchange_weak(&shared->best, &best, branch))
        continue;
}

// New branches come after all that is on the stack, so they go underneath.
static int take_branches(Shared *shared, Node *stack, int height) {
    if (height >= BATCH || atomic_load(&shared->taken) >= shared->count)
        return height;
    int first = atomic_fetch_add(&shared->taken, BRANCHES_PER_TAKE);
    int count = clamp_int(shared->count - first, 0, BRANCHES_PER_TAKE);
    memmove(stack + count, stack, (size_t)height * sizeof *stack);
    for (int i = 0; i < count; i++)
        stack[count - 1 - i] = shared->branches[first + i];
    return height + count;
}

// Expanding a batch off the top keeps the stack sorted: the node on top is of the earliest branch,
// and none is deeper. So the goal shows up on top, and no level holds more than one batch's
// children. Only the calling thread has a `search` to consult.
static void work(Shared *shared, Search *search) {
    Node *stack =
        memory_resize(NULL, (size_t)(shared->bound + 1) * BATCH * DIRECTIONS, sizeof *stack);
    int height = 0;
    int64_t nodes = 0;
    for (unsigned batch = 1;; batch++) {
        height = take_branches(shared, stack, height);
        if (height == 0)
            break;
        const Node *top = &stack[height - 1];
        if (top->moves_left == 0)
            offer(shared, top->branch);
        if (search && batch % BATCHES_PER_CHECK == 0 && !search_goes_on(search))
            offer(shared, GIVEN_UP);
        if (top->branch >= atomic_load(&shared->best))
            break;
        Node parents[BATCH];
        int count = min_int(height, BATCH);
        height -= count;
        nodes += count;
        memcpy(parents, stack + height, (size_t)count * sizeof *stack);
        height += expand_nodes(shared->tables, parents, count, stack + height);
    }
    pthread_mutex_lock(&shared->mutex);
    shared->nodes += nodes;
    pthread_mutex_unlock(&shared->mutex);
    free(stack);
}

// A helper that cannot start takes no branches, and the others do its share.
static void *search_thread(void *argument) {
    Shared *shared = argument;
    work(shared, NULL);
    pthread_mutex_lock(&shared->mutex);
    shared->helpers_ended++;
    pthread_cond_signal(&shared->helper_ended);
    pthread_mutex_unlock(&shared->mutex);
    return NULL;
}

// On a hard board one branch can take seconds, and the search must still be stoppable.
static void await_helpers(Shared *shared, int started, Search *search) {
    enum { SECOND = 1000000000, PATIENCE = SECOND / 500 };
    pthread_mutex_lock(&shared->mutex);
    while (shared->helpers_ended < started) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + PATIENCE) / SECOND;
        until.tv_nsec = (until.tv_nsec + PATIENCE) % SECOND;
        if (pthread_cond_timedwait(&shared->helper_ended, &shared->mutex, &until) != 0 &&
            !search_goes_on(search))
            offer(shared, GIVEN_UP);
    }
    pthread_mutex_unlock(&shared->mutex);
}

static void work_together(Shared *shared, int threads, Search *search) {
    pthread_t helpers[THREADS_MAX];
    int started = 0;
    while (started < threads - 1 && thread_start(&helpers[started], search_thread, shared))
        started++;

    work(shared, search);
    await_helpers(shared, started, search);
    for (int i = 0; i < started; i++)
        pthread_join(helpers[i], NULL);
}

// Branches with the most slack are the likeliest to hold a solution, and rank lowest.
static int rank_of(const Node *node) {
    return max_int(0, RANKS - 1 - (node->slack[0] + node->slack[1]) / 2);
}

// A counting sort, because the other threads are idle meanwhile and qsort is several times slower.
static void sort_branches(const Node *nodes, int count, Node *sorted) {
    int starts[RANKS + 1] = {0};
    for (int i = 0; i < count; i++)
        starts[rank_of(&nodes[i]) + 1]++;
    for (int rank = 1; rank < RANKS; rank++)
        starts[rank] += starts[rank - 1];
    for (int i = 0; i < count; i++) {
        int rank = rank_of(&nodes[i]);
        int place = starts[rank];
        starts[rank]++;
        sorted[place] = nodes[i];
        sorted[place].branch = (uint16_t)place;
    }
}

// Returns how many children, in `*level` in place of their parents.
static int expand_level(const Tables *tables, Node **level, int count) {
    Node *next = memory_resize(NULL, (size_t)count * DIRECTIONS, sizeof *next);
    int made = 0;
    for (int done = 0; done < count; done += BATCH)
        made += expand_nodes(tables, *level + done, min_int(count - done, BATCH), next + made);
    free(*level);
    *level = next;
    return made;
}

// On a board that is its own mirror image, a solution that starts LEFT or DOWN has a twin that
// starts UP or RIGHT. Those come earlier in the order of Direction, so move pruning keeps them.
static int drop_mirror_twins(const Tables *tables, const Node *root, Node *children, int count) {
    if (!tables->has_mirror ||
        memcmp(root->placements[0], root->placements[1], sizeof root->placements[0]) != 0)
        return count;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Direction first = children[i].trail % DIRECTIONS;
        if (first == UP || first == RIGHT)
            children[kept++] = children[i];
    }
    return kept;
}

static void branch_out(Shared *shared, const Node *root) {
    Node *level = memory_allocate(1, sizeof *level);
    *level = *root;
    int count = 1;
    for (int depth = 0; depth < min_int(TRAIL_MOVES, shared->bound) && count > 0; depth++) {
        count = expand_level(shared->tables, &level, count);
        if (depth == 0)
            count = drop_mirror_twins(shared->tables, root, level, count);
    }
    shared->count = count;
    shared->branches = memory_resize(NULL, (size_t)count, sizeof *level);
    sort_branches(level, count, shared->branches);
    free(level);
}

static int thread_count(const Shared *shared, Search *search) {
    return shared->count < BRANCHES_TO_SHARE ? 1 : search_threads(search);
}

// There must be no solution shorter than the root's bound.
static PassResult ida_pass(const Tables *tables, const Node *root, Search *search) {
    Shared shared = {.tables = tables,
                     .bound = root->moves_left,
                     .best = NONE_FOUND,
                     .mutex = PTHREAD_MUTEX_INITIALIZER,
                     .helper_ended = PTHREAD_COND_INITIALIZER};
    branch_out(&shared, root);
    work_together(&shared, thread_count(&shared, search), search);
    PassResult result = {shared.best == GIVEN_UP ? SOLVE_STOPPED : SOLVE_DONE, TRAIL_EMPTY,
                         shared.nodes};
    if (result.status == SOLVE_DONE && shared.best < shared.count)
        result.opening = shared.branches[shared.best].trail;
    pthread_cond_destroy(&shared.helper_ended);
    pthread_mutex_destroy(&shared.mutex);
    free(shared.branches);
    return result;
}

// A node remembers only its last few moves, which keeps it small. So a pass gives an opening, and
// the rest is found by another pass from where that ends, at little cost.
SolveStatus table_ida_solve(const Tables *tables, const Board *board, PassLimits limits,
                            Search *search, Moves *moves) {
    Board rest = *board;
    search_raise_bound(search, expand_estimate(tables, board));
    for (int bound = search->progress.lower_bound; bound > 0 && bound != limits.known_length;) {
        Node root = expand_root(tables, &rest, bound);
        PassResult result = ida_pass(tables, &root, search);
        if (result.status != SOLVE_DONE)
            return result.status;
        if (result.opening == TRAIL_EMPTY) {
            bound += 2; // All solutions of a board are odd, or all are even.
            search_raise_bound(search, bound);
            search->last_pass_nodes = result.nodes;
            if (result.nodes > limits.pass_nodes && bound != limits.known_length)
                return SOLVE_STOPPED;
            continue;
        }
        for (int back = min_int(bound, TRAIL_MOVES) - 1; back >= 0; back--, bound--) {
            Direction direction = (result.opening >> 2 * back) % DIRECTIONS;
            board_move(&rest, direction);
            moves_add(moves, direction);
        }
    }
    assert(moves->count == 0 || board_equal(&rest, &tables->goal));
    return SOLVE_DONE;
}

int64_t table_ida_forecast(const Search *search, int length) {
    // Each pass takes about this many times the nodes of the last. Hard boards show 5 to 8.
    enum { GROWTH = 7 };
    int64_t pass = search->last_pass_nodes;
    int64_t total = 0;
    for (int bound = search->progress.lower_bound; bound < length && total < INT64_MAX / 64;
         bound += 2) {
        pass *= GROWTH;
        total += pass;
    }
    return total;
}
