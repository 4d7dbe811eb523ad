// Numbers and arrows drawn with block characters, for tiles that would dwarf ordinary ones.
#ifndef FIFTEEN_GLYPH_H
#define FIFTEEN_GLYPH_H

#include "tui/term/canvas.h"

#include "fifteen/board/board.h"

enum { ARROW_GLYPH_ROWS = 3, ARROW_GLYPH_COLUMNS = 7 };

// Whether a tile of this many rows gets them.
bool glyph_suits(int rows);
// These centre a glyph in the area, in the present style.
void glyph_draw_number(Rect area, int number);
void glyph_draw_arrow(Rect area, Direction direction);

#endif
