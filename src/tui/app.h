// The game as its screens see it. Data goes one way: a key becomes a named action, the action
// changes state, and then the screen on top is drawn from that state.
#ifndef FIFTEEN_APP_H
#define FIFTEEN_APP_H

#include "host/host.h"
#include "keymap.h"
#include "tui/term/key.h"
#include "tui/widgets/board_view.h"
#include "tui/widgets/grid.h"

typedef struct App App;
typedef struct Page Page;

// Each open screen has `state_size` bytes of its own, which start as zeros. Only `place` and `draw`
// are required.
typedef struct {
    const char *title;
    Place place;
    size_t state_size;
    bool shows_game;  // The game's clock runs on under it.
    bool takes_text;  // Every letter is text, and none is an action.
    bool has_caption; // Its `draw` places the caption.

    // This sees each key first, and returns true if it has used it.
    bool (*take_key)(App *app, void *state, Key key);
    bool (*can)(const App *app, const void *state, Action action);
    // This returns false to leave the action to those that all screens have.
    bool (*act)(App *app, void *state, Action action);
    // The mouse calls this.
    void (*slide_to)(App *app, void *state, int cell);
    // This comes before each frame, and returns when another is due.
    int64_t (*update)(App *app, void *state);
    void (*close)(void *state);

    void (*draw)(Page *page, const void *state);
} Screen;

typedef struct {
    const Screen *screen;
    void *state;
    const Board *board; // The tiles of this board are seen to slide. It may be NULL.
} OpenScreen;

enum { SCREENS_DEEP = 8, SLIDE_TIME = 40 };

struct App {
    Host host;
    Play *play;
    bool is_quitting;
    Keymap own_keys;
    Keymap keymap;
    Letters letters; // The key map was built for these.
    OpenScreen screens[SCREENS_DEEP];
    int depth;
    void (*open_help)(App *app); // This is the one screen that any other can open.
    Text last_layout;            // This was typed into the checker.
    int scroll;

    // The last frame found these four.
    int scroll_max;
    int scroll_page;
    int body_width;
    Grid grid;

    Hover hover;
    Board board_shown;
    Board board_before;
    int64_t slide_ends;
    int64_t won_at; // This is when the game on show was won, or 0.

    // A notice is about the last key. Moves leave it up until there has been time to read it.
    Message notice;
    int64_t noticed_at;
    // A warning stays until a key comes after there has been time to read it.
    Message warning;
    int64_t warned_at;
};

const OpenScreen *app_top(const App *app);
// Returns the new screen's state.
void *app_open(App *app, const Screen *screen);
// Names the board of the screen on top, which must last as long as that screen.
void app_show_board(App *app, const Board *board);
void app_close(App *app);
// All but the game's own screen.
void app_close_all(App *app);

// Forgets what belonged to the board that was on show: its slides, its scrolling and the pointer.
void app_forget_board(App *app);

// Takes in what has come of an action.
void app_hear(App *app, Outcome outcome);

// Joins the player's own keys with the usual ones.
void app_build_keymap(App *app);
void app_press(App *app, Key key);
// Has the screen on top carry out an action, if it can.
void app_act(App *app, Action action);
bool app_can(const App *app, Action action);
// Brings everything up to date for a frame. Returns when another is due, or NEVER.
int64_t app_update(App *app);
void app_warn(App *app, const char *warning);

int app_setting(const App *app, Setting setting);
// A board in the player's colours.
BoardView app_board_view(const App *app, const Board *board, const Board *goal);
// The first key for an action, as the screen shows it; empty if it has none.
Message app_key(const App *app, Action action);
// Replaces each KEY in the text with its key.
void app_name_keys(const App *app, Text *text);

#endif
