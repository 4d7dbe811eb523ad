// The one list of options. Reading, the help, the errors and completion all come from it.
#ifndef FIFTEEN_OPTION_TABLE_H
#define FIFTEEN_OPTION_TABLE_H

#include "fifteen/board/moves.h"
#include "fifteen/game/settings.h"
#include "fifteen/solver/solve_options.h"

#include <stddef.h>
#include <stdint.h>

// Each row is an option's constant, its name, its value as the help shows it, what it takes and
// which member of Options gets that, and its help. The help lists the options in this order.
// clang-format off
#define OPTION_LIST(X) \
    X(SIZE, "--size", "WxH", A_SIZE(size), "width and height, each 2 to 10") \
    X(SEED, "--seed", "N", ANY_NUMBER(seed), "the same seed gives the same board everywhere") \
    X(DAILY, "--daily", "", NOTHING, "today's board (UTC), the same for everyone") \
    X(MARATHON, "--marathon", "N", ONE_TO(MARATHON_MAX, marathon), "N boards on one clock") \
    X(RELAY, "--relay", "", NOTHING, "each square size down to 2x2, on one clock") \
    X(ARROWS, "--arrows", "blank|tile", ONE_OF(NOTATION_NAMES, settings.values[SETTING_ARROWS]), \
      "what the arrow keys move, from now on") \
    X(COUNT, "--count", "N", ANY_NUMBER(count), "how many boards") \
    X(MOVES, "--moves", "N", ONE_TO(MOVES_MAX, moves), "an easy scramble of just N moves") \
    X(DISTANCE, "--distance", "N", ONE_TO(10000, distance), \
      "the shortest solution has exactly N moves") \
    X(SOLVABLE, "--solvable", "yes|no|mixed", ONE_OF(SOLVABLE_NAMES, solvable), \
      "mixed gives half of each, in random order") \
    X(BLANK_HOME, "--blank-home", "", NOTHING, "with the blank where the goal has it") \
    X(SHEET, "--sheet", "", NOTHING, "a worksheet to hand out") \
    X(HTML, "--html", "", NOTHING, "with --sheet, as a web page that prints well") \
    X(PAGES, "--pages", "N", ONE_TO(1000, pages), \
      "with --sheet, a different page for each of N pupils") \
    X(KEY, "--key", "PATH", A_PATH(key), "with --sheet, write the answers to this file") \
    X(SHOW_MOVES, "--show-moves", "", NOTHING, "add the moves from the goal; see also --method") \
    X(EXPLAIN, "--explain", "", NOTHING, "show the working of both tests") \
    X(METHOD, "--method", "METHOD", ONE_OF(METHOD_NAMES, method), \
      "optimal, short, guided, or hand as a person would") \
    X(GOAL, "--goal", "GOAL", A_GOAL(goal), "standard, blank-first, spiral, snake or a layout") \
    X(THREADS, "--threads", "N", ONE_TO(THREADS_MAX, threads), \
      "how many cores to use (default: all)") \
    X(TIME_LIMIT, "--time-limit", "SECONDS", SECONDS(time_limit), \
      "then give the best solution known") \
    X(NOTATION, "--notation", "blank|tile", ONE_OF(NOTATION_NAMES, notation), \
      "whether U D L R move the blank (default) or a tile") \
    X(STYLE, "--style", "STYLE", ONE_OF(MOVE_STYLE_NAMES, style), \
      "letters, words, runs, or the tiles' numbers") \
    X(STEPS, "--steps", "", NOTHING, "add the board after each move") \
    X(VERIFY, "--verify", "", NOTHING, "say whether the moves reach the goal") \
    X(SHORTEST, "--shortest", "", NOTHING, "only a shortest solution is right") \
    X(FILE, "--file", "PATH", A_PATH(file), "the layout's file, or - for standard input") \
    X(BATCH, "--batch", "", NOTHING, "many at once, with a line of output for each") \
    X(GRIDS, "--grids", "", NOTHING, "several boards, each as a grid") \
    X(CSV, "--csv", "", NOTHING, "every solve, for a spreadsheet") \
    X(ALL, "--all", "", NOTHING, "with --csv, unfinished attempts too") \
    X(OPEN, "--open", "", NOTHING, "show it on the review screen") \
    X(MOUSE, "--mouse", "click|hover", ONE_OF(MOUSE_NAMES, settings.values[SETTING_MOUSE]), \
      "slide tiles by clicking or pointing, from now on") \
    X(PLAIN, "--plain", "", NOTHING, "play in lines of words, as for a screen reader") \
    X(HELP, "--help", "", NOTHING, "show this help") \
    X(VERSION, "--version", "", NOTHING, "show the version")
// clang-format on

#define OPTION_CONSTANT(constant, name, placeholder, takes, help) OPTION_##constant,
typedef enum { OPTION_LIST(OPTION_CONSTANT) OPTIONS } Option;
#undef OPTION_CONSTANT

typedef uint64_t OptionSet;
#define OPTION(name) (UINT64_C(1) << OPTION_##name)

typedef enum { SOLVABLE_YES, SOLVABLE_NO, SOLVABLE_MIXED, SOLVABLES } Solvables;

extern const char *const SOLVABLE_NAMES[SOLVABLES];

typedef struct {
    OptionSet given;
    char **operands;
    int operand_count;
    Size size; // This is ANY_SIZE if none is given.
    uint64_t seed;
    uint64_t count;
    int moves;
    int distance;
    int pages;
    int marathon;
    const char *key;
    Solvables solvable;
    MoveStyle style;
    int threads;
    int64_t time_limit; // This is in milliseconds.
    Method method;
    Settings settings; // The game is to change these.
    Notation notation;
    const char *goal;
    const char *file;
} Options;

// Beside each is the type of the member that gets the value.
typedef enum {
    TAKES_NOTHING,
    TAKES_SIZE,       // Size
    TAKES_ANY_NUMBER, // uint64_t
    TAKES_COUNT,      // int
    TAKES_SECONDS,    // int64_t
    TAKES_CHOICE,     // int, or an enum
    TAKES_PATH,       // const char *
    TAKES_GOAL,       // const char *
} OptionType;

typedef struct {
    const char *name;
    const char *placeholder;
    const char *help;
    OptionType type;
    int max_count;
    size_t member_offset;
    const char *const *choices;
    int choice_count;
} OptionInfo;

extern const OptionInfo OPTION_INFO[OPTIONS];

#endif
