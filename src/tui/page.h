// What all screens share: the header, the caption, the footer, and a board with words beside it.
#ifndef FIFTEEN_PAGE_H
#define FIFTEEN_PAGE_H

#include "app.h"

// One drawing of a screen. What it learns about the window goes here, and not into any state.
struct Page {
    const App *app;
    PlayView view;
    Rect whole;     // between the header and the footer
    Rect body;      // what a caption leaves of that
    Message corner; // the words at the top right
    Text footer;
    int footer_room; // in columns
    Grid grid;
    int scroll_max;
    bool lacks_room; // so the player is asked for a larger window
};

// Draws the screen on top, or says that the window is too small.
Page page_draw(const App *app);

// Makes a caption what is to be shown: after any warning, and replaced by any question or notice.
void page_settle_caption(const Page *page, Text *caption);
// Settles a caption and draws it at the foot of the body, which shrinks.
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

// Where a board goes, and the room that it leaves for words.
typedef struct {
    Grid grid;  // of no size, if the board does not fit
    Rect pane;  // to its right, and as tall as the body; of no width if there is no room
    Rect above; // a row for the score, if there is no pane
    Rect under;
} Arrangement;

// It depends on the window and the board's size alone, so no words ever move the board.
Arrangement page_arrange(const Page *page, Size size);
// Draws the board where an arrangement has it. False if it does not fit.
bool page_board(Page *page, const Arrangement *places, const BoardView *view);
// Draws the board, and returns the pane beside it. A board that does not fit is left out.
Rect page_board_and_pane(Page *page, const BoardView *view);
// The part of a pane for this many rows: from the top of the board, or higher if they need it.
Rect page_pane_for(const Page *page, Rect pane, int rows);
// Draws a settled caption under the board. False, having drawn nothing, if it does not fit there.
bool page_caption_under(const Arrangement *places, const Text *caption);

// These three name the keys in the text, draw it so that it scrolls, and free it.
void page_text_in(Page *page, Rect area, Text *text);
void page_text(Page *page, Text *text);
void page_board_and_text(Page *page, const BoardView *view, Text *text);

#endif
