#include "board_input.h"

#include "fifteen/base/clock.h"
#include "fifteen/base/date.h"
#include "fifteen/base/hash.h"
#include "fifteen/board/goal.h"
#include "fifteen/board/scramble.h"
#include "fifteen/board/solvability.h"
#include "fifteen/classroom/worksheet.h"
#include "fifteen/solver/distance.h"
#include "fifteen/store/table_file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    const Options *options;
    Board goal;
    Random random;
    Solver solver;
    Moves moves;
    uint64_t boards_left;
    uint64_t unsolvable_left; // This counts only with --solvable mixed.
} Scrambler;

// Drawing again until the blank is home leaves every such board as likely as any other.
static bool scramble_by_moves(Scrambler *scrambler, Board *board, Message *error) {
    enum { TRIES_MAX = 100000 };
    const Options *options = scrambler->options;
    bool wants_home = options->given & OPTION(BLANK_HOME);
    if (wants_home && options->moves % 2 != 0)
        return fail(error, "the blank takes an even number of moves to come home, so not %d",
                    options->moves);
    for (int tries = 0; tries < TRIES_MAX; tries++) {
        if (!scramble(&scrambler->goal, options->moves, &scrambler->random, board,
                      &scrambler->moves, error))
            return false;
        if (!wants_home || board->blank == scrambler->goal.blank)
            return true;
    }
    return fail(error, "no scramble of %d moves was found with the blank home", options->moves);
}

static void swap_two_tiles(Random *random, Board *board) {
    int tiles = size_cells(board->size) - 1;
    int first = random_below(random, tiles);
    int second = (first + 1 + random_below(random, tiles - 1)) % tiles;
    swap_apply((Swap){first + 1, second + 1}, board);
}

// Selection sampling: each board is unsolvable with the odds of those that are still to come.
static bool next_is_unsolvable(Scrambler *scrambler) {
    if (scrambler->options->solvable != SOLVABLE_MIXED)
        return scrambler->options->solvable == SOLVABLE_NO;
    uint64_t draw = random_next(&scrambler->random) % scrambler->boards_left;
    bool is_unsolvable = draw < scrambler->unsolvable_left;
    if (is_unsolvable)
        scrambler->unsolvable_left--;
    return is_unsolvable;
}

// A solution played backwards leads from the goal to the board, in far fewer moves than the walk.
static void shorten_moves(Scrambler *scrambler, const Board *board) {
    SolveOptions how = options_for_solver(scrambler->options);
    Solution solution = {0};
    solver_solve(&scrambler->solver, board, &scrambler->goal, &how, &solution);
    moves_reverse(&solution.moves, &scrambler->moves);
    moves_free(&solution.moves);
}

static bool next_solvable(Scrambler *scrambler, int distance, Board *board, Message *error) {
    bool wants_home = scrambler->options->given & OPTION(BLANK_HOME);
    return distance > 0
               ? distance_scramble(&scrambler->solver, &scrambler->goal, distance, wants_home,
                                   &scrambler->random, board, &scrambler->moves, error)
               : scramble_by_moves(scrambler, board, error);
}

static int distance_on_sheet(const Options *options, Size size) {
    enum { USUAL_DISTANCE = 8 };
    if (options->distance > 0)
        return options->distance;
    return options->moves > 0 ? options->moves : min_int(USUAL_DISTANCE, size_cells(size));
}

// Every board is the same distance from the goal, or is such a board with two tiles swapped. So
// each page is as hard as the next.
static bool next_for_sheet(Scrambler *scrambler, HashMap *used, Board *board, Message *error) {
    enum { TRIES_MAX = 200 };
    Size size = scrambler->goal.size;
    int distance = distance_on_sheet(scrambler->options, size);
    bool is_unsolvable = next_is_unsolvable(scrambler);
    for (int tries = 0; tries < TRIES_MAX; tries++) {
        if (!next_solvable(scrambler, distance, board, error))
            return false;
        if (is_unsolvable)
            swap_two_tiles(&scrambler->random, board);
        uint64_t hash = hash_bytes(0, board->tiles, (size_t)size_cells(size));
        if (!hash_map_get(used, hash)) {
            hash_map_put(used, hash, true);
            return true;
        }
    }
    return fail(error,
                "there are too few different %s boards at a distance of %d: ask for fewer, or for "
                "another --distance or --size",
                size_write(size).text, distance);
}

// The key is written first, so that a sheet never goes out without one.
static bool write_key(const char *path, const Text *key, Message *error) {
    struct stat status;
    if (strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode))
        return fail(error,
                    "%s exists: give --key another name. If it is a key, the command near its top "
                    "makes its sheet again",
                    text_quoted(path).text);
    FILE *file = strcmp(path, "-") == 0 ? stdout : fopen(path, "w");
    bool ok = file && fputs(text_string(key), file) >= 0;
    if (file && file != stdout && fclose(file) != 0)
        ok = false;
    return ok || fail(error, "cannot write %s: %s", text_quoted(path).text, strerror(errno));
}

static bool fill_sheet(Scrambler *scrambler, Worksheet *sheet, Message *error) {
    uint64_t unsolvable = scrambler->unsolvable_left;
    HashMap used = {0};
    bool ok = true;
    for (int i = 0; ok && i < sheet->pages * sheet->per_page; i++) {
        if (i % sheet->per_page == 0) {
            scrambler->unsolvable_left = unsolvable;
            scrambler->boards_left = (uint64_t)sheet->per_page;
        }
        ok = next_for_sheet(scrambler, &used, &sheet->boards[i], error);
        scrambler->boards_left--;
    }
    hash_map_free(&used);
    return ok;
}

// Every option is written out, so that the command does not depend on any default.
static void add_command(const Options *options, const Worksheet *sheet, Text *command) {
    Size size = sheet->goal.size;
    const char *quote = goal_kind(&sheet->goal) == GOAL_CUSTOM ? "'" : "";
    text_add(command, "fifteen scramble --sheet%s", options->given & OPTION(HTML) ? " --html" : "");
    text_add(command, " --seed %" PRIu64 " --pages %d --count %d", sheet->seed, sheet->pages,
             sheet->per_page);
    text_add(command, " --size %s --goal %s%s%s", size_write(size).text, quote,
             goal_write(&sheet->goal).text, quote);
    text_add(command, " --distance %d --solvable %s", distance_on_sheet(options, size),
             SOLVABLE_NAMES[options->solvable]);
    text_add(command, " --notation %s", NOTATION_NAMES[sheet->notation]);
    if (options->given & OPTION(BLANK_HOME))
        text_add(command, " --blank-home");
}

static bool write_sheet_and_key(Scrambler *scrambler, const Worksheet *sheet, Message *error) {
    const Options *options = scrambler->options;
    bool is_html = options->given & OPTION(HTML);
    Text text = {0};
    if (options->key) {
        if (is_html)
            worksheet_write_html_key(sheet, &scrambler->solver, &text);
        else
            worksheet_write_key(sheet, &scrambler->solver, &text);
        bool is_written = write_key(options->key, &text, error);
        text_free(&text);
        if (!is_written)
            return false;
    }
    if (is_html)
        worksheet_write_html(sheet, &text);
    else
        worksheet_write(sheet, &text);
    cli_print(&text);
    return true;
}

static bool print_sheet(Scrambler *scrambler, uint64_t seed, Message *error) {
    const Options *options = scrambler->options;
    Worksheet sheet = {.boards =
                           memory_allocate((size_t)options->pages * options->count, sizeof(Board)),
                       .per_page = (int)options->count,
                       .pages = options->pages,
                       .goal = scrambler->goal,
                       .may_be_unsolvable = options->solvable != SOLVABLE_YES,
                       .notation = options->notation,
                       .seed = seed};
    Text command = {0};
    add_command(options, &sheet, &command);
    sheet.command = text_string(&command);
    bool ok = fill_sheet(scrambler, &sheet, error) && write_sheet_and_key(scrambler, &sheet, error);
    text_free(&command);
    free(sheet.boards);
    return ok;
}

static bool print_scramble(Scrambler *scrambler, Message *error) {
    const Options *options = scrambler->options;
    bool has_grids = options->given & OPTION(GRIDS);
    Board board = scrambler->goal;
    if (!next_solvable(scrambler, options->distance, &board, error))
        return false;
    if (next_is_unsolvable(scrambler))
        swap_two_tiles(&scrambler->random, &board);
    if (options->given & OPTION(METHOD))
        shorten_moves(scrambler, &board);
    Text text = {0};
    if (has_grids)
        board_write_grid(&board, &text);
    else
        text_add(&text, "%s", board_write(&board).text);
    if (options->given & OPTION(SHOW_MOVES)) {
        text_add(&text, has_grids ? "# " : "\t");
        moves_write_styled(&scrambler->moves, &scrambler->goal, options->style, options->notation,
                           &text);
    }
    if (!has_grids || options->given & OPTION(SHOW_MOVES))
        text_add(&text, "\n");
    // An empty line separates one grid from the next.
    if (has_grids && scrambler->boards_left > 1)
        text_add(&text, "\n");
    cli_print(&text);
    return true;
}

static bool print_scrambles(Scrambler *scrambler, Message *error) {
    for (; scrambler->boards_left > 0 && !ferror(stdout); scrambler->boards_left--)
        if (!print_scramble(scrambler, error))
            return false;
    return true;
}

// A sheet has six boards to a page, half of them unsolvable, unless the options say otherwise. On
// 2x2 there are too few for that.
static Options with_sheet_defaults(Options options) {
    if (options.given & OPTION(SHEET)) {
        uint64_t usual = size_cells(options.size) == 4 ? 2 : 6;
        options.count = options.given & OPTION(COUNT) ? options.count : usual;
        options.solvable = options.given & OPTION(SOLVABLE) ? options.solvable : SOLVABLE_MIXED;
    }
    return options;
}

static Status run(const Options *given) {
    Options settled = with_sheet_defaults(*given);
    const Options *options = &settled;
    bool is_sheet = options->given & OPTION(SHEET);
    uint64_t seed = options->given & OPTION(SEED) ? options->seed : clock_fresh_seed();
    if (options->given & OPTION(DAILY))
        seed = date_number(clock_date() / 1000);
    if (!is_sheet && options->given & (OPTION(PAGES) | OPTION(KEY) | OPTION(HTML)))
        return cli_refuse(message("--html, --pages and --key are for --sheet"));
    if (is_sheet && (options->count < 1 || options->count > WORKSHEET_BOARDS_MAX))
        return cli_refuse(message("a page has from 1 to %d boards", WORKSHEET_BOARDS_MAX));
    if (options->solvable != SOLVABLE_YES && options->given & OPTION(SHOW_MOVES))
        return cli_refuse(
            message("no moves lead to an unsolvable board, so --show-moves needs --solvable yes"));
    if (options->solvable == SOLVABLE_NO && options->distance > 0 && !is_sheet)
        return cli_refuse(message("an unsolvable board has no --distance"));
    if (options->given & (OPTION(METHOD) | OPTION(STYLE)) && !(options->given & OPTION(SHOW_MOVES)))
        return cli_refuse(
            message("--method and --style are for the moves that --show-moves prints"));
    if (!(options->given & OPTION(METHOD)))
        cli_note_ignored(options, OPTION(THREADS) | OPTION(TIME_LIMIT), "without --method");
    if (!(options->given & (OPTION(SHOW_MOVES) | OPTION(SHEET))))
        cli_note_ignored(options, OPTION(NOTATION), "without --show-moves or --sheet");
    cli_note_idle_options(options);
    Scrambler scrambler = {.options = options,
                           .random = {seed},
                           .solver = {.load_large = table_file_load},
                           .boards_left = options->count,
                           .unsolvable_left = options->count / 2};
    if (!board_input_read_goal(options, options->size, &scrambler.goal))
        return STATUS_FAILED;
    if (options->solvable == SOLVABLE_MIXED && options->count % 2 != 0)
        scrambler.unsolvable_left += (uint64_t)random_below(&scrambler.random, 2);
    Message error;
    bool ok =
        is_sheet ? print_sheet(&scrambler, seed, &error) : print_scrambles(&scrambler, &error);
    moves_free(&scrambler.moves);
    solver_free(&scrambler.solver);
    return ok ? STATUS_OK : cli_refuse(error);
}

const Command COMMAND_SCRAMBLE = {
    .name = "scramble",
    .summary = "print scrambled boards, or a worksheet",
    .details = "Scrambles the goal with random valid moves, and prints the layout. Every\n"
               "solvable board but the solved one is equally likely. To set up a real puzzle,\n"
               "--show-moves --method short --style numbers gives a short way to the same board.",
    .options = OPTION(SIZE) | OPTION(GOAL) | OPTION(SEED) | OPTION(DAILY) | OPTION(COUNT) |
               OPTION(MOVES) | OPTION(DISTANCE) | OPTION(SOLVABLE) | OPTION(BLANK_HOME) |
               OPTION(GRIDS) | OPTION(SHEET) | OPTION(HTML) | OPTION(PAGES) | OPTION(KEY) |
               OPTION(SHOW_MOVES) | OPTION(METHOD) | OPTION(THREADS) | OPTION(TIME_LIMIT) |
               OPTION(STYLE) | OPTION(NOTATION),
    .run = run,
};
