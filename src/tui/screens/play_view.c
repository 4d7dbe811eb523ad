#include "play_screen.h"
#include "tui/page.h"
#include "tui/term/theme.h"
#include "tui/widgets/rich_text.h"

#include "fifteen/base/date.h"
#include "fifteen/board/explain.h"
#include "fifteen/board/goal.h"
#include "fifteen/game/play_words.h"

#include <string.h>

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
    play_words_guide(play, text);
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

static bool draw_guided(const App *app, Frame *frame, const BoardView *view) {
    Text text = {0};
    if (frame->body.height > 12 || frame->caption.length > 0)
        page_draw_caption(app, frame);
    add_guide(app, frame->body.height > 12, &text);
    add_score(app, false, &text);
    if (app_setting(app, SETTING_INVARIANT))
        add_invariant(play_board(app->play), false, &text);
    page_board_and_text(app, frame, view, &text);
    return size_valid(frame->grid.size);
}

// The row pitch that the board would have beside a panel, or 0 if it would be cramped.
static int pitch_beside(Size size, Rect body, int width) {
    Grid trial;
    return grid_fit(size, page_room_beside(body, width), &trial) && trial.scale.columns > 2
               ? trial.scale.row_pitch
               : 0;
}

// A tall board gets the caption's rows if that keeps its tiles apart.
static bool draw_with_panel(const App *app, Frame *frame, const BoardView *view) {
    bool is_wide = frame->body.width >= WIDE_BODY;
    int width = is_wide ? WIDE_PANEL : NARROW_PANEL;
    int pitch = pitch_beside(view->size, page_body_above_caption(app, frame), width);
    if (pitch == 0 ||
        (!is_wide && (frame->body.width < NARROW_BODY || app_setting(app, SETTING_INVARIANT))))
        return false;
    bool has_caption_beside =
        is_wide && pitch == 1 && pitch_beside(view->size, frame->body, width) > 1;
    Text text = {0};
    add_score(app, true, &text);
    if (app_setting(app, SETTING_INVARIANT))
        add_invariant(play_board(app->play), true, &text);
    add_records(app->play, &text);
    if (has_caption_beside)
        text_add(&text, "\n%s", text_string(&frame->caption));
    else
        page_draw_caption(app, frame);
    rich_text_draw(
        page_board_and_pane(frame, view, width, rich_text_height(text_string(&text), width)),
        text_string(&text));
    text_free(&text);
    return true;
}

static bool draw_under_score(const App *app, Frame *frame, const BoardView *view) {
    Text text = {0};
    page_draw_caption(app, frame);
    add_score(app, false, &text);
    if (app_setting(app, SETTING_INVARIANT))
        add_invariant(play_board(app->play), false, &text);
    int rows = rich_text_height(text_string(&text), frame->body.width);
    rich_text_draw_centred(frame->body, text_string(&text));
    text_free(&text);
    return page_board(frame, rect_below(frame->body, rows), view);
}

bool play_view_draw(const App *app, const void *state, Frame *frame) {
    BoardView view = view_on_show(app, state);
    Grid trial;
    if (aids_step(play_aids(app->play)) &&
        grid_fit(
            view.size,
            page_room_beside(page_body_above_caption(app, frame), page_pane_width(frame->body)),
            &trial))
        return draw_guided(app, frame, &view);
    if (aids_step(play_aids(app->play)) && frame->caption.length == 0)
        play_words_guide(app->play, &frame->caption);
    return draw_with_panel(app, frame, &view) || draw_under_score(app, frame, &view);
}

void play_view_caption(const App *app, const void *state, Text *text) {
    (void)state;
    const Game *game = play_game(app->play);
    play_words_status(app->play, text);
    if (app_setting(app, SETTING_MOUSE) == MOUSE_HOVER && game->attempt.count == 0 &&
        !app->hover.has_blank && !game_is_at_goal(game))
        text_add(text, "%s" QUIET("Point at the blank, and it follows the pointer."),
                 text->length > 0 ? "\n" : "");
}

Message play_view_corner(const App *app, const void *state) {
    (void)state;
    const Board *goal = play_goal(app->play);
    Message name = goal_kind(goal) == GOAL_CUSTOM
                       ? message("%s custom goal", size_write(goal->size).text)
                       : category_name(goal);
    if (!game_is_solvable(play_game(app->play)))
        return message(BAD("unsolvable") "  %s", name.text);
    return message(QUIET("%s") "  %s", play_words_kind(app->play).text, name.text);
}
