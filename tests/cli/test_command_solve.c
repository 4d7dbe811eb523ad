#include "../support/output.h"
#include "../support/pty.h"

#include <signal.h>

#include "fifteen/board/goal.h"

TEST(solve_prints_the_length_and_the_moves) {
    assert_prints("fifteen solve '1 2 3/0 4 5'", 0, "2 RR\n");
    assert_prints("fifteen solve '1 2 3/0 4 5' --notation tile --threads 3", 0, "2 LL\n");
    assert_prints("fifteen solve solved", 0, "0\n");
    assert_prints("fifteen solve '1 0/2 3' --goal blank-first", 0, "1 L\n");
    assert_prints("printf 'solved\\nloyd\\n?\\n1 2 0 3' | fifteen solve --batch", 2,
                  "0\nunsolvable\ninvalid\n1 R\n");
    assert_prints(
        "fifteen solve loyd", 1,
        "unsolvable: 1 inversion + blank in row 4 = 5, which is odd, but on 4x4 it must be even\n");
    assert_prints("fifteen solve 2 8 3/1 6 4/7 0 5 --goal '1 2 3/8 0 4/7 6 5'", 0, "5 UULDR\n");
    assert_prints("fifteen solve 2 8 3/1 6 4/7 0 5 --goal snail", 0, "5 UULDR\n");
}

TEST(guided_solutions_list_their_stages) {
    assert_prints(
        "fifteen solve --method guided '1 2 3 4/5 6 7 8/0 10 11 12/9 13 14 15'", 0,
        "4 DRRR\ntop row: 0\nsecond row: 0\n9 and 13: 2 DR\n10 and 14: 1 R\nlast three: 1 R\n");
    assert_contains(shell("fifteen solve --method guided loyd").out, "12 and 15 are swapped");
    Run run = shell("fifteen solve --method guided loyd --goal blank-first");
    assert_contains(run.out, "\nbottom row: ");
    assert_contains(run.out, "\n3 and 7: ");
}

TEST(the_hand_method_lists_its_steps) {
    const char *steps =
        shell_output("fifteen solve --method hand '1 2 3 4/5 6 7 8/9 14 11 15/13 10 0 12'");
    assert_string_equal(from_line(steps, 2),
                        "10 and 14 are the wrong way round, so a simple loop: 4 LURD\n"
                        "a figure of eight: 8 URDLULDR\n"
                        "a second figure of eight, 14 home, 10 home: 8 RULDLURD\n"
                        "turn the last three, 11 home, 12 home, 15 home: 3 URD\n");
    Run run = shell("fifteen solve --method hand loyd");
    assert_contains(run.out, "\nThis is as far as it goes: 12 and 15 are swapped");
    assert_int_equal(run.status, 1);
}

// The output is the length and then the moves.
static void assert_solves(const char *output, const char *layout) {
    Board board = board_of(layout);
    Board goal = goal_standard(board.size);
    Moves moves = moves_of(nth_field(output, ' ', 2));
    assert_line_count(output, 1);
    assert_string_equal(nth_field(output, ' ', 1), message("%d", moves.count).text);
    assert_leads_to(&board, &moves, &goal);
    moves_free(&moves);
}

TEST(a_note_says_when_a_solution_is_not_proven_shortest) {
    Message board = shell_line("fifteen scramble --size 7x5");
    Run run = shell("fifteen solve '%s'", board.text);
    assert_solves(run.out, board.text);
    assert_contains(run.err, "not proven shortest");
    assert_string_equal(
        shell("fifteen scramble --size 9x9 --moves 24 | fifteen solve --method optimal").err, "");
}

TEST(a_time_limit_gives_an_unproven_solution) {
    Run run = shell("fifteen solve --time-limit 0.5 " SLOW_BOARD);
    assert_solves(run.out, SLOW_BOARD);
    assert_contains(run.err, "unproven");
    assert_lacks(run.err, "solving");
    run = shell("fifteen solve --time-limit 1000 1 2 0 3");
    assert_string_equal(run.out, "1 R\n");
    assert_string_equal(run.err, "");
}

TEST(without_memory_for_the_tables_a_good_board_still_gets_a_solution) {
    if (!can_limit_memory())
        skip();
    static const char *const OPTIONS[] = {"", "--time-limit 60"};
    Message board = shell_line("fifteen scramble --seed 7");
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        Run run =
            shell("echo '%s' | (ulimit -d 4000; fifteen solve --batch %s)", board.text, OPTIONS[i]);
        assert_solves(run.out, board.text);
        assert_contains(run.err, "out of memory for a proof");
    }
}

TEST(runs_are_written_with_their_lengths) {
    assert_prints("fifteen solve 0 2 3/1 5 6/4 7 8 --style runs", 0, "4 D2R2\n");
    assert_prints("fifteen solve 1 2 3/0 5 6/4 7 8 --style runs --notation tile", 0, "3 UL2\n");
}

TEST(however_little_memory_there_is_the_solver_answers_or_says_so) {
    if (!can_limit_memory())
        skip();
    Message board = shell_line("fifteen scramble --seed 7");
    for (int kilobytes = 1000; kilobytes <= 12000; kilobytes += 500) {
        Run run = shell("ulimit -d %d; fifteen solve --threads 1 --time-limit 0.05 %s", kilobytes,
                        board.text);
        if (run.status == 0)
            assert_solves(run.out, board.text);
        else
            assert_contains(run.err, "out of memory");
    }
}

TEST(on_a_terminal_a_long_search_shows_how_far_it_is) {
    Pty pty = pty_start("echo " SLOW_BOARD " > ~/board; exec fifteen solve --batch ~/board");
    pty_expect(&pty, " s, line 1: at least ");
    pty_expect(&pty, "more tables are being built in memory; fifteen tables build keeps");
    pty_expect(&pty, ", tables ");
    pty_send(&pty, "\003");
    assert_int_equal(pty_wait(&pty), -SIGINT);
    assert_contains(pty.output.data, "  \rfifteen: line 1: note: interrupted");
    pty_close(&pty);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(solve_prints_the_length_and_the_moves),
        SCRATCH_TEST(guided_solutions_list_their_stages),
        SCRATCH_TEST(the_hand_method_lists_its_steps),
        SCRATCH_TEST(a_note_says_when_a_solution_is_not_proven_shortest),
        SCRATCH_TEST(a_time_limit_gives_an_unproven_solution),
        SCRATCH_TEST(without_memory_for_the_tables_a_good_board_still_gets_a_solution),
        SCRATCH_TEST(runs_are_written_with_their_lengths),
        SCRATCH_TEST(however_little_memory_there_is_the_solver_answers_or_says_so),
        SCRATCH_TEST(on_a_terminal_a_long_search_shows_how_far_it_is),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
