#include "fifteen/learn/lesson_run.h"

#include "fifteen/board/goal.h"
#include "fifteen/board/scramble.h"
#include "fifteen/reader/layout.h"
#include "fifteen/reader/move_text.h"

#include <string.h>

enum { DEMO_PACE = 350, CLOCK_PACE = 100 }; // milliseconds
enum { SMALL_QUIZ_ROUNDS = 3 };

static bool is_drill(const LessonRun *run) {
    return run->page->panel == PANEL_DRILL;
}

static bool repeats(const LessonRun *run) {
    return is_drill(run) || run->page->panel == PANEL_QUIZ;
}

bool lesson_run_is_done(const LessonRun *run) {
    return exercise_is_done(&run->exercise, &run->game);
}

bool lesson_run_lights(const LessonRun *run, int tile) {
    return tile != BLANK && strchr((const char *)run->exercise.lit, tile);
}

// The tasks of the lessons on parity, and the stages by fringe, are not steps of the hand method.
static bool has_guide(const LessonRun *run) {
    return run->exercise.task != TASK_NONE && !run->page->demo &&
           run->lesson.drill.order == BY_ROWS;
}

bool lesson_run_follows_guide(const LessonRun *run) {
    return has_guide(run) && !(run->is_showing && run->exercise.demo.count > 0);
}

Guidance lesson_run_level(const LessonRun *run) {
    if (lesson_run_is_done(run) || !(run->is_guided || run->is_showing))
        return GUIDANCE_SILENT;
    if (run->is_showing)
        return GUIDANCE_WAY;
    return has_guide(run) ? guide_level(&run->guide, run->guidance) : GUIDANCE_KEYS;
}

Moves lesson_run_path(const LessonRun *run) {
    const Moves *demo = &run->exercise.demo;
    Board board = run->exercise.start;
    if (lesson_run_follows_guide(run))
        return lesson_run_is_done(run) ? (Moves){0} : guide_path(&run->guide);
    if (is_drill(run) && !run->is_showing)
        return run->way;
    for (int done = 0; done < demo->count; board_move(&board, demo->steps[done++]))
        if (board_equal(&board, &run->game.board))
            return (Moves){.steps = demo->steps + done, .count = demo->count - done};
    return (Moves){0};
}

// A position is scored once, and only if the player did it unaided.
static void score_drill(LessonRun *run) {
    Tally *tally = &run->tally;
    int64_t time = game_time(&run->game, run->now);
    game_pause(&run->game, run->now);
    if (run->is_answered || run->was_helped)
        return;
    run->is_answered = true;
    tally->best_time = tally->rounds++ == 0 ? time : min_int64(tally->best_time, time);
    tally->right += run->game.played <= run->exercise.demo.count;
    tally->moves += run->game.played;
    tally->demo_moves += run->exercise.demo.count;
}

// A lesson is done when its last page is, with hints or without, but not by watching.
static void note_progress(const LessonRun *run) {
    bool is_page_done = run->exercise.task == TASK_NONE
                            ? !repeats(run) || run->is_answered
                            : lesson_run_is_done(run) && !run->was_shown;
    if (is_page_done && run->index + 1 == run->lesson.page_count && run->lesson.number > 0)
        play_note_lesson_done(run->play, run->lesson.number);
}

static void follow_board(LessonRun *run) {
    if (has_guide(run))
        guide_follow(&run->guide, &run->map, &run->game.board, run->game.played);
    else if (is_drill(run))
        drill_find_way(run->lesson.drill, &run->game.board, &run->way);
    if (is_drill(run) && lesson_run_is_done(run))
        score_drill(run);
    note_progress(run);
}

static void slide(LessonRun *run, Direction direction, int count) {
    while (count-- > 0 && !(is_drill(run) && lesson_run_is_done(run)) &&
           game_move(&run->game, direction, run->now))
        follow_board(run);
}

// Only a drill is a puzzle with a clock. Other boards slide freely, even when they are solved.
static void reset(LessonRun *run) {
    Puzzle puzzle = puzzle_from(&run->exercise.start, &run->map.goal,
                                is_drill(run) ? ORIGIN_TYPED : ORIGIN_FREE);
    game_free(&run->game);
    run->game = game_from(&puzzle);
    run->guide = (Guide){0};
    run->was_shown = false;
    follow_board(run);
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

static void turn_to(LessonRun *run, int index) {
    run->index = index;
    run->page = &run->lesson.pages[index];
    moves_free(&run->exercise.demo);
    run->exercise =
        is_drill(run) ? drill_exercise(run->lesson.drill, &run->random) : page_exercise(run);
    Board goal = goal_standard(run->exercise.start.size);
    run->map = goal_map_for(&goal);
    run->is_answered = run->was_helped = false;
    run->is_guided = run->page->guide != OPENS_UNGUIDED;
    run->guidance = run->page->guide == OPENS_WITH_AIM ? GUIDANCE_AIM : GUIDANCE_WAY;
    reset(run);
}

void lesson_run_start(LessonRun *run, const Lesson *lesson, Play *play, uint64_t seed) {
    *run = (LessonRun){.play = play, .lesson = *lesson, .random = {seed}};
    turn_to(run, 0);
}

void lesson_run_free(LessonRun *run) {
    moves_free(&run->exercise.demo);
    moves_free(&run->way);
    game_free(&run->game);
}

static void play_next_move(LessonRun *run) {
    Moves path = lesson_run_path(run);
    if (path.count > 0)
        slide(run, path.steps[0], 1);
}

int64_t lesson_run_update(LessonRun *run, int64_t now) {
    run->now = now;
    if (run->is_showing && now >= run->next_move) {
        play_next_move(run);
        run->next_move = now + DEMO_PACE;
        run->is_showing =
            lesson_run_path(run).count > 0 && !(is_drill(run) && lesson_run_is_done(run));
    }
    if (run->is_showing)
        return run->next_move;
    return run->game.running ? now + CLOCK_PACE : NEVER;
}

bool lesson_run_can(const LessonRun *run, Action action) {
    bool is_quiz = run->page->panel == PANEL_QUIZ;
    switch (action) {
    case ACTION_ANSWER_YES:
    case ACTION_ANSWER_NO:
        return is_quiz && !run->is_answered;
    case ACTION_ACCEPT:
        return !is_quiz || run->is_answered;
    case ACTION_TRY_BOARD:
        return is_quiz && run->is_answered;
    case ACTION_SHOW_ME:
        return run->exercise.task != TASK_NONE;
    case ACTION_HINT:
    case ACTION_GUIDE:
        return run->exercise.task != TASK_NONE && !lesson_run_is_done(run);
    case ACTION_LESS_HELP:
    case ACTION_MORE_HELP:
        return run->is_guided && has_guide(run);
    case ACTION_UNDO:
        return run->game.played > 0 && !game_is_won(&run->game);
    case ACTION_REDO:
        return run->game.played < run->game.moves.count;
    case ACTION_PREVIOUS_PAGE:
        return run->index > 0;
    default:
        return true;
    }
}

static void answer(LessonRun *run, bool says_solvable) {
    run->is_answered = true;
    run->was_right = says_solvable == game_is_solvable(&run->game);
    run->tally.rounds++;
    run->tally.right += run->was_right;
    note_progress(run);
}

static void turn_on(LessonRun *run) {
    int next = run->index + !repeats(run);
    run->is_over = next == run->lesson.page_count;
    if (!run->is_over)
        turn_to(run, next);
}

// If the guide has said that finished work was moved, undo goes back to before that.
static void undo(LessonRun *run) {
    bool has_slipped = run->is_guided && run->guide.moved_tile != BLANK;
    int until = has_slipped ? guide_last_start(&run->guide) : run->game.played - 1;
    while (run->game.played > until && game_undo(&run->game, run->now))
        follow_board(run);
}

static void give_help(LessonRun *run, Action action, bool was_hinting) {
    run->was_helped = true;
    if (action == ACTION_GUIDE) {
        run->is_guided = !run->is_guided;
    } else if (action == ACTION_HINT) {
        guide_note_help(&run->guide);
        if (was_hinting)
            play_next_move(run);
        run->is_hinting = true;
    } else {
        reset(run);
        run->is_showing = run->was_shown = true;
        run->next_move = run->now + DEMO_PACE;
    }
}

static void interrupt(LessonRun *run, int64_t now) {
    run->now = now;
    run->is_showing = run->is_hinting = false;
    run->notice = NO_MESSAGE;
}

void lesson_run_act(LessonRun *run, Action action, int64_t now) {
    bool was_hinting = run->is_hinting;
    interrupt(run, now);
    switch (lesson_run_can(run, action) ? action : NO_ACTION) {
    case ACTION_ANSWER_YES:
    case ACTION_ANSWER_NO:
        answer(run, action == ACTION_ANSWER_YES);
        break;
    case ACTION_ACCEPT:
        turn_on(run);
        break;
    case ACTION_PREVIOUS_PAGE:
        turn_to(run, run->index - 1);
        break;
    case ACTION_RESTART:
        reset(run);
        break;
    case ACTION_UNDO:
        undo(run);
        break;
    case ACTION_REDO:
        game_redo(&run->game, now);
        follow_board(run);
        break;
    case ACTION_LESS_HELP:
    case ACTION_MORE_HELP:
        run->guidance = guide_change_level(&run->guide, run->guidance, action);
        run->notice = guide_level_words(run->guidance);
        break;
    case ACTION_GUIDE:
    case ACTION_HINT:
    case ACTION_SHOW_ME:
        give_help(run, action, was_hinting);
        break;
    default:
        slide(run, notation_turn(play_arrows(run->play), action_arrow(action)),
              action_is(action, KIND_MOVE));
    }
}

void lesson_run_slide_to(LessonRun *run, int cell, int64_t now) {
    Direction direction = UP;
    int count = board_line_to(&run->game.board, cell, &direction);
    interrupt(run, now);
    slide(run, direction, count);
}
