// The beam search and its score.
#include "../support/check.h"

#include "solver/job.h"
#include "solver/short/beam.h"
#include "solver/short/score.h"
#include "solver/short/trail.h"

#include "fifteen/board/goal.h"

#include <stdlib.h>

// Plays the moves through the score, and returns the sum at their end.
static int sum_after(const ScoreTables *tables, Board board, const Moves *moves) {
    Position *position = memory_allocate(1, sizeof *position + CELLS_MAX + 1);
    score_start(tables, &board, position);
    for (int i = 0; i < moves->count; i++) {
        int from = board.blank;
        int32_t score = 0;
        score_moves(tables, (Batch){(const uint8_t *)position, 0, 1, from}, moves->steps[i],
                    &score);
        board_move(&board, moves->steps[i]);
        score_slide(tables, position, from, board.blank, score);
        int placed = 0;
        while (tables->order[placed] != BLANK &&
               board_find(&board, tables->order[placed]) == tables->home[tables->order[placed]])
            placed++;
        assert_memory_equal(position->tiles, board.tiles, (size_t)tables->cells);
        assert_int_equal(position->placed, placed);
    }
    int sum = position->sum;
    free(position);
    return sum;
}

static Moves beam_moves(const Board *board, const Board *goal, int width) {
    Search search = search_begin(&DEFAULT_SOLVE_OPTIONS);
    BeamOptions options = {weights_for(goal->size), width, 4 * board_distance(board, goal),
                           BEAM_BYTES_MAX};
    Moves moves = {0};
    assert_int_equal(beam_solve(board, goal, options, &search, &moves), SOLVE_DONE);
    assert_leads_to(board, &moves, goal);
    return moves;
}

// Each move may round its conflicts by a point or two, of the hundreds that it is worth.
TEST(the_score_of_a_position_does_not_depend_on_the_way_to_it) {
    static const Size SIZES[] = {{5, 5}, {10, 3}, {4, 7}, {7, 6}};
    Random random = {1};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        ScoreTables *tables = memory_allocate(1, sizeof *tables);
        Board goal = goal_named((GoalKind)i, SIZES[i]);
        Board board = scrambled_from(&goal, SCRAMBLE_FULL, &random);
        Moves ways[2] = {beam_moves(&board, &goal, 100), beam_moves(&board, &goal, 1000)};
        score_tables_fill(tables, &goal, weights_for(goal.size));
        int sum = sum_after(tables, board, &ways[0]);
        assert_int_not_equal(ways[0].count, ways[1].count);
        assert_between(sum, INT32_MIN, -1001);
        assert_between(sum_after(tables, board, &ways[1]), sum - 50, sum + 50);
        moves_free(&ways[0]);
        moves_free(&ways[1]);
        free(tables);
    }
}

// The Manhattan distance is a lower bound. Without the terms for pairs of tiles, it takes far more.
TEST(a_narrow_beam_takes_at_most_half_as_many_moves_again_as_the_distance_on_7x7) {
    Random random = {2};
    Board goal = goal_standard((Size){7, 7});
    int moves_in_all = 0;
    int distance = 0;
    for (int round = 0; round < 10; round++) {
        Board board = scrambled_from(&goal, SCRAMBLE_FULL, &random);
        Moves moves = beam_moves(&board, &goal, 600);
        moves_in_all += moves.count;
        distance += board_distance(&board, &goal);
        moves_free(&moves);
    }
    assert_between(moves_in_all, distance, distance * 3 / 2);
}

TEST(a_tile_costs_more_the_farther_it_is_even_with_extreme_weights) {
    ScoreTables *tables = memory_allocate(1, sizeof *tables);
    Board goal = goal_standard((Size){10, 10});
    Weights weights = {.distance_power = 48, .outer = 200};
    score_tables_fill(tables, &goal, &weights);
    for (int cell = 11; cell < 100; cell += 11)
        assert_between(tables->away[cell][1], tables->away[cell - 11][1], INT64_MAX);
    free(tables);
}

// Each depth has 50 positions, and each of those a random parent.
static Moves way_through_trail(size_t capacity) {
    enum { WIDTH = 50, DEPTHS = 400 };
    Random random = {1};
    Trail trail;
    assert_true(trail_begin(&trail, capacity, WIDTH, DEPTHS));
    for (int depth = 0; depth < DEPTHS; depth++) {
        assert_int_equal(trail_make_room(&trail, WIDTH), WIDTH);
        for (int i = 0; i < WIDTH; i++) {
            Arrival parent = depth == 0 ? 0 : (Arrival)random_below(&random, WIDTH);
            trail_next(&trail)[i] = parent << 2 | (Arrival)random_below(&random, DIRECTIONS);
        }
        trail_deepen(&trail, WIDTH);
    }
    Moves moves = {0};
    trail_retrace(&trail, 7, &moves);
    trail_free(&trail);
    return moves;
}

TEST(a_pruned_trail_gives_the_same_way_in_a_tenth_of_the_room) {
    Moves whole = way_through_trail(20000);
    Moves pruned = way_through_trail(2000);
    assert_int_equal(pruned.count, 400);
    assert_memory_equal(pruned.steps, whole.steps, 400);
    moves_free(&whole);
    moves_free(&pruned);
}

TEST(threads_or_one_thread_search_from_both_ends_and_the_better_solution_is_kept) {
    Random random = {3};
    Board goal = goal_standard((Size){6, 6});
    Board board = scrambled_from(&goal, SCRAMBLE_FULL, &random);
    for (int threads = 1; threads <= 2; threads++) {
        SolveOptions options = {.threads = threads, .time_limit = 300};
        Job job = {
            .board = board, .goal = goal, .search = search_begin(&options), .beam_time = 100};
        job.best = beam_moves(&board, &goal, 64);
        int narrow = job.best.count;
        job_search_from_both_ends(&job);
        assert_between(job.best.count, 1, narrow);
        assert_leads_to(&board, &job.best, &goal);
        assert_int_equal(job.search.threads, threads);
        moves_free(&job.best);
    }
}

TEST(a_beam_with_little_memory_prunes_its_trail_and_still_reaches_the_goal) {
    Random random = {4};
    Board goal = goal_standard((Size){7, 7});
    Board board = scrambled_from(&goal, SCRAMBLE_FULL, &random);
    Search search = search_begin(&DEFAULT_SOLVE_OPTIONS);
    BeamOptions options = {weights_for(goal.size), 100000, 1000, 1 << 20};
    Moves moves = {0};
    assert_int_equal(beam_solve(&board, &goal, options, &search, &moves), SOLVE_DONE);
    assert_leads_to(&board, &moves, &goal);
    moves_free(&moves);
}

// A beam of a fixed width gives the same moves on every machine, so any loss of quality shows. The
// totals are those of the present weights.
TEST(a_narrow_beam_gives_no_longer_solutions_than_it_has) {
    static const struct {
        Size size;
        int total;
    } CASES[] = {{{5, 5}, 1323}, {{7, 7}, 3876}, {{10, 10}, 11768}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Random random = {1};
        Board goal = goal_standard(CASES[i].size);
        int total = 0;
        for (int round = 0; round < 12; round++) {
            Board board = scrambled_from(&goal, SCRAMBLE_FULL, &random);
            Moves moves = beam_moves(&board, &goal, 200);
            total += moves.count;
            moves_free(&moves);
        }
        assert_between(total, 0, CASES[i].total);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_score_of_a_position_does_not_depend_on_the_way_to_it),
        cmocka_unit_test(
            a_narrow_beam_takes_at_most_half_as_many_moves_again_as_the_distance_on_7x7),
        cmocka_unit_test(a_tile_costs_more_the_farther_it_is_even_with_extreme_weights),
        cmocka_unit_test(a_pruned_trail_gives_the_same_way_in_a_tenth_of_the_room),
        cmocka_unit_test(
            threads_or_one_thread_search_from_both_ends_and_the_better_solution_is_kept),
        cmocka_unit_test(a_beam_with_little_memory_prunes_its_trail_and_still_reaches_the_goal),
        cmocka_unit_test(a_narrow_beam_gives_no_longer_solutions_than_it_has),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
