// What all screens share: the header, the footer, and a board with its words. A screen says each
// thing in one place. Its caption is the news, which any warning joins and any question or notice
// replaces.
#ifndef FIFTEEN_PAGE_H
#define FIFTEEN_PAGE_H

#include "app.h"
#include "footer.h"

// One drawing of a screen. What it learns about the window goes here, and not into any state.
struct Page {
    const App *app;
    PlayView view;
    Rect body;         // This lies between the header and the footer.
    const char *title; // This is the screen's own, unless the drawing sets another.
    Message corner;    // These words go at the top right.
    Footer footer;
    Grid grid;
    int scroll_max;
    int scroll_page; // This many rows of a text that scrolls are on show.
    bool lacks_room; // The player is then asked for a larger window.
};

// Draws the screen on top, or says that the window is too small.
Page page_draw(const App *app);

// For a screen with a board.

// Draws the board, and returns the pane for its words. A board that does not fit is left out.
Rect page_board(Page *page, const BoardView *view);
// Draws the caption in the pane, under room for this many rows, and returns as much of that room as
// there is. Both start level with the board, or higher if they need to.
Rect page_caption_in(Page *page, Rect pane, int rows, const char *caption);
// Draws the text and then the caption in the pane. It frees the text, which scrolls if it must.
void page_words(Page *page, Rect pane, Text *text, const char *caption);

// For a screen without one.

// Draws the caption at the foot of the body, which shrinks.
void page_caption(Page *page, const char *caption);
// These draw the text, in an area or in the middle of the body, so that it scrolls, and free it.
void page_text_in(Page *page, Rect area, Text *text);
void page_text(Page *page, Text *text);

#endif
