// Measures the solvers beside the plain Manhattan search.
// usage: solver [FILE]    a file of 4x4 layouts, one a line; otherwise seeded boards
#include "../support/reference.h"
#include "../support/timing.h"

#include "fifteen/puzzle/scramble.h"
#include "fifteen/puzzle/solvability.h"
#include "fifteen/reader/layout.h"
#include "fifteen/solver/guided.h"
#include "fifteen/solver/solver.h"

#include <stdio.h>
#include <string.h>

// The plain search would take hours on some boards, so it races only on the shorter ones.
enum { RUNS = 5, BOARDS_MAX = 1000, SEEDED_BOARDS = 100, RACE_LENGTH_MAX = 50 };

typedef struct {
    Board boards[BOARDS_MAX];
    int count;
} Set;

static Solver solver;
static Moves moves;

static bool read_set(const char *path, Set *set) {
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    LayoutResult reading;
    for (char line[1024]; set->count < BOARDS_MAX && fgets(line, sizeof line, file);)
        if (layout_read(line, strlen(line), DEFAULT_SIZE, &reading) &&
            parity_solvable(&reading.board))
            set->boards[set->count++] = reading.board;
    fclose(file);
    return set->count > 0;
}

static void seed_set(Size size, int count, Set *set) {
    Random random = {1};
    Message error;
    Board goal = goal_standard(size);
    for (set->count = 0; set->count < count; set->count++)
        scramble(&goal, SCRAMBLE_FULL, &random, &set->boards[set->count], &moves, &error);
}

static int by_one_thread(const Board *board) {
    solver_shortest(&solver, board, &(SearchOptions){.threads = 1}, &moves);
    return moves.count;
}

static int by_two_threads(const Board *board) {
    solver_shortest(&solver, board, &(SearchOptions){.threads = 2}, &moves);
    return moves.count;
}

static int by_guide(const Board *board) {
    Board end = *board;
    moves.count = 0;
    guided_solve(&end, stage_count(end.size) - 1, &moves);
    return moves.count;
}

typedef struct {
    const char *name;
    int (*solve)(const Board *board);
} Runner;

// Runs them in turn, again and again, so that noise falls on all alike.
static void race(const char *title, const Set *set, const Runner *runners, int count) {
    double times[3][RUNS];
    int lengths[3] = {0};
    for (int run = 0; run < RUNS; run++)
        for (int runner = 0; runner < count; runner++) {
            double start = milliseconds();
            lengths[runner] = 0;
            for (int i = 0; i < set->count; i++)
                lengths[runner] += runners[runner].solve(&set->boards[i]);
            times[runner][run] = (milliseconds() - start) / set->count;
        }
    printf("%d %s\n", set->count, title);
    for (int runner = 0; runner < count; runner++)
        printf("  %-18s %9.2f ms a board %7.1f times as fast %7.2f moves\n", runners[runner].name,
               median(times[runner], RUNS), median(times[0], RUNS) / median(times[runner], RUNS),
               (double)lengths[runner] / set->count);
}

int main(int argc, char **argv) {
    static const Runner OPTIMAL[] = {{"Manhattan search", manhattan_search},
                                     {"one thread", by_one_thread},
                                     {"two threads", by_two_threads}};
    static const Runner GUIDED[] = {{"guided", by_guide}};
    static Set all;
    static Set shorter;
    if (argc == 1) {
        seed_set(DEFAULT_SIZE, SEEDED_BOARDS, &all);
    } else if (!read_set(argv[1], &all)) {
        fprintf(stderr, "no solvable 4x4 layouts in %s\n", argv[1]);
        return 2;
    }
    double times[RUNS];
    for (int run = 0; run < RUNS; run++) {
        solver_free(&solver);
        double start = milliseconds();
        solver_prepare(&solver, DEFAULT_SIZE, &(SearchOptions){0});
        times[run] = milliseconds() - start;
    }
    printf("tables ready in %.0f ms\n", median(times, RUNS));
    race("boards", &all, OPTIMAL + 1, 2);
    for (int i = 0; i < all.count; i++)
        if (by_two_threads(&all.boards[i]) <= RACE_LENGTH_MAX)
            shorter.boards[shorter.count++] = all.boards[i];
    if (shorter.count > 0)
        race(message("of them that take at most %d moves", RACE_LENGTH_MAX).text, &shorter, OPTIMAL,
             3);
    race("boards by hand", &all, GUIDED, 1);
    seed_set((Size){10, 10}, 20, &all);
    race("boards of 10x10", &all, GUIDED, 1);
    return 0;
}
