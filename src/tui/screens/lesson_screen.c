// A lesson: pages of text, each beside a live board.
#include "screens.h"

#include "fifteen/base/clock.h"
#include "fifteen/learn/lesson_run.h"

static BoardView view_of(const App *app, const LessonRun *run) {
    const Board *board = &run->aided.game.board;
    BoardView view = app_board_view(app, board, &run->aided.map.goal);
    Guidance level = lesson_run_level(run);
    Moves path = lesson_run_path(run);
    bool shows_guide = level != GUIDANCE_SILENT && aided_follows_guide(&run->aided);
    if (shows_guide) {
        board_view_show_guide(&view, board, &run->aided.guide, level);
    } else if (run->exercise.lit[0] != BLANK && !lesson_run_task_is_done(run)) {
        board_view_make_plain(&view);
        for (const uint8_t *tile = run->exercise.lit; *tile != BLANK; tile++)
            board_view_mark(&view, *tile, LOOK_CHOSEN);
    }
    if (level <= GUIDANCE_WAY)
        board_view_show_path(&view, board, &path);
    else if (run->aided.aid == AID_HINT && path.count > 0)
        board_view_show_hint(&view, board, path.steps[0]);
    return view;
}

static void add_footer(Page *page, const LessonRun *run) {
    footer_add(&page->footer, ACTION_ANSWER_YES, "solvable");
    footer_add(&page->footer, ACTION_ANSWER_NO, "not");
    footer_add(&page->footer, ACTION_ACCEPT,
               run->exercise.task == TASK_NONE || lesson_run_task_is_done(run) ? "next" : "skip");
    footer_add(&page->footer, ACTION_TRY_BOARD, "try it");
    if (run->aided.game.played == 0)
        footer_add_moves(&page->footer);
    footer_add(&page->footer, ACTION_UNDO, "undo");
    footer_add(&page->footer, ACTION_HINT, "hint");
    footer_add(&page->footer, ACTION_SHOW_ME, "show me");
    footer_add(&page->footer, ACTION_RESTART, "reset");
    footer_add(&page->footer, ACTION_GUIDE, "guide");
}

static void draw(Page *page, const void *state) {
    const LessonRun *run = state;
    BoardView view = view_of(page->app, run);
    Moves path = lesson_run_path(run);
    Text text = {0};
    Text caption = {0};
    lesson_run_write(run, &text);
    lesson_run_write_status(run, true, &caption);
    if (lesson_run_level(run) == GUIDANCE_KEYS) {
        text_add(&caption, "%s", caption.length > 0 ? "\n" : "");
        arrows_write(&path, view.arrows, &caption);
    }
    page_words(page, page_board(page, &view), &text, text_string(&caption));
    text_free(&caption);
    page->title = run->lesson.title;
    if (run->lesson.page_count > 1)
        page->corner = message("%d/%d", run->page_index + 1, run->lesson.page_count);
    add_footer(page, run);
}

static bool can(const App *app, const void *state, Action action) {
    (void)app;
    return lesson_run_can(state, action);
}

static bool act(App *app, void *state, Action action) {
    LessonRun *run = state;
    if (action == ACTION_TRY_BOARD) {
        app_hear(app, play_choose_layout(app->play, &run->aided.game.board, &run->aided.map.goal));
        app_close_all(app);
        return true;
    }
    app_hear(app, lesson_run_act(run, action, app->host.now));
    if (action == ACTION_ANSWER_YES || action == ACTION_ANSWER_NO)
        app->scroll = 0;
    if (run->is_over)
        menu_move_on(app);
    return !action_is(action, KIND_COMMON);
}

static void slide_to(App *app, void *state, int cell) {
    app_hear(app, lesson_run_slide_to(state, cell, app->host.now));
}

static int64_t update(App *app, void *state) {
    enum { CLOCK_PACE = 100 }; // milliseconds
    LessonRun *run = state;
    app_hear(app, lesson_run_update(run, app->host.now));
    int64_t tick = run->aided.game.running ? app->host.now + CLOCK_PACE : NEVER;
    return min_int64(aided_due(&run->aided), tick);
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
                                  .draw = draw,
                                  .has_caption = true};
    LessonRun *run = app_open(app, &SCREEN);
    lesson_run_start(run, lesson, app->play, clock_fresh_seed());
    app_show_board(app, &run->aided.game.board);
}
