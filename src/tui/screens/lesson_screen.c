// A lesson: pages of text, each beside a live board.
#include "screens.h"

#include "fifteen/base/clock.h"
#include "fifteen/learn/lesson_run.h"

static bool draw(const App *app, const void *state, Frame *frame) {
    const LessonRun *run = state;
    BoardView view = app_view(app, &run->board, &run->map.goal);
    Moves path = lesson_run_path(run);
    if (lesson_run_step(run))
        board_view_show_step(&view, lesson_run_step(run));
    for (int cell = 0; cell < size_cells(view.size) && !lesson_run_step(run); cell++)
        view.tiles[cell].is_lit = lesson_run_lights(run, view.tiles[cell].tile);
    board_view_show_path(&view, &run->board, &path);
    Text text = {0};
    lesson_run_write(run, &text);
    page_board_and_text(app, frame, &view, &text);
    return true;
}

static void caption(const App *app, const void *state, Text *text) {
    (void)app;
    lesson_run_write_status(state, text);
}

static Message corner(const App *app, const void *state) {
    (void)app;
    const LessonRun *run = state;
    if (run->lesson.page_count == 1)
        return message(STRONG("%s"), run->lesson.title);
    return message(STRONG("%s") "  %d/%d", run->lesson.title, run->index + 1,
                   run->lesson.page_count);
}

static void footer(const App *app, const void *state, Footer *footer) {
    (void)app;
    (void)state;
    footer_add(footer, ACTION_ANSWER_YES, "solvable");
    footer_add(footer, ACTION_ANSWER_NO, "not");
    footer_add(footer, ACTION_ACCEPT, "next");
    footer_add(footer, ACTION_TRY_BOARD, "try it");
    footer_add(footer, ACTION_SHOW_ME, "show me");
    footer_add_moves(footer);
    footer_add(footer, ACTION_RESTART, "reset");
}

static bool can(const App *app, const void *state, Action action) {
    (void)app;
    return lesson_run_can(state, action);
}

static bool act(App *app, void *state, Action action) {
    LessonRun *run = state;
    if (action == ACTION_TRY_BOARD) {
        play_choose_layout(app->play, &run->board, &run->map.goal);
        app_close_all(app);
        return true;
    }
    lesson_run_act(run, action, (Notation)app_setting(app, SETTING_ARROWS), app->host.now);
    if (action == ACTION_ACCEPT || action == ACTION_PREVIOUS_PAGE || action == ACTION_ANSWER_YES ||
        action == ACTION_ANSWER_NO)
        app_forget_board(app);
    if (run->is_over)
        menu_move_on(app);
    return !action_is(action, KIND_COMMON);
}

static void slide_to(App *app, void *state, int cell) {
    (void)app;
    lesson_run_slide_to(state, cell);
}

static int64_t update(App *app, void *state) {
    return lesson_run_update(state, app->host.now);
}

static const Board *board(const App *app, const void *state) {
    (void)app;
    return &((const LessonRun *)state)->board;
}

static void close_lesson(void *state) {
    lesson_run_free(state);
}

void lesson_open(App *app, const Lesson *lesson) {
    static const Screen SCREEN = {.place = IN_LESSON,
                                  .state_size = sizeof(LessonRun),
                                  .can = can,
                                  .act = act,
                                  .slide_to = slide_to,
                                  .update = update,
                                  .close = close_lesson,
                                  .board = board,
                                  .draw = draw,
                                  .caption = caption,
                                  .footer = footer,
                                  .corner = corner};
    LessonRun *run = app_open(app, &SCREEN);
    lesson_run_start(run, lesson, clock_fresh_seed());
}
