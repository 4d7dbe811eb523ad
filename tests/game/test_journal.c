// The player's edits of the history, and undoing them.
#include "../support/results.h"

TEST(deleting_and_sessions_can_be_undone) {
    open_seed(1);
    solve_it(100);
    int64_t best = all_time()->best_time;
    edit_records(ACTION_NEW_SESSION, NULL, "A new session");
    act(ACTION_SCRAMBLE);
    solve_it(900);
    const Category *category = view().category;
    assert_int_equal(category->session.counted, 1);
    assert_int_equal(category->all_time.counted, 2);
    edit_records(ACTION_DELETE, records_result(view().records, category, 1), "Deleted");
    assert_int_equal(all_time()->best_time, record_time(last_record()));
    edit_records(ACTION_RESTORE, NULL, "It is back");
    assert_int_equal(all_time()->best_time, best);
    edit_records(ACTION_RESTORE, NULL, "The earlier session goes on");
    assert_int_equal(view().records->sessions, 0);
    edit_records(ACTION_RESTORE, NULL, "nothing to undo");
}

TEST(once_the_board_is_shown_again_only_deleted_solves_can_be_restored) {
    open_seed(1);
    solve_it(100);
    edit_records(ACTION_DELETE, last_record(), "Deleted");
    edit_records(ACTION_NEW_SESSION, NULL, "A new session");
    play_hide(play, false);
    edit_records(ACTION_RESTORE, NULL, "It is back");
    assert_int_equal(all_time()->counted, 1);
    assert_int_equal(view().records->sessions, 1);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(deleting_and_sessions_can_be_undone),
        PLAY_TEST(once_the_board_is_shown_again_only_deleted_solves_can_be_restored),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
