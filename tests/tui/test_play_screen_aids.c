#include "../support/tmux.h"

#include <stdlib.h>
#include <sys/resource.h>

TEST(hints_are_shortest_and_lead_to_the_goal) {
    start_game("--seed 7");
    expect("Par 59");
    press("Tab");
    expect("59 moves to go. Tab plays it");
    expect("Moves 0");
    press("Tab");
    expect("58 moves to go");
    press("-N 58 Tab");
    expect("with 59");
    expect("The best possible is 59");
    expect("less help");
}

TEST(on_a_slow_board_the_hint_is_unproven_until_the_proof_comes) {
    start_game(SLOW_BOARD);
    press("Tab");
    expect("not proven shortest");
    press("-N 45 Tab");
    expect("Moves 45");
    expect("moves to go. Tab plays it");
    press("-N 100 Tab");
    expect("Solved");
}

// The proof would take minutes, and the game cannot end until the solver's thread has. So a search
// that is not cancelled fails this test, however slow the machine.
TEST(keys_scrambling_and_quitting_do_not_wait_for_a_search) {
    start_game(SLOW_BOARD);
    press("Tab");
    expect("not proven shortest");
    press("s");
    expect("game is kept");
    expect("Par");
    press("b Tab");
    expect("not proven shortest");
    quit_game();
}

TEST(large_boards_get_short_hints) {
    start_game("--size 6x5 --seed 1");
    press("Tab");
    expect("not proven shortest");
    press("-N 999 Tab");
    expect("Solved");
}

TEST(the_guide_marks_the_step_and_shows_it) {
    start_game("'1 2 3 4/5 6 7 8/12 15 13 10/11 0 14 9'");
    expect("g guide");
    press("g");
    expect("Bring 13 to where 9 belongs,");
    expect("║ 12 ║");
    expect("assisted");
    press("G");
    expect("Bring 9 to the cell right of");
    press("BSpace");
    expect("Bring 13 to where 9 belongs,");
    expect("Moves 0");
}

TEST(the_largest_board_has_room_for_the_arrows_of_the_guide) {
    start_game("--size 10x10 --seed 3");
    expect("g guide");
    press("g");
    expect("40 → 83");
    expect("Press →");
}

TEST(the_game_plays_toward_another_goal) {
    start_game("");
    check_layout("1 0 2/3 4 5/6 7 8");
    type("g");
    expect("blank-first goal");
    expect("It can be solved");
    press("Enter");
    expect("Par 1");
    press("Left");
    expect("Solved");
    press("o Down Enter");
    expect_board("1 2 3/8 0 4/7 6 5");
    press("s f");
    expect("--goal spiral");
}

TEST(auto_solve_plays_until_a_key_stops_it) {
    start_game("--seed 7");
    press("a");
    expect("Any key stops");
    press("Space");
    expect_gone("Any key stops");
    expect("assisted");
    play_layout("1 2 3/0 4 5");
    type("a");
    expect("Solved");
    expect("assisted");
}

TEST(without_memory_for_the_tables_another_method_serves) {
    if (!can_limit_memory())
        skip();
    start_game("");
#ifdef __linux__
    rlim_t used = strtoul(
        shell_line("awk '/VmData/ {print $2}' /proc/%d/status", game_process()).text, NULL, 10);
    struct rlimit limit = {(used + 4096) * 1024, RLIM_INFINITY};
    assert_int_equal(prlimit(game_process(), RLIMIT_DATA, &limit, NULL), 0);
#endif
    // Not a random scramble: some of those are easy enough to prove without tables.
    play_layout(SEED_7);
    expect("no memory for the solver's tables");
    press("Tab");
    expect("to go");
    press("-N 200 Tab");
    expect("Solved");
}

static void open_long_snake(void) {
    press("t Down Down Down Down Down Down Down Enter");
    expect("The long snake 1/5");
}

TEST(with_no_colour_the_aim_the_snake_and_its_loop_have_shapes_and_a_tile_has_only_its_number) {
    open_window(80, 24);
    start("NO_COLOR=1 exec fifteen");
    expect("quit");
    open_long_snake();
    expect("╔ ╗ ········ ╔══════╗ ╔══════╗");
    expect("║ 4 ║═║ 3 ║");
    resize(40, 16);
    expect("[ 8]→ 6 →( 1)→( 2)");
}

TEST(the_guide_gives_less_away_at_each_level) {
    start_game("'8 6 1 2/0 5 4 3/9 10 11 12/13 14 15 7'");
    expect("g guide");
    press("g");
    expect("Press ↑ → → ↓ ...");
    type("-");
    expect_gone("Press");
    expect("6 → 1");
    type("-");
    expect_gone("→");
    expect("║ 8 ║");
    type("-");
    expect_gone("║");
    press("Tab");
    expect("Bring 1 home");
    expect("press ↑ to slide 8");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(hints_are_shortest_and_lead_to_the_goal),
        SCREEN_TEST(on_a_slow_board_the_hint_is_unproven_until_the_proof_comes),
        SCREEN_TEST(keys_scrambling_and_quitting_do_not_wait_for_a_search),
        SCREEN_TEST(large_boards_get_short_hints),
        SCREEN_TEST(the_guide_marks_the_step_and_shows_it),
        SCREEN_TEST(the_largest_board_has_room_for_the_arrows_of_the_guide),
        SCREEN_TEST(the_game_plays_toward_another_goal),
        SCREEN_TEST(auto_solve_plays_until_a_key_stops_it),
        SCREEN_TEST(without_memory_for_the_tables_another_method_serves),
        SCREEN_TEST(
            with_no_colour_the_aim_the_snake_and_its_loop_have_shapes_and_a_tile_has_only_its_number),
        SCREEN_TEST(the_guide_gives_less_away_at_each_level),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
