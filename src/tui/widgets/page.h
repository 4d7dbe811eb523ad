// What all screens share: the header, the caption, the footer, and a board with words beside it.
#ifndef FIFTEEN_PAGE_H
#define FIFTEEN_PAGE_H

#include "tui/app.h"

// Draws the screen on top, or says that the window is too small.
void page_draw(App *app);

// What is left for a board beside a pane of this width.
Rect page_room_beside(Rect body, int columns);
// Draws the board, centred together with a pane to its right, and returns the pane: from the top
// of the board, or higher if it needs `rows`. A board that does not fit is left out.
Rect page_board_and_pane(App *app, Rect body, const BoardView *view, int columns, int rows);
// The width of a pane of prose.
int page_pane_width(Rect body);
// Draws a board with scrolling text beside it, and frees the text.
void page_board_and_text(App *app, Rect body, const BoardView *view, Text *text);
// Draws scrolling text in the middle, and frees it.
void page_text(App *app, Rect body, Text *text);

// "4x4", for a corner.
Message page_size_words(Size size);

#endif
