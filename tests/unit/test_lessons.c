#include "../support/check.h"
#include "../support/reference.h"

#include "fifteen/learn/lesson_run.h"

#include <stdlib.h>

static LessonRun run;

static void act(Action action) {
    lesson_run_act(&run, action, NOTATION_BLANK, 0);
}

static void open_page(const Lesson *lesson, int page) {
    lesson_run_free(&run);
    lesson_run_start(&run, lesson, 1);
    while (run.index < page)
        act(ACTION_ACCEPT);
}

static void make_moves(const char *text) {
    Moves moves = moves_of(text);
    for (int i = 0; i < moves.count; i++)
        act(ACTION_MOVES[moves.steps[i]]);
    moves_free(&moves);
}

static void watch_demo(void) {
    act(ACTION_SHOW_ME);
    for (int64_t now = 0; now != NEVER; now = lesson_run_update(&run, now))
        assert_true(run.moves < 200);
}

static void check_pages(const Lesson *lessons, int count) {
    for (const Lesson *lesson = lessons; lesson < lessons + count; lesson++)
        for (int page = 0; page < lesson->page_count; page++) {
            open_page(lesson, page);
            if (run.page->layout)
                assert_layout(&run.board, board_write((Board[]){board_of(run.page->layout)}).text);
            if (run.page->task == TASK_NONE)
                continue;
            assert_false(lesson_run_is_done(&run));
            watch_demo();
            if (!lesson_run_is_done(&run))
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
        make_moves(LAPS[i]);
        assert_false(lesson_run_is_done(&run));
        make_moves(LAPS[i]);
        assert_true(lesson_run_is_done(&run));
    }
}

TEST(any_way_of_getting_14_and_15_home_is_a_success) {
    Random random = {1};
    open_page(&PARITY_LESSONS[0], 2);
    while (run.board.tiles[13] != 14 || run.board.tiles[14] != 15) {
        assert_false(lesson_run_is_done(&run));
        act(ACTION_MOVES[random_below(&random, DIRECTIONS)]);
    }
    assert_true(lesson_run_is_done(&run) && run.moves != run.demo.count);
}

TEST(the_swaps_that_a_page_names_are_those_of_its_board) {
    open_page(&PARITY_LESSONS[3], 1);
    Swaps swaps = solvability_swaps(&run.board, &run.map.goal);
    assert_int_equal(swaps.count, 2);
    assert_contains(run.page->text,
                    message("two: %d with %d, then %d with %d.", swaps.swaps[0].first,
                            swaps.swaps[0].second, swaps.swaps[1].first, swaps.swaps[1].second)
                        .text);
}

TEST(a_lap_moves_the_snake_on_by_one_cell) {
    open_page(&SOLVING_LESSONS[1], 0);
    assert_memory_equal(run.board.tiles + 2, "\1\2", 2);
    make_moves("URRRDLLL");
    assert_memory_equal(run.board.tiles + 1, "\1\2\3", 3);
}

TEST(drill_positions_are_solvable_and_start_at_their_stage) {
    for (const Lesson *drill = DRILLS; drill < DRILLS + DRILL_COUNT; drill++) {
        open_page(drill, 0);
        for (int round = 0; round < 5; round++, act(ACTION_ACCEPT)) {
            assert_true(solvability_reachable(&run.board, &run.map.goal));
            assert_int_equal(stage_current(&run.map, &run.board), drill->drill.stage);
            if (drill->drill.is_stuck)
                assert_true(run.guide.step.kind >= STEP_TAKE_AWAY &&
                            run.guide.step.kind <= STEP_LOOP);
        }
    }
}

TEST(a_drill_is_scored_against_the_fewest_moves_unless_it_was_shown) {
    open_page(&DRILLS[4], 0);
    watch_demo();
    assert_int_equal(run.rounds, 0);
    act(ACTION_ACCEPT);
    assert_int_equal(run.fewest_moves, manhattan_search(&run.board));
    while (!lesson_run_is_done(&run))
        act(ACTION_MOVES[guide_path(&run.guide).steps[0]]);
    assert_true(run.rounds == 1 && run.right == 1 && run.total_moves == run.total_fewest);
}

TEST(the_quiz_marks_answers_rightly_and_then_offers_the_board) {
    open_page(&PARITY_LESSONS[4], 0);
    uint8_t *distances = distances_from(&run.map.goal);
    for (int round = 0; round < 3; round++, act(ACTION_ACCEPT)) {
        assert_false(lesson_run_can(&run, ACTION_TRY_BOARD));
        act(ACTION_ANSWER_YES);
        assert_int_equal(run.was_right, distances[layout_number(&run.board)] != UNREACHED);
        assert_true(lesson_run_can(&run, ACTION_TRY_BOARD));
    }
    free(distances);
}

TEST(a_question_is_answered_once) {
    open_page(&PARITY_LESSONS[4], 0);
    act(ACTION_ANSWER_YES);
    act(ACTION_ANSWER_NO);
    assert_int_equal(run.rounds, 1);
}

TEST(a_drill_lights_its_tiles_names_the_step_shown_and_keeps_a_tally) {
    Text text = {0};
    open_page(&DRILLS[2], 0);
    for (int tile = 0; tile < 16; tile++)
        assert_int_equal(lesson_run_lights(&run, tile), tile == 9 || tile == 13);
    while (!lesson_run_is_done(&run))
        act(ACTION_MOVES[guide_path(&run.guide).steps[0]]);
    lesson_run_write(&run, &text);
    assert_contains(text.data, "1 position done");
    act(ACTION_SHOW_ME);
    lesson_run_write_status(&run, &text);
    assert_contains(text.data, "Now: ");
    text_free(&text);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_task_starts_undone_and_its_demo_does_it),
        cmocka_unit_test(laps_either_way_make_three_orders_and_one_lap_is_not_yet_success),
        cmocka_unit_test(any_way_of_getting_14_and_15_home_is_a_success),
        cmocka_unit_test(the_swaps_that_a_page_names_are_those_of_its_board),
        cmocka_unit_test(a_lap_moves_the_snake_on_by_one_cell),
        cmocka_unit_test(drill_positions_are_solvable_and_start_at_their_stage),
        cmocka_unit_test(a_drill_is_scored_against_the_fewest_moves_unless_it_was_shown),
        cmocka_unit_test(the_quiz_marks_answers_rightly_and_then_offers_the_board),
        cmocka_unit_test(a_question_is_answered_once),
        cmocka_unit_test(a_drill_lights_its_tiles_names_the_step_shown_and_keeps_a_tally),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
