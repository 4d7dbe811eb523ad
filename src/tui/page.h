// What all screens share: the header, the caption, the footer, and a board with words beside it.
#ifndef FIFTEEN_PAGE_H
#define FIFTEEN_PAGE_H

#include "app.h"

// One drawing of a screen. What it learns about the layout goes here, and not into any state.
struct Page {
    const App *app;
    Rect body;
    Message corner; // the words at the top right
    Text footer;
    int footer_room; // in columns
    Grid grid;
    int scroll_max;
    bool lacks_room; // so the player is asked for a larger window
};

// Draws the screen on top, or says that the window is too small.
Page page_draw(const App *app);

// A caption as it is to be shown: after any warning, and replaced by any notice.
void page_settle_caption(const Page *page, Text *caption);
// What the body would shrink to above a settled caption.
Rect page_body_above(const Page *page, const Text *caption);
// Draws a settled caption at the foot of the body, which shrinks.
void page_draw_caption(Page *page, const Text *caption);
// Settles a caption and draws it.
void page_caption(Page *page, const char *caption);

// Each adds an item to the footer if it fits, and if the action can be done now.
void footer_add(Page *page, Action action, const char *words);
// The keys of two actions, as one item: "←→ step".
void footer_add_pair(Page *page, Action first, Action second, const char *words);
void footer_add_moves(Page *page);
// For keys that are not those of an action, as in a text box.
void footer_add_label(Page *page, const char *label, const char *words);
// The keys that move, as in "↑←↓→". `skip` is as for keymap_key.
Message page_move_keys(const App *app, int skip);

// The width of a pane of prose.
int page_pane_width(Rect body);
// What is left for a board beside a pane of this width.
Rect page_room_beside(Rect body, int columns);
// Draws the board in the middle of `room`. False if it does not fit.
bool page_board(Page *page, Rect room, const BoardView *view);
// Draws the board, centred together with a pane to its right, and returns the pane: from the top
// of the board, or higher if it needs `rows`. A board that does not fit is left out.
Rect page_board_and_pane(Page *page, const BoardView *view, int columns, int rows);

// These three name the keys in the text, draw it so that it scrolls, and free it.
void page_text_in(Page *page, Rect area, Text *text);
void page_text(Page *page, Text *text);
void page_board_and_text(Page *page, const BoardView *view, Text *text);

#endif
