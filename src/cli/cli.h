// The commands, and what they share for printing. commands.c lists them.
#ifndef FIFTEEN_CLI_H
#define FIFTEEN_CLI_H

#include "host/host.h"
#include "options.h"

#include <limits.h>

// An exit status. A game that a signal has ended adds its number to STATUS_SIGNALLED.
typedef int Status;
enum { STATUS_OK, STATUS_UNSOLVABLE, STATUS_FAILED, STATUS_SIGNALLED = 128 };

enum { ANY_NUMBER_OF_FILES = INT_MAX };

typedef struct {
    const char *name;
    const char *operands;             // This is as the help shows them, or NULL if it takes none.
    const char *const *operand_names; // The first operand may be one of these, which end with NULL.
    int most_files;                   // This many of the operands may name files.
    const char *summary;
    const char *details;
    OptionSet options;
    Status (*run)(const Options *options);
} Command;

extern const Command COMMAND_PLAY;
extern const Command COMMAND_CHECK;
extern const Command COMMAND_SCRAMBLE;
extern const Command COMMAND_APPLY;
extern const Command COMMAND_MARK;
extern const Command COMMAND_SOLVE;
extern const Command COMMAND_REVIEW;
extern const Command COMMAND_STATS;
extern const Command COMMAND_IMPORT;
extern const Command COMMAND_TABLES;
extern const Command COMMAND_KEYS;

extern const Command *const COMMANDS[];
extern const int COMMAND_COUNT;
extern const char *const LAYOUT_NAMES[];

// Takes the first operand if it names a command. Otherwise it returns NULL.
const Command *cli_take_command(Options *options);

// Writes a line to standard error.
void cli_say(const char *format, ...) PRINTF_LIKE(1, 2);
// Names the file that what is said from now on is about, or with NULL none.
void cli_set_subject(const char *path);
// Says each line of the text, and frees it.
void cli_say_lines(Text *text);
// Says the message, and returns STATUS_FAILED.
Status cli_refuse(Message error);
// Says the message, and returns false.
bool cli_fail(Message error);
// Notes each of these options that was given, as having no effect for this reason.
void cli_note_ignored(const Options *options, OptionSet ignored, const char *reason);
// The same for options of the solver, or of moves, that the others leave with nothing to do.
void cli_note_idle_options(const Options *options);
// Says a game's last words, and returns its exit status.
Status cli_end_game(Ending ending);
// Writes the text to standard output, and frees it.
void cli_print(Text *text);

// Ways of printing boards and moves that several commands share.

// The length, the moves in the chosen style as played from `board`, and a line end.
void output_moves(const Options *options, const Board *board, const Moves *moves, Text *text);
// The board after each move, a line each.
void output_steps(const Board *board, const Moves *moves, Text *text);

// A line on standard error that shows how a long job is going, if that is a terminal.

typedef struct {
    bool on_terminal;
    int64_t began;
    int64_t next; // The line is not drawn again before this time.
    int width;    // The line that is showing covers this many columns.
} Progress;

Progress progress_begin(void);
// A quick job shows nothing, and a slow one is not redrawn too often.
bool progress_is_due(const Progress *progress);
void progress_show(Progress *progress, Message line);
void progress_clear(Progress *progress);
// "[#####...............] 25%".
Message progress_bar(int percent);

#endif
