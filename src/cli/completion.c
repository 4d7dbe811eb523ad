#include "completion.h"

#include "cli.h"

#include "fifteen/board/goal.h"

#include <stdio.h>
#include <string.h>

// The word that is being typed. In "--method=sh", the stem is "--method=" and the rest is "sh".
typedef struct {
    Message stem;
    const char *rest;
} Typed;

static void offer(const Typed *typed, const char *word) {
    if (strncmp(word, typed->rest, strlen(typed->rest)) == 0)
        printf("%s%s\n", typed->stem.text, word);
}

static void offer_files(void) {
    puts(":files");
}

static void offer_values(const Typed *typed, const OptionInfo *info, const Command *command) {
    for (int i = 0; i < info->choice_count; i++)
        offer(typed, info->choices[i]);
    if (info->type == TAKES_PATH)
        offer_files();
    if (info->type == TAKES_SIZE)
        for (int side = SIDE_MIN; side <= SIDE_MAX; side++)
            offer(typed, message("%dx%d", side, side).text);
    if (info->type == TAKES_GOAL) {
        for (int i = 0; i < NAMED_GOALS; i++)
            offer(typed, GOAL_NAMES[i]);
        // Only a command that takes many boards from a file can have a second one for the goal.
        if (option_set_has(command->options, OPTION_BATCH))
            offer(typed, "second");
    }
}

static void offer_options(const Typed *typed, OptionSet given, OptionSet allowed) {
    for (Option option = 0; option < OPTIONS; option++) {
        Message unused;
        bool is_allowed = options_allowed(given | option_set_of(option), allowed, "", &unused);
        if (is_allowed && !option_set_has(given, option))
            offer(typed, OPTION_INFO[option].name);
    }
}

static void offer_operands(const Typed *typed, const Command *command, int operands_so_far) {
    if (operands_so_far == 0 && command->operand_names)
        for (int i = 0; command->operand_names[i]; i++)
            offer(typed, command->operand_names[i]);
    if (operands_so_far < command->most_files)
        offer_files();
}

// Returns the option that this word names, if that takes a value, and otherwise NULL.
static const OptionInfo *option_with_value(const char *word) {
    Option option = option_named(word);
    if (option == OPTIONS || OPTION_INFO[option].type == TAKES_NOTHING)
        return NULL;
    return &OPTION_INFO[option];
}

void completion_print(int count, char **words) {
    const char *last = words[count - 1];
    const char *before = count > 1 ? words[count - 2] : "";
    Options options;
    Message unused;
    words[count - 1] = NULL;
    options_read(count - 1, words, &options, &unused);
    const Command *named = cli_take_command(&options);
    const Command *command = named ? named : &COMMAND_PLAY;

    const char *equals = strchr(last, '=');
    if (*last == '-' && equals) {
        Typed value = {message("%.*s=", (int)(equals - last), last), equals + 1};
        if (option_with_value(last))
            offer_values(&value, option_with_value(last), command);
        return;
    }
    Typed typed = {NO_MESSAGE, last};
    if (option_with_value(before) && !strchr(before, '=')) {
        offer_values(&typed, option_with_value(before), command);
        return;
    }
    if (!named && options.operand_count == 0)
        for (int i = 0; i < COMMAND_COUNT; i++)
            offer(&typed, COMMANDS[i]->name);
    OptionSet allowed = command->options | OPTION(HELP) | (named ? 0 : OPTION(VERSION));
    if (*last == '-' || !command->operands)
        offer_options(&typed, options.given, allowed);
    else
        offer_operands(&typed, command, options.operand_count);
}
