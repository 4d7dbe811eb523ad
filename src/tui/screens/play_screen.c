#include "play_screen.h"

#include "screens.h"

static void review_win(App *app) {
    if (game_is_won(play_game(app->play)))
        review_screen_open(app, &play_game(app->play)->attempt);
    else
        app->notice =
            message("Review comes after a win. " KEY("records") " has your earlier solves.");
}

static bool act(App *app, void *state, Action action) {
    static void (*const OPENERS[ACTIONS])(App *) = {
        [ACTION_MENU] = main_menu_open,
        [ACTION_PAUSE] = pause_open,
        [ACTION_SIZE] = size_open,
        [ACTION_GOAL] = goal_menu_open,
        [ACTION_CHECK] = checker_open,
        [ACTION_EXPLAIN] = verdict_open_on_game,
        [ACTION_SHARE] = share_open,
        [ACTION_LESSONS] = lessons_menu_open,
        [ACTION_REVIEW] = review_win,
        [ACTION_RECORDS] = records_open,
        [ACTION_SETTINGS] = settings_menu_open,
    };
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

static const Board *board(const App *app, const void *state) {
    (void)state;
    return play_board(app->play);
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

static void footer(const App *app, const void *state, Footer *footer) {
    (void)state;
    const Game *game = play_game(app->play);
    if (game_is_won(game)) {
        footer_add(footer, ACTION_SCRAMBLE, "scramble");
        footer_add(footer, ACTION_REVIEW, "review");
        footer_add(footer, ACTION_RECORDS, "records");
    } else if (game_is_at_goal(game)) {
        footer_add(footer, ACTION_SCRAMBLE, "scramble");
        footer_add_moves(footer);
        footer_add(footer, ACTION_CHECK, "check");
        footer_add(footer, ACTION_LESSONS, "lessons");
    } else if (aids_step(play_aids(app->play))) {
        footer_add(footer, ACTION_WATCH_STEP, "watch");
        footer_add(footer, ACTION_TAKE_BACK, "take back");
        footer_add(footer, ACTION_HINT, "hint");
        footer_add(footer, ACTION_GUIDE, "guide off");
    } else {
        footer_add_moves(footer);
        footer_add(footer, ACTION_HINT, "hint");
        footer_add(footer, ACTION_GUIDE, "guide");
        footer_add(footer, ACTION_UNDO, "undo");
        footer_add(footer, ACTION_SCRAMBLE, "scramble");
    }
    footer_add(footer, ACTION_MENU, "menu");
}

void play_screen_open(App *app) {
    static const Screen SCREEN = {.place = IN_PLAY,
                                  .state_size = sizeof(PlayScreen),
                                  .shows_game = true,
                                  .has_own_caption_place = true,
                                  .can = can,
                                  .act = act,
                                  .slide_to = slide_to,
                                  .update = update,
                                  .board = board,
                                  .draw = play_view_draw,
                                  .caption = play_view_caption,
                                  .footer = footer,
                                  .corner = play_view_corner};
    app_open(app, &SCREEN);
}
