// Boards and moves in words that read well aloud.
#ifndef FIFTEEN_DESCRIBE_H
#define FIFTEEN_DESCRIBE_H

#include "fifteen/game/game.h"
#include "fifteen/game/guide.h"

// "Row 2: 5, 6, blank, 8.", or the same for a column.
void describe_line(const Board *board, bool is_column, int index, Text *text);
void describe_board(const Board *board, Text *text);
// "row 2, column 3".
Message describe_cell(Size size, int cell);
// "7 is at row 2, column 3."
Message describe_place(const Board *board, int tile);
// What slid in the last `count` events of the game.
void describe_slides(const Game *game, int count, Text *text);
// "Slide 5, 8, 6."
void describe_path(const Board *board, const Moves *path, Text *text);
// What the full screen would draw for the guide at this level: the tiles to slide, or where the
// tile that leads is, and the way that it goes.
void describe_guide(const Guide *guide, const Board *board, Guidance level, Text *text);
// Adds a text with no empty lines or runs of spaces, and frees it.
void describe_compactly(Text *text, Text *reply);
// Ends the last line, if that is not done yet.
void end_line(Text *text);

#endif
