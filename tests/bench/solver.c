// Measures the solvers, by the same entry that the program uses.
// usage: solver [FILE]    a file of layouts of one size, one a line; otherwise seeded boards
#include "../support/check.h"
#include "../support/reference.h"
#include "../support/timing.h"

#include "fifteen/board/goal.h"
#include "fifteen/solver/hand.h"
#include "fifteen/solver/solver.h"

#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

// The plain search would take hours on some boards, so it races only on the shorter ones.
enum {
    RUNS = 5,
    BOARDS_MAX = 1000,
    RACE_LENGTH_MAX = 50,
    LONG_TIME = 1000,
    VERY_LONG_TIME = 10000
};

#define TURNED_BOARD "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1"

typedef struct {
    Board boards[BOARDS_MAX];
    int count;
} Set;

typedef struct {
    const char *name;
    Solver *solver; // NULL for the Manhattan search
    SolveOptions options;
} Runner;

static Solver small;
static Solver large;
static Solution solution;

static void read_set(const char *path, Set *set) {
    Text text = file_text(path);
    LayoutResult result;
    for (const char *line = text_string(&text); *line && set->count < BOARDS_MAX;
         line += *line == '\n') {
        size_t length = strcspn(line, "\n");
        if (*line != '#' && layout_read(line, length, (LayoutOptions){0}, &result))
            set->boards[set->count++] = result.board;
        line += length;
    }
    text_free(&text);
    if (set->count == 0)
        stop_test("there are no layouts in %s", path);
}

static const Set *seeded_set(Size size, int count, int length) {
    static Set set;
    Random random = {1};
    Moves moves = {0};
    for (set.count = 0; set.count < count; set.count++)
        set.boards[set.count] = scrambled(size, length, &random, &moves);
    moves_free(&moves);
    return &set;
}

static int length_by(const Runner *runner, const Board *board) {
    Board goal = goal_standard(board->size);
    if (!runner->solver)
        return manhattan_search(board);
    if (solver_solve(runner->solver, board, &goal, &runner->options, &solution) != SOLVE_DONE)
        stop_test("%s was not solved", board_write(board).text);
    return solution.moves.count;
}

// Runs them in turn, again and again, so that noise falls on all alike.
static void race(const char *title, const Set *set, const Runner *runners, int count, int runs) {
    double times[4][RUNS];
    int lengths[4] = {0};
    int proven[4] = {0};
    for (int run = 0; run < runs; run++)
        for (int runner = 0; runner < count; runner++) {
            double start = milliseconds();
            lengths[runner] = proven[runner] = 0;
            for (int i = 0; i < set->count; i++) {
                lengths[runner] += length_by(&runners[runner], &set->boards[i]);
                proven[runner] += !runners[runner].solver || solution_is_shortest(&solution);
            }
            times[runner][run] = (milliseconds() - start) / set->count;
        }
    printf("%d %s\n", set->count, title);
    for (int runner = 0; runner < count; runner++)
        printf("  %-22s %9.2f ms a board %7.1f times as fast %8.2f moves %4d proven\n",
               runners[runner].name, median(times[runner], runs),
               median(times[0], runs) / median(times[runner], runs),
               (double)lengths[runner] / set->count, proven[runner]);
    fflush(stdout);
}

static Runner by(const char *name, Solver *solver, Method method, int threads) {
    return (Runner){
        name, solver, {.method = method, .threads = threads, .time_limit = NO_TIME_LIMIT}};
}

static void build_tables(void) {
    Runner runner = by("", &small, METHOD_AUTOMATIC, 1);
    double times[RUNS];
    for (int run = 0; run < RUNS; run++) {
        solver_free(&small);
        double start = milliseconds();
        length_by(&runner, seeded_set(DEFAULT_SIZE, 1, SCRAMBLE_FULL)->boards);
        times[run] = milliseconds() - start;
    }
    printf("a first 4x4 board, with the small tables: %.0f ms\n", median(times, RUNS));
    TableImage image;
    double start = milliseconds();
    if (solver_build_large(&large, &DEFAULT_SOLVE_OPTIONS, &image) != SOLVE_DONE)
        stop_test("there is no memory for the large tables");
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("the large tables, on all cores: %.1f s, %.0f MB, with a peak of %.0f MB\n",
           (milliseconds() - start) / 1000, (double)image.count * 8e-6,
           (double)usage.ru_maxrss / 1024);
}

static void bench_4x4(const Set *all, int runs) {
    static Set shorter;
    Runner optimal[] = {by("Manhattan search", NULL, 0, 0),
                        by("small tables", &small, METHOD_AUTOMATIC, 1),
                        by("the same, two threads", &small, METHOD_AUTOMATIC, 2),
                        by("large tables", &large, METHOD_AUTOMATIC, 1)};
    race("boards of 4x4", all, optimal + 1, 3, runs);
    for (int i = 0; i < all->count; i++)
        if (length_by(&optimal[3], &all->boards[i]) <= RACE_LENGTH_MAX)
            shorter.boards[shorter.count++] = all->boards[i];
    if (shorter.count > 0)
        race(message("of them that take at most %d moves", RACE_LENGTH_MAX).text, &shorter, optimal,
             2, runs);
    race("boards by stages", all,
         (Runner[]){by("guided", &small, METHOD_STAGES, 1), by("hand", &small, METHOD_HAND, 1)}, 2,
         1);
}

// Each starts with no tables, as the command does. The slowest boards known are their own mirror
// images, and lie near the goal turned or reflected.
static void bench_from_nothing(void) {
    static const char *const BOARDS[][2] = {
        {"turned half round", TURNED_BOARD},
        {"transposed", SLOW_BOARD},
        {"reflected in its other diagonal", "0 12 8 4/15 11 7 3/14 10 6 2/13 9 5 1"}};
    puts("with no tables, on one thread, the goal");
    for (int i = 0; i < COUNT_OF(BOARDS); i++) {
        Solver fresh = {0};
        Runner runner = by("", &fresh, METHOD_AUTOMATIC, 1);
        Board board = board_of(BOARDS[i][1]);
        double start = milliseconds();
        runner.options.is_thorough = true;
        int length = length_by(&runner, &board);
        printf("  %-32s %6.1f s %4d moves\n", BOARDS[i][0], (milliseconds() - start) / 1000,
               length);
        solver_free(&fresh);
    }
}

static void bench_hardest(void) {
    static Set hard = {.count = 1};
    Runner runner = by("large tables", &large, METHOD_AUTOMATIC, 1);
    hard.boards[0] = board_of(TURNED_BOARD);
    race("board that is the goal turned half round", &hard, &runner, 1, 3);
    hard.boards[0] = board_of(SLOW_BOARD);
    race("board that is the goal transposed", &hard, &runner, 1, 3);
    bench_from_nothing();
}

// The slowest step of the hand method, which the guide must plan within a frame.
static void bench_steps(const Set *set) {
    double slowest = 0;
    for (int i = 0; i < set->count; i++) {
        Board goal = goal_standard(set->boards[i].size);
        GoalMap map = goal_map_for(&goal);
        for (HandStep step = hand_next_step(&map, &set->boards[i], NULL); step.move_count > 0;) {
            double start = milliseconds();
            step = hand_step_after(&map, &step);
            double time = milliseconds() - start;
            slowest = time > slowest ? time : slowest;
        }
    }
    printf("  the slowest step by hand: %.1f ms\n", slowest);
}

static void bench_large(const Set *set) {
    Runner runners[] = {
        by("guided", &small, METHOD_STAGES, 1),
        by("default", &small, METHOD_AUTOMATIC, 1),
        {"with 1 s, all cores",
         &small,
         {.method = METHOD_AUTOMATIC, .time_limit = LONG_TIME, .uses_spare_time = true}}};
    race(message("boards of %s", size_write(set->boards[0].size).text).text, set, runners,
         COUNT_OF(runners), 1);
    bench_steps(set);
}

static void bench_long_limit(const Set *set) {
    Runner runner = {
        "with 10 s, all cores",
        &small,
        {.method = METHOD_AUTOMATIC, .time_limit = VERY_LONG_TIME, .uses_spare_time = true}};
    Runner runners[] = {by("default", &small, METHOD_AUTOMATIC, 1), runner};
    race(message("boards of %s", size_write(set->boards[0].size).text).text, set, runners,
         COUNT_OF(runners), 1);
}

int main(int argc, char **argv) {
    static Set given;
    if (argc > 1)
        read_set(argv[1], &given);
    if (argc > 1 && !size_equal(given.boards[0].size, DEFAULT_SIZE)) {
        bench_large(&given);
        bench_long_limit(&given);
        return 0;
    }
    build_tables();
    bench_4x4(argc > 1 ? &given : seeded_set(DEFAULT_SIZE, 100, SCRAMBLE_FULL),
              argc > 1 ? 1 : RUNS);
    if (argc > 1)
        return 0;
    bench_hardest();
    race("scrambles of 56 moves on 5x5", seeded_set((Size){5, 5}, 20, 56),
         (Runner[]){by("default", &small, METHOD_AUTOMATIC, 1)}, 1, 1);
    for (int side = 5; side <= SIDE_MAX; side += side / 2)
        bench_large(seeded_set((Size){side, side}, 20, SCRAMBLE_FULL));
    for (int side = 5; side <= 7; side++)
        bench_long_limit(seeded_set((Size){side, side}, 3, SCRAMBLE_FULL));
    return 0;
}
