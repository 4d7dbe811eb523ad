#include "../support/player.h"

#include "fifteen/learn/desk.h"

// Slides the tiles that the words name, as a person at the desk would.
static void follow_desk(Desk *desk, Board board) {
    while (!desk->is_ready)
        desk_update(desk, worker);
    for (; desk->position < desk->group_count; desk_act(desk, ACTION_NEXT)) {
        Board shown = desk_board(desk, desk->position);
        assert_true(board_equal(&shown, &board));
        Message tiles = desk_tiles(desk, desk->position);
        for (char *at = tiles.text; *at;) {
            int cell = board_find(&board, (int)strtol(at, &at, 10));
            assert_int_equal(cell_distance(board.size, cell, board.blank), 1);
            board_swap(&board, cell, board.blank);
        }
    }
    assert_true(board_equal(&board, &desk->map.goal));
}

TEST(the_desk_names_two_tiles_to_exchange_and_then_tiles_that_solve_it) {
    for (int by_hand = 0; by_hand < 2; by_hand++) {
        Board board = board_of("worksheet");
        Desk desk = desk_new(&board, view().goal);
        if (by_hand)
            desk_act(&desk, ACTION_SWITCH_VIEW);
        assert_true(desk.is_mended);
        swap_apply(desk.mend, &board);
        follow_desk(&desk, board);
        assert_int_equal(desk.step_count > 0, by_hand);
        desk_free(&desk);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(the_desk_names_two_tiles_to_exchange_and_then_tiles_that_solve_it),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
