#include "../support/check.h"
#include "../support/reference.h"

#include "fifteen/board/goal.h"
#include "fifteen/solver/hand.h"
#include "fifteen/solver/hand_words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int moves;
    int longest_step;
    int kinds[STEP_KINDS];
    int long_snakes; // boards on which three or more tiles were driven home together
    int stuck;       // boards that met a stuck case
} Tally;

// "to the cell below 7": where that is from 7, in cells.
static int offset_named(const char *side, int width) {
    if (side[0] == 'l' || side[0] == 'r')
        return side[0] == 'l' ? -1 : 1;
    return side[0] == 'a' ? -width : width;
}

// Reads the claims out of the words, as a person would, and checks each on the board.
static void check_claims(const char *words, const Board *goal, const Board *before,
                         const Board *after) {
    int width = goal->size.width;
    for (const char *at = words; *at;) {
        char *rest = NULL;
        int tile = isdigit((unsigned char)*at) ? (int)strtol(at, &rest, 10) : BLANK;
        if (!rest && strncmp(at, "the blank ", 10) != 0) {
            at++;
            continue;
        }
        at = rest ? rest : at + 9;
        int other = (int)strtol(at + strcspn(at, "0123456789"), &rest, 10);
        if (strncmp(at, " home", 5) == 0)
            assert_int_equal(board_find(after, tile), board_find(goal, tile));
        else if (strncmp(at, " to where the blank belongs", 27) == 0)
            assert_int_equal(board_find(after, tile), goal->blank);
        else if (strncmp(at, " to the cell ", 13) == 0)
            assert_int_equal(board_find(after, tile),
                             board_find(after, other) + offset_named(at + 13, width));
        else if (strncmp(at, " where it is", 12) == 0)
            assert_int_equal(board_find(after, tile), board_find(before, tile));
        else if (*at == '-' || strncmp(at, " in behind ", 11) == 0)
            assert_int_equal(
                cell_distance(goal->size, board_find(after, tile), board_find(after, other)), 1);
        else if (strncmp(at, " to where ", 10) == 0)
            assert_int_equal(board_find(after, tile), board_find(goal, other));
        else if (strncmp(at, " is above ", 10) == 0)
            assert_int_equal(board_find(before, tile) + width, board_find(before, other));
        else if (strncmp(at, " is below ", 10) == 0)
            assert_int_equal(board_find(before, tile) - width, board_find(before, other));
        else if (strncmp(at, " is shut in beside ", 19) == 0)
            assert_int_equal(cell_distance(goal->size, board_find(before, tile), before->blank), 1);
        else if (strncmp(rest, " are the wrong way round", 24) == 0 && goal_is_standard(goal)) {
            assert_int_equal(before->tiles[tile - 1], other);
            assert_int_equal(before->tiles[other - 1], tile);
        }
    }
}

// The snake's tiles touch one another in turn, but for where the blank lies between two.
static void assert_unbroken(const Snake *snake, const Board *board) {
    for (int i = 1; i < snake->length; i++) {
        int ahead = board_find(board, snake->tiles[i - 1]);
        int cell = board_find(board, snake->tiles[i]);
        bool touch = cell_distance(board->size, ahead, cell) == 1;
        bool has_blank_between = cell_distance(board->size, ahead, board->blank) == 1 &&
                                 cell_distance(board->size, board->blank, cell) == 1;
        if (!touch && !has_blank_between)
            stop_test("the snake is broken between %d and %d in %s", snake->tiles[i - 1],
                      snake->tiles[i], board_write(board).text);
    }
}

// A loop comes back to where it starts, by way of every tile of the snake and no locked cell.
static void check_loop(const HandStep *step) {
    Moves lap = {0};
    int front = hand_step_loop(step, 0, &lap);
    int passed = 0;
    int cell = front;
    for (int i = 0; i < lap.count; i++) {
        cell = cell_neighbour(step->start.size, cell, lap.steps[i]);
        assert_false(step->locked[cell]);
        passed += snake_has(&step->snake, step->start.tiles[cell]);
    }
    assert_int_equal(cell, front);
    if (step->kind == STEP_DRIVE && snake_joined(&step->snake, &step->start) == step->snake.length)
        assert_in_range(passed, step->snake.length, lap.count);
    moves_free(&lap);
}

static void check_step(const GoalMap *map, const HandStep *step) {
    Board board = step->start;
    bool has_head_slid = false;
    for (int i = 0; i < step->move_count; i++) {
        has_head_slid |= board_next_tile(&board, step->moves[i]) == step->snake.tiles[0];
        assert_true(board_move(&board, step->moves[i]));
        assert_false(step->locked[board.blank]);
        assert_unbroken(&step->snake, &board);
    }
    if (!has_head_slid)
        assert_lacks(hand_step_advice(map, step).text, "tiles in turn");
    check_loop(step);
    assert_true(hand_step_is_done(step, &board));
    assert_false(hand_step_is_done(step, &step->start));
    assert_between(stage_current(map, &board), step->stage, INT32_MAX);
    check_claims(hand_step_title(map, step).text, &map->goal, &step->start, &board);
    check_claims(hand_step_advice(map, step).text, &map->goal, &step->start, &board);
    assert_null(strchr(hand_step_title(map, step).text, ':'));
}

static bool is_stuck_case(const HandStep *step) {
    return step->kind >= STEP_TAKE_AWAY && step->kind <= STEP_EIGHT_BACK;
}

static void follow(Board board, const Board *goal, Tally *tally) {
    GoalMap map = goal_map_for(goal);
    bool is_solvable = solvability_reachable(&board, goal);
    bool has_long_snake = false;
    bool was_stuck = false;
    HandStep step = hand_next_step(&map, &board, NULL);
    for (int steps = 0; step.move_count > 0; steps++) {
        assert_in_range(steps, 0, 4 * size_cells(board.size) - 1);
        check_step(&map, &step);
        tally->moves += step.move_count;
        tally->longest_step = max_int(tally->longest_step, step.move_count);
        tally->kinds[step.kind]++;
        has_long_snake |= step.kind == STEP_DRIVE && step.snake.length >= 3;
        was_stuck |= is_stuck_case(&step);
        board = hand_step_board(&step, step.move_count);
        step = hand_next_step(&map, &board, &step);
    }
    tally->long_snakes += has_long_snake;
    tally->stuck += was_stuck;
    assert_int_equal(step.kind, is_solvable ? STEP_SOLVED : STEP_DEAD_END);
    assert_int_equal(board_equal(&board, goal), is_solvable);
}

TEST(every_sentence_is_true_after_its_moves_on_every_size_and_goal) {
    Random random = {1};
    Tally tally = {0};
    for (GoalKind kind = 0; kind < NAMED_GOALS; kind++)
        for (int i = 0; i < 81; i++) {
            Board goal = goal_named(kind, (Size){2 + i % 9, 2 + i / 9});
            follow(scramble_by_dropping(goal.size, &random), &goal, &tally);
        }
    for (int i = 0; i < 81; i++) {
        Board any_goal = scramble_by_dropping((Size){2 + i % 9, 2 + i / 9}, &random);
        follow(scramble_by_dropping(any_goal.size, &random), &any_goal, &tally);
    }
    for (StepKind kind = 0; kind < STEP_DEAD_END; kind++)
        if (tally.kinds[kind] == 0)
            stop_test("no step was of kind %d", (int)kind);
}

TEST(it_ends_on_every_small_board) {
    Tally tally = {0};
    for (int i = 0; i < SMALL_SIZES; i++) {
        Board goal = goal_standard(SMALL_SIZE[i]);
        for (int number = 0; number < layout_count(goal.size);
             number += 1 + layout_count(goal.size) / 3000)
            follow(layout_numbered(goal.size, number), &goal, &tally);
    }
}

TEST(on_4x4_it_averages_at_most_105_moves_drives_long_snakes_and_is_seldom_stuck) {
    enum { ROUNDS = 400 };
    Random random = {2};
    Board goal = goal_standard(DEFAULT_SIZE);
    Moves moves = {0};
    Tally tally = {0};
    for (int round = 0; round < ROUNDS; round++)
        follow(scrambled(DEFAULT_SIZE, SCRAMBLE_FULL, &random, &moves), &goal, &tally);
    assert_between(tally.moves, 80 * ROUNDS, 105 * ROUNDS);
    assert_between(tally.long_snakes, ROUNDS / 2, ROUNDS);
    assert_between(tally.stuck, 1, ROUNDS / 4);
    assert_between(tally.longest_step, 10, 22);
    moves_free(&moves);
}

static HandStep first_step(const char *layout, GoalMap *map) {
    Board board = board_of(layout);
    Board goal = goal_standard(board.size);
    HandStep step;
    *map = goal_map_for(&goal);
    step = hand_next_step(map, &board, NULL);
    return step;
}

TEST(the_stuck_cases_have_their_names) {
    static const char *const CASES[][2] = {
        {"1 2 0 3/5 6 4 8/9 10 7 11/13 14 15 12",
         "4 is shut in beside 3, so 4 to where 11 belongs"},
        {"1 2 4 3/5 6 7 8/9 10 11 12/13 15 14 0",
         "3 and 4 are the wrong way round, so 4 to where 11 belongs"},
        {"1 2 3 4/5 6 7 8/13 10 11 12/9 15 14 0", "13 is above 9, so 9 to where 15 belongs"},
        {"1 2 3 4/5 6 7 8/9 14 11 15/13 10 0 12",
         "10 and 14 are the wrong way round, so a simple loop"},
        {"1 2 3 4/5 6 7 8/9 10 11 15/13 14 12 0", "12 and 15 are swapped"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        GoalMap map;
        HandStep step = first_step(CASES[i][0], &map);
        assert_string_equal(hand_step_title(&map, &step).text, CASES[i][1]);
    }
}

TEST(a_loop_and_two_eights_exchange_10_and_14) {
    static const char *const LAPS[][2] = {
        {"LURD", "clockwise round the left square."},
        {"URDLULDR", " clockwise round the right square, then anticlockwise round the left"},
        {"RULDLURD", "anticlockwise round the right square, then clockwise round the left"}};
    GoalMap map;
    HandStep step = first_step("1 2 3 4/5 6 7 8/9 14 11 15/13 10 0 12", &map);
    for (int i = 0; i < COUNT_OF(LAPS); i++) {
        Moves laps = moves_of(LAPS[i][0]);
        assert_int_equal(step.move_count, laps.count);
        assert_memory_equal(step.moves, laps.steps, (size_t)laps.count);
        assert_contains(hand_step_advice(&map, &step).text, LAPS[i][1]);
        Board board = hand_step_board(&step, step.move_count);
        step = hand_next_step(&map, &board, &step);
        moves_free(&laps);
    }
    assert_layout(&step.start, "1 2 3 4/5 6 7 8/9 10 15 11/13 14 0 12");
}

TEST(a_snake_that_is_there_already_is_driven_home_round_its_loop) {
    GoalMap map;
    HandStep step = first_step("8 6 1 2/0 5 4 3/9 10 11 12/13 14 15 7", &map);
    Moves lap = {0};
    Text letters = {0};
    assert_contains(hand_step_advice(&map, &step).text, "Drive the snake 1-2-3-4 home.");
    assert_int_equal(step.move_count, 13);
    assert_int_equal(hand_step_loop(&step, 0, &lap), 1);
    moves_write(&lap, NOTATION_BLANK, &letters);
    assert_string_equal(letters.data, "RRDLLLUR");
    text_free(&letters);
    moves_free(&lap);
}

TEST(a_tile_that_has_joined_a_snake_stays_with_it) {
    Random random = {3};
    Board goal = goal_standard(DEFAULT_SIZE);
    GoalMap map = goal_map_for(&goal);
    for (int round = 0; round < 100; round++) {
        Board board = scramble_by_dropping(DEFAULT_SIZE, &random);
        for (HandStep step = hand_next_step(&map, &board, NULL); step.move_count > 0;) {
            HandStep next = hand_step_after(&map, &step);
            if (step.kind == STEP_JOIN && next.stage == step.stage && !is_stuck_case(&next)) {
                int tile = step.pair.second;
                if (!snake_has(&next.snake, tile) && !next.locked[tile - 1])
                    stop_test("%d has left its snake in %s", tile, board_write(&next.start).text);
            }
            step = next;
        }
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sentence_is_true_after_its_moves_on_every_size_and_goal),
        cmocka_unit_test(it_ends_on_every_small_board),
        cmocka_unit_test(
            on_4x4_it_averages_at_most_105_moves_drives_long_snakes_and_is_seldom_stuck),
        cmocka_unit_test(the_stuck_cases_have_their_names),
        cmocka_unit_test(a_loop_and_two_eights_exchange_10_and_14),
        cmocka_unit_test(a_snake_that_is_there_already_is_driven_home_round_its_loop),
        cmocka_unit_test(a_tile_that_has_joined_a_snake_stays_with_it),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
