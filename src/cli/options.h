// Every command's options, read in one place. They may come before or after the operands.
#ifndef FIFTEEN_OPTIONS_H
#define FIFTEEN_OPTIONS_H

#include "fifteen/board/moves.h"
#include "fifteen/game/settings.h"
#include "fifteen/solver/solve_options.h"

typedef enum {
    OPTION_SIZE,
    OPTION_SEED,
    OPTION_DAILY,
    OPTION_MARATHON,
    OPTION_RELAY,
    OPTION_ARROWS,
    OPTION_COUNT,
    OPTION_MOVES,
    OPTION_DISTANCE,
    OPTION_SOLVABLE,
    OPTION_BLANK_HOME,
    OPTION_SHEET,
    OPTION_HTML,
    OPTION_PAGES,
    OPTION_KEY,
    OPTION_SHOW_MOVES,
    OPTION_EXPLAIN,
    OPTION_METHOD,
    OPTION_GOAL,
    OPTION_THREADS,
    OPTION_TIME_LIMIT,
    OPTION_NOTATION,
    OPTION_STYLE,
    OPTION_STEPS,
    OPTION_VERIFY,
    OPTION_SHORTEST,
    OPTION_FILE,
    OPTION_BATCH,
    OPTION_GRIDS,
    OPTION_CSV,
    OPTION_ALL,
    OPTION_OPEN,
    OPTION_MOUSE,
    OPTION_PLAIN,
    OPTION_HELP,
    OPTION_VERSION,
    OPTIONS
} Option;

typedef uint64_t OptionSet;
#define OPTION(name) (UINT64_C(1) << OPTION_##name)

typedef enum { SOLVABLE_YES, SOLVABLE_NO, SOLVABLE_MIXED, SOLVABLES } Solvables;

extern const char *const SOLVABLE_NAMES[SOLVABLES];

typedef struct {
    OptionSet given;
    char **operands;
    int operand_count;
    Size size; // ANY_SIZE if not given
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
    int64_t time_limit; // milliseconds
    Method method;
    Settings settings; // that the game is to change
    Notation notation;
    const char *goal;
    const char *file;
} Options;

// Gathers the operands at the start of `arguments`.
bool options_read(int count, char **arguments, Options *options, Message *error);
void options_drop_operand(Options *options);
// Whether the options given are among those a command takes, and go together.
bool options_allowed(const Options *options, OptionSet allowed, const char *command,
                     Message *error);
const char *options_name(Option option);
// How the options ask for a solution.
SolveOptions options_for_solver(const Options *options);
void options_print_help(OptionSet options);

// For completion. Each prints the words that start with `typed`, a line each.

// The line that asks a shell to offer file names too.
#define COMPLETE_FILES ":files"

// The options of this set that could still be given.
void options_complete_name(const Options *options, OptionSet allowed, const char *typed);
// The values of an option, each after `prefix`. False if the word is no option that takes one.
bool options_complete_value(const char *option, OptionSet allowed, const char *prefix,
                            const char *typed);
// `words` has | between them.
void options_complete_words(const char *words, const char *prefix, const char *typed);

#endif
