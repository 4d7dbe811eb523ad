#include "../support/reference.h"
#include "../support/shell.h"

#include "fifteen/board/goal.h"

TEST(scramble_moves_replay_in_both_notations) {
    assert_prints("fifteen scramble --seed 7", 0, "15 0 11 2/13 10 8 1/7 12 14 4/3 9 6 5\n");
    for (int i = 0; i < NOTATIONS; i++) {
        const char *options = i ? "--notation tile --size 10x10" : "--size 3x5";
        shell_line("fifteen scramble --show-moves %s > ~/s && test \"$(cut -f2 ~/s | fifteen apply "
                   "solved - %s)\" = \"$(cut -f1 ~/s)\"",
                   options, options);
    }
    assert_prints(
        "fifteen scramble --moves 17 --show-moves | cut -f2 | tr -d '\\n' | wc -c | xargs", 0,
        "17\n");
    assert_prints("for i in 1 2 3 4 5 6 7 8; do fifteen scramble & done | sort -u | wc -l | xargs",
                  0, "8\n");
}

TEST(scramble_prints_the_daily_puzzle_that_the_game_plays) {
    shell_await("board=$(fifteen scramble --daily --size 3x3); fifteen --plain --daily --size 3x3; "
                "grep -q \"^game.daily.*$board\" " STATE "/game");
}

TEST(a_distance_is_exact_by_breadth_first_search) {
    Board goal = goal_named(GOAL_SPIRAL, (Size){3, 3});
    uint8_t *distances = distances_from(&goal);
    for (int distance = 1; distance <= 30; distance++) {
        Board board = board_of(
            shell_line("fifteen scramble --seed 1 --size 3x3 --goal spiral --distance %d %s",
                       distance, distance % 4 == 0 ? "--blank-home" : "")
                .text);
        assert_int_equal(distances[layout_number(&board)], distance);
        assert_true(distance % 4 != 0 || board.blank == goal.blank);
    }
    free(distances);
    assert_prints(
        "fifteen scramble --distance 30 --count 5 | fifteen solve --batch | cut -d' ' -f1 | uniq",
        0, "30\n");
}

TEST(a_short_way_leads_to_the_same_scramble) {
    assert_prints("fifteen scramble --seed 7 --show-moves --method optimal --style numbers > ~/s; "
                  "cut -f2 ~/s | wc -w | xargs; cut -f2 ~/s | fifteen apply solved -",
                  0, "59\n15 0 11 2/13 10 8 1/7 12 14 4/3 9 6 5\n");
}

TEST(a_worksheet_is_half_unsolvable_and_its_key_has_the_working) {
    shell_line("fifteen scramble --seed 3 --count 20 --solvable mixed --grids > ~/sheet");
    assert_prints("fifteen check --grids --explain < ~/sheet | sed 's/: .* inversions + .*//' | "
                  "sort | uniq -c | xargs",
                  0, "10 solvable 10 unsolvable\n");
    assert_prints("fifteen scramble --seed 7 --grids", 0,
                  "15  _ 11  2\n13 10  8  1\n 7 12 14  4\n 3  9  6  5\n");
    assert_prints(
        "fifteen scramble --count 9 --solvable no --blank-home --size 3x2 | grep -c ' 0$'", 0,
        "9\n");
}

TEST(each_page_is_as_hard_as_the_next_and_no_board_is_repeated) {
    shell_line("cd; fifteen scramble --sheet --size 3x3 --goal spiral --pages 5 --count 4 --seed 3 "
               "--key key > sheet");
    Board goal = goal_named(GOAL_SPIRAL, (Size){3, 3});
    uint8_t *distances = distances_from(&goal);
    Message verdicts = {""};
    for (int number = 1, solvable = 0; number <= 20; number++) {
        Board board = board_of(shell_line("sed -n 's/^ *%d\\. //p' ~/key", number).text);
        bool is_solvable = distances[layout_number(&board)] != UNREACHED;
        assert_true(!is_solvable || distances[layout_number(&board)] == 8);
        solvable += is_solvable;
        assert_true(number % 4 != 0 || solvable == number / 2);
        verdicts = message("%s%c", verdicts.text, is_solvable ? 's' : 'u');
    }
    free(distances);
    assert_string_equal(shell("fifteen check --grids < ~/sheet | cut -c1 | tr -d '\\n'").out,
                        verdicts.text);
    assert_prints("sed -n 's/^ *[0-9]*\\. //p' ~/key | sort | uniq -d", 0, "");
    assert_prints("grep -c '^Name: _' ~/sheet; grep -c 'seed 3' ~/sheet", 0, "5\n5\n");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(scramble_moves_replay_in_both_notations),
        SCRATCH_TEST(scramble_prints_the_daily_puzzle_that_the_game_plays),
        SCRATCH_TEST(a_distance_is_exact_by_breadth_first_search),
        SCRATCH_TEST(a_short_way_leads_to_the_same_scramble),
        SCRATCH_TEST(a_worksheet_is_half_unsolvable_and_its_key_has_the_working),
        SCRATCH_TEST(each_page_is_as_hard_as_the_next_and_no_board_is_repeated),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
