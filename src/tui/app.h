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
    bool shows_game;  // so the clock runs on
    bool takes_text;  // so every letter is text
    bool has_caption; // so its `draw` calls page_caption

    bool (*take_key)(App *app, void *state, Key key); // sees each key first; true if it used it
    bool (*can)(const App *app, const void *state, Action action);
    bool (*act)(App *app, void *state, Action action); // false leaves it to the common actions
    void (*slide_to)(App *app, void *state, int cell); // for the mouse
    int64_t (*update)(App *app, void *state); // before each frame; returns when another is due
    void (*close)(void *state);

    void (*draw)(Page *page, const void *state);
} Screen;

typedef struct {
    const Screen *screen;
    void *state;
    const Board *board; // whose tiles are seen to slide, or NULL
} OpenScreen;

enum { SCREENS_DEEP = 8, SLIDE_TIME = 40 };

struct App {
    Host host;
    Play *play;
    Keymap own_keys;
    Keymap keymap;
    Letters letters; // that the key map was built for
    OpenScreen screens[SCREENS_DEEP];
    int depth;
    void (*open_help)(App *app); // the one screen that any other can open
    int scroll;
    int scroll_max;   // as last drawn
    Text last_layout; // that was typed into the checker

    int body_width; // as last drawn
    Grid grid;      // where the board was last drawn
    Hover hover;
    int games_seen;
    Board board_shown;
    Board board_before;
    int64_t slide_ends;

    Message notice; // about the last key; moves leave it until there was time to read it
    int64_t noticed_at;
    Message warning; // until a key that comes after there was time to read it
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
BoardView app_view(const App *app, const Board *board, const Board *goal);
// The first key for an action, as the screen shows it; empty if it has none.
Message app_key(const App *app, Action action);
// Replaces each KEY in the text with its key.
void app_name_keys(const App *app, Text *text);

#endif
