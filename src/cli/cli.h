// The command line. To add a command, write its file and list it in cli.c.
#ifndef FIFTEEN_CLI_H
#define FIFTEEN_CLI_H

#include "options.h"

// An exit status. The game adds 128 + the signal that ended it.
typedef int Status;
enum { STATUS_OK, STATUS_UNSOLVABLE, STATUS_FAILED };

typedef struct {
    const char *name;
    const char *operands; // as the help shows them; NULL if it takes none
    const char *summary;
    const char *details;
    OptionSet options;
    Status (*run)(const Options *options);
} Command;

extern const Command COMMAND_PLAY;
extern const Command COMMAND_CHECK;
extern const Command COMMAND_SCRAMBLE;
extern const Command COMMAND_APPLY;
extern const Command COMMAND_SOLVE;
extern const Command COMMAND_STATS;
extern const Command COMMAND_TABLES;
extern const Command COMMAND_KEYS;

Status cli_run(int count, char **arguments);

// Writes a line to standard error.
void cli_say(const char *format, ...) PRINTF_LIKE(1, 2);
// Says each line of the text, and frees it.
void cli_say_lines(Text *text);
// Says the message, and returns STATUS_FAILED.
Status cli_refuse(Message error);
// Writes the text to standard output, and frees it.
void cli_print(Text *text);

#endif
