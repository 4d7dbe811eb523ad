#include "../support/output.h"
#include "../support/reference.h"
#include "../support/scratch_files.h"
#include "../support/shell.h"

#include "fifteen/board/goal.h"

TEST(scramble_moves_replay_in_both_notations) {
    assert_prints("fifteen scramble --seed 7", 0, "15 0 11 2/13 10 8 1/7 12 14 4/3 9 6 5\n");
    static const char *const OPTIONS[] = {"--size 3x5", "--notation tile --size 10x10"};
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        const char *line = shell_output("fifteen scramble --show-moves %s", OPTIONS[i]);
        write_file("~/moves", nth_field(line, '\t', 2));
        assert_string_equal(shell_line("fifteen apply solved - %s < ~/moves", OPTIONS[i]).text,
                            nth_field(line, '\t', 1));
    }
    assert_int_equal(
        strlen(nth_field(shell_output("fifteen scramble --moves 17 --show-moves"), '\t', 2)), 17);
    const char *boards = shell_output("for i in 1 2 3 4 5 6 7 8; do fifteen scramble & done; wait");
    assert_line_count(boards, 8);
    assert_lines_differ(boards);
}

TEST(scramble_prints_the_daily_puzzle_that_the_game_plays) {
    shell_await("board=$(fifteen scramble --daily --size 3x3); fifteen --plain --daily --size 3x3; "
                "grep -q \"^game.daily.*$board\" " STATE "/game");
}

TEST(a_distance_is_exact_by_breadth_first_search) {
    Board goal = goal_named(GOAL_SPIRAL, (Size){3, 3});
    uint8_t *distances = distances_from(&goal);
    for (int distance = 1; distance <= 30; distance++) {
        bool is_blank_home = distance % 4 == 0;
        Board board = board_of(
            shell_line("fifteen scramble --seed 1 --size 3x3 --goal spiral --distance %d %s",
                       distance, is_blank_home ? "--blank-home" : "")
                .text);
        assert_int_equal(distances[layout_number(&board)], distance);
        if (is_blank_home)
            assert_int_equal(board.blank, goal.blank);
    }
    free(distances);
    const char *solutions =
        shell_output("fifteen scramble --distance 30 --count 5 | fifteen solve --batch");
    assert_line_count(solutions, 5);
    assert_lines_starting(solutions, "30 ", 5);
}

TEST(a_short_way_leads_to_the_same_scramble) {
    const char *line =
        shell_output("fifteen scramble --seed 7 --show-moves --method optimal --style numbers");
    const char *tiles = nth_field(line, '\t', 2);
    assert_int_equal(count_fields(tiles, ' '), 59);
    write_file("~/tiles", tiles);
    assert_prints("fifteen apply solved - < ~/tiles", 0, "15 0 11 2/13 10 8 1/7 12 14 4/3 9 6 5\n");
}

TEST(a_worksheet_is_half_unsolvable_and_its_key_has_the_working) {
    shell_line("fifteen scramble --seed 3 --count 20 --solvable mixed --grids > ~/sheet");
    const char *key = shell("fifteen check --grids --explain < ~/sheet").out;
    assert_line_count(key, 20);
    assert_lines_starting(key, "solvable: ", 10);
    assert_lines_starting(key, "unsolvable: ", 10);
    assert_lines_containing(key, " inversions + ", 20);
    assert_prints("fifteen scramble --seed 7 --grids", 0,
                  "15  _ 11  2\n13 10  8  1\n 7 12 14  4\n 3  9  6  5\n");
    assert_lines_containing(
        shell_output("fifteen scramble --count 9 --solvable no --blank-home --size 3x2"), " 0\n",
        9);
}

TEST(each_page_is_as_hard_as_the_next_and_no_board_is_repeated) {
    shell_line("cd; fifteen scramble --sheet --size 3x3 --goal spiral --pages 5 --count 4 --seed 3 "
               "--key key > sheet");
    Board goal = goal_named(GOAL_SPIRAL, (Size){3, 3});
    uint8_t *distances = distances_from(&goal);
    const char *key = contents_of("~/key");
    Text layouts = {0};
    Text verdicts = {0};
    for (int page = 0, number = 1; page < 5; page++) {
        int solvable = 0;
        for (int i = 0; i < 4; i++, number++) {
            const char *layout = line_after(key, message("\n%3d. ", number).text);
            Board board = board_of(layout);
            int distance = distances[layout_number(&board)];
            if (distance != UNREACHED) {
                assert_int_equal(distance, 8);
                solvable++;
            }
            text_add(&layouts, "%s\n", layout);
            text_add(&verdicts, "%s\n", distance == UNREACHED ? "unsolvable" : "solvable");
        }
        assert_int_equal(solvable, 2);
    }
    free(distances);
    assert_string_equal(shell("fifteen check --grids < ~/sheet").out, keep_text(verdicts));
    assert_lines_differ(keep_text(layouts));
    assert_lines_starting(contents_of("~/sheet"), "Name: _", 5);
    assert_lines_containing(contents_of("~/sheet"), "seed 3", 5);
}

TEST(a_distance_with_the_blank_home_is_found_whenever_there_is_one) {
    static const char *const REQUESTS[] = {"4 --size 4x4", "8 --size 4x4", "10 --size 5x5"};
    for (int i = 0; i < COUNT_OF(REQUESTS); i++) {
        const char *boards = shell_output(
            "fifteen scramble --seed 1 --count 5 --blank-home --distance %s", REQUESTS[i]);
        for (int line = 1; line <= 5; line++) {
            Board board = board_of(nth_line(boards, line));
            assert_int_equal(board.blank, size_cells(board.size) - 1);
            assert_string_equal(
                nth_field(shell_output("fifteen solve %s", nth_line(boards, line)), ' ', 1),
                nth_field(REQUESTS[i], ' ', 1));
        }
    }
    assert_refuses("fifteen scramble --blank-home --distance 2", "there may be none");
}

TEST(the_farthest_boards_of_3x3_are_found) {
    assert_starts_with(
        shell_output("fifteen scramble --size 3x3 --distance 31 --seed 1 | fifteen solve"), "31 ");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(scramble_moves_replay_in_both_notations),
        SCRATCH_TEST(scramble_prints_the_daily_puzzle_that_the_game_plays),
        SCRATCH_TEST(a_distance_is_exact_by_breadth_first_search),
        SCRATCH_TEST(a_short_way_leads_to_the_same_scramble),
        SCRATCH_TEST(a_worksheet_is_half_unsolvable_and_its_key_has_the_working),
        SCRATCH_TEST(each_page_is_as_hard_as_the_next_and_no_board_is_repeated),
        SCRATCH_TEST(a_distance_with_the_blank_home_is_found_whenever_there_is_one),
        SCRATCH_TEST(the_farthest_boards_of_3x3_are_found),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
