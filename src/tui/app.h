// The running game, as its screens see it. Data goes one way: a key runs a binding, which changes
// state, and then the screen on top is drawn from that state.
#ifndef FIFTEEN_APP_H
#define FIFTEEN_APP_H

#include "fifteen/solver/worker.h"
#include "tui/term/terminal.h"
#include "tui/widgets/board_view.h"
#include "tui/widgets/rich_text.h"

#include "fifteen/store/store.h"

typedef struct App App;

// Declares an action once: its keys, its place in the footer and its line of the help.
// An entry with only `help` is a heading.
typedef struct {
    int keys[8];
    const char *label;
    const char *brief; // for the footer, or NULL
    const char *help;  // or NULL
    void (*run)(App *app);
    bool (*applies)(const App *app); // NULL if always
} Binding;

#define END_OF_KEYS                                                                                \
    { .run = NULL }

// Lists of keys whose index, modulo DIRECTIONS, is a Direction.
#define ARROW_KEYS PRESS_UP, PRESS_LEFT, PRESS_RIGHT, PRESS_DOWN, 'k', 'h', 'l', 'j'
#define SHIFTED_ARROW_KEYS                                                                         \
    PRESS_SHIFT_UP, PRESS_SHIFT_LEFT, PRESS_SHIFT_RIGHT, PRESS_SHIFT_DOWN, 'K', 'H', 'L', 'J'
// Lists of keys whose index is even for back and odd for on.
#define STEP_KEYS PRESS_LEFT, PRESS_RIGHT, 'h', 'l'
#define LIST_KEYS PRESS_UP, PRESS_DOWN, 'k', 'j'

// A screen keeps its own state in its own file. Only `keys` and `draw` are required.
typedef struct {
    const char *title;
    const Binding *keys;
    bool shows_game;                             // so the clock runs on
    bool takes_text;                             // so q and ? are letters
    bool (*intercept)(App *app);                 // sees each key first; true if it used it
    void (*update)(App *app);                    // before each frame
    bool (*draw)(App *app, Rect body);           // false if there is not room
    void (*caption)(const App *app, Text *text); // the words below the body
    Message (*corner)(const App *app);           // the words at the top right
    void (*close)(void);
} Screen;

enum { SCREENS_DEEP = 8 };

struct App {
    Save session;
    Store *store;
    Worker *worker;
    int64_t now;
    int64_t wake_at;
    bool is_unsaved;
    bool is_quitting;

    const Screen *screens[SCREENS_DEEP];
    int depth;
    bool holds_clock; // it was running when a screen covered the game
    int columns;      // of the body
    int scroll;
    Grid grid; // where the board was last drawn

    Key key;    // being handled
    int choice; // its index among the binding's keys

    Message notice;  // until the next key
    Message warning; // until a key that comes after there was time to read it
    int64_t warned_at;
};

// The keys of every screen.
extern const Binding COMMON_KEYS[];

const Screen *app_screen(const App *app);
void app_open(App *app, const Screen *screen);
void app_close(App *app);
void app_close_all(App *app);
void app_press(App *app, Key key);
bool app_binding_applies(const App *app, const Binding *binding);
// Asks for a frame by this time. To be called again for each frame.
void app_wake_at(App *app, int64_t time);

// The blank's direction for one of ARROW_KEYS or SHIFTED_ARROW_KEYS.
Direction app_direction(const App *app);
bool app_arrows_move_blank(const App *app);
bool app_arrows_move_tile(const App *app);
// -1 or 1 for one of STEP_KEYS or LIST_KEYS.
int app_step(const App *app);
// How many moves a click on the board asks for, and which way.
int app_clicked_moves(const App *app, const Board *board, Direction *direction);

#endif
