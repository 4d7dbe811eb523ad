#include "../support/output.h"
#include "../support/tmux.h"

#include <stdlib.h>

static void install_history(void) {
    shell_line("mkdir -p " STATE " && cp tests/data/version-1/history " STATE);
}

TEST(a_first_solve_is_a_best_and_a_second_is_a_retry) {
    start_game("--seed 7");
    expect("Par 59");
    type_solution(SEED_7);
    expect("New best: time, moves");
    press("s");
    quit_game();
    start_game("--seed 7");
    type_solution(SEED_7);
    expect("Not counted in the records: this board had been played");
    press("R");
    expect("Solves 2");
    expect("Counted 1");
    expect("Fewest moves 59");
    expect("Not counted: this board");
    press("Down");
    expect("Full: 59 moves in");
    expect("par 59.");
    quit_game();
    assert_contains(shell("fifteen stats").out, "4x4\nSolves          2 (1 counted)");
}

TEST(twelve_solves_give_the_averages_and_a_chart) {
    shell_line("mkdir -p " STATE "; { echo 'fifteen history 1'; for time in 21662 13972 19391 "
               "18985 15613 17350 31398 20526 16639 28678 18152 17857; do "
               "printf '1798182000\\t1\\tfull\\t%%s\\t%%s\\t-\\t1\\t1 2/0 3\\tR\\n' $time $time; "
               "done; } > " STATE "/history");
    Run run = shell("fifteen stats --size 2x2");
    assert_contains(run.out, "ao12    0:19.485  0:19.485\n");
    assert_contains(run.out, "0:31.398  ########################################\n");
    assert_string_equal(shell("fifteen stats --size 3x3").out, "No solves yet.\n");
    start_game("");
    press("R");
    expect("No solves of 4x4 yet");
    press("Right");
    expect("Best ao12 0:19.485");
    press("Tab");
    expect("12 counted solves");
    expect("██ ██ ██ ██ ██ ██ ██ ██ ██ ██ ██ ██");
    press("Tab");
    resize(40, 12);
    expect("Tab list");
    press("Tab");
    expect("0:17.857 1");
    resize(80, 24);
    quit_game();
    start_game("--size 2x2");
    expect("Best 0:13.9");
    assert_lacks(screen_text(false), "ao5");
    press(", Right Escape");
    expect("ao5 0:18.845");
    expect("ao12 0:19.485");
}

TEST(the_csv_has_layouts_and_moves_that_apply_accepts) {
    install_history();
    Run run = shell("fifteen stats --csv");
    assert_contains(run.out,
                    "date,size,scramble,seed,layout,moves,length,par,time_ms,assisted,"
                    "paused,resumed,retry,counted,move_times_ms,goal,undos,slides,finished,reason,"
                    "session,order,splits_ms,series,board,series_ms\n"
                    "2026-12-25T07:00:00Z,4x4,full,7," SEED_7 ",");
    assert_contains(
        run.out,
        "\n2026-12-25T07:03:20Z,3x2,typed,,1 2 3/0 4 "
        "5,RR,2,,640,no,no,no,no,no,,standard,0,1,yes,it was not a full scramble,1,rows,,,,\n");
    const char *csv = keep_string(run.out);
    assert_line_count(csv, 5);
    for (int line = 2; line <= 5; line++) {
        const char *row = nth_line(csv, line);
        shell_line("fifteen apply --verify '%s' '%s'", nth_field(row, ',', 5),
                   nth_field(row, ',', 6));
    }
}

TEST(an_old_solve_is_reviewed_from_the_records) {
    install_history();
    start_game("");
    press("R");
    expect("Solves 2");
    press("Down Enter");
    expect("75 moves = 59 needed + 8 wasted + 8");
    expect("top row 30 (30)");
    press("End");
    expect("Solved in 0:41.8.");
}

TEST(the_daily_board_comes_from_the_utc_date) {
    Message before = shell_line("date -u +%%Y%%m%%d");
    open_window(80, 24);
    start("TZ=FAR-14 exec fifteen --daily");
    expect("? help");
    expect("daily");
    press("f");
    int seed = number_after("--seed ");
    press("f");
    assert_between(seed, strtol(before.text, NULL, 10),
                   strtol(shell_line("date -u +%%Y%%m%%d").text, NULL, 10));
    expect_board(shell_line("fifteen scramble --seed %d", seed).text);
}

TEST(a_solve_is_deleted_and_restored_and_a_session_begun) {
    install_history();
    start_game("");
    press("R");
    expect("Solves 2");
    press("Down x");
    expect("Counted 0");
    assert_contains(shell("fifteen stats --size 4x4").out, "1 (0 counted)");
    press("u n");
    expect("All time Session");
    expect("Counted 1 0");
    quit_game();
    shell_line("cmp tests/data/version-1/history " STATE "/history.old");
}

TEST(two_windows_see_each_others_hints_and_solves) {
    for (int window = 1; window <= 2; window++) {
        open_window(80, 24);
        start_game("--size 3x3 --seed 7");
    }
    press("Tab");
    expect("Hint");
    shell_await("grep -q ^seen " STATE "/history-v4");
    use_window(1);
    type_solution(shell_line("fifteen scramble --size 3x3 --seed 7").text);
    expect("hinted before");
    use_window(2);
    press("R");
    expect("Solves 1");
}

TEST(the_ends_of_the_list_and_the_bests_can_be_jumped_to) {
    shell_line(
        "mkdir -p " STATE "; { echo 'fifteen history 1'; for n in $(seq 40); do "
        "printf '%%s\\t1\\tfull\\t%%s\\t%%s\\t-\\t1\\t1 2/0 3\\tR\\n' $((1798182000 + n)) $n "
        "$((n == 9 ? 500 : 1000 + n)); done; } > " STATE "/history");
    start_game("--size 2x2");
    press("R");
    expect("Best time 0:00.500 2026-12-25");
    press("End");
    expect("• 12-25 0:01.001");
    press("Home b");
    expect("• 12-25 0:00.500");
    expect("Your best: time");
}

TEST(the_speed_style_shows_the_session_in_place_of_par) {
    shell_line("mkdir -p " STATE " ~/.config/fifteen; cp tests/data/version-3/history-v3 " STATE
               "; echo style speed > " SETTINGS_FILE);
    start_game("--size 3x3 --seed 4");
    expect("Count 1");
    expect("ao12 -");
    expect("Last 0:01.376");
    expect("16.72 moves/s");
    expect("move tile");
    assert_lacks(screen_text(false), "Par");
}

TEST(the_records_have_no_row_for_a_figure_that_does_not_exist) {
    start_game("'1 2/0 3'");
    press("Right");
    expect("Solved");
    press("R");
    expect("Counted 0");
    assert_lacks(screen_text(false), "Best time");
    assert_lacks(screen_text(false), "ao5");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(a_first_solve_is_a_best_and_a_second_is_a_retry),
        SCREEN_TEST(twelve_solves_give_the_averages_and_a_chart),
        SCREEN_TEST(the_csv_has_layouts_and_moves_that_apply_accepts),
        SCREEN_TEST(an_old_solve_is_reviewed_from_the_records),
        SCREEN_TEST(the_daily_board_comes_from_the_utc_date),
        SCREEN_TEST(a_solve_is_deleted_and_restored_and_a_session_begun),
        SCREEN_TEST(two_windows_see_each_others_hints_and_solves),
        SCREEN_TEST(the_ends_of_the_list_and_the_bests_can_be_jumped_to),
        SCREEN_TEST(the_speed_style_shows_the_session_in_place_of_par),
        SCREEN_TEST(the_records_have_no_row_for_a_figure_that_does_not_exist),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
