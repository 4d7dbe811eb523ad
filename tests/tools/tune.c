// Tunes the weights of the beam search by SPSA, Spall's simultaneous perturbation stochastic
// approximation. Each round nudges every weight up or down at random, solves one fresh seeded board
// with that and with the opposite nudge, and moves the weights toward whichever did better. The
// result is their mean over the second half of the rounds.
// usage: tune WxH WIDTH ROUNDS
#include "../support/check.h"

#include "solver/short/beam.h"

#include "fifteen/board/goal.h"

#define WEIGHT_COUNT(...) +1 // NOLINT(bugprone-macro-parentheses)
#define WEIGHT_ADDRESS(name, ...) &weights->name,
#define WEIGHT_NAME(name, ...) #name,
enum { WEIGHTS = 0 WEIGHT_LIST(WEIGHT_COUNT) };

static int *weight_at(Weights *weights, int index) {
    return (int *[]){WEIGHT_LIST(WEIGHT_ADDRESS)}[index];
}

static Weights rounded(const double values[WEIGHTS]) {
    Weights weights;
    for (int i = 0; i < WEIGHTS; i++)
        *weight_at(&weights, i) = (int)(values[i] + (values[i] < 0 ? -0.5 : 0.5));
    weights.near_conflict = clamp_int(weights.near_conflict, 0, 100);
    weights.last_conflict = max_int(weights.last_conflict, 0);
    weights.blank_share = max_int(weights.blank_share, 1);
    return weights;
}

// A search that fails counts as three times the Manhattan distance.
static double length_with(const double values[WEIGHTS], const Board *board, int width) {
    Weights weights = rounded(values);
    Board goal = goal_standard(board->size);
    Search search = search_begin(&(SolveOptions){.threads = 1, .time_limit = NO_TIME_LIMIT});
    BeamOptions options = {&weights, width, 3 * board_distance(board, &goal), BEAM_BYTES_MAX};
    Moves moves = {0};
    bool is_solved = beam_solve(board, &goal, options, &search, &moves) == SOLVE_DONE;
    int length = is_solved ? moves.count : options.length_limit;
    moves_free(&moves);
    return length;
}

// A weight is nudged by a quarter of its size, and by at least `least`. The power's nudge is fixed.
static double nudge_for(int index, double value) {
    Weights least = {.distance_power = 3,
                     .euclidean_share = 15,
                     .outer = 15,
                     .linear = 50,
                     .astray = 60,
                     .in_line = 50,
                     .on_edge = 70,
                     .to_edge = 70,
                     .conflict = 50,
                     .last_conflict = 100,
                     .near_conflict = 4,
                     .head_on = 25,
                     .joined = 40,
                     .wander = 30,
                     .placed = 30,
                     .blank_share = 2};
    bool is_power = weight_at(&least, index) == &least.distance_power;
    double quarter = is_power ? 0 : (value < 0 ? -value : value) / 4;
    return quarter > *weight_at(&least, index) ? quarter : *weight_at(&least, index);
}

static void tune(Size size, int width, int rounds, double means[WEIGHTS]) {
    const double GAIN = 1.0;     // nudges, for a difference as large as the whole solution
    const double OUTLIER = 0.06; // a larger difference counts as no more than this
    Weights start = *weights_for(size);
    Random random = {(uint64_t)rounds};
    Moves way = {0};
    double values[WEIGHTS];
    for (int i = 0; i < WEIGHTS; i++)
        values[i] = *weight_at(&start, i);
    for (int round = 0; round < rounds; round++) {
        // Every other board is only partly mixed, as one is that somebody has begun.
        Board board =
            scrambled(size, round % 2 ? SCRAMBLE_FULL : 8 * size_cells(size), &random, &way);
        double nudges[WEIGHTS];
        double tried[2][WEIGHTS];
        for (int i = 0; i < WEIGHTS; i++) {
            nudges[i] = (random_below(&random, 2) ? 1 : -1) * nudge_for(i, values[i]);
            tried[0][i] = values[i] + nudges[i];
            tried[1][i] = values[i] - nudges[i];
        }
        double up = length_with(tried[0], &board, width);
        double down = length_with(tried[1], &board, width);
        double gain = 2 * (down - up) / (up + down);
        gain = gain > OUTLIER ? OUTLIER : gain < -OUTLIER ? -OUTLIER : gain;
        for (int i = 0; i < WEIGHTS; i++) {
            values[i] += GAIN * gain * nudges[i];
            means[i] += round < rounds / 2 ? 0 : values[i] / (rounds - (rounds >> 1));
        }
    }
    moves_free(&way);
}

int main(int argc, char **argv) {
    Size size;
    uint64_t width = 0;
    uint64_t rounds = 0;
    double means[WEIGHTS] = {0};
    if (argc != 4 || !size_read(argv[1], &size) || !text_to_number(argv[2], INT32_MAX, &width) ||
        !text_to_number(argv[3], INT32_MAX, &rounds) || rounds == 0) {
        fputs("usage: tune WxH WIDTH ROUNDS\n", stderr);
        return 2;
    }
    tune(size, (int)width, (int)rounds, means);
    Weights weights = rounded(means);
    for (int i = 0; i < WEIGHTS; i++)
        printf("%-16s %5d\n", (const char *[]){WEIGHT_LIST(WEIGHT_NAME)}[i],
               *weight_at(&weights, i));
    return 0;
}
