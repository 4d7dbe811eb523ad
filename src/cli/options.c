#include "options.h"

#include "fifteen/base/parallel.h"
#include "fifteen/records/puzzle.h"
#include "fifteen/solver/solver.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    const char *value; // NULL for a switch
    const char *wants; // for the message about a wrong value
    const char *help;
    const char *usual; // values to complete, where `value` does not list them
} DESCRIPTIONS[OPTIONS] = {
    [OPTION_SIZE] = {"--size", "WxH", "WxH, each side 2 to 10, as in 4x4",
                     .help = "width and height, each 2 to 10",
                     .usual = "2x2|3x3|4x4|5x5|6x6|7x7|8x8|9x9|10x10"},
    [OPTION_SEED] = {"--seed", "N", "a whole number from 0 to 18446744073709551615",
                     .help = "the same seed gives the same board everywhere"},
    [OPTION_DAILY] = {"--daily", NULL, NULL, .help = "today's board (UTC), the same for everyone"},
    [OPTION_MARATHON] = {"--marathon", "N", "a whole number from 1 to 100",
                         .help = "N boards on one clock"},
    [OPTION_RELAY] = {"--relay", NULL, NULL, .help = "each square size down to 2x2, on one clock"},
    [OPTION_OPEN] = {"--open", NULL, NULL, .help = "show it on the review screen"},
    [OPTION_ARROWS] = {"--arrows", "blank|tile", "blank or tile",
                       .help = "what the arrow keys move, from now on"},
    [OPTION_COUNT] = {"--count", "N", "a whole number", .help = "how many boards"},
    [OPTION_MOVES] = {"--moves", "N", "a whole number from 1 to 10000000",
                      .help = "an easy scramble of just N moves"},
    [OPTION_DISTANCE] = {"--distance", "N", "a whole number from 1 to 10000",
                         .help = "the shortest solution has exactly N moves"},
    [OPTION_SOLVABLE] = {"--solvable", "yes|no|mixed", "yes, no or mixed",
                         .help = "mixed gives half of each, in random order"},
    [OPTION_BLANK_HOME] = {"--blank-home", NULL, NULL,
                           .help = "with the blank where the goal has it"},
    [OPTION_SHEET] = {"--sheet", NULL, NULL, .help = "a worksheet to hand out"},
    [OPTION_HTML] = {"--html", NULL, NULL, .help = "with --sheet, as a web page that prints well"},
    [OPTION_PAGES] = {"--pages", "N", "a whole number from 1 to 1000",
                      .help = "with --sheet, a different page for each of N pupils"},
    [OPTION_KEY] = {"--key", "PATH", "a path",
                    .help = "with --sheet, write the answers to this file"},
    [OPTION_SHOW_MOVES] = {"--show-moves", NULL, NULL,
                           .help = "add the moves from the goal; see also --method"},
    [OPTION_EXPLAIN] = {"--explain", NULL, NULL, .help = "show the working of both tests"},
    [OPTION_METHOD] = {"--method", "METHOD", "optimal, short, guided or hand",
                       .help = "optimal, short, guided, or hand as a person would",
                       .usual = "optimal|short|guided|hand"},
    [OPTION_GOAL] = {"--goal", "GOAL", "standard, blank-first, spiral, snake, second or a layout",
                     .help = "standard, blank-first, spiral, snake or a layout",
                     .usual = "standard|blank-first|spiral|snake"},
    [OPTION_THREADS] = {"--threads", "N", "a whole number from 1 to 256",
                        .help = "how many cores to use (default: all)"},
    [OPTION_TIME_LIMIT] = {"--time-limit", "SECONDS", "a number of seconds, as in 2 or 0.5",
                           .help = "then give the best solution known"},
    [OPTION_NOTATION] = {"--notation", "blank|tile", "blank or tile",
                         .help = "whether U D L R move the blank (default) or a tile"},
    [OPTION_STYLE] = {"--style", "STYLE", "letters, words or numbers",
                      .help = "moves as letters, words, or the tiles' numbers",
                      .usual = "letters|words|numbers"},
    [OPTION_STEPS] = {"--steps", NULL, NULL, .help = "add the board after each move"},
    [OPTION_VERIFY] = {"--verify", NULL, NULL, .help = "say whether the moves reach the goal"},
    [OPTION_SHORTEST] = {"--shortest", NULL, NULL, .help = "only a shortest solution is right"},
    [OPTION_FILE] = {"--file", "PATH", "a path",
                     .help = "the layout's file, or - for standard input"},
    [OPTION_BATCH] = {"--batch", NULL, NULL,
                      .help = "many at once, with a line of output for each"},
    [OPTION_GRIDS] = {"--grids", NULL, NULL, .help = "several boards, each as a grid"},
    [OPTION_CSV] = {"--csv", NULL, NULL, .help = "every solve, for a spreadsheet"},
    [OPTION_ALL] = {"--all", NULL, NULL, .help = "with --csv, unfinished attempts too"},
    [OPTION_MOUSE] = {"--mouse", "click|hover", "click or hover",
                      .help = "slide tiles by clicking or pointing, from now on"},
    [OPTION_PLAIN] = {"--plain", NULL, NULL,
                      .help = "play in lines of words, as for a screen reader"},
    [OPTION_HELP] = {"--help", NULL, NULL, .help = "show this help"},
    [OPTION_VERSION] = {"--version", NULL, NULL, .help = "show the version"},
};

static const Option CONFLICTS[][2] = {
    {OPTION_SEED, OPTION_DAILY},       {OPTION_BATCH, OPTION_GRIDS},
    {OPTION_STEPS, OPTION_BATCH},      {OPTION_STEPS, OPTION_GRIDS},
    {OPTION_MOVES, OPTION_DISTANCE},   {OPTION_SHEET, OPTION_GRIDS},
    {OPTION_SHEET, OPTION_SHOW_MOVES}, {OPTION_MARATHON, OPTION_RELAY},
    {OPTION_MARATHON, OPTION_DAILY},   {OPTION_RELAY, OPTION_DAILY}};

static bool read_positive(const char *value, uint64_t max, int *result) {
    uint64_t number = 0;
    bool ok = text_to_number(value, max, &number) && number > 0;
    *result = (int)number;
    return ok;
}

static bool read_seconds(const char *value, int64_t *milliseconds) {
    char *end;
    double seconds = strtod(value, &end);
    if (end == value || *end || value[strspn(value, "0123456789.")] || seconds > 1e9)
        return false;
    *milliseconds = (int64_t)(seconds * 1000);
    return true;
}

const char *const SOLVABLE_NAMES[SOLVABLES] = {"yes", "no", "mixed"};

// The index of a value among these names, or 0 with `*is_found` cleared.
static int choice_among(const char *const names[], int count, const char *value, bool *is_found) {
    int choice = text_find(value, names, count);
    *is_found = choice >= 0;
    return max_int(choice, 0);
}

// An option that is not named here has the name of a setting.
static bool read_named_value(Option option, const char *value, Options *options) {
    bool ok;
    if (option == OPTION_NOTATION) {
        options->notation = (Notation)choice_among(NOTATION_NAMES, NOTATIONS, value, &ok);
    } else if (option == OPTION_METHOD) {
        options->method = (Method)choice_among(METHOD_NAMES, NAMED_METHODS, value, &ok);
    } else if (option == OPTION_STYLE) {
        options->style = (MoveStyle)choice_among(MOVE_STYLE_NAMES, MOVE_STYLES, value, &ok);
    } else if (option == OPTION_SOLVABLE) {
        options->solvable =
            (Solvables)choice_among(SOLVABLE_NAMES, COUNT_OF(SOLVABLE_NAMES), value, &ok);
    } else {
        Setting setting = setting_named(DESCRIPTIONS[option].name + strlen("--"));
        const SettingInfo *info = &SETTING_INFO[setting];
        options->settings.values[setting] =
            choice_among(info->values, info->value_count, value, &ok);
    }
    return ok;
}

static bool read_value(Option option, const char *value, Options *options) {
    switch (option) {
    case OPTION_SIZE:
        return size_read(value, &options->size);
    case OPTION_SEED:
        return text_to_number(value, UINT64_MAX, &options->seed);
    case OPTION_COUNT:
        return text_to_number(value, UINT64_MAX, &options->count);
    case OPTION_MOVES:
        return read_positive(value, MOVES_MAX, &options->moves);
    case OPTION_THREADS:
        return read_positive(value, THREADS_MAX, &options->threads);
    case OPTION_TIME_LIMIT:
        return read_seconds(value, &options->time_limit);
    case OPTION_DISTANCE:
        return read_positive(value, 10000, &options->distance);
    case OPTION_PAGES:
        return read_positive(value, 1000, &options->pages);
    case OPTION_MARATHON:
        return read_positive(value, MARATHON_MAX, &options->marathon);
    case OPTION_KEY:
        options->key = value;
        return true;
    case OPTION_GOAL:
        options->goal = value;
        return true;
    case OPTION_FILE:
        options->file = value;
        return true;
    default:
        return read_named_value(option, value, options);
    }
}

// A lone dash may mark the blank, and -15 is a wrong tile, not a wrong option.
static bool is_option(const char *argument) {
    return argument[0] == '-' && isalpha((unsigned char)argument[argument[1] == '-' ? 2 : 1]);
}

static Option find_option(const char *argument) {
    size_t length = strcspn(argument, "=");
    for (Option option = 0; option < OPTIONS; option++)
        if (strlen(DESCRIPTIONS[option].name) == length &&
            strncmp(DESCRIPTIONS[option].name, argument, length) == 0)
            return option;
    return strcmp(argument, "-h") == 0 ? OPTION_HELP : OPTIONS;
}

// Reads the option at `*at`, and steps on if its value is the next argument.
static bool read_option(char ***at, Options *options, Message *error) {
    const char *argument = **at;
    Option option = find_option(argument);
    if (option == OPTIONS)
        return fail(error, "there is no option %s; try fifteen --help", text_quoted(argument).text);
    options->given |= UINT64_C(1) << option;
    const char *name = DESCRIPTIONS[option].name;
    const char *equals = strchr(argument, '=');
    if (!DESCRIPTIONS[option].value)
        return !equals || fail(error, "%s takes no value", name);
    const char *value = equals ? equals + 1 : *++*at;
    if (!value)
        return fail(error, "%s needs a value: %s", name, DESCRIPTIONS[option].wants);
    return read_value(option, value, options) ||
           fail(error, "%s takes %s, not %s", name, DESCRIPTIONS[option].wants,
                text_quoted(value).text);
}

bool options_read(int count, char **arguments, Options *options, Message *error) {
    *options = (Options){.operands = arguments,
                         .count = 1,
                         .pages = 1,
                         .settings = settings_none(),
                         .method = METHOD_AUTOMATIC,
                         .time_limit = NO_TIME_LIMIT,
                         .goal = "standard"};
    bool only_operands = false;
    for (char **at = arguments; at < arguments + count; at++) {
        if (!only_operands && strcmp(*at, "--") == 0)
            only_operands = true;
        else if (only_operands || !is_option(*at))
            options->operands[options->operand_count++] = *at;
        else if (!read_option(&at, options, error))
            return false;
    }
    return true;
}

void options_drop_operand(Options *options) {
    options->operands++;
    options->operand_count--;
}

bool options_allowed(const Options *options, OptionSet allowed, const char *command,
                     Message *error) {
    for (Option option = 0; option < OPTIONS; option++)
        if ((options->given & ~allowed) >> option & 1)
            return fail(error, "%s has no option %s; try fifteen %s --help", command,
                        DESCRIPTIONS[option].name, command);
    for (int i = 0; i < COUNT_OF(CONFLICTS); i++)
        if (options->given >> CONFLICTS[i][0] & options->given >> CONFLICTS[i][1] & 1)
            return fail(error, "%s and %s do not go together", DESCRIPTIONS[CONFLICTS[i][0]].name,
                        DESCRIPTIONS[CONFLICTS[i][1]].name);
    return true;
}

const char *options_name(Option option) {
    return DESCRIPTIONS[option].name;
}

SolveOptions options_for_solver(const Options *options) {
    return (SolveOptions){.method = options->method,
                          .threads = options->threads,
                          .time_limit = options->time_limit,
                          .uses_spare_time = true,
                          .is_thorough = true};
}

void options_print_help(OptionSet options) {
    for (Option option = 0; option < OPTIONS; option++) {
        const char *value = DESCRIPTIONS[option].value;
        if ((options | OPTION(HELP)) >> option & 1)
            printf("  %-25s%s\n",
                   message("%s %s", DESCRIPTIONS[option].name, value ? value : "").text,
                   DESCRIPTIONS[option].help);
    }
}

void options_complete_words(const char *words, const char *prefix, const char *typed) {
    for (size_t length; *words; words += length + (words[length] == '|')) {
        length = strcspn(words, "|");
        if (strlen(typed) <= length && strncmp(words, typed, strlen(typed)) == 0)
            printf("%s%.*s\n", prefix, (int)length, words);
    }
}

void options_complete_name(const Options *options, OptionSet allowed, const char *typed) {
    for (Option option = 0; option < OPTIONS; option++) {
        Options with = {.given = options->given | UINT64_C(1) << option};
        if (with.given != options->given && options_allowed(&with, allowed, "", &(Message){""}))
            options_complete_words(DESCRIPTIONS[option].name, "", typed);
    }
}

// Only a command that takes many boards from a file is sure to have a second one for the goal.
bool options_complete_value(const char *word, OptionSet allowed, const char *prefix,
                            const char *typed) {
    Option option = is_option(word) ? find_option(word) : OPTIONS;
    const char *value = option < OPTIONS ? DESCRIPTIONS[option].value : NULL;
    if (!value)
        return false;
    if (strcmp(value, "PATH") == 0)
        puts(COMPLETE_FILES);
    else if (DESCRIPTIONS[option].usual || strchr(value, '|'))
        options_complete_words(DESCRIPTIONS[option].usual ? DESCRIPTIONS[option].usual : value,
                               prefix, typed);
    if (option == OPTION_GOAL && allowed & OPTION(BATCH))
        options_complete_words("second", prefix, typed);
    return true;
}
