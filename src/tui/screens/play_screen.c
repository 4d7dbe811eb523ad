#include "play_screen.h"

#include "screens.h"

#include "fifteen/base/clock.h"

static Play play;

void play_release(void) {
    assist_free(&play.assist);
    moves_free(&play.way);
}

static void note_guide(App *app) {
    Game *game = &app->session.game;
    game->marks[MARK_ASSISTED] |= app->session.settings.guide && !game_is_won(game);
}

static void meet_game(App *app) {
    play_release();
    play = (Play){.assist = assist_new(&app->session.game)};
    note_guide(app);
    app->is_unsaved = true;
}

void play_begin(App *app, Game game) {
    app_close_all(app);
    if (save_begin(&app->session, game, app->now))
        app->notice = message("Your unfinished game is kept: " ACCENT("b") " brings it back.");
    meet_game(app);
}

void play_freely(App *app, Size size) {
    Board solved = goal_standard(size);
    play_begin(app, game_from(&solved, ORIGIN_FREE));
}

void play_scramble(App *app, Size size, Origin origin, uint64_t seed) {
    Game game;
    Moves way = {0};
    if (game_from_seed(&game, size, origin, seed, &way))
        play_begin(app, game);
    else
        app->notice = message("There is no memory for a scramble.");
    moves_free(&play.way);
    play.way = way;
}

void play_daily(App *app, Size size) {
    if (save_continue(&app->session, size, ORIGIN_DAILY, clock_daily_seed(), app->now))
        meet_game(app);
    else
        play_scramble(app, size, ORIGIN_DAILY, clock_daily_seed());
}

static void record_win(App *app) {
    Game *game = &app->session.game;
    Records *records = store_records(app->store, true);
    game->marks[MARK_RETRY] |= records_have_seen(records, game);
    game->moves.count = game->played;
    Solve solve = {*game, clock_date(), play.assist.par};
    store_record(app->store, &solve);
    Stats before = *records_stats(records, game->start.size);
    solve.game.moves = (Moves){0};
    if (moves_append(&solve.game.moves, &game->moves))
        records_add(records, solve);
    else
        game_free(&solve.game);
    play.new_bests = stats_new_bests(&before, records_stats(records, game->start.size));
    play.cheered_by = app->now + CHEER_TIME;
}

static void after_change(App *app, bool changed) {
    if (!changed)
        return;
    app->is_unsaved = true;
    assist_follow(&play.assist, &app->session.game.board);
    if (game_is_won(&app->session.game))
        record_win(app);
}

static void slide(App *app, Direction direction, int count) {
    while (count-- > 0)
        after_change(app, game_move(&app->session.game, direction, app->now));
}

static void move_once(App *app) {
    slide(app, app_direction(app), 1);
}

static void move_to_wall(App *app) {
    slide(app, app_direction(app), SIDE_MAX);
}

static void move_to_click(App *app) {
    Direction direction = UP;
    int count = app_clicked_moves(app, &app->session.game.board, &direction);
    slide(app, direction, count);
}

static void undo(App *app) {
    after_change(app, game_undo(&app->session.game, app->now));
}

static void redo(App *app) {
    after_change(app, game_redo(&app->session.game, app->now));
}

static void restart(App *app) {
    game_restart(&app->session.game);
    note_guide(app);
    assist_free(&play.assist);
}

static void scramble_anew(App *app) {
    play_scramble(app, app->session.game.board.size, app->session.settings.depth,
                  clock_fresh_seed());
    play.scrambled_by =
        app->now + (int64_t)SCRAMBLE_PACE * min_int(play.way.count, SCRAMBLE_MOVES_SHOWN);
}

static void take_position(App *app) {
    Game *game = &app->session.game;
    Game puzzle = game_from(&game->board, ORIGIN_BY_HAND);
    game_restart(game); // the sliding lives on as the puzzle, and need not be kept
    play_begin(app, puzzle);
}

static void slide_freely(App *app) {
    play_freely(app, app->session.game.board.size);
}

static void open_daily(App *app) {
    play_daily(app, app->session.game.board.size);
}

static void bring_back(App *app) {
    if (app->session.shelved == 0) {
        app->notice = message("No unfinished game has been set aside.");
        return;
    }
    save_bring_back(&app->session, 0, app->now);
    meet_game(app);
    app->notice =
        message("Brought back.%s",
                app->session.shelved > 0 ? " " ACCENT("b") " again for the next one." : "");
}

static void flip_arrows(App *app) {
    Notation *arrows = &app->session.settings.arrows;
    *arrows = *arrows == NOTATION_BLANK ? NOTATION_TILE : NOTATION_BLANK;
    app->notice = message("Arrows now move the " STRONG("%s") ".", NOTATION_NAMES[*arrows]);
}

static void change_depth(App *app) {
    Origin *depth = &app->session.settings.depth;
    *depth = *depth == ORIGIN_FULL ? ORIGIN_EASY : (Origin)(*depth + 1);
    app->notice = message("Scramble depth: " STRONG("%s") ". " ACCENT("s") " scrambles.",
                          ORIGIN_NAMES[*depth]);
}

static void flip_invariant(App *app) {
    app->session.settings.invariant = !app->session.settings.invariant;
}

static void flip_guide(App *app) {
    app->session.settings.guide = !app->session.settings.guide;
    note_guide(app);
    if (goal_is_standard(&app->session.game.board))
        app->notice = message("The guide is %s.",
                              app->session.settings.guide ? "on, for your next scramble" : "off");
}

static void play_moves_due(App *app) {
    for (Direction move; assist_move_due(&play.assist, app, &move);)
        slide(app, move, 1);
}

static void hint(App *app) {
    if (play.assist.aid == AID_HINT)
        play.assist.owed++;
    else
        assist_begin(&play.assist, AID_HINT, app);
    play_moves_due(app);
}

static void auto_solve(App *app) {
    assist_begin(&play.assist, AID_AUTO, app);
}

static void show_stage(App *app) {
    assist_begin(&play.assist, AID_STAGE, app);
}

static void review(App *app) {
    if (game_is_won(&app->session.game))
        review_open(app, &app->session.game);
    else
        app->notice = message("Review comes after a win. " ACCENT("R") " has your earlier solves.");
}

static bool is_unsolved(const App *app) {
    return !goal_is_standard(&app->session.game.board);
}

static bool is_won(const App *app) {
    return game_is_won(&app->session.game);
}

static bool is_sliding(const App *app) {
    return app->session.game.origin == ORIGIN_FREE && is_unsolved(app);
}

static bool is_at_rest(const App *app) {
    return !is_unsolved(app) && !is_won(app);
}

static const Binding KEYS[] = {
    {.help = "Play"},
    {{ARROW_KEYS}, "←↑↓→", "move blank", "move; so do h j k l", move_once, app_arrows_move_blank},
    {{ARROW_KEYS}, "←↑↓→", "move tile", NULL, move_once, app_arrows_move_tile},
    {{SHIFTED_ARROW_KEYS}, "Shift", NULL, "with those, slide several", move_to_wall, NULL},
    {{PRESS_CLICK}, "click", NULL, "slide tiles to the blank", move_to_click, NULL},
    {{'i'}, "i", NULL, "arrows move blank or tile", flip_arrows, NULL},
    {{'u'}, "u", NULL, "undo", undo, NULL},
    {{'U'}, "U", NULL, "redo", redo, NULL},
    {{'r'}, "r", NULL, "restart this puzzle", restart, NULL},
    {{'p'}, "p", NULL, "pause", pause_open, NULL},
    {.help = "Choose a puzzle"},
    {{'s', ' '}, "s", "scramble", "scramble; so does Space", scramble_anew, NULL},
    {{'d'}, "d", NULL, "depth: easy, medium, full", change_depth, NULL},
    {{'z'}, "z", NULL, "size, 2x2 to 10x10", size_open, NULL},
    {{PRESS_ENTER}, "Enter", NULL, "solve what you slid freely", take_position, is_sliding},
    {{PRESS_ENTER}, "Enter", NULL, "after a win, slide freely", slide_freely, is_won},
    {{'D'}, "D", NULL, "the daily puzzle", open_daily, NULL},
    {{'b'}, "b", NULL, "bring back an earlier game", bring_back, NULL},
    {{'f'}, "f", NULL, "share with a friend", share_open, NULL},
    {.help = "Understand"},
    {{'c'}, "c", "check", "check a layout", checker_open, NULL},
    {{'e'}, "e", NULL, "explain this board", verdict_open_on_game, NULL},
    {{'n'}, "n", NULL, "show the invariant", flip_invariant, NULL},
    {{'t'}, "t", "lessons", NULL, lessons_open, is_at_rest},
    {{'t'}, "t", NULL, "lessons", lessons_open, NULL},
    {.help = "Improve"},
    {{PRESS_TAB}, "Tab", "hint", "hint; again plays it", hint, is_unsolved},
    {{'u'}, "u", "undo", NULL, undo, is_unsolved},
    {{'g'}, "g", NULL, "guide to the hand method", flip_guide, NULL},
    {{'G'}, "G", NULL, "show the guide's stage", show_stage, is_unsolved},
    {{'a'}, "a", NULL, "auto-solve", auto_solve, is_unsolved},
    {{'v'}, "v", "review", NULL, review, is_won},
    {{'v'}, "v", NULL, "review a solve", review, NULL},
    {{'R'}, "R", "records", NULL, records_open, is_won},
    {{'R'}, "R", NULL, "records", records_open, NULL},
    END_OF_KEYS,
};

// Any key ends an animation. One that stops auto-solve does no more, unless it leaves the game.
static bool interrupt(App *app) {
    int code = app->key.code;
    Aid aid = play.assist.aid;
    play.scrambled_by = 0;
    if (code != PRESS_TAB || aid != AID_HINT)
        assist_begin(&play.assist, AID_NONE, app);
    return (aid == AID_AUTO || aid == AID_STAGE) && code != 'q' && code != 's';
}

static void update(App *app) {
    enum { TENTH = 100 };
    assist_update(&play.assist, app);
    play_moves_due(app);
    assist_update(&play.assist, app); // the question may have changed with the board
    if (app->now < play.scrambled_by || app->now < play.cheered_by)
        app_wake_at(app, app->now + SCRAMBLE_PACE);
    if (app->session.game.running)
        app_wake_at(app, app->now + TENTH - game_time(&app->session.game, app->now) % TENTH);
}

static bool draw(App *app, Rect body) {
    return play_view_draw(&play, app, body);
}

static void caption(const App *app, Text *text) {
    play_view_caption(&play, app, text);
}

static const Screen SCREEN_PLAY = {
    .keys = KEYS,
    .shows_game = true,
    .intercept = interrupt,
    .update = update,
    .draw = draw,
    .caption = caption,
    .corner = play_view_corner,
};

void play_open(App *app) {
    app_open(app, &SCREEN_PLAY);
    meet_game(app);
}
