#include "play_screen.h"

#include "tui/widgets/invariant.h"
#include "tui/widgets/page.h"

#include "fifteen/puzzle/solvability.h"
#include "fifteen/puzzle/stage.h"
#include "fifteen/solver/hand.h"

#include <inttypes.h>
#include <stdio.h>

enum { WIDE_PANEL = 24, NARROW_PANEL = 17, NARROW_BODY = 40, WIDE_BODY = 60 };

static Board board_on_show(const Play *play, const App *app) {
    Board board = app->session.game.board;
    int64_t unshown = (play->scrambled_by - app->now + SCRAMBLE_PACE - 1) / SCRAMBLE_PACE;
    for (int back = 1; back <= unshown && back <= play->way.count; back++)
        board_move(&board, direction_opposite(play->way.steps[play->way.count - back]));
    return board;
}

static void mark_stage(BoardView *view, const Board *board) {
    Board goal = goal_standard(board->size);
    GoalMap map = goal_map_for(&goal);
    Stage stage = stage_get(board->size, stage_current(&map, board));
    for (int i = 0; i < stage.count; i++) {
        int tile = stage.tiles[i];
        TileView *place = &view->tiles[tile - 1];
        if (place->is_home)
            continue;
        board_view_light(view, tile);
        snprintf(place->note, sizeof place->note, "for %d", tile % CELLS_MAX);
        snprintf(place->sign, sizeof place->sign, "•");
    }
}

// A wave of light crosses the board, and leaves every tile bright.
static void cheer(BoardView *view, int64_t time_left) {
    Size size = view->size;
    int64_t crest = (CHEER_TIME - time_left) * (size.width + size.height) / CHEER_TIME;
    for (int cell = 0; cell < size_cells(size); cell++) {
        int diagonal = cell_distance(size, 0, cell);
        view->tiles[cell].is_lit = diagonal == crest;
        view->tiles[cell].is_home = diagonal > crest || theme_palette() == PALETTE_NONE;
    }
}

static BoardView picture_on_show(const Play *play, const App *app) {
    Board board = board_on_show(play, app);
    BoardView view = board_view_of(&board);
    Direction move;
    if (game_is_won(&app->session.game))
        cheer(&view, play->cheered_by > app->now ? play->cheered_by - app->now : 0);
    else if (assist_hint(&play->assist, &move))
        board_view_show_move(&view, &board, move);
    else if (app->session.settings.guide)
        mark_stage(&view, &board);
    return view;
}

static void add_score(const Play *play, const App *app, bool as_lines, Text *text) {
    const Game *game = &app->session.game;
    int width = as_lines ? 6 : 0;
    const char *end = as_lines ? "\n" : "  ";
    text_add(text, QUIET("%-*s ") STRONG("%d"), width, "Moves", game->played);
    if (game->origin != ORIGIN_FREE)
        text_add(text, "%s" QUIET("%-*s ") STRONG("%s"), end, width, "Time",
                 time_write(game_time(game, app->now), game_is_won(game) ? 3 : 1).text);
    if (play->assist.par != UNKNOWN)
        text_add(text, "%s" QUIET("%-*s ") "%d", end, width, "Par", play->assist.par);
    else if (as_lines && game->origin != ORIGIN_FREE)
        text_add(text, "\n");
    text_add(text, "\n");
}

static void add_records(const App *app, bool with_seed, Text *text) {
    const Game *game = &app->session.game;
    const Records *records = store_records(app->store, false);
    const Stats *stats = records ? records_stats(records, game->start.size) : NULL;
    if (stats && stats->counted > 0) {
        text_add(text, "\n" QUIET("Best   ") "%s\n" QUIET("Fewest ") "%s\n",
                 time_write(stats->best_time, 3).text,
                 text_count((size_t)stats->fewest_moves, "move").text);
        for (int i = 0; i < 2 && stats->counted >= AVERAGE_SPANS[i]; i++)
            text_add(text, QUIET("ao%-5d") "%s\n", AVERAGE_SPANS[i],
                     time_write(stats->average[i], 3).text);
    }
    if (with_seed && origin_is_full(game->origin))
        text_add(text, "\n" QUIET("Seed   %" PRIu64) "\n", game->seed);
}

static bool draw_with_panel(const Play *play, App *app, Rect body, const BoardView *view) {
    bool is_wide = body.width >= WIDE_BODY;
    int width = is_wide ? WIDE_PANEL : NARROW_PANEL;
    Grid trial;
    bool has_room = is_wide || (body.width >= NARROW_BODY && !app->session.settings.invariant);
    if (!has_room || !grid_fit(view->size, page_room_beside(body, width), &trial) ||
        trial.scale.columns < 4)
        return false;
    Text text = {0};
    add_score(play, app, true, &text);
    if (app->session.settings.invariant) {
        text_add(&text, "\n");
        invariant_write(&app->session.game.board, &text);
    }
    add_records(app, is_wide, &text);
    Rect pane =
        page_board_and_pane(app, body, view, width, rich_text_height(text_string(&text), width));

    rich_text_draw(pane, text_string(&text));
    text_free(&text);
    return true;
}

bool play_view_draw(const Play *play, App *app, Rect body) {
    BoardView view = picture_on_show(play, app);
    if (draw_with_panel(play, app, body, &view))
        return true;
    Text text = {0};
    add_score(play, app, false, &text);
    if (app->session.settings.invariant)
        text_add(&text, "%s", invariant_line(&app->session.game.board).text);
    int rows = rich_text_height(text_string(&text), body.width);
    rich_text_draw_centred(body, text_string(&text));
    text_free(&text);
    if (!grid_fit(view.size, (Rect){body.top + rows, body.left, body.height - rows, body.width},
                  &app->grid))
        return false;
    board_view_draw(&view, &app->grid);
    return true;
}

static void add_result(const Play *play, const Game *game, Text *text) {
    const char *objection = records_exclusion_reason(game);
    text_add(text, GOOD("Solved") " in " STRONG("%s") "! ", time_write(game->elapsed, 3).text);
    if (play->assist.par == UNKNOWN)
        text_add(text, "%s.\n", text_count((size_t)game->played, "move").text);
    else
        text_add(text, "Moves: you %d, best possible %d.\n", game->played, play->assist.par);
    if (objection)
        text_add(text, QUIET("Not counted in the records: %s."), objection);
    else if (*play->new_bests.text)
        text_add(text, ACCENT("New best:") " %s.", play->new_bests.text);
}

void play_view_caption(const Play *play, const App *app, Text *text) {
    const Game *game = &app->session.game;
    Board goal = goal_standard(game->board.size);
    GoalMap map = goal_map_for(&goal);
    HandStep step;
    if (game_is_won(game))
        add_result(play, game, text);
    else if (play->assist.aid != AID_NONE)
        assist_caption(&play->assist, &game->board, text);
    else if (goal_is_standard(&game->board))
        text_add(text, "Press " ACCENT("s") " to scramble, or slide the tiles freely.%s",
                 app->session.shelved > 0 ? "\n" ACCENT("b") " brings back an unfinished game."
                                          : "");
    else if (app->session.settings.guide && hand_next_step(&map, &game->board, NULL, &step))
        text_add(text, STRONG("Guide: %s.") " %s " ACCENT("G") " shows how.",
                 stage_name(&map, step.stage).text, hand_step_advice(&map, &step).text);
    else if (game->origin == ORIGIN_FREE)
        text_add(text, ACCENT("Enter") " makes this position the puzzle.");
    else if (!parity_solvable(&game->board))
        text_add(text, "No moves can solve this layout: " ACCENT("e") " shows why.");
    else if (!game->running)
        text_add(text, QUIET("The clock %s with your %s move."),
                 game->elapsed > 0 ? "goes on" : "starts", game->elapsed > 0 ? "next" : "first");
}

Message play_view_corner(const App *app) {
    const Game *game = &app->session.game;
    Message size = page_size_words(game->board.size);
    if (!parity_solvable(&game->board))
        return message(BAD("unsolvable") "  %s", size.text);
    if (game->origin == ORIGIN_FREE)
        return size;
    Message kind = message("%s", ORIGIN_NAMES[game->origin]);
    if (game->marks[MARK_ASSISTED] || game->marks[MARK_RETRY])
        kind = message("%s, %s", kind.text,
                       MARK_NAMES[game->marks[MARK_ASSISTED] ? MARK_ASSISTED : MARK_RETRY]);
    return message(QUIET("%s") "  %s", kind.text, size.text);
}
