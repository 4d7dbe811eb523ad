#include "fifteen/learn/lesson_run.h"

#include "fifteen/board/goal.h"
#include "fifteen/board/scramble.h"
#include "fifteen/reader/layout.h"
#include "fifteen/reader/move_text.h"

#include <string.h>

enum { DEMO_PACE = 350 }; // milliseconds
enum { SMALL_QUIZ_ROUNDS = 3 };

static bool is_drill(const LessonRun *run) {
    return run->page->panel == PANEL_DRILL;
}

static bool repeats(const LessonRun *run) {
    return is_drill(run) || run->page->panel == PANEL_QUIZ;
}

bool lesson_run_task_is_done(const LessonRun *run) {
    return exercise_is_done(&run->exercise, &run->aided.game);
}

// The tasks of the lessons on parity, and the stages by fringe, are not steps of the hand method.
static bool has_guide(const LessonRun *run) {
    return run->exercise.task != TASK_NONE && !run->page->demo &&
           run->lesson.drill.order == BY_ROWS;
}

Guidance lesson_run_level(const LessonRun *run) {
    const AidedGame *aided = &run->aided;
    if (aided->aid == AID_AUTO)
        return GUIDANCE_WAY;
    if (lesson_run_task_is_done(run) || !aided->is_guide_on)
        return GUIDANCE_SILENT;
    return has_guide(run) ? aided_level(aided) : GUIDANCE_KEYS;
}

Moves lesson_run_path(const LessonRun *run) {
    bool is_at_end = lesson_run_task_is_done(run) && aided_follows_guide(&run->aided);
    return is_at_end ? (Moves){0} : aided_path(&run->aided);
}

// What is left of the demo, if the board is on its path.
static Moves rest_of_demo(const LessonRun *run) {
    const Moves *demo = &run->exercise.demo;
    Board board = run->exercise.start;
    int done = 0;
    while (done < demo->count && !board_equal(&board, &run->aided.game.board)) {
        board_move(&board, demo->steps[done]);
        done++;
    }
    Moves rest = {0};
    for (int i = done; i < demo->count; i++)
        moves_add(&rest, demo->steps[i]);
    return rest;
}

// The guide leads wherever it knows the task, but a demo that has its own moves plays those.
static void choose_way(LessonRun *run) {
    AidedGame *aided = &run->aided;
    bool plays_demo = aided->aid == AID_AUTO && run->exercise.demo.count > 0;
    aided->source = has_guide(run) && !plays_demo ? SOURCE_GUIDE : SOURCE_PLAN;
    Plan plan = {.is_ready = true};
    if (plays_demo || run->page->demo)
        plan.moves = rest_of_demo(run);
    else if (is_drill(run) && !has_guide(run))
        drill_find_way(run->lesson.drill, &aided->game.board, &plan.moves);
    aided_set_plan(aided, plan);
}

// A position is scored once, and only if the player did it unaided.
static void score_drill(LessonRun *run) {
    Game *game = &run->aided.game;
    Tally *tally = &run->tally;
    int64_t time = game_time(game, run->now);
    game_pause(game, run->now);
    if (run->is_scored || run->was_helped)
        return;
    run->is_scored = true;
    if (tally->rounds == 0 || time < tally->best_time)
        tally->best_time = time;
    tally->rounds++;
    tally->right += game->played <= run->exercise.demo.count;
    tally->moves += game->played;
    tally->demo_moves += run->exercise.demo.count;
}

// A task may be done with hints, but not by watching.
static bool is_page_done(const LessonRun *run) {
    if (run->exercise.task != TASK_NONE)
        return lesson_run_task_is_done(run) && !run->was_shown;
    return !repeats(run) || run->tally.right >= QUIZ_PASS_MARK;
}

static bool is_drill_done(const LessonRun *run) {
    return is_drill(run) && lesson_run_task_is_done(run);
}

// Brings the lesson up to date after any change.
static void settle(LessonRun *run) {
    AidedGame *aided = &run->aided;
    choose_way(run);
    if (lesson_run_path(run).count == 0 || is_drill_done(run)) {
        aided->hints_owed = 0;
        if (aided->aid == AID_AUTO)
            aided->aid = AID_NONE;
    }
    if (is_drill_done(run))
        score_drill(run);
    bool is_last_page = run->page_index + 1 == run->lesson.page_count;
    if (is_last_page && is_page_done(run) && run->lesson.number > 0)
        play_note_lesson_done(run->play, run->lesson.number);
}

// Only a drill is a puzzle with a clock. Other boards slide freely, even when they are solved.
static void reset(LessonRun *run) {
    Board goal = goal_standard(run->exercise.start.size);
    Puzzle puzzle =
        puzzle_from(&run->exercise.start, &goal, is_drill(run) ? ORIGIN_TYPED : ORIGIN_FREE);
    game_free(&run->aided.game);
    run->aided.game = game_from(&puzzle);
    aided_begin(&run->aided, has_guide(run) ? SOURCE_GUIDE : SOURCE_PLAN);
    run->aided.pace = DEMO_PACE;
    run->was_shown = false;
    run->trapped_tile = BLANK;
    settle(run);
}

static Board board_named(const char *layout) {
    LayoutResult result = {.board = goal_standard(DEFAULT_SIZE)};
    layout_read(layout, strlen(layout), (LayoutOptions){0}, &result);
    return result.board;
}

// The quiz starts on the small board, which is quicker to count.
static Exercise page_exercise(LessonRun *run) {
    const LessonPage *page = run->page;
    Exercise exercise = {.task = page->task,
                         .trap = page->trap,
                         .wanted = board_named(page->wanted ? page->wanted : "")};
    Message error;
    memcpy(exercise.home, page->home, sizeof page->home);
    memcpy(exercise.lit, page->lit, sizeof page->lit);
    if (page->layout) {
        exercise.start = board_named(page->layout);
    } else if (page->panel == PANEL_QUIZ) {
        Size size = run->tally.rounds < SMALL_QUIZ_ROUNDS ? (Size){3, 3} : DEFAULT_SIZE;
        exercise.start = scramble_by_dropping(size, &run->random);
    } else {
        Moves way = {0};
        scramble(&exercise.wanted, SCRAMBLE_FULL, &run->random, &exercise.start, &way, &error);
        moves_free(&way);
    }
    if (page->demo)
        moves_read(page->demo, strlen(page->demo), NOTATION_BLANK, &exercise.demo, &error);
    return exercise;
}

static Outcome turn_to(LessonRun *run, int index) {
    run->page_index = index;
    run->page = &run->lesson.pages[index];
    if (run->lesson.number > 0)
        play_note_lesson_page(run->play, run->lesson.number, index);
    moves_free(&run->exercise.demo);
    run->exercise =
        is_drill(run) ? drill_exercise(run->lesson.drill, &run->random) : page_exercise(run);
    run->is_scored = false;
    run->was_helped = false;
    run->aided.is_guide_on = run->page->guide != OPENS_UNGUIDED;
    run->aided.guidance = run->page->guide == OPENS_WITH_AIM ? GUIDANCE_AIM : GUIDANCE_WAY;
    reset(run);
    return (Outcome){.is_new_board = true};
}

void lesson_run_start(LessonRun *run, const Lesson *lesson, Play *play, uint64_t seed) {
    *run = (LessonRun){.play = play, .lesson = *lesson, .random = {seed}};
    const LessonProgress *progress = play_view(play).lessons;
    bool is_about_snakes = lesson->number == LONG_SNAKE_LESSON ||
                           lesson->drill.kind == DRILL_JOIN || lesson->drill.kind == DRILL_DRIVE;
    run->aided.knows_long_snakes = is_about_snakes || progress_is_done(progress, LONG_SNAKE_LESSON);
    turn_to(run, min_int(progress->pages[lesson->number], lesson->page_count - 1));
}

void lesson_run_free(LessonRun *run) {
    moves_free(&run->exercise.demo);
    aided_free(&run->aided);
}

Outcome lesson_run_update(LessonRun *run, int64_t now) {
    run->now = now;
    Outcome outcome = aided_play_due_move(&run->aided, now);
    if (outcome.moves > 0)
        settle(run);
    return outcome;
}

bool lesson_run_can(const LessonRun *run, Action action) {
    bool is_quiz = run->page->panel == PANEL_QUIZ;
    switch (action) {
    case ACTION_ANSWER_YES:
    case ACTION_ANSWER_NO:
        return is_quiz && !run->is_scored;
    case ACTION_ACCEPT:
        return !is_quiz || run->is_scored;
    case ACTION_TRY_BOARD:
        return is_quiz && run->is_scored;
    case ACTION_SHOW_ME:
        return run->exercise.task != TASK_NONE;
    case ACTION_HINT:
    case ACTION_GUIDE:
        return run->exercise.task != TASK_NONE && !lesson_run_task_is_done(run);
    case ACTION_LESS_HELP:
    case ACTION_MORE_HELP:
        return run->aided.is_guide_on && has_guide(run);
    case ACTION_UNDO:
        return run->aided.game.played > 0 && !game_is_won(&run->aided.game);
    case ACTION_REDO:
        return run->aided.game.played < run->aided.game.moves.count;
    case ACTION_PREVIOUS_PAGE:
        return run->page_index > 0;
    default:
        return true;
    }
}

static Outcome answer(LessonRun *run, bool says_solvable) {
    run->is_scored = true;
    run->was_right = says_solvable == game_is_solvable(&run->aided.game);
    run->tally.rounds++;
    run->tally.right += run->was_right;
    return NO_OUTCOME;
}

static Outcome turn_on(LessonRun *run) {
    int next = repeats(run) ? run->page_index : run->page_index + 1;
    run->is_over = next == run->lesson.page_count;
    if (!run->is_over)
        return turn_to(run, next);
    play_note_lesson_page(run->play, run->lesson.number, 0);
    return NO_OUTCOME;
}

static Outcome act_on_board(LessonRun *run, Action action) {
    Notation arrows = settings_arrows(play_view(run->play).settings);
    if (is_drill_done(run) && action_arrow(action) != DIRECTIONS)
        return NO_OUTCOME;
    return aided_act(&run->aided, action, arrows, run->now);
}

// If finished work has been moved, undo goes back to before that.
static Outcome undo(LessonRun *run) {
    bool has_slipped = run->aided.guide.moved_tile != BLANK;
    return act_on_board(run, has_slipped ? ACTION_TAKE_BACK : ACTION_UNDO);
}

static Outcome give_help(LessonRun *run, Action action) {
    AidedGame *aided = &run->aided;
    run->was_helped = true;
    if (action == ACTION_GUIDE) {
        aided->is_guide_on = !aided->is_guide_on;
        return (Outcome){.has_guide_news = true};
    }
    if (action == ACTION_HINT) {
        act_on_board(run, ACTION_HINT);
        return lesson_run_update(run, run->now);
    }
    reset(run);
    run->was_shown = true;
    aided->aid = AID_AUTO;
    aided->next_move_at = run->now + DEMO_PACE;
    return NO_OUTCOME;
}

static Outcome carry_out(LessonRun *run, Action action) {
    switch (action) {
    case ACTION_ANSWER_YES:
    case ACTION_ANSWER_NO:
        return answer(run, action == ACTION_ANSWER_YES);
    case ACTION_ACCEPT:
        return turn_on(run);
    case ACTION_PREVIOUS_PAGE:
        return turn_to(run, run->page_index - 1);
    case ACTION_RESTART:
        reset(run);
        return (Outcome){.is_new_board = true};
    case ACTION_UNDO:
        return undo(run);
    case ACTION_GUIDE:
    case ACTION_HINT:
    case ACTION_SHOW_ME:
        return give_help(run, action);
    default:
        return act_on_board(run, action);
    }
}

// A demo with its own moves has left the guide behind, so the guide starts again after it.
static void interrupt(LessonRun *run, Action action, int64_t now) {
    run->now = now;
    aided_interrupt(&run->aided, action);
    if (run->aided.source == SOURCE_PLAN && has_guide(run)) {
        choose_way(run);
        aided_switch_guide(&run->aided, run->aided.is_guide_on);
    }
}

// The guide's own way may pass through a trap on its way to something better, so only a player who
// has left that way falls in.
static Outcome end_turn(LessonRun *run, Outcome outcome, const HandStep *step_before) {
    const AidedGame *aided = &run->aided;
    int trapped = exercise_trapped_tile(&run->exercise, &aided->game.board);
    bool has_left_way = guide_place_on_path(step_before, &aided->game.board) == UNKNOWN &&
                        !hand_step_is_done(step_before, &aided->game.board);
    if (trapped == BLANK || (outcome.moves > 0 && has_left_way)) {
        outcome.has_guide_news |= trapped != run->trapped_tile;
        run->trapped_tile = trapped;
    }
    if (outcome.moves > 0 && aided->guide.moved_tile != BLANK)
        outcome.has_guide_news = true;
    settle(run);
    return outcome;
}

Outcome lesson_run_act(LessonRun *run, Action action, int64_t now) {
    interrupt(run, action, now);
    HandStep step = run->aided.guide.step;
    Outcome outcome = lesson_run_can(run, action) ? carry_out(run, action) : NO_OUTCOME;
    return end_turn(run, outcome, &step);
}

Outcome lesson_run_slide_to(LessonRun *run, int cell, int64_t now) {
    interrupt(run, NO_ACTION, now);
    HandStep step = run->aided.guide.step;
    Outcome outcome = is_drill_done(run) ? NO_OUTCOME : aided_slide_to(&run->aided, cell, now);
    return end_turn(run, outcome, &step);
}
