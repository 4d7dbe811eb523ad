// What all screens share: the header, the caption, the footer, and a board with words beside it.
#ifndef FIFTEEN_PAGE_H
#define FIFTEEN_PAGE_H

#include "app.h"

// One drawing of a screen. What it learns about the layout goes here, and not into any state.
struct Frame {
    Rect body;
    Text caption;
    Grid grid;
    int scroll_max;
};

struct Footer {
    const App *app;
    int room; // in columns
    Text text;
};

// Draws the screen on top, or says that the window is too small.
Frame page_draw(const App *app);
// Draws the caption at the foot of the body, which shrinks. A screen calls this only if it has its
// own place for the caption.
void page_draw_caption(const App *app, Frame *frame);
// What the body would shrink to.
Rect page_body_above_caption(const App *app, const Frame *frame);

// Each adds an item if it fits, and if the action can be done now.
void footer_add(Footer *footer, Action action, const char *words);
// The keys of two actions, as one item: "←→ step".
void footer_add_pair(Footer *footer, Action first, Action second, const char *words);
void footer_add_moves(Footer *footer);
// For keys that belong to a text box, and so are not actions.
void footer_add_label(Footer *footer, const char *label, const char *words);
// The keys that move, as in "↑←↓→". `skip` is as for keymap_key.
Message page_move_keys(const App *app, int skip);

// The width of a pane of prose.
int page_pane_width(Rect body);
// What is left for a board beside a pane of this width.
Rect page_room_beside(Rect body, int columns);
// Draws the board in the middle of `room`. False if it does not fit.
bool page_board(Frame *frame, Rect room, const BoardView *view);
// Draws the board, centred together with a pane to its right, and returns the pane: from the top
// of the board, or higher if it needs `rows`. A board that does not fit is left out.
Rect page_board_and_pane(Frame *frame, const BoardView *view, int columns, int rows);

// These three name the keys in the text, draw it so that it scrolls, and free it.
void page_text_in(const App *app, Frame *frame, Rect area, Text *text);
void page_text(const App *app, Frame *frame, Text *text);
void page_board_and_text(const App *app, Frame *frame, const BoardView *view, Text *text);

#endif
