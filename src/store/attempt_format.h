// An attempt as the fields of a line. docs/files.md describes them.
#ifndef FIFTEEN_ATTEMPT_FORMAT_H
#define FIFTEEN_ATTEMPT_FORMAT_H

#include "lines.h"

// These read it in parts. The caller frees what they fill in, read or not. `end` gets the board
// after its events.

// The kind, seed, time and marks.
bool line_attempt_heading(Line *line, Attempt *attempt);
// The start, goal and events.
bool line_attempt_play(Line *line, Attempt *attempt, Board *end);
// When it began, how long it stood still, and its race.
bool line_attempt_timing(Line *line, Attempt *attempt);
// Whether the start and the goal go together, and its events fit in its time.
bool attempt_is_sound(const Attempt *attempt);
// Letters for moves that are all possible from this board, or "-".
bool line_moves(Line *line, Board board, Moves *moves);

// Adds the fields of an attempt, with no line end.
void attempt_write(const Attempt *attempt, Text *text);

#endif
