// What a lesson says, in the same words for every front end.
#include "fifteen/base/date.h"
#include "fifteen/board/explain.h"
#include "fifteen/game/status.h"
#include "fifteen/learn/lesson_run.h"
#include "fifteen/solver/hand_words.h"

static void add_orders(const LessonRun *run, Text *text) {
    unsigned orders = exercise_orders_made(&run->game);
    for (int made = 1; made >= 0; made--) {
        text_add(text, made ? QUIET("Made    ") : QUIET("Missing "));
        for (int i = 0; i < ORDERS; i++)
            if ((int)(orders >> i & 1) == made)
                text_add(text, made ? " " GOOD("%s") : " %s", ORDER_NAMES[i]);
        text_add(text, "\n");
    }
}

static void add_swaps(const LessonRun *run, Text *text) {
    Swaps swaps = solvability_swaps(&run->game.board, &run->map.goal);
    text_add(text, "%s + blank's distance %d: " STRONG("%s") "\n",
             text_count((size_t)swaps.count, "swap").text, swaps.distance,
             explain_parity(swaps.count + swaps.distance));
}

static void add_quiz(const LessonRun *run, Text *text) {
    const Board *board = &run->game.board;
    const Board *goal = &run->map.goal;
    if (run->is_answered) {
        text_add(text, "%s It is %s.\n\n", run->was_right ? GOOD("Right!") : BAD("Wrong."),
                 explain_verdict(solvability_reachable(board, goal)));
        explain_counts(board, size_cells(board->size), text);
        text_add(text, "%s.\n\n" KEY("try-board") " lets you try to solve it.\n\n",
                 explain_reason(board, goal).text);
    } else {
        text_add(text, QUIET("%s") "\n\n", explain_rule(goal).text);
    }
    text_add(text, STRONG("Score: %d of %d") "\n", run->tally.right, run->tally.rounds);
}

static Message drill_task(const LessonRun *run) {
    DrillKind kind = run->lesson.drill.kind;
    const uint8_t *tile = run->exercise.lit;
    Message tiles = {""};
    for (; tile[kind == DRILL_JOIN] != BLANK; tile++)
        message_append(&tiles, kind <= DRILL_STUCK ? (tile[1] == BLANK ? " and " : ", ") : "-",
                       message("%d", *tile).text);
    if (kind == DRILL_JOIN)
        return message("Join %d to the tail of the snake %s", *tile, tiles.text);
    return message(kind == DRILL_DRIVE ? "Drive the snake %s home" : "Bring %s home", tiles.text);
}

static void add_drill(const LessonRun *run, Text *text) {
    const Tally *tally = &run->tally;
    text_add(text, QUIET("%-12s") STRONG("%d") "\n" QUIET("%-12s") "%d\n",
             run->was_shown ? "Moves shown" : "Your moves", run->game.played,
             drill_is_shortest(run->lesson.drill) ? "Fewest" : "To match",
             run->exercise.demo.count);
    if (!run->was_shown && play_setting(run->play, SETTING_CLOCK))
        text_add(text, QUIET("%-12s") "%s\n", "Time",
                 time_write(game_time(&run->game, run->now), lesson_run_is_done(run) ? 3 : 1).text);
    if (tally->rounds > 0)
        text_add(text,
                 "\n%s done unaided, %d in as few moves.\nIn all, %d moves against %d.\n"
                 "Best time %s.\n",
                 text_count((size_t)tally->rounds, "position").text, tally->right, tally->moves,
                 tally->demo_moves, time_write(tally->best_time, 3).text);
}

void lesson_run_write_panel(const LessonRun *run, Text *text) {
    Panel panel = run->page->panel;
    if (panel == PANEL_INVARIANT)
        explain_inversions_total(&run->game.board, text);
    else if (panel == PANEL_ORDERS)
        add_orders(run, text);
    else if (panel == PANEL_SWAPS)
        add_swaps(run, text);
    else if (panel == PANEL_QUIZ)
        add_quiz(run, text);
    else if (panel == PANEL_DRILL)
        add_drill(run, text);
}

void lesson_run_write(const LessonRun *run, Text *text) {
    if (run->page->panel == PANEL_DRILL)
        text_add(text, "%s, in as few moves as you can.\n\n", drill_task(run).text);
    else if (!run->is_answered)
        text_add(text, "%s\n\n", run->page->text);
    lesson_run_write_panel(run, text);
}

static void add_success(const LessonRun *run, Text *text) {
    Message moves = text_count((size_t)run->game.played, "move");
    if (run->was_shown && run->lesson.drill.size.width > 0)
        text_add(text, "That was %s. " KEY("restart") " lets you try it.", moves.text);
    else if (!run->page->success)
        text_add(text, GOOD("Done in %s.") " " KEY("accept") " gives another position.",
                 moves.text);
    else
        text_add(text, GOOD("%s"), run->page->success);
    if (!run->page->layout && run->page->success)
        text_add(text, " That took %s.", moves.text);
}

static void add_guide(const LessonRun *run, Text *text) {
    Message remark = guide_remark(&run->guide, run->guidance, ACTION_UNDO);
    if (run->guide.moved_tile == BLANK)
        text_add(text, "%s%s", guide_advice(&run->guide, &run->map, run->guidance).text,
                 *remark.text ? " " : "");
    text_add(text, "%s", remark.text);
}

void lesson_run_write_status(const LessonRun *run, bool names_keys, Text *text) {
    Moves path = lesson_run_path(run);
    if (*run->notice.text)
        text_add(text, "%s", run->notice.text);
    else if (lesson_run_is_done(run))
        add_success(run, text);
    else if ((run->is_hinting || run->is_guided) && path.count == 0)
        text_add(text,
                 "You have left the way that this page can show. " KEY("restart") " starts again.");
    else if (run->is_hinting)
        text_add(text, STRONG("Hint:") " %s. " KEY("hint") " plays it.",
                 status_hint(run->play, &run->game.board, path.steps[0], names_keys).text);
    else if (run->is_showing && lesson_run_follows_guide(run))
        text_add(text, "Now: %s.", hand_step_title(&run->map, &run->guide.step).text);
    else if (run->is_guided && lesson_run_follows_guide(run))
        add_guide(run, text);
}
