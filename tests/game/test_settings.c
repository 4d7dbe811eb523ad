#include "../support/player.h"

TEST(the_speed_style_sets_several_things_and_keeps_par_back_until_the_win) {
    play_choose_setting(play, SETTING_STYLE, PLAY_SPEED);
    assert_int_equal(settings_arrows(view().settings), NOTATION_TILE);
    assert_false(view().settings->values[SETTING_ANIMATION]);
    play_choose_setting(play, SETTING_ARROWS, NOTATION_BLANK);
    open_layout("1 2 3/0 4 5");
    let_settle();
    assert_int_equal(view().par.moves, UNKNOWN);
    make_moves("RR", HUMAN_PACE);
    assert_int_not_equal(view().par.moves, UNKNOWN);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(the_speed_style_sets_several_things_and_keeps_par_back_until_the_win),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
