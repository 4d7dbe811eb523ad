#include "../support/player.h"
#include "../support/reference.h"

#include "fifteen/learn/lesson_run.h"
#include "fifteen/solver/hand_words.h"

#include <stdlib.h>

static LessonRun run;

static const Lesson *const END_OF_ROW = &SOLVING_LESSONS[1];
static const Lesson *const LONG_SNAKE = &SOLVING_LESSONS[SOLVING_LESSON_COUNT - 1];

static void press(Action action) {
    lesson_run_act(&run, action, time_now());
}

static void open_page(const Lesson *lesson, int page) {
    lesson_run_free(&run);
    play_note_lesson_page(play, lesson->number, 0);
    lesson_run_start(&run, lesson, play, 1);
    while (run.page_index < page)
        press(ACTION_ACCEPT);
}

static void press_moves(const char *text) {
    Moves moves = moves_of(text);
    for (int i = 0; i < moves.count; i++)
        press(ACTION_MOVES[moves.steps[i]]);
    moves_free(&moves);
}

static void follow_guide(void) {
    while (!lesson_run_task_is_done(&run)) {
        pass_time(HUMAN_PACE);
        press(ACTION_MOVES[guide_path(&run.aided.guide).steps[0]]);
    }
}

// It lasts until the next call.
static const char *words(void) {
    Text text = {0};
    lesson_run_write(&run, &text);
    lesson_run_write_status(&run, false, &text);
    const char *plain = without_marks(text.data);
    text_free(&text);
    return plain;
}

static void watch_demo(void) {
    press(ACTION_SHOW_ME);
    while (aided_due(&run.aided) != NEVER) {
        lesson_run_update(&run, aided_due(&run.aided));
        assert_true(run.aided.game.played < 200);
    }
}

static void check_pages(const Lesson *lessons, int count) {
    for (const Lesson *lesson = lessons; lesson < lessons + count; lesson++)
        for (int page = 0; page < lesson->page_count; page++) {
            open_page(lesson, page);
            if (run.page->layout)
                assert_layout(&run.aided.game.board,
                              board_write((Board[]){board_of(run.page->layout)}).text);
            if (run.exercise.task == TASK_NONE)
                continue;
            assert_false(lesson_run_task_is_done(&run));
            watch_demo();
            if (!lesson_run_task_is_done(&run))
                stop_test("the demo of %s, page %d, does not do its task", lesson->title, page + 1);
        }
}

TEST(every_task_starts_undone_and_its_demo_does_it) {
    check_pages(SOLVING_LESSONS, SOLVING_LESSON_COUNT);
    check_pages(DRILLS, DRILL_COUNT);
    check_pages(PARITY_LESSONS, PARITY_LESSON_COUNT);
}

TEST(laps_either_way_make_three_orders_and_one_lap_is_not_yet_success) {
    static const char *const LAPS[] = {"LURD", "ULDR"};
    for (int i = 0; i < COUNT_OF(LAPS); i++) {
        open_page(&PARITY_LESSONS[2], 0);
        press_moves(LAPS[i]);
        assert_false(lesson_run_task_is_done(&run));
        press_moves(LAPS[i]);
        assert_true(lesson_run_task_is_done(&run));
    }
}

TEST(any_way_of_getting_14_and_15_home_is_a_success) {
    Random random = {1};
    open_page(&PARITY_LESSONS[0], 2);
    while (run.aided.game.board.tiles[13] != 14 || run.aided.game.board.tiles[14] != 15) {
        assert_false(lesson_run_task_is_done(&run));
        press(ACTION_MOVES[random_below(&random, DIRECTIONS)]);
    }
    assert_true(lesson_run_task_is_done(&run));
    assert_true(run.aided.game.played != run.exercise.demo.count);
}

TEST(the_swaps_that_a_page_names_are_those_of_its_board) {
    open_page(&PARITY_LESSONS[3], 1);
    Swaps swaps = solvability_swaps(&run.aided.game.board, &run.aided.map.goal);
    assert_int_equal(swaps.count, 2);
    assert_contains(run.page->text,
                    message("two: %d with %d, then %d with %d.", swaps.swaps[0].first,
                            swaps.swaps[0].second, swaps.swaps[1].first, swaps.swaps[1].second)
                        .text);
}

TEST(a_lap_moves_the_snake_on_by_one_cell) {
    open_page(LONG_SNAKE, 0);
    assert_memory_equal(run.aided.game.board.tiles + 2, "\1\2", 2);
    press_moves("URRRDLLL");
    assert_memory_equal(run.aided.game.board.tiles + 1, "\1\2\3", 3);
}

TEST(drill_positions_are_solvable_and_start_at_their_stage) {
    for (const Lesson *drill = DRILLS; drill < DRILLS + DRILL_COUNT; drill++) {
        open_page(drill, 0);
        for (int round = 0; round < 5; round++, press(ACTION_ACCEPT)) {
            assert_true(solvability_reachable(&run.aided.game.board, &run.aided.map.goal));
            run.aided.map.order = drill->drill.order;
            assert_int_equal(stage_current(&run.aided.map, &run.aided.game.board),
                             drill->drill.stage);
            if (drill->drill.kind == DRILL_STUCK) {
                assert_true(run.aided.guide.step.kind >= STEP_TAKE_AWAY);
                assert_true(run.aided.guide.step.kind <= STEP_LOOP);
            }
        }
    }
}

TEST(a_drill_is_scored_against_the_fewest_moves_unless_it_was_shown) {
    open_page(&DRILLS[6], 0);
    watch_demo();
    assert_int_equal(run.tally.rounds, 0);
    press(ACTION_ACCEPT);
    assert_int_equal(run.exercise.demo.count, manhattan_search(&run.aided.game.board));
    follow_guide();
    assert_int_equal(run.tally.rounds, 1);
    assert_int_equal(run.tally.right, 1);
    assert_int_equal(run.tally.moves, run.tally.demo_moves);
    pass_time(5000);
    lesson_run_update(&run, time_now());
    assert_int_equal(game_time(&run.aided.game, run.now), (run.aided.game.played - 1) * HUMAN_PACE);
    assert_int_equal(run.tally.best_time, (run.aided.game.played - 1) * HUMAN_PACE);
}

TEST(the_quiz_marks_answers_rightly_and_then_offers_the_board) {
    open_page(&PARITY_LESSONS[4], 0);
    uint8_t *distances = distances_from(&run.aided.map.goal);
    for (int round = 0; round < 3; round++, press(ACTION_ACCEPT)) {
        assert_false(lesson_run_can(&run, ACTION_TRY_BOARD));
        press(ACTION_ANSWER_YES);
        assert_int_equal(run.was_right,
                         distances[layout_number(&run.aided.game.board)] != UNREACHED);
        assert_true(lesson_run_can(&run, ACTION_TRY_BOARD));
    }
    free(distances);
}

TEST(a_question_is_answered_once) {
    open_page(&PARITY_LESSONS[4], 0);
    press(ACTION_ANSWER_YES);
    press(ACTION_ANSWER_NO);
    assert_int_equal(run.tally.rounds, 1);
}

TEST(a_drill_names_its_tiles_and_shows_the_fewest_moves_as_not_the_players) {
    open_page(&DRILLS[2], 0);
    assert_string_equal((const char *)run.exercise.lit, "\1\2\3\4");
    int fewest = run.exercise.demo.count;
    assert_contains(words(), "Bring 1, 2, 3 and 4 home");
    assert_contains(words(), message("Fewest      %d\n", fewest).text);
    follow_guide();
    assert_true(run.aided.game.played > fewest);
    assert_contains(words(), "1 position done unaided, 0 in as few");
    watch_demo();
    assert_contains(words(), message("Moves shown %d\n", fewest).text);
    assert_lacks(words(), "Your moves");
}

TEST(the_drills_for_joining_and_driving_ask_for_the_step_that_the_guide_gives) {
    for (int drill = 0; drill < 2; drill++) {
        open_page(&DRILLS[drill], 0);
        for (int round = 0; round < 10; round++, press(ACTION_ACCEPT)) {
            HandStep step = run.aided.guide.step;
            assert_between(step.move_count, 7, HAND_STEP_MOVES_MAX);
            assert_int_equal(snake_joined(&step.snake, &step.start), step.snake.length);
            assert_int_equal(step.kind, drill == 0 ? STEP_JOIN : STEP_DRIVE);
            assert_contains(words(), message("the snake %s", snake_write(&step.snake).text).text);
            if (drill == 0)
                assert_contains(words(), message("Join %d to", step.targets[0].tile).text);
            follow_guide();
            assert_int_equal(run.aided.game.played, step.move_count);
        }
    }
}

// Each page that lists steps, or has the guide show them, gets those steps from the guide.
TEST(the_guide_agrees_with_the_pages) {
    static const char LETTERS[STEP_KINDS + 1] = "PCWJDTOLEFZB";
    static const char *const STEPS[SOLVING_LESSON_COUNT][5] = {{"P", "P", "P"},
                                                               {"D", "WJD", "TWJD", "TWJD"},
                                                               {"D", "WJD", "TWJD"},
                                                               {"WJD", "LEF", "OLEF"},
                                                               {"Z", "Z"},
                                                               {NULL},
                                                               {NULL},
                                                               {"D", "D", "JD", "J", "JJD"}};
    for (int lesson = 0; lesson < COUNT_OF(STEPS); lesson++)
        for (int page = 0; page < COUNT_OF(*STEPS) && STEPS[lesson][page]; page++) {
            Message steps = {""};
            open_page(&SOLVING_LESSONS[lesson], page);
            while (!lesson_run_task_is_done(&run)) {
                message_append(&steps, "", (char[]){LETTERS[run.aided.guide.step.kind], '\0'});
                for (int left = run.aided.guide.step.move_count; left > 0; left--) {
                    press(ACTION_MOVES[guide_path(&run.aided.guide).steps[0]]);
                    assert_int_equal(run.trapped_tile, BLANK);
                }
            }
            assert_string_equal(steps.text, STEPS[lesson][page]);
        }
}

TEST(undo_hint_and_guide_work_in_a_lesson) {
    open_page(LONG_SNAKE, 1);
    assert_int_equal(lesson_run_level(&run), GUIDANCE_SILENT);
    press(ACTION_HINT);
    assert_contains(words(), "Hint: slide 15 down.");
    press(ACTION_HINT);
    assert_int_equal(run.aided.game.played, 1);
    press(ACTION_UNDO);
    assert_true(board_equal(&run.aided.game.board, &run.exercise.start));
    press(ACTION_REDO);
    press(ACTION_GUIDE);
    assert_contains(words(), "Drive the snake 5-6-7-8 home.");
    press_moves("UR");
    assert_contains(words(),
                    "You have moved 1, which was finished. [undo] goes back 2 moves at once.");
    press(ACTION_UNDO);
    assert_int_equal(run.aided.game.played, 1);
    press(ACTION_MORE_HELP);
    assert_int_equal(lesson_run_level(&run), GUIDANCE_KEYS);
}

TEST(a_hint_on_a_page_about_parity_follows_its_demo) {
    open_page(&PARITY_LESSONS[3], 0);
    press(ACTION_HINT);
    assert_contains(words(), "Hint: slide 15 right.");
    press_moves("U");
    press(ACTION_HINT);
    assert_contains(words(), "You have left the way");
}

TEST(a_lesson_is_done_when_the_player_does_its_last_page_and_that_is_remembered) {
    const Lesson *first = &SOLVING_LESSONS[0];
    open_page(first, first->page_count - 1);
    watch_demo();
    assert_ptr_equal(lesson_next(view().lessons), first);
    press(ACTION_RESTART);
    follow_guide();
    reopen((Opening){0});
    assert_ptr_equal(lesson_next(view().lessons), first + 1);
}

TEST(a_whole_board_is_solved_with_the_aim_alone) {
    open_page(LONG_SNAKE - 1, 0);
    assert_int_equal(lesson_run_level(&run), GUIDANCE_AIM);
    assert_true(board_distance(&run.aided.game.board, &run.aided.map.goal) > 20);
    follow_guide();
    assert_layout(&run.aided.game.board, "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0");
    assert_contains(words(), message("That took %d moves.", run.aided.game.played).text);
}

TEST(hints_finish_a_drill_by_fringe_from_any_board) {
    open_page(&DRILLS[DRILL_COUNT - 2], 0);
    assert_contains(words(), "Bring 5, 9 and 13 home");
    press_moves("ULDRULDR");
    for (int hints = 0; !lesson_run_task_is_done(&run); hints++) {
        assert_true(hints < 100);
        press(ACTION_HINT);
    }
    assert_int_equal(run.aided.game.board.tiles[4], 5);
    assert_int_equal(run.aided.game.board.tiles[12], 13);
}

TEST(a_lesson_opens_on_the_page_where_it_was_left_until_it_is_over) {
    open_page(END_OF_ROW, 2);
    lesson_run_free(&run);
    reopen((Opening){0});
    lesson_run_start(&run, END_OF_ROW, play, 1);
    assert_int_equal(run.page_index, 2);
    press(ACTION_ACCEPT);
    press(ACTION_ACCEPT);
    assert_true(run.is_over);
    assert_int_equal(view().lessons->pages[END_OF_ROW->number], 0);
}

TEST(putting_3_home_first_is_noticed_until_it_is_mended) {
    open_page(END_OF_ROW, 0);
    press_moves("RRUL");
    assert_lacks(words(), "alone");
    press_moves("UR");
    assert_layout(&run.aided.game.board, "1 2 3 0/7 12 9 6/5 10 14 4/8 15 11 13");
    assert_contains(words(), "3 is home alone.");
    press(ACTION_UNDO);
    assert_lacks(words(), "alone");
}

TEST(cutting_through_a_snake_is_noticed) {
    open_page(LONG_SNAKE, 1);
    press_moves("R");
    assert_lacks(words(), "come away");
    press_moves("RD");
    assert_contains(words(), "8 has come away from the snake.");
}

TEST(moving_a_finished_tile_is_noticed_with_the_guide_off) {
    open_page(&SOLVING_LESSONS[0], 2);
    press_moves("U");
    assert_contains(words(), "You have moved 1, which was finished.");
}

TEST(the_quiz_is_done_only_after_three_right_answers) {
    const Lesson *quiz = &PARITY_LESSONS[PARITY_LESSON_COUNT - 1];
    open_page(quiz, 0);
    press(game_is_solvable(&run.aided.game) ? ACTION_ANSWER_NO : ACTION_ANSWER_YES);
    for (int right = 0; right < 3; right++) {
        assert_false(lesson_is_done(quiz, view().lessons));
        press(ACTION_ACCEPT);
        press(game_is_solvable(&run.aided.game) ? ACTION_ANSWER_YES : ACTION_ANSWER_NO);
    }
    assert_true(lesson_is_done(quiz, view().lessons));
}

TEST(the_drills_by_fringe_are_listed_only_in_the_speed_style) {
    assert_int_equal(drills_listed(view().settings), DRILL_COUNT - 2);
    play_choose_setting(play, SETTING_STYLE, PLAY_SPEED);
    assert_int_equal(drills_listed(view().settings), DRILL_COUNT);
}

TEST(a_drill_that_is_done_has_its_time_and_takes_no_more_moves) {
    open_page(&DRILLS[2], 0);
    follow_guide();
    int played = run.aided.game.played;
    press_moves("UD");
    assert_int_equal(run.aided.game.played, played);
    assert_contains(words(), "\nTime ");
    assert_contains(words(), "[accept] gives another position.");
}

TEST(a_demo_shows_its_way_and_says_its_step_and_then_offers_a_turn) {
    open_page(END_OF_ROW, 1);
    press(ACTION_SHOW_ME);
    assert_int_equal(lesson_run_level(&run), GUIDANCE_WAY);
    assert_contains(words(), hand_step_advice(&run.aided.map, &run.aided.guide.step).text);
    watch_demo();
    assert_contains(words(), "[restart] lets you do it yourself.");
}

TEST(moving_a_finished_tile_is_news_even_with_the_guide_off) {
    open_page(END_OF_ROW, 1);
    Outcome slip = lesson_run_act(&run, ACTION_MOVES[UP], time_now());
    assert_false(slip.has_guide_news);
    slip = lesson_run_act(&run, ACTION_MOVES[UP], time_now());
    assert_true(slip.has_guide_news);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(every_task_starts_undone_and_its_demo_does_it),
        PLAY_TEST(laps_either_way_make_three_orders_and_one_lap_is_not_yet_success),
        PLAY_TEST(any_way_of_getting_14_and_15_home_is_a_success),
        PLAY_TEST(the_swaps_that_a_page_names_are_those_of_its_board),
        PLAY_TEST(a_lap_moves_the_snake_on_by_one_cell),
        PLAY_TEST(drill_positions_are_solvable_and_start_at_their_stage),
        PLAY_TEST(a_drill_is_scored_against_the_fewest_moves_unless_it_was_shown),
        PLAY_TEST(the_quiz_marks_answers_rightly_and_then_offers_the_board),
        PLAY_TEST(a_question_is_answered_once),
        PLAY_TEST(a_drill_names_its_tiles_and_shows_the_fewest_moves_as_not_the_players),
        PLAY_TEST(the_drills_for_joining_and_driving_ask_for_the_step_that_the_guide_gives),
        PLAY_TEST(the_guide_agrees_with_the_pages),
        PLAY_TEST(undo_hint_and_guide_work_in_a_lesson),
        PLAY_TEST(a_hint_on_a_page_about_parity_follows_its_demo),
        PLAY_TEST(a_lesson_is_done_when_the_player_does_its_last_page_and_that_is_remembered),
        PLAY_TEST(a_whole_board_is_solved_with_the_aim_alone),
        PLAY_TEST(hints_finish_a_drill_by_fringe_from_any_board),
        PLAY_TEST(a_lesson_opens_on_the_page_where_it_was_left_until_it_is_over),
        PLAY_TEST(putting_3_home_first_is_noticed_until_it_is_mended),
        PLAY_TEST(cutting_through_a_snake_is_noticed),
        PLAY_TEST(moving_a_finished_tile_is_noticed_with_the_guide_off),
        PLAY_TEST(the_quiz_is_done_only_after_three_right_answers),
        PLAY_TEST(the_drills_by_fringe_are_listed_only_in_the_speed_style),
        PLAY_TEST(a_drill_that_is_done_has_its_time_and_takes_no_more_moves),
        PLAY_TEST(a_demo_shows_its_way_and_says_its_step_and_then_offers_a_turn),
        PLAY_TEST(moving_a_finished_tile_is_news_even_with_the_guide_off),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
