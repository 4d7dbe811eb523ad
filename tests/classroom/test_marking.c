#include "../support/readings.h"

#include "fifteen/board/goal.h"
#include "fifteen/classroom/marking.h"

TEST(a_solution_that_may_be_the_shortest_is_left_to_the_teacher) {
    Board board = board_of(ANSWERED_BOARD);
    SetBoard unproven = {.board = board,
                         .goal = goal_standard(board.size),
                         .is_examined = true,
                         .is_solvable = true,
                         .best_known = 3,
                         .lower_bound = 1};
    Marking marking = marking_of(&(Marker){.wants_shortest = true}, &unproven, "RDR");
    assert_int_equal(marking.grade, GRADE_UNREADABLE);
    assert_string_equal(marking.reason.text,
                        "solved: 3 moves, but it is not known whether that is the shortest");
    moves_free(&marking.moves);
}

TEST(a_distance_that_is_not_proven_is_not_given) {
    Solver solver = {0};
    Board goal = goal_standard((Size){6, 6});
    SetBoard far = {.board = scrambled_from(&goal, SCRAMBLE_FULL, &(Random){1}), .goal = goal};
    Marking marking = marking_of(&(Marker){.solver = &solver, .explains = true}, &far, "0");
    assert_string_equal(marking.reason.text, "not solved: 0 moves");
    moves_free(&marking.moves);
    solver_free(&solver);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_that_may_be_the_shortest_is_left_to_the_teacher),
        cmocka_unit_test(a_distance_that_is_not_proven_is_not_given),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
