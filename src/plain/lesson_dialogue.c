#include "lesson_dialogue.h"

#include "describe.h"

#include <string.h>

static const Lesson *listed(bool is_drill, int index) {
    if (is_drill)
        return index < DRILL_COUNT ? &DRILLS[index] : NULL;
    return lesson_at(index);
}

void lesson_dialogue_list(const Play *play, bool are_drills, Text *reply) {
    uint32_t done = play_save(play)->lessons_done;
    const Lesson *lesson;
    for (int i = 0; (lesson = listed(are_drills, i)); i++)
        text_add(reply, "%d. %s%s: %s\n", i + 1, lesson->title,
                 lesson_is_done(lesson, done) ? ", done" : "", lesson->summary);
    if (are_drills)
        text_add(reply, "To open one, type for example: drill 1\n");
    else
        text_add(reply, "Type lesson for the next, which is %s, or for example: lesson 2\n",
                 lesson_next(done)->title);
}

const Lesson *lesson_dialogue_find(const Play *play, bool is_drill, const char *words) {
    uint64_t number = 0;
    const Lesson *lesson;
    if (!*words)
        return is_drill ? NULL : lesson_next(play_save(play)->lessons_done);
    if (text_to_number(words, INT8_MAX, &number))
        return number > 0 ? listed(is_drill, (int)number - 1) : NULL;
    for (int i = 0; (lesson = listed(is_drill, i)) && !strcasestr(lesson->title, words); i++)
        continue;
    return lesson;
}

static void say_status(const LessonRun *run, Text *reply) {
    Moves path = lesson_run_path(run);
    lesson_run_write_status(run, false, reply);
    end_line(reply);
    if (lesson_run_is_done(run) && run->page->success)
        text_add(reply, KEY("accept") " goes on.\n");
    else if (!run->is_hinting && lesson_run_follows_guide(run))
        describe_guide(&run->guide, &run->game.board, lesson_run_level(run), reply);
    else if (!run->is_hinting && run->is_guided)
        describe_path(&run->game.board, &path, reply);
}

// The full screen lines its figures up, and sets paragraphs apart. Aloud, that is only silence.
static void say_compactly(Text *text, Text *reply) {
    const char *words = text_string(text);
    for (const char *at = words; *at; at++)
        if (at == words || *at != at[-1] || !strchr(" \n", *at))
            text_add_bytes(reply, at, 1);
    end_line(reply);
    text_free(text);
}

void lesson_dialogue_say_page(const LessonRun *run, Text *reply) {
    static const Action OFFERED[] = {ACTION_ANSWER_YES, ACTION_ANSWER_NO, ACTION_HINT,
                                     ACTION_GUIDE,      ACTION_SHOW_ME,   ACTION_ACCEPT};
    Text text = {0};
    text_add(reply, "%s", run->lesson.title);
    if (run->lesson.page_count > 1)
        text_add(reply, ", page %d of %d", run->index + 1, run->lesson.page_count);
    text_add(reply, ".\n");
    lesson_run_write(run, &text);
    say_compactly(&text, reply);
    describe_board(&run->game.board, reply);
    say_status(run, reply);
    text_add(reply, "Type moves");
    for (int i = 0; i < COUNT_OF(OFFERED); i++)
        if (lesson_run_can(run, OFFERED[i]))
            text_add(reply, ", " KEY("%s"), ACTION_INFO[OFFERED[i]].name);
    text_add(reply, " or " KEY("back") ".\n");
}

void lesson_dialogue_say_step(LessonRun *run, int64_t now, Text *reply) {
    Guidance level = run->guidance;
    if (!run->is_guided)
        lesson_run_act(run, ACTION_GUIDE, now);
    run->guidance = GUIDANCE_KEYS;
    run->is_hinting = false;
    say_status(run, reply);
    run->guidance = level;
    if (reply->length == 0)
        text_add(reply, "This page has nothing to solve.\n");
}

// A panel is read again when it has changed, but a drill's count of moves only at the end.
static bool has_news_in_panel(const LessonRun *run, Action action) {
    if (run->page->panel == PANEL_QUIZ)
        return action == ACTION_ANSWER_YES || action == ACTION_ANSWER_NO;
    return run->page->panel != PANEL_DRILL || lesson_run_is_done(run);
}

void lesson_dialogue_play(LessonRun *run, Action action, const Moves *moves, int64_t now,
                          Text *reply) {
    Board before = action == ACTION_SHOW_ME ? run->exercise.start : run->game.board;
    int first_event = action == ACTION_SHOW_ME ? 0 : run->game.attempt.count;
    Message remark = guide_remark(&run->guide, run->guidance, ACTION_UNDO);
    Text panel = {0};
    if (action != NO_ACTION)
        lesson_run_act(run, action, now);
    for (int i = 0; i < moves->count; i++)
        lesson_run_act(run, ACTION_MOVES[notation_turn(play_arrows(run->play), moves->steps[i])],
                       now);
    while (run->is_showing)
        lesson_run_update(run, run->next_move);
    if (run->is_over)
        return;
    if (action == ACTION_ACCEPT || action == ACTION_PREVIOUS_PAGE || action == ACTION_RESTART) {
        lesson_dialogue_say_page(run, reply);
        return;
    }
    describe_slides(&run->game, before, first_event, reply);
    if (has_news_in_panel(run, action))
        lesson_run_write_panel(run, &panel);
    say_compactly(&panel, reply);
    if (action != NO_ACTION || run->guide.done == 0 || lesson_run_is_done(run) ||
        strcmp(remark.text, guide_remark(&run->guide, run->guidance, ACTION_UNDO).text) != 0)
        say_status(run, reply);
}
