#include "../support/player.h"

#include "fifteen/learn/desk.h"

// Slides the tiles that the words name, as a person at the desk would.
static void follow_desk(Desk *desk, Board board) {
    while (!desk->is_ready)
        desk_update(desk, worker);
    for (; desk->position < desk->group_count; desk_act(desk, ACTION_NEXT)) {
        Board shown = desk_board(desk, desk->position);
        assert_layout(&shown, board_write(&board).text);
        Message tiles = desk_tiles(desk, desk->position);
        for (char *at = tiles.text; *at;) {
            int cell = board_find(&board, (int)strtol(at, &at, 10));
            assert_int_equal(cell_distance(board.size, cell, board.blank), 1);
            board_swap(&board, cell, board.blank);
        }
    }
    assert_layout(&board, board_write(&desk->map.goal).text);
}

// Returns how many steps of the hand method the desk has.
static int follow_desk_after_its_exchange(bool by_hand) {
    Board board = board_of("worksheet");
    Desk desk = desk_new(&board, view().goal);
    if (by_hand)
        desk_act(&desk, ACTION_SWITCH_VIEW);
    assert_true(desk.is_mended);
    swap_apply(desk.mend, &board);
    follow_desk(&desk, board);
    int steps = desk.step_count;
    desk_free(&desk);
    return steps;
}

TEST(the_desk_names_two_tiles_to_exchange_and_then_tiles_that_solve_it) {
    assert_int_equal(follow_desk_after_its_exchange(false), 0);
}

TEST(the_desk_does_the_same_in_the_steps_of_the_hand_method) {
    assert_between(follow_desk_after_its_exchange(true), 1, INT32_MAX);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(the_desk_names_two_tiles_to_exchange_and_then_tiles_that_solve_it),
        PLAY_TEST(the_desk_does_the_same_in_the_steps_of_the_hand_method),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
