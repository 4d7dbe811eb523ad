// Measures the real program on a pseudo-terminal. Memory and CPU time come from Linux's /proc.
#include "../support/pty.h"
#include "../support/timing.h"

#include "fifteen/board/goal.h"
#include "fifteen/solver/hand.h"
#include "fifteen/store/formats.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { RUNS = 11, KEYS = 201 };

static void report(const char *what, double value, const char *unit) {
    printf("%-52s %9.2f %s\n", what, value, unit);
}

// Returns how long the bytes took to appear.
static double time_answer(Pty *pty, const char *keys, const char *bytes) {
    pty_forget(pty);
    double start = milliseconds();
    pty_send(pty, keys);
    pty_expect(pty, bytes);
    return milliseconds() - start;
}

static void let_settle(Pty *pty) {
    while (pty_read(pty, 700))
        continue;
}

static void quit(Pty *pty) {
    pty_send(pty, "q");
    pty_wait(pty);
    pty_close(pty);
}

// Includes starting the shell that starts the game.
static double time_start(const char *keys, const char *bytes) {
    double start = milliseconds();
    Pty pty = pty_start("exec fifteen solved");
    pty_expect(&pty, "quit");
    pty_send(&pty, keys);
    pty_expect(&pty, bytes);
    double time = milliseconds() - start;
    quit(&pty);
    return time;
}

static double status_of(pid_t process, const char *field) {
    return strtod(shell("cat /proc/%d/task/*/status | awk '/^%s/ {sum += $2; n++} END {print %s}'",
                        (int)process, field, field[0] == 'V' ? "sum / n" : "sum")
                      .out,
                  NULL);
}

static double median_key(Pty *pty, double *bytes) {
    double times[KEYS];
    double sizes[KEYS];
    for (int i = 0; i < KEYS; i++) {
        times[i] = time_answer(pty, i % 2 ? "l" : "h", "15");
        while (pty_read(pty, 70)) // until the tile has come to rest
            continue;
        sizes[i] = (double)pty->output.length;
    }
    *bytes = median(sizes, KEYS);
    return median(times, KEYS);
}

static void bench_play(void) {
    double times[RUNS];
    for (int i = 0; i < RUNS; i++)
        times[i] = time_start("", "quit");
    report("first frame", median(times, RUNS), "ms");
    Pty pty = pty_start("exec fifteen solved");
    let_settle(&pty);
    report("whole screen", (double)pty.output.length, "bytes");
    double bytes = 0;
    report("key to screen", median_key(&pty, &bytes), "ms");
    report("one move", bytes, "bytes");
    report("peak memory, without the solver's tables", status_of(pty.process, "VmHWM") / 1024,
           "MB");
    quit(&pty);
    pty = pty_start("exec fifteen --seed 7"); // Not every scramble needs the tables for its par.
    pty_expect(&pty, "Par");
    let_settle(&pty);
    report("peak memory, with them", status_of(pty.process, "VmHWM") / 1024, "MB");
    double wakings = status_of(pty.process, ".*ctxt_switches");
    pty_forget(&pty);
    pty_read(&pty, 2000);
    report("clock stopped for 2 s: output", (double)pty.output.length, "bytes");
    report("clock stopped for 2 s: times scheduled",
           status_of(pty.process, ".*ctxt_switches") - wakings, "");
    quit(&pty);
}

static void bench_during_search(void) {
    double hints[RUNS];
    double scrambles[RUNS];
    double quits[RUNS];
    for (int i = 0; i < RUNS; i++) {
        Pty pty = pty_start("exec fifteen " SLOW_BOARD);
        pty_expect(&pty, "quit");
        hints[i] = time_answer(&pty, "\t", "proven");
        scrambles[i] = time_answer(&pty, "s", "kept");
        time_answer(&pty, "b\t", "proven");
        double start = milliseconds();
        quit(&pty);
        quits[i] = milliseconds() - start;
    }
    report("first hint on a slow board, tables included", median(hints, RUNS), "ms");
    report("scrambling in mid-search", median(scrambles, RUNS), "ms");
    report("quitting in mid-search", median(quits, RUNS), "ms");
}

static double time_script(const char *script) {
    double start = milliseconds();
    shell_line("%s", script);
    return milliseconds() - start;
}

static void bench_batch(void) {
    shell_line("cd; fifteen scramble --seed 1 --count 1000 > few; for i in $(seq 1000); do cat "
               "few; done > many; sed 's|[ /]|, |g; s/.*/[&]/' many > literals");
    for (int form = 0; form < 2; form++) {
        Message script =
            message("fifteen check --batch < ~/%s > /dev/null", form ? "literals" : "many");
        double times[RUNS];
        for (int i = 0; i < RUNS; i++)
            times[i] = time_script(script.text);
        report(form ? "the same on code literals" : "check --batch", 1000 / median(times, RUNS),
               "million layouts a second");
    }
    for (int i = 0; i < 2; i++) {
        // The pipe stays open until the memory has been read.
        Message peak =
            shell_line("cd; rm -f pipe; mkfifo pipe; fifteen check --batch < pipe > /dev/null & "
                       "{ cat %s >&3; awk '/VmHWM/ {print $2}' /proc/$!/status; } 3> pipe; wait",
                       i ? "many" : "few few few few");
        report(i ? "its memory for 1,000,000 layouts" : "its memory for 4,000 layouts",
               strtod(peak.text, NULL) / 1024, "MB");
    }
}

// Solves by the hand method, which are about as long as a person's, with a time on every move.
static void write_history(const char *path, int count) {
    enum { DISTINCT = 100 };
    Random random = {1};
    Board goal = goal_standard(DEFAULT_SIZE);
    GoalMap map = goal_map_for(&goal);
    static Game games[DISTINCT];
    Moves moves = {0};
    for (Game *game = games; game < games + DISTINCT; game++) {
        Puzzle puzzle =
            puzzle_scrambled(&goal, ORIGIN_SCRAMBLE, DEPTH_FULL, random_seed(&random), &moves);
        *game = game_from(&puzzle);
        moves.count = 0;
        hand_solve(&map, &puzzle.start, &moves);
        for (int i = 0, now = 0; i < moves.count; i++)
            game_move(game, moves.steps[i], now += 60 + random_below(&random, 400));
    }
    FILE *file = fopen(path, "w");
    uint64_t *ids = memory_allocate((size_t)count + 1, sizeof *ids);
    if (!file || fputs(HISTORY_HEADER, file) == EOF)
        stop_test("cannot write a history");
    for (int i = 0; i < count; i++) {
        Text line = {0};
        // Each has a seed of its own, so that it counts although its board repeats.
        Entry entry = {.kind = ENTRY_SEEN,
                       .par = UNKNOWN,
                       .id = random_next(&random),
                       .date = 1798182000 + 60 * i,
                       .attempt = {.puzzle = games[i % DISTINCT].attempt.puzzle}};
        Attempt *attempt = &entry.attempt;
        attempt->puzzle.seed = random_seed(&random);
        attempt->began = 1000 * entry.date;
        entry_write(&entry, &line);
        entry.kind = ENTRY_SOLVE;
        entry.par = 52;
        entry.id = random_next(&random);
        attempt->events = games[i % DISTINCT].attempt.events;
        attempt->count = games[i % DISTINCT].attempt.count;
        attempt->elapsed = games[i % DISTINCT].attempt.elapsed;
        entry_write(&entry, &line);
        ids[i] = entry.id;
        if (i % 10 == 9) // a deletion of a solve from long before
            entry_write(&(Entry){.kind = ENTRY_DELETE,
                                 .id = random_next(&random),
                                 .date = entry.date,
                                 .target = ids[i / 10]},
                        &line);
        fputs(text_string(&line), file);
        text_free(&line);
    }
    free(ids);
    if (fclose(file) != 0)
        stop_test("cannot write a history");
    for (int i = 0; i < DISTINCT; i++)
        game_free(&games[i]);
    moves_free(&moves);
}

static void write_shelf(const char *path, int count) {
    Random random = {2};
    Board goal = goal_standard(DEFAULT_SIZE);
    Save save = save_new();
    Moves moves = {0};
    for (int i = 0; i < count; i++) {
        Puzzle puzzle =
            puzzle_scrambled(&goal, ORIGIN_SCRAMBLE, DEPTH_FULL, random_seed(&random), &moves);
        Game game = game_from(&puzzle);
        for (int move = 0; move < 60; move++)
            game_move(&game, (Direction)random_below(&random, DIRECTIONS), 200 * (int64_t)move);
        save_shelve(&save, &game);
    }
    Text text = {0};
    for (int i = 0; i < save.pending.entries.count; i++)
        entry_write(&save.pending.entries.items[i], &text);
    FILE *file = fopen(path, "w");
    if (!file || fprintf(file, HISTORY_HEADER "%s", text_string(&text)) < 0 || fclose(file) != 0)
        stop_test("cannot write a history");
    text_free(&text);
    moves_free(&moves);
    save_free(&save);
}

static void bench_history(void) {
    enum { SIZES = 4 };
    static const int SOLVES[SIZES] = {0, 100000, 25000, 0};
    for (int size = 0; size < SIZES; size++) {
        shell_line("mkdir -p ~/%d/fifteen", size);
        write_history(scratch_path(message("%d/fifteen/" HISTORY_NAME, size).text).text,
                      SOLVES[size]);
    }
    write_shelf(scratch_path("3/fifteen/" HISTORY_NAME).text, 5000);
    double keys[SIZES][RUNS];
    double quits[SIZES][RUNS];
    double stats[SIZES][RUNS];
    for (int i = 0; i < RUNS; i++)
        for (int size = 0; size < SIZES; size++) {
            setenv("XDG_STATE_HOME", scratch_path(message("%d", size).text).text, true);
            keys[size][i] = time_start("?", "Help");
            double start = milliseconds();
            time_start("", "quit");
            quits[size][i] = milliseconds() - start;
            stats[size][i] = time_script("fifteen stats");
        }
    report("start to first key answered, no history", median(keys[0], RUNS), "ms");
    report("the same with 100,000 solves", median(keys[1], RUNS), "ms");
    report("the same with 5,000 games set aside", median(keys[3], RUNS), "ms");
    report("start, save and quit, no history", median(quits[0], RUNS), "ms");
    report("the same with 100,000 solves", median(quits[1], RUNS), "ms");
    report("the same with 5,000 games set aside", median(quits[3], RUNS), "ms");
    report("stats on 25,000 solves and 2,500 deletions", median(stats[2], RUNS), "ms");
    report("stats on 100,000 solves and 10,000 deletions", median(stats[1], RUNS), "ms");
    setenv("XDG_STATE_HOME", scratch_path("1").text, true);
    report("its memory", peak_memory("exec fifteen stats > /dev/null"), "MB");
    report("the same with --csv", peak_memory("exec fifteen stats --csv > /dev/null"), "MB");
    report("memory of a 10x10 solution",
           peak_memory("fifteen scramble --size 10x10 | fifteen solve > /dev/null 2>&1"), "MB");
}

// Until the whole of a long solve has been judged.
static void bench_review(void) {
    for (int moves = 2500; moves <= 20000; moves *= 8) {
        Pty pty = pty_start("exec fifteen '1 2 3/4 5 6/7 0 8'");
        pty_expect(&pty, "quit");
        for (int i = 0; i < moves / 2; i++)
            pty_send(&pty, "kj");
        time_answer(&pty, "l", "Solved");
        report(message("review of %d moves", moves).text, time_answer(&pty, "v", "needed"), "ms");
        quit(&pty);
    }
}

static void bench_review_of_hand_solves(void) {
    static const char *const SIZES[] = {"4x4", "5x5", "7x7", "10x10"};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        double times[RUNS];
        for (int seed = 0; seed < RUNS; seed++) {
            shell_line(
                "cd; fifteen scramble --size %s --seed %d > solve; fifteen solve --method hand "
                "--batch < solve | cut -d' ' -f2 >> solve.moves; cat solve.moves >> solve; "
                "rm solve.moves",
                SIZES[i], seed);
            times[seed] = time_script("fifteen review ~/solve");
        }
        report(message("review of a hand solve of %s", SIZES[i]).text, median(times, RUNS), "ms");
    }
}

int main(void) {
    if (scratch_begin(NULL) != 0)
        return 1;
    bench_play();
    bench_during_search();
    bench_review();
    bench_review_of_hand_solves();
    bench_batch();
    bench_history();
    return scratch_end(NULL);
}
