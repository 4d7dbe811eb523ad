#include "options.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Option CONFLICTS[][2] = {
    {OPTION_SEED, OPTION_DAILY},       {OPTION_BATCH, OPTION_GRIDS},
    {OPTION_STEPS, OPTION_BATCH},      {OPTION_STEPS, OPTION_GRIDS},
    {OPTION_MOVES, OPTION_DISTANCE},   {OPTION_SHEET, OPTION_GRIDS},
    {OPTION_SHEET, OPTION_SHOW_MOVES}, {OPTION_MARATHON, OPTION_RELAY},
    {OPTION_MARATHON, OPTION_DAILY},   {OPTION_RELAY, OPTION_DAILY}};

OptionSet option_set_of(Option option) {
    return UINT64_C(1) << option;
}

bool option_set_has(OptionSet set, Option option) {
    return (set & option_set_of(option)) != 0;
}

// A lone dash may mark the blank, and -15 is a wrong tile, not a wrong option.
static bool is_option(const char *argument) {
    size_t dashes = strspn(argument, "-");
    return (dashes == 1 || dashes == 2) && isalpha((unsigned char)argument[dashes]);
}

Option option_named(const char *argument) {
    size_t length = strcspn(argument, "=");
    for (Option option = 0; option < OPTIONS; option++) {
        const char *name = OPTION_INFO[option].name;
        if (strlen(name) == length && strncmp(name, argument, length) == 0)
            return option;
    }
    return strcmp(argument, "-h") == 0 ? OPTION_HELP : OPTIONS;
}

static bool read_count(const char *value, int max, int *count) {
    uint64_t number;
    if (!text_to_number(value, (uint64_t)max, &number) || number == 0)
        return false;
    *count = (int)number;
    return true;
}

static bool read_seconds(const char *value, int64_t *milliseconds) {
    bool is_decimal = strspn(value, "0123456789.") == strlen(value);
    char *end;
    double seconds = strtod(value, &end);
    bool is_read_whole = end != value && *end == '\0';
    if (!is_decimal || !is_read_whole || seconds > 1e9)
        return false;
    *milliseconds = (int64_t)(seconds * 1000);
    return true;
}

static bool read_choice(const char *value, const OptionInfo *info, void *member) {
    int choice = text_find(value, info->choices, info->choice_count);
    if (choice < 0)
        return false;
    memcpy(member, &choice, sizeof choice);
    return true;
}

static bool read_value(const OptionInfo *info, const char *value, Options *options) {
    void *member = (char *)options + info->member_offset;
    switch (info->type) {
    case TAKES_SIZE:
        return size_read(value, member);
    case TAKES_ANY_NUMBER:
        return text_to_number(value, UINT64_MAX, member);
    case TAKES_COUNT:
        return read_count(value, info->max_count, member);
    case TAKES_SECONDS:
        return read_seconds(value, member);
    case TAKES_CHOICE:
        return read_choice(value, info, member);
    case TAKES_PATH:
    case TAKES_GOAL:
        *(const char **)member = value;
        return true;
    case TAKES_NOTHING:
        break;
    }
    return false;
}

static Message describe_values(const OptionInfo *info) {
    switch (info->type) {
    case TAKES_SIZE:
        return message("WxH, each side %d to %d, as in 4x4", SIDE_MIN, SIDE_MAX);
    case TAKES_ANY_NUMBER:
        return message("a whole number from 0 to 18446744073709551615");
    case TAKES_COUNT:
        return message("a whole number from 1 to %d", info->max_count);
    case TAKES_SECONDS:
        return message("a number of seconds, as in 2 or 0.5");
    case TAKES_CHOICE:
        return text_choices(info->choices, info->choice_count);
    case TAKES_PATH:
        return message("a path");
    case TAKES_GOAL:
        return message("standard, blank-first, spiral, snake, second or a layout");
    case TAKES_NOTHING:
        break;
    }
    return message("no value");
}

// Reads the option at `*at`, and steps on if its value is the next argument.
static bool read_option(char **arguments, int *at, Options *options, Message *error) {
    const char *argument = arguments[*at];
    Option option = option_named(argument);
    if (option == OPTIONS)
        return fail(error, "there is no option %s; try fifteen --help", text_quoted(argument).text);
    options->given |= option_set_of(option);

    const OptionInfo *info = &OPTION_INFO[option];
    const char *equals = strchr(argument, '=');
    if (info->type == TAKES_NOTHING && equals)
        return fail(error, "%s takes no value", info->name);
    if (info->type == TAKES_NOTHING)
        return true;

    if (!equals)
        *at += 1;
    const char *value = equals ? equals + 1 : arguments[*at];
    if (!value)
        return fail(error, "%s needs a value: %s", info->name, describe_values(info).text);
    if (!read_value(info, value, options))
        return fail(error, "%s takes %s, not %s", info->name, describe_values(info).text,
                    text_quoted(value).text);
    return true;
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
    for (int at = 0; at < count; at++) {
        if (!only_operands && strcmp(arguments[at], "--") == 0)
            only_operands = true;
        else if (only_operands || !is_option(arguments[at]))
            options->operands[options->operand_count++] = arguments[at];
        else if (!read_option(arguments, &at, options, error))
            return false;
    }
    return true;
}

void options_drop_operand(Options *options) {
    options->operands++;
    options->operand_count--;
}

bool options_allowed(OptionSet given, OptionSet allowed, const char *command, Message *error) {
    for (Option option = 0; option < OPTIONS; option++)
        if (option_set_has(given, option) && !option_set_has(allowed, option))
            return fail(error, "%s has no option %s; try fifteen %s --help", command,
                        OPTION_INFO[option].name, command);
    for (int i = 0; i < COUNT_OF(CONFLICTS); i++) {
        Option first = CONFLICTS[i][0];
        Option second = CONFLICTS[i][1];
        if (option_set_has(given, first) && option_set_has(given, second))
            return fail(error, "%s and %s do not go together", OPTION_INFO[first].name,
                        OPTION_INFO[second].name);
    }
    return true;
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
        const OptionInfo *info = &OPTION_INFO[option];
        Message usage = message("%s %s", info->name, info->placeholder);
        if (option == OPTION_HELP || option_set_has(options, option))
            printf("  %-25s%s\n", usage.text, info->help);
    }
}
