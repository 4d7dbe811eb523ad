// What a lesson says, in the same words for every front end.
#include "fifteen/base/date.h"
#include "fifteen/board/explain.h"
#include "fifteen/game/status.h"
#include "fifteen/learn/lesson_run.h"
#include "fifteen/solver/hand_words.h"

#include <string.h>

static void add_orders(const LessonRun *run, Text *text) {
    unsigned orders = exercise_orders_made(&run->aided.game);
    for (int made = 1; made >= 0; made--) {
        text_add(text, made ? QUIET("Made    ") : QUIET("Missing "));
        for (int i = 0; i < ORDERS; i++)
            if ((int)(orders >> i & 1) == made)
                text_add(text, made ? " " GOOD("%s") : " %s", ORDER_NAMES[i]);
        text_add(text, "\n");
    }
}

static void add_swaps(const LessonRun *run, Text *text) {
    Swaps swaps = solvability_swaps(&run->aided.game.board, &run->aided.map.goal);
    text_add(text, "%s + blank's distance %d: " STRONG("%s") "\n",
             text_count((size_t)swaps.count, "swap").text, swaps.distance,
             explain_parity(swaps.count + swaps.distance));
}

static void add_quiz(const LessonRun *run, Text *text) {
    const Board *board = &run->aided.game.board;
    const Board *goal = &run->aided.map.goal;
    if (run->is_scored) {
        text_add(text, "%s It is %s.\n\n", run->was_right ? GOOD("Right!") : BAD("Wrong."),
                 explain_verdict(solvability_reachable(board, goal)));
        explain_counts(board, size_cells(board->size), text);
        text_add(text, "%s.\n\n", explain_reason(board, goal).text);
    } else {
        text_add(text, QUIET("%s") "\n\n", explain_rule(goal).text);
    }
    text_add(text, STRONG("Score: %d of %d") "\n", run->tally.right, run->tally.rounds);
    if (run->tally.right < QUIZ_PASS_MARK)
        text_add(text, QUIET("%d right answers pass.") "\n", QUIZ_PASS_MARK);
}

static int count_tiles(const uint8_t *tiles) {
    return (int)strlen((const char *)tiles);
}

// `last_joint` goes before the last tile, and `joint` before the others.
static Message list_tiles(const uint8_t *tiles, int count, const char *joint,
                          const char *last_joint) {
    Message list = NO_MESSAGE;
    for (int i = 0; i < count; i++)
        message_append(&list, i + 1 < count ? joint : last_joint, message("%d", tiles[i]).text);
    return list;
}

static Message drill_task(const LessonRun *run) {
    const uint8_t *tiles = run->exercise.lit;
    int count = count_tiles(tiles);
    switch (run->lesson.drill.kind) {
    case DRILL_JOIN:
        return message("Join %d to the tail of the snake %s", tiles[count - 1],
                       list_tiles(tiles, count - 1, "-", "-").text);
    case DRILL_DRIVE:
        return message("Drive the snake %s home", list_tiles(tiles, count, "-", "-").text);
    default:
        return message("Bring %s home", list_tiles(tiles, count, ", ", " and ").text);
    }
}

static void add_drill(const LessonRun *run, Text *text) {
    const Tally *tally = &run->tally;
    const Settings *settings = play_view(run->play).settings;
    int64_t time = game_time(&run->aided.game, run->now);
    text_add(text, QUIET("%-12s") STRONG("%d") "\n" QUIET("%-12s") "%d\n",
             run->was_shown ? "Moves shown" : "Your moves", run->aided.game.played,
             drill_is_shortest(run->lesson.drill) ? "Fewest" : "To match",
             run->exercise.demo.count);
    if (!run->was_shown && settings->values[SETTING_CLOCK])
        text_add(text, QUIET("%-12s") "%s\n", "Time",
                 (lesson_run_task_is_done(run) ? settings_write_time(settings, time)
                                               : time_write(time, 1))
                     .text);
    if (tally->rounds > 0)
        text_add(text,
                 "\n%s done unaided, %d in as few moves.\nIn all, %d moves against %d.\n"
                 "Best time %s.\n",
                 text_count((size_t)tally->rounds, "position").text, tally->right, tally->moves,
                 tally->demo_moves, settings_write_time(settings, tally->best_time).text);
}

void lesson_run_write_panel(const LessonRun *run, Text *text) {
    Panel panel = run->page->panel;
    if (panel == PANEL_INVARIANT)
        explain_inversions_total(&run->aided.game.board, text);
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
    else if (!run->is_scored)
        text_add(text, "%s%s", run->page->text, run->page->panel == PANEL_NONE ? "" : "\n\n");
    lesson_run_write_panel(run, text);
}

static void add_success(const LessonRun *run, Text *text) {
    Message moves = text_count((size_t)run->aided.game.played, "move");
    if (run->was_shown && run->lesson.drill.size.width > 0)
        text_add(text, "That was %s. " KEY("restart") " lets you try it.", moves.text);
    else if (!run->page->success)
        text_add(text, GOOD("Done in %s.") " " KEY("accept") " gives another position.",
                 moves.text);
    else
        text_add(text, GOOD("%s"), run->page->success);
    if (run->was_shown && run->page->success)
        text_add(text, " " KEY("restart") " lets you do it yourself.");
    else if (!run->page->layout && run->page->success)
        text_add(text, " That took %s.", moves.text);
}

static void add_trap(const LessonRun *run, Text *text) {
    if (run->exercise.trap == TRAP_HOME_ALONE)
        text_add(text, BAD("%d is home alone.") " The two must go in together.", run->trapped_tile);
    else
        text_add(text, BAD("%d has come away from the snake.") " " KEY("undo") " goes back.",
                 run->trapped_tile);
}

// The text of an OPENS_WITH_WAY page describes the first step, so the guide is silent until the
// second.
static bool has_guide_words(const LessonRun *run) {
    const AidedGame *aided = &run->aided;
    if (!aided_follows_guide(aided))
        return false;
    bool is_said = run->page->guide == OPENS_WITH_WAY && aided->guide.began_at == 0;
    return aided->guide.moved_tile != BLANK || (aided->is_guide_on && !is_said);
}

void lesson_run_write_status(const LessonRun *run, bool names_keys, Text *text) {
    const AidedGame *aided = &run->aided;
    Moves path = lesson_run_path(run);
    bool wants_way = aided->aid == AID_HINT || aided->is_guide_on;
    if (lesson_run_task_is_done(run))
        add_success(run, text);
    else if (wants_way && path.count == 0)
        text_add(text,
                 "You have left the way that this page can show. " KEY("restart") " starts again.");
    else if (aided->aid == AID_HINT)
        text_add(text, STRONG("Hint:") " %s. " KEY("hint") " plays it.",
                 status_hint(play_view(run->play).settings, &aided->game.board, path.steps[0],
                             names_keys)
                     .text);
    else if (aided->aid == AID_AUTO && aided_follows_guide(aided))
        text_add(text, STRONG("%s"), hand_step_advice(&aided->map, &aided->guide.step).text);
    else if (run->trapped_tile != BLANK && aided->guide.moved_tile == BLANK)
        add_trap(run, text);
    else if (has_guide_words(run))
        status_write_guide(aided, aided->guidance, ACTION_UNDO, text);
}
