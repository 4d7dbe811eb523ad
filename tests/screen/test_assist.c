#ifdef __linux__
#define _GNU_SOURCE // NOLINT: for prlimit
#endif

#include "../support/tmux.h"

#include <sys/resource.h>

TEST(hints_are_shortest_and_lead_to_the_goal) {
    start_game("--seed 7");
    expect("Par 59");
    press("Tab");
    expect("59 moves to go. Tab plays it");
    expect("║");
    expect("Moves 0");
    press("Tab");
    expect("58 moves to go");
    press("-N 58 Tab");
    expect("you 59, best possible 59");
    expect("Not counted in the records: assisted");
}

TEST(a_hint_follows_the_player_off_the_path) {
    start_game("'1 2 3/4 5 6/0 7 8'");
    press("Tab");
    expect("Hint: slide 7 left. 2 moves to go");
    press("Up Tab");
    expect("Hint: slide 4 up. 3 moves to go");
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

TEST(keys_scrambling_and_quitting_do_not_wait_for_a_search) {
    start_game(SLOW_BOARD);
    press("Tab");
    expect("not proven shortest");
    press("s");
    expect("Seed ");
    press("b Tab");
    expect("not proven shortest");
    quit_game();
}

TEST(large_boards_get_guided_hints) {
    start_game("--size 6x5 --seed 1");
    press("Tab");
    expect("not proven shortest");
    press("-N 999 Tab");
    expect("Solved");
}

TEST(the_guide_names_a_stage_and_shows_it) {
    start_game("'1 2 3 4/5 6 7 8/0 10 11 12/9 13 14 15'");
    press("g");
    expect("Guide: 9 and 13. Put 13 in the place of 9");
    expect("for 9 ");
    expect("║ 13 ║");
    expect("assisted");
    press("G");
    expect("Guide: 10 and 14");
    expect("Moves 2");
}

TEST(a_scramble_seen_with_the_guide_is_assisted) {
    start_game("");
    press("g s g");
    expect("full, assisted");
    press("s");
    expect("full 4x4");
}

TEST(auto_solve_plays_until_a_key_stops_it) {
    start_game("--seed 7");
    press("a");
    expect("Any key stops");
    press("Space");
    expect_gone("Any key stops");
    expect("Seed 7");
    type("c1 2 3/0 4 5\r\ra");
    expect("Solved");
    expect("assisted");
}

TEST(auto_solve_takes_an_unsolvable_board_as_far_as_it_goes) {
    start_game("'1 2 3/5 4 0' ");
    press("Tab");
    expect("It is unsolvable");
    press("a");
    expect("3 and 5 are swapped");
    expect_board("1 2 5/4 3 0");
}

// Sanitizers reserve their memory in advance, so a limit cannot starve them.
static bool can_limit_memory(void) {
#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
    return shell("ASAN_OPTIONS=help=1 fifteen --version 2>&1 | grep -q Address").status != 0;
#else
    return false;
#endif
}

TEST(without_memory_for_the_tables_the_guided_method_serves) {
    if (!can_limit_memory())
        skip();
    start_game("");
#ifdef __linux__
    rlim_t used = strtoul(
        shell_line("awk '/VmData/ {print $2}' /proc/%d/status", game_process()).text, NULL, 10);
    struct rlimit limit = {(used + 4096) * 1024, RLIM_INFINITY};
    assert_int_equal(prlimit(game_process(), RLIMIT_DATA, &limit, NULL), 0);
#endif
    press("d s");
    expect("no memory for the solver's tables");
    press("Tab");
    expect("by the guided method");
    press("-N 200 Tab");
    expect("Solved");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(hints_are_shortest_and_lead_to_the_goal),
        SCREEN_TEST(a_hint_follows_the_player_off_the_path),
        SCREEN_TEST(on_a_slow_board_the_hint_is_unproven_until_the_proof_comes),
        SCREEN_TEST(keys_scrambling_and_quitting_do_not_wait_for_a_search),
        SCREEN_TEST(large_boards_get_guided_hints),
        SCREEN_TEST(the_guide_names_a_stage_and_shows_it),
        SCREEN_TEST(a_scramble_seen_with_the_guide_is_assisted),
        SCREEN_TEST(auto_solve_plays_until_a_key_stops_it),
        SCREEN_TEST(auto_solve_takes_an_unsolvable_board_as_far_as_it_goes),
        SCREEN_TEST(without_memory_for_the_tables_the_guided_method_serves),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
