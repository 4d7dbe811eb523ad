#include "cli.h"

#include <string.h>

const Command *const COMMANDS[] = {&COMMAND_PLAY,   &COMMAND_CHECK, &COMMAND_SCRAMBLE,
                                   &COMMAND_APPLY,  &COMMAND_SOLVE, &COMMAND_REVIEW,
                                   &COMMAND_MARK,   &COMMAND_STATS, &COMMAND_IMPORT,
                                   &COMMAND_TABLES, &COMMAND_KEYS};
const int COMMAND_COUNT = COUNT_OF(COMMANDS);

const char *const LAYOUT_NAMES[] = {"solved", "loyd", "worksheet", NULL};

const Command *cli_take_command(Options *options) {
    if (options->operand_count == 0)
        return NULL;
    for (int i = 0; i < COMMAND_COUNT; i++)
        if (strcmp(COMMANDS[i]->name, options->operands[0]) == 0) {
            options_drop_operand(options);
            return COMMANDS[i];
        }
    return NULL;
}
