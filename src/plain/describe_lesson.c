#include "describe_lesson.h"

#include "describe.h"

static void say_status(const LessonRun *run, Text *reply) {
    const AidedGame *aided = &run->aided;
    Moves path = lesson_run_path(run);
    Text status = {0};
    lesson_run_write_status(run, false, &status);
    describe_compactly(&status, reply);
    if (lesson_run_task_is_done(run) && run->page->success)
        text_add(reply, KEY("accept") " goes on.\n");
    else if (aided->aid == AID_HINT)
        return;
    else if (aided_follows_guide(aided))
        describe_guide(&aided->guide, &aided->game.board, lesson_run_level(run), reply);
    else if (aided->is_guide_on)
        describe_path(&aided->game.board, &path, reply);
}

void describe_lesson_page(const LessonRun *run, Text *reply) {
    static const Action OFFERED[] = {ACTION_ANSWER_YES, ACTION_ANSWER_NO, ACTION_HINT,
                                     ACTION_GUIDE,      ACTION_SHOW_ME,   ACTION_ACCEPT};
    Text text = {0};
    text_add(reply, "%s", run->lesson.title);
    if (run->lesson.page_count > 1)
        text_add(reply, ", page %d of %d", run->page_index + 1, run->lesson.page_count);
    text_add(reply, ".\n");
    lesson_run_write(run, &text);
    describe_compactly(&text, reply);
    describe_board(&run->aided.game.board, reply);
    say_status(run, reply);
    text_add(reply, "Type moves");
    for (int i = 0; i < COUNT_OF(OFFERED); i++)
        if (lesson_run_can(run, OFFERED[i]))
            text_add(reply, ", " KEY("%s"), ACTION_INFO[OFFERED[i]].name);
    text_add(reply, " or " KEY("back") ".\n");
}

void describe_lesson_step(const LessonRun *run, Text *reply) {
    LessonRun with_keys = *run;
    with_keys.aided.guidance = GUIDANCE_KEYS;
    say_status(&with_keys, reply);
    if (reply->length == 0)
        text_add(reply, "This page has nothing to solve.\n");
}

// A panel is read again when it has changed, but a drill's count of moves only at the end.
static bool has_news_in_panel(const LessonRun *run, Action action) {
    if (run->page->panel == PANEL_QUIZ)
        return action == ACTION_ANSWER_YES || action == ACTION_ANSWER_NO;
    return run->page->panel != PANEL_DRILL || lesson_run_task_is_done(run);
}

void describe_lesson_turn(const LessonRun *run, Action action, Outcome outcome, Text *reply) {
    if (outcome.is_new_board) {
        describe_lesson_page(run, reply);
        return;
    }
    if (action == ACTION_SHOW_ME)
        text_add(reply, "From the start: ");
    describe_slides(&run->aided.game, outcome.moves, reply);
    Text panel = {0};
    if (has_news_in_panel(run, action))
        lesson_run_write_panel(run, &panel);
    describe_compactly(&panel, reply);
    text_add(reply, "%s", outcome.notice.text);
    end_line(reply);
    // A guide that follows a demo has no steps, so it speaks after every move.
    bool follows_demo = !aided_follows_guide(&run->aided);
    if (action != NO_ACTION || outcome.has_guide_news || follows_demo ||
        lesson_run_task_is_done(run))
        say_status(run, reply);
}
