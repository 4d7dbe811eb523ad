// The main screen: the board being played, with its score or the guide beside it.
#include "screens.h"
#include "tui/term/theme.h"
#include "tui/widgets/rich_text.h"

#include "fifteen/base/date.h"
#include "fifteen/board/explain.h"
#include "fifteen/board/goal.h"
#include "fifteen/game/guide_words.h"
#include "fifteen/game/status.h"

// Milliseconds, but for the count of moves.
enum { SCRAMBLE_MOVES_SHOWN = 20, SCRAMBLE_PACE = 20, WIN_ANIMATION_TIME = 900 };

enum { GUIDE_PANE = 22 }; // the fewest columns in which sentences can be read

typedef struct {
    int64_t scramble_animation_end;
} PlayScreen;

static int64_t win_animation_end(const App *app) {
    return app->won_at && app_setting(app, SETTING_ANIMATION) ? app->won_at + WIN_ANIMATION_TIME
                                                              : 0;
}

static Board board_on_show(const Page *page, const PlayScreen *screen) {
    const Moves *scramble = &page->view.scramble;
    Board board = *page->view.board;
    int64_t unshown =
        (screen->scramble_animation_end - page->app->host.now + SCRAMBLE_PACE - 1) / SCRAMBLE_PACE;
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

static BoardView view_on_show(const Page *page, const PlayScreen *screen) {
    Board board = board_on_show(page, screen);
    BoardView view = app_board_view(page->app, &board, page->view.goal);
    const AidedGame *aided = page->view.aided;
    Direction move;
    if (page->app->host.now < screen->scramble_animation_end)
        return view;
    if (page->app->host.now < win_animation_end(page->app))
        animate_win(&view, win_animation_end(page->app) - page->app->host.now);
    else if (aided_step(aided) && aided->aid != AID_AUTO)
        board_view_show_guide(&view, &board, &aided->guide, aided_level(page->view.aided));
    if (aided_hint(aided, &move) &&
        !(aided_step(aided) && aided_level(page->view.aided) <= GUIDANCE_WAY))
        board_view_show_hint(&view, &board, move);
    return view;
}

static void add_score(const Page *page, bool as_lines, Text *text) {
    const Game *game = page->view.game;
    Par par = page->view.par;
    bool is_puzzle = game_is_puzzle(game);
    int width = as_lines ? 6 : 0;
    const char *doubt = as_lines ? "\n(best known)" : " or less";
    const char *end = as_lines ? "\n" : "  ";
    text_add(text, QUIET("%-*s ") STRONG("%d"), width, "Moves", game->played);
    if (is_puzzle && game_undos(game) > 0)
        text_add(text, QUIET(", %s"), text_count((size_t)game_undos(game), "undo").text);
    if (is_puzzle && (app_setting(page->app, SETTING_CLOCK) || game_is_won(game)))
        text_add(text, "%s" QUIET("%-*s ") STRONG("%s"), end, width, "Time",
                 time_write(page->view.clock, game_is_won(game) ? 3 : 1).text);
    if (page->view.par.moves != UNKNOWN)
        text_add(text, "%s" QUIET("%-*s ") "%d" QUIET("%s"), end, width, "Par", par.moves,
                 par.is_proven ? "" : doubt);
    else if (as_lines && is_puzzle)
        text_add(text, "\n");
    text_add(text, "\n");
}

static void add_recent_times(const Stats *run, Text *text) {
    enum { SHOWN = 5 };
    for (int i = 0; i < min_int(stats_attempts(run), SHOWN); i++)
        text_add(text, QUIET("%-7s") "%s\n", i == 0 ? "Last" : "",
                 stats_time_write(run->recent[i]).text);
    text_add(text, QUIET("Pace   ") "%s moves/s\n",
             stats_pace_write(run->total_moves, run->total_time).text);
}

// Until a session is begun, all of the records are one.
static void add_records(const Page *page, Text *text) {
    static const Category NO_SOLVES;
    const Category *category = page->view.category ? page->view.category : &NO_SOLVES;
    bool is_speed = page->view.settings->values[SETTING_STYLE] == PLAY_SPEED;
    bool has_best = category->all_time.counted > 0;
    if (!page->view.records || !(has_best || is_speed))
        return;
    const Stats *run = page->view.records->sessions > 0 ? &category->session : &category->all_time;
    text_add(text, "\n" QUIET("Best   ") "%s\n",
             has_best ? time_write(category->all_time.best_time, 3).text : "-");
    if (is_speed)
        text_add(text, QUIET("Count  ") "%d%s\n", stats_attempts(run),
                 page->view.records->sessions > 0 ? " this session" : "");
    else
        text_add(text, QUIET("Fewest ") "%s\n",
                 text_count((size_t)category->all_time.fewest_moves, "move").text);
    for (int i = 0; i < 2 && (is_speed || stats_attempts(run) >= AVERAGE_SPANS[i]); i++)
        text_add(text, QUIET("ao%-5d") "%s\n", AVERAGE_SPANS[i],
                 stats_average_write(run, i, false).text);
    if (is_speed)
        add_recent_times(run, text);
}

static void add_invariant(const Board *board, bool as_lines, Text *text) {
    Inversions working = solvability_inversions(board);
    if (as_lines) {
        text_add(text, "\n" STRONG("The invariant") "\n");
        explain_inversions_total(board, text);
        text_add(text, QUIET(INVERSION_MEANING) "\n");
        return;
    }
    text_add(text, QUIET("Inversions") " %d", working.sum);
    if (working.row_counts)
        text_add(text, " + row %d is %d", working.row, working.total);
    text_add(text, ", " STRONG("%s") "\n", explain_parity(working.total));
}

// The keys for the rest of the guide's step, the next one first.
static void add_keys(const Page *page, Text *text) {
    Moves path = guide_path(&page->view.aided->guide);
    if (aided_level(page->view.aided) == GUIDANCE_KEYS)
        arrows_write(&path, settings_arrows(page->view.settings), text);
}

static void add_guide(const Page *page, const HandStep *step, bool is_roomy, Text *text) {
    add_keys(page, text);
    text_add(text, "%s", is_roomy && aided_level(page->view.aided) == GUIDANCE_KEYS ? "\n" : "");
    status_write_guide(&page->view, page->view.aided->guidance, text);
    if (is_roomy && aided_level(page->view.aided) != GUIDANCE_SILENT && step->stage > 0)
        text_add(text, "\n\n" QUIET("Leave the %s tiles alone."),
                 theme_has_colour() ? "dark" : "solid");
    text_add(text, is_roomy ? "\n\n" : "\n");
}

static bool is_goal_worth_showing(const Page *page, Rect pane) {
    enum { SCORE_ROWS = 5 };
    Size size = page->view.goal->size;
    return !goal_is_standard(page->view.goal) && !game_is_at_goal(page->view.game) &&
           pane.width >= 3 * size.width && pane.height >= SCORE_ROWS + size.height;
}

// The words beside the board. A pane that is too narrow for the guide's sentences has just its
// keys.
static void add_panel(const Page *page, Rect pane, Text *text) {
    const HandStep *step = aided_step(page->view.aided);
    bool is_roomy = pane.height > 12;
    if (step && pane.width >= GUIDE_PANE)
        add_guide(page, step, is_roomy, text);
    else if (step)
        add_keys(page, text);
    add_score(page, true, text);
    if (step && aided_level(page->view.aided) != GUIDANCE_SILENT && page->grid.scale.rows <= 2)
        text_add(text, QUIET("* aim%s") "\n", step->snake.length > 1 ? ", @ head" : "");
    if (app_setting(page->app, SETTING_INVARIANT)) {
        add_invariant(page->view.board, pane.width >= GUIDE_PANE && is_roomy && !step, text);
    } else if (!step && is_goal_worth_showing(page, pane)) {
        text_add(text, "\n" QUIET("Goal") "\n");
        board_write_grid(page->view.goal, text);
    }
    if (!step)
        add_records(page, text);
}

// The caption, with the guide if it has no other place.
static Text caption_of(const Page *page, Rect pane) {
    const Game *game = page->view.game;
    const AidedGame *aided = page->view.aided;
    Text caption = {0};
    status_write(&page->view, true, &caption);
    if (app_setting(page->app, SETTING_MOUSE) == MOUSE_HOVER && game->attempt.count == 0 &&
        !page->app->hover.has_blank && !game_is_at_goal(game))
        text_add(&caption, "%s" QUIET("Point at the blank, and it follows the pointer."),
                 caption.length > 0 ? "\n" : "");
    if (aided->aid == AID_NONE && aided_step(aided) && pane.width < GUIDE_PANE) {
        text_add(&caption, "%s", caption.length > 0 ? "\n" : "");
        if (pane.width == 0)
            add_keys(page, &caption);
        text_add(&caption, "%s",
                 guide_advice(&aided->guide, &aided->map, page->view.aided->guidance).text);
    } else if (app_setting(page->app, SETTING_INVARIANT) && pane.width == 0) {
        text_add(&caption, "%s", caption.length > 0 ? "\n" : "");
        add_invariant(&game->board, false, &caption);
    }
    page_settle_caption(page, &caption);
    return caption;
}

// A caption that is too long for the rows under the board goes beside it, or else scrolls.
static void draw_words(Page *page, const Arrangement *places) {
    Rect pane = places->pane;
    Text caption = caption_of(page, pane);
    Text panel = {0};
    bool is_placed = page_caption_under(places, &caption);
    if (!is_placed && (pane.width >= GUIDE_PANE || places->under.height < 2) && pane.width > 0) {
        text_add(&panel, "%s\n\n", text_string(&caption));
        pane.height = page->whole.height;
    } else if (!is_placed) {
        page_text_in(page, places->under, &caption);
    }
    if (pane.width > 0) {
        pane.height = max_int(places->under.top - pane.top, pane.height * (panel.length > 0));
        add_panel(page, pane, &panel);
        app_name_keys(page->app, &panel);
        rich_text_draw(page_pane_for(page, pane, rich_text_height(text_string(&panel), pane.width)),
                       text_string(&panel));
    } else {
        add_score(page, false, &panel);
        rich_text_draw_centred(places->above, text_string(&panel));
    }
    text_free(&panel);
    text_free(&caption);
}

static Message corner_of(const Page *page) {
    Contest contest = page->view.contest;
    Message name = goal_kind(&contest.goal) == GOAL_CUSTOM
                       ? message("%s custom goal", size_write(contest.goal.size).text)
                       : contest_name(&contest);
    if (!game_is_solvable(page->view.game))
        return message(BAD("unsolvable") "  %s", name.text);
    return message(QUIET("%s") "  %s", status_kind(&page->view).text, name.text);
}

static void add_footer(Page *page) {
    if (game_is_won(page->view.game)) {
        footer_add(page, ACTION_SCRAMBLE, "scramble");
        footer_add(page, ACTION_REVIEW, "review");
        footer_add(page, ACTION_RECORDS, "records");
    } else if (!game_is_puzzle(page->view.game) && !aided_step(page->view.aided)) {
        footer_add(page, ACTION_SCRAMBLE, "scramble");
        footer_add_moves(page);
        footer_add(page, ACTION_CHECK, "check");
        footer_add(page, ACTION_LESSONS, "lessons");
    } else if (aided_step(page->view.aided)) {
        footer_add(page, ACTION_GUIDE, "guide off");
        footer_add(page, ACTION_WATCH_STEP, "watch");
        footer_add(page, ACTION_TAKE_BACK, "take back");
        footer_add(page, ACTION_HINT, "hint");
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
    BoardView view = view_on_show(page, state);
    Arrangement places = page_arrange(page, view.size);
    page->lacks_room = !page_board(page, &places, &view);
    draw_words(page, &places);
    page->corner = corner_of(page);
    add_footer(page);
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
    if (action == ACTION_SCRAMBLE && app_setting(app, SETTING_ANIMATION))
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
