// Getting a board and its goal from the operands, a file or standard input.
#ifndef FIFTEEN_BOARD_INPUT_H
#define FIFTEEN_BOARD_INPUT_H

#include "cli.h"

#include "fifteen/reader/layout.h"

typedef struct {
    const Options *options;
    const Board *board;
    const Board *goal;
    uint64_t line;   // One board of several starts on this line. A lone board has 0.
    bool names_goal; // The goal was given, by --goal or in the text.
} Question;

// Prints the answer.
typedef Status (*Answerer)(const Question *question, void *context);

bool board_input_goal_is_second(const Options *options);
// What the options say about the texts to be read.
LayoutOptions board_input_layout_options(const Options *options);
// Why a text could not be read, with the option that would help. Line 0 is not named.
Message board_input_error(const LayoutResult *result, uint64_t line);
// Decides between the text's goal and --goal, and leaves the outcome in `result`. `given` is --goal
// as it was last read, and is read again if its size is wrong.
bool board_input_settle_goal(const Options *options, uint64_t line, Board *given,
                             LayoutResult *result);
// If no goal was named and the board would reach another common one, says so and returns true.
bool board_input_note_other_goals(const LayoutResult *result, uint64_t line);

// These say any note or error themselves.

// Reads one board from the first `count` operands, or with none from the file or standard input.
// `has_goal` is set if a goal was given, by --goal or in the text.
bool board_input_read_one(const Options *options, int count, LayoutResult *result);
// Reads a board and the text of moves, from at least two operands, or from --file and at least one.
bool board_input_read_with_moves(const Options *options, LayoutResult *result, Text *moves);
// Reads --goal for boards of this size, which may be ANY_SIZE.
bool board_input_read_goal(const Options *options, Size size, Board *goal);

// Says a note, with its line if it has one.
void board_input_note(uint64_t line, const char *note);

#endif
