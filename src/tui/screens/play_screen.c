// The main screen: the board being played, with its score and its words beside it.
#include "play_panel.h"
#include "screens.h"

#include "fifteen/game/status.h"

enum { SCRAMBLE_MOVES_SHOWN = 20 };
enum { SCRAMBLE_PACE = 20, WIN_ANIMATION_TIME = 900 }; // milliseconds

typedef struct {
    int64_t scramble_animation_end;
} PlayScreen;

static int64_t win_animation_end(const App *app) {
    return app->won_at && app_setting(app, SETTING_ANIMATION) ? app->won_at + WIN_ANIMATION_TIME
                                                              : 0;
}

// The tiles are face down while they are scrambled, so that nobody plans from a passing position.
static BoardView scrambling_view(const PlayView *play, int64_t time_left) {
    const Moves *scramble = &play->scramble;
    int64_t unshown = (time_left + SCRAMBLE_PACE - 1) / SCRAMBLE_PACE;
    Board board = *play->board;
    for (int back = 1; back <= unshown && back <= scramble->count; back++)
        board_move(&board, direction_opposite(scramble->steps[scramble->count - back]));
    BoardView view = board_view_empty(board.size);
    view.tiles[board.blank].tile = BLANK;
    return view;
}

// A pale wave crosses the board.
static void animate_win(BoardView *view, int64_t time_left) {
    Size size = view->size;
    int64_t crest =
        (WIN_ANIMATION_TIME - time_left) * (size.width + size.height) / WIN_ANIMATION_TIME;
    for (int cell = 0; cell < size_cells(size); cell++)
        if (cell_distance(size, 0, cell) == crest)
            view->tiles[cell].look = LOOK_AWAY;
}

static BoardView playing_view(const Page *page) {
    const App *app = page->app;
    const AidedGame *aided = page->view.aided;
    const Board *board = page->view.board;
    BoardView view = app_board_view(app, board, page->view.goal);
    if (app->host.now < win_animation_end(app))
        animate_win(&view, win_animation_end(app) - app->host.now);
    if (aided_step(aided) && aided->aid != AID_AUTO)
        board_view_show_guide(&view, board, &aided->guide, aided_level(aided));
    Direction move;
    if (aided_hint(aided, &move) && view.path_length == 0)
        board_view_show_hint(&view, board, move);
    return view;
}

static bool awaits_pointer(const Page *page) {
    const Game *game = page->view.game;
    bool is_at_start = game->attempt.count == 0 && !game_is_at_goal(game);
    return is_at_start && app_setting(page->app, SETTING_MOUSE) == MOUSE_HOVER &&
           !page->app->hover.has_blank;
}

static void add_caption(const Page *page, Text *caption) {
    const AidedGame *aided = page->view.aided;
    status_write(&page->view, true, caption);
    if (aided_step(aided) && aided->aid == AID_NONE && aided_level(aided) == GUIDANCE_KEYS) {
        Moves path = aided_path(aided);
        text_add(caption, "\n\n");
        arrows_write(&path, settings_arrows(page->view.settings), caption);
    } else if (awaits_pointer(page)) {
        text_add(caption, "%s" QUIET("Point at the blank, and it follows the pointer."),
                 caption->length > 0 ? "\n" : "");
    }
}

static Message corner_of(const PlayView *view) {
    const Contest *contest = &view->contest;
    Message name = goal_kind(&contest->goal) == GOAL_CUSTOM
                       ? message("%s custom goal", size_write(contest->goal.size).text)
                       : contest_name(contest);
    if (!game_is_solvable(view->game))
        return message(BAD("unsolvable") "  %s", name.text);
    return message(QUIET("%s") "  %s", status_kind(view).text, name.text);
}

static void fill_footer(Footer *footer, const PlayView *view) {
    if (game_is_won(view->game)) {
        footer_add(footer, ACTION_SCRAMBLE, "scramble");
        footer_add(footer, ACTION_REVIEW, "review");
        footer_add(footer, ACTION_SHARE, "share");
        footer_add(footer, ACTION_RECORDS, "records");
    } else if (aided_step(view->aided)) {
        footer_add(footer, ACTION_GUIDE, "guide off");
        footer_add(footer, ACTION_WATCH_STEP, "watch");
        footer_add(footer, ACTION_TAKE_BACK, "take back");
        footer_add(footer, ACTION_HINT, "hint");
    } else if (!game_is_puzzle(view->game)) {
        footer_add(footer, ACTION_SCRAMBLE, "scramble");
        footer_add_moves(footer);
        footer_add(footer, ACTION_CHECK, "check");
        footer_add(footer, ACTION_LESSONS, "lessons");
    } else {
        footer_add_moves(footer);
        footer_add(footer, ACTION_HINT, "hint");
        footer_add(footer, ACTION_GUIDE, "guide");
        footer_add(footer, ACTION_UNDO, "undo");
        footer_add(footer, ACTION_SCRAMBLE, "scramble");
    }
}

static void draw(Page *page, const void *state) {
    const PlayScreen *screen = state;
    int64_t scrambling_left = screen->scramble_animation_end - page->app->host.now;
    BoardView view =
        scrambling_left > 0 ? scrambling_view(&page->view, scrambling_left) : playing_view(page);
    Rect pane = page_board(page, &view);
    page->lacks_room = !size_valid(page->grid.size);
    Text panel = {0};
    Text caption = {0};
    if (scrambling_left > 0) {
        text_add(&panel, "Scrambling...");
    } else {
        play_panel_write(&page->view, pane, &panel);
        add_caption(page, &caption);
    }
    page_words(page, pane, &panel, text_string(&caption));
    text_free(&caption);
    page->corner = corner_of(&page->view);
    fill_footer(&page->footer, &page->view);
}

#define OPENER_ROW(action, open) [action] = (open),

static bool act(App *app, void *state, Action action) {
    static void (*const OPENERS[ACTIONS])(App *) = {SCREEN_LIST(OPENER_ROW)};
    PlayScreen *screen = state;
    Play *play = app->play;
    screen->scramble_animation_end = 0;
    if (OPENERS[action])
        OPENERS[action](app);
    else if (action_is_for_play(action))
        app_hear(app, play_act(play, action));
    else
        return false;
    if ((action == ACTION_SCRAMBLE || action == ACTION_SMALL_BOARD) &&
        app_setting(app, SETTING_ANIMATION))
        screen->scramble_animation_end =
            app->host.now +
            (int64_t)SCRAMBLE_PACE * min_int(play_view(play).scramble.count, SCRAMBLE_MOVES_SHOWN);
    return true;
}

void play_screen_choose(App *app, Action action) {
    app_close_all(app);
    if (action_is_for_play(action))
        app_hear(app, play_act_deliberately(app->play, action));
    else
        app_act(app, action);
}

static bool can(const App *app, const void *state, Action action) {
    (void)state;
    return play_can(app->play, action);
}

static void slide_to(App *app, void *state, int cell) {
    ((PlayScreen *)state)->scramble_animation_end = 0;
    app_hear(app, play_slide_to(app->play, cell));
}

static int64_t update(App *app, void *state) {
    enum { TENTH = 100 };
    PlayScreen *screen = state;
    const Play *play = app->play;
    const Game *game = play_view(play).game;
    if (app->host.now < screen->scramble_animation_end || app->host.now < win_animation_end(app))
        return app->host.now + SCRAMBLE_PACE;
    return game->running ? app->host.now + TENTH - game_time(game, app->host.now) % TENTH : NEVER;
}

void play_screen_open(App *app) {
    static const Screen SCREEN = {.place = IN_PLAY,
                                  .state_size = sizeof(PlayScreen),
                                  .shows_game = true,
                                  .can = can,
                                  .act = act,
                                  .slide_to = slide_to,
                                  .update = update,
                                  .draw = draw,
                                  .has_caption = true};
    app_open(app, &SCREEN);
    app_show_board(app, play_view(app->play).board);
}
