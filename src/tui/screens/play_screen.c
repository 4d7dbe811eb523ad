// The main screen: the board being played, with its score or the guide beside it.
#include "screens.h"
#include "tui/term/theme.h"
#include "tui/widgets/rich_text.h"

#include "fifteen/base/date.h"
#include "fifteen/board/explain.h"
#include "fifteen/board/goal.h"
#include "fifteen/game/status.h"

#include <string.h>

// Milliseconds, but for the count of moves.
enum { SCRAMBLE_MOVES_SHOWN = 20, SCRAMBLE_PACE = 20, WIN_ANIMATION_TIME = 900 };

typedef struct {
    int64_t scramble_animation_end;
    int64_t win_animation_end;
    bool was_won; // at the last frame
} PlayScreen;

enum { WIDE_PANEL = 20, NARROW_PANEL = 16, NARROW_BODY = 40, WIDE_BODY = 60 };

static Board board_on_show(const App *app, const PlayScreen *screen) {
    const Play *play = app->play;
    const Moves *scramble = play_scramble_moves(play);
    Board board = *play_board(play);
    int64_t unshown =
        (screen->scramble_animation_end - app->host.now + SCRAMBLE_PACE - 1) / SCRAMBLE_PACE;
    for (int back = 1; back <= unshown && back <= scramble->count; back++)
        board_move(&board, direction_opposite(scramble->steps[scramble->count - back]));
    return board;
}

// A pale wave crosses the board.
static void animate_win(BoardView *view, int64_t time_left) {
    Size size = view->size;
    int64_t crest =
        (WIN_ANIMATION_TIME - time_left) * (size.width + size.height) / WIN_ANIMATION_TIME;
    for (int cell = 0; cell < size_cells(size); cell++)
        view->tiles[cell].is_home = cell_distance(size, 0, cell) != crest;
}

static BoardView view_on_show(const App *app, const PlayScreen *screen) {
    const Play *play = app->play;
    Board board = board_on_show(app, screen);
    BoardView view = app_view(app, &board, play_goal(play));
    Moves path = guide_path(&play_aids(play)->guide);
    Direction move;
    if (app->host.now < screen->scramble_animation_end)
        return view;
    if (app->host.now < screen->win_animation_end) {
        animate_win(&view, screen->win_animation_end - app->host.now);
    } else if (aids_step(play_aids(play)) && play_aids(play)->running != AID_AUTO) {
        board_view_show_step(&view, &play_aids(play)->guide.step);
        board_view_show_path(&view, &board, &path);
    } else if (aids_hint(play_aids(play), &move)) {
        board_view_show_move(&view, &board, move);
    }
    return view;
}

static void add_score(const App *app, bool as_lines, Text *text) {
    const Game *game = play_game(app->play);
    Par par = play_aids(app->play)->par;
    bool is_puzzle = game->attempt.puzzle.origin != ORIGIN_FREE;
    int width = as_lines ? 6 : 0;
    const char *doubt = as_lines ? "\n(best known)" : " (best known)";
    const char *end = as_lines ? "\n" : "  ";
    text_add(text, QUIET("%-*s ") STRONG("%d"), width, "Moves", game->played);
    if (is_puzzle && game_undos(game) > 0)
        text_add(text, QUIET(", %s"), text_count((size_t)game_undos(game), "undo").text);
    if (is_puzzle && (app_setting(app, SETTING_CLOCK) || game_is_won(game)))
        text_add(text, "%s" QUIET("%-*s ") STRONG("%s"), end, width, "Time",
                 time_write(game_time(game, app->host.now), game_is_won(game) ? 3 : 1).text);
    if (par.moves != UNKNOWN)
        text_add(text, "%s" QUIET("%-*s ") "%d" QUIET("%s"), end, width, "Par", par.moves,
                 par.is_proven ? "" : doubt);
    else if (as_lines && is_puzzle)
        text_add(text, "\n");
    text_add(text, "\n");
}

static void add_records(const Play *play, Text *text) {
    const Category *category =
        play_records(play) ? records_category(play_records(play), play_goal(play)) : NULL;
    if (!category || category->all_time.counted == 0)
        return;
    const Stats *run = play_records(play)->has_session ? &category->session : &category->all_time;
    text_add(text, "\n" QUIET("Best   ") "%s\n" QUIET("Fewest ") "%s\n",
             time_write(category->all_time.best_time, 3).text,
             text_count((size_t)category->all_time.fewest_moves, "move").text);
    for (int i = 0; i < 2 && stats_attempts(run) >= AVERAGE_SPANS[i]; i++)
        text_add(text, QUIET("ao%-5d") "%s\n", AVERAGE_SPANS[i],
                 stats_average_write(run, i, false).text);
}

static void add_invariant(const Board *board, bool as_lines, Text *text) {
    Inversions working = solvability_inversions(board);
    if (as_lines) {
        text_add(text, "\n" STRONG("The invariant") "\n");
        explain_inversions_total(board, text);
        return;
    }
    text_add(text, QUIET("Inversions") " %d", working.sum);
    if (working.row_counts)
        text_add(text, " + row %d is %d", working.row, working.total);
    text_add(text, ", " STRONG("%s"), explain_parity(working.total));
}

// The arrows here are the keys to press, whichever they move. Those on the board are the blank's.
static void add_guide(const App *app, bool is_roomy, Text *text) {
    const Play *play = app->play;
    Moves path = guide_path(&play_aids(play)->guide);
    bool has_locked =
        memchr(play_aids(play)->guide.step.locked, true, sizeof play_aids(play)->guide.step.locked);
    status_write_guide(play, text);
    if (path.count > 0)
        text_add(text, is_roomy ? "\n\n" QUIET("Keys") : "\n" QUIET("Keys"));
    for (int i = 0; i < path.count; i++)
        text_add(text, i == 0 ? " " ACCENT("%s") : " %s",
                 direction_arrow(
                     notation_turn((Notation)app_setting(app, SETTING_ARROWS), path.steps[i])));
    if (is_roomy && path.count > 0)
        text_add(text, "\n\n" QUIET("The arrows on the board show the blank's way.%s"),
                 has_locked ? (theme_has_colour() ? " Leave the dark tiles alone."
                                                  : " Leave the solid tiles alone.")
                            : "");
    text_add(text, "\n\n");
}

static bool draw_guided(Page *page, const BoardView *view, const Text *caption) {
    const App *app = page->app;
    Text text = {0};
    if (page->body.height > 12 || caption->length > 0)
        page_draw_caption(page, caption);
    add_guide(app, page->body.height > 12, &text);
    add_score(app, false, &text);
    if (app_setting(app, SETTING_INVARIANT))
        add_invariant(play_board(app->play), false, &text);
    page_board_and_text(page, view, &text);
    return size_valid(page->grid.size);
}

// How many rows each tile would get beside a panel of this width, or 0 if they would be cramped.
static int pitch_beside(Size size, Rect body, int width) {
    Grid trial;
    return grid_fit(size, page_room_beside(body, width), &trial) && trial.scale.columns > 2
               ? trial.scale.row_pitch
               : 0;
}

// A tall board gets the caption's rows if that keeps its tiles apart.
static bool draw_with_panel(Page *page, const BoardView *view, const Text *caption) {
    const App *app = page->app;
    bool is_wide = page->body.width >= WIDE_BODY;
    int width = is_wide ? WIDE_PANEL : NARROW_PANEL;
    int pitch = pitch_beside(view->size, page_body_above(page, caption), width);
    if (pitch == 0 ||
        (!is_wide && (page->body.width < NARROW_BODY || app_setting(app, SETTING_INVARIANT))))
        return false;
    bool has_caption_beside =
        is_wide && pitch == 1 && pitch_beside(view->size, page->body, width) > 1;
    Text text = {0};
    add_score(app, true, &text);
    if (app_setting(app, SETTING_INVARIANT))
        add_invariant(play_board(app->play), true, &text);
    add_records(app->play, &text);
    if (has_caption_beside)
        text_add(&text, "\n%s", text_string(caption));
    else
        page_draw_caption(page, caption);
    rich_text_draw(
        page_board_and_pane(page, view, width, rich_text_height(text_string(&text), width)),
        text_string(&text));
    text_free(&text);
    return true;
}

static bool draw_under_score(Page *page, const BoardView *view, const Text *caption) {
    const App *app = page->app;
    Text text = {0};
    page_draw_caption(page, caption);
    add_score(app, false, &text);
    if (app_setting(app, SETTING_INVARIANT))
        add_invariant(play_board(app->play), false, &text);
    int rows = rich_text_height(text_string(&text), page->body.width);
    rich_text_draw_centred(page->body, text_string(&text));
    text_free(&text);
    return page_board(page, rect_below(page->body, rows), view);
}

static bool draw_body(Page *page, const BoardView *view, Text *caption) {
    const Play *play = page->app->play;
    Rect room = page_room_beside(page_body_above(page, caption), page_pane_width(page->body));
    Grid trial;
    if (aids_step(play_aids(play)) && grid_fit(view->size, room, &trial))
        return draw_guided(page, view, caption);
    if (aids_step(play_aids(play)) && caption->length == 0)
        status_write_guide(play, caption);
    return draw_with_panel(page, view, caption) || draw_under_score(page, view, caption);
}

static Message corner_of(const Play *play) {
    const Board *goal = play_goal(play);
    Message name = goal_kind(goal) == GOAL_CUSTOM
                       ? message("%s custom goal", size_write(goal->size).text)
                       : category_name(goal);
    if (!game_is_solvable(play_game(play)))
        return message(BAD("unsolvable") "  %s", name.text);
    return message(QUIET("%s") "  %s", status_kind(play).text, name.text);
}

static void add_footer(Page *page, const Play *play) {
    if (game_is_won(play_game(play))) {
        footer_add(page, ACTION_SCRAMBLE, "scramble");
        footer_add(page, ACTION_REVIEW, "review");
        footer_add(page, ACTION_RECORDS, "records");
    } else if (game_is_at_goal(play_game(play))) {
        footer_add(page, ACTION_SCRAMBLE, "scramble");
        footer_add_moves(page);
        footer_add(page, ACTION_CHECK, "check");
        footer_add(page, ACTION_LESSONS, "lessons");
    } else if (aids_step(play_aids(play))) {
        footer_add(page, ACTION_WATCH_STEP, "watch");
        footer_add(page, ACTION_TAKE_BACK, "take back");
        footer_add(page, ACTION_HINT, "hint");
        footer_add(page, ACTION_GUIDE, "guide off");
    } else {
        footer_add_moves(page);
        footer_add(page, ACTION_HINT, "hint");
        footer_add(page, ACTION_GUIDE, "guide");
        footer_add(page, ACTION_UNDO, "undo");
        footer_add(page, ACTION_SCRAMBLE, "scramble");
    }
    footer_add(page, ACTION_MENU, "menu");
}

static void draw(Page *page, const void *state) {
    const App *app = page->app;
    const Game *game = play_game(app->play);
    BoardView view = view_on_show(app, state);
    Text caption = {0};
    status_write(app->play, &caption);
    if (app_setting(app, SETTING_MOUSE) == MOUSE_HOVER && game->attempt.count == 0 &&
        !app->hover.has_blank && !game_is_at_goal(game))
        text_add(&caption, "%s" QUIET("Point at the blank, and it follows the pointer."),
                 caption.length > 0 ? "\n" : "");
    page_settle_caption(page, &caption);
    page->lacks_room = !draw_body(page, &view, &caption);
    text_free(&caption);
    page->corner = corner_of(app->play);
    add_footer(page, app->play);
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
        play_act(play, action);
    else
        return false;
    if (action == ACTION_SCRAMBLE && app_setting(app, SETTING_ANIMATION))
        screen->scramble_animation_end =
            app->host.now + (int64_t)SCRAMBLE_PACE *
                                min_int(play_scramble_moves(play)->count, SCRAMBLE_MOVES_SHOWN);
    return true;
}

void play_screen_choose(App *app, Action action) {
    app_close_all(app);
    if (action_is_for_play(action))
        play_act_deliberately(app->play, action);
    else
        app_act(app, action);
}

static bool can(const App *app, const void *state, Action action) {
    (void)state;
    return play_can(app->play, action);
}

static void slide_to(App *app, void *state, int cell) {
    ((PlayScreen *)state)->scramble_animation_end = 0;
    play_slide_to(app->play, cell);
}

static int64_t update(App *app, void *state) {
    enum { TENTH = 100 };
    PlayScreen *screen = state;
    const Play *play = app->play;
    const Game *game = play_game(play);
    if (game_is_won(game) != screen->was_won)
        screen->win_animation_end = game_is_won(game) && app_setting(app, SETTING_ANIMATION)
                                        ? app->host.now + WIN_ANIMATION_TIME
                                        : 0;
    screen->was_won = game_is_won(game);
    if (app->host.now < screen->scramble_animation_end || app->host.now < screen->win_animation_end)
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
    app_show_board(app, play_board(app->play));
}
