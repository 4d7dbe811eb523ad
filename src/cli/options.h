// Every command's options, read in one place. They may come before or after the operands.
#ifndef FIFTEEN_OPTIONS_H
#define FIFTEEN_OPTIONS_H

#include "option_table.h"

OptionSet option_set_of(Option option);
bool option_set_has(OptionSet set, Option option);
// Finds the option in an argument such as "--size" or "--size=4x4", or returns OPTIONS.
Option option_named(const char *argument);

// The arguments end with NULL, as argv does. The operands are gathered at their start.
bool options_read(int count, char **arguments, Options *options, Message *error);
void options_drop_operand(Options *options);
// Checks that the options given are among those that a command takes, and that they go together.
bool options_allowed(OptionSet given, OptionSet allowed, const char *command, Message *error);
SolveOptions options_for_solver(const Options *options);
void options_print_help(OptionSet options);

#endif
