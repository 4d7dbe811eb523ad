#include "fifteen/records/review.h"

#include <stdlib.h>

enum { UNTIMED_PACE = 250, LONG_PAUSE_MIN = 400 }; // milliseconds

// All the proofs of one review may take this many nodes, which is about a fifth of a second.
enum { PROOF_NODES = 1 << 22 };

// A review asks the solver how far each position of a solve is from the goal. A move that did not
// bring the board closer is a mistake. Since every move changes that distance by exactly one, each
// mistake costs two moves: itself, and one to make up for it.

int64_t review_delay(const Review *review, int position) {
    if (!review->times || position >= review->line.count)
        return UNKNOWN;
    return review->times[position] - (position > 0 ? review->times[position - 1] : 0);
}

// An insertion sort that keeps only the few longest delays.
static void find_pauses(Review *review) {
    for (int position = 0; position < review->line.count; position++) {
        int64_t delay = review_delay(review, position);
        int place = review->pause_count;
        for (; place > 0 && review_delay(review, review->pauses[place - 1]) < delay; place--)
            review->pauses[place] = review->pauses[place - 1];
        review->pauses[place] = position;
        review->pause_count = min_int(review->pause_count + (delay >= LONG_PAUSE_MIN), LONG_PAUSES);
    }
}

bool review_is_long_pause(const Review *review, int position) {
    for (int i = 0; i < review->pause_count; i++)
        if (review->pauses[i] == position)
            return true;
    return false;
}

void review_open(Review *review, const Attempt *attempt, const Records *records) {
    const Puzzle *puzzle = &attempt->puzzle;
    size_t room = (size_t)attempt->count + 1;
    *review = (Review){.puzzle = *puzzle,
                       .elapsed = attempt_time(attempt),
                       .board = puzzle->start,
                       .judged_board = puzzle->start,
                       .nodes_left = PROOF_NODES,
                       .distances = memory_allocate(room, sizeof *review->distances),
                       .best_moves = memory_allocate(room, 1)};
    review->line = attempt_line(attempt, attempt->marks[MARK_UNTIMED] ? NULL : &review->times);
    moves_play(&review->line, review->line.count, &review->judged_board);
    review->is_solved = board_equal(&review->judged_board, &puzzle->goal);
    review->judged_from = review->is_solved ? review->line.count : review->line.count + 1;
    review->is_judging = true;
    review->splits = splits_measure(attempt, &review->line, review->times, records);
    find_pauses(review);
}

void review_free(Review *review) {
    moves_free(&review->line);
    moves_free(&review->par.moves);
    free(review->times);
    free(review->distances);
    free(review->best_moves);
}

bool review_is_mistake(const Review *review, int position) {
    return position >= review->judged_from && position < review->line.count &&
           review->distances[position] <= review->distances[position + 1];
}

bool review_has_better(const Review *review, int position) {
    return review_is_mistake(review, position) && review->distances[position] > 0;
}

int review_par(const Review *review) {
    if (review->judged_from == 0)
        return (int)review->distances[0];
    int par = review->par.moves.count;
    return review->is_solved ? min_int(par, review->line.count) : par;
}

bool review_is_par_proven(const Review *review) {
    return review->judged_from == 0 || review_par(review) == review->par.lower_bound;
}

bool review_has_weakness(const Review *review) {
    const Split *weakest = &review->splits.stages[review->splits.weakest];
    bool may_be_shortest = review->is_solved && review->line.count == review_par(review);
    return review->has_par && weakest->moves > weakest->fewest && !may_be_shortest;
}

static bool has_fixed_effort(const Review *review) {
    return !solver_always_proves(review->board.size);
}

bool review_next_request(const Review *review, Request *request) {
    *request = (Request){
        .board = review->puzzle.start, .goal = review->puzzle.goal, .patience = NO_TIME_LIMIT};
    if (!review->has_par || !review->is_judging)
        return review->is_judging;
    int position = review->judged_from - 1;
    request->board = review->judged_board;
    int known_length = 0;
    if (position < review->line.count) {
        board_move(&request->board, direction_opposite(review->line.steps[position]));
        known_length = (int)review->distances[position + 1] + 1;
    }
    if (has_fixed_effort(review))
        request->effort = (Effort){review->nodes_left, known_length};
    return true;
}

// The lower bound of this solution is the distance of the position before those that are judged.
static void judge_next(Review *review, const Solution *solution) {
    review->judged_from--;
    int position = review->judged_from;
    review->distances[position] = solution->lower_bound;
    if (solution->moves.count > 0)
        review->best_moves[position] = solution->moves.steps[0];
    if (review_is_mistake(review, position))
        review->mistakes++;
}

// Judging ends at the start, or at the first position that has no proof for want of effort or
// memory.
void review_judge(Review *review, const Request *request, const Reply *reply) {
    if (!review->has_par) {
        review->has_par = true;
        review->par.lower_bound = reply->solution.lower_bound;
        moves_append(&review->par.moves, &reply->solution.moves);
    } else if (reply->is_proven) {
        review->judged_board = request->board;
        judge_next(review, &reply->solution);
        if (has_fixed_effort(review))
            review->nodes_left = reply->nodes_left;
    } else {
        review->is_judging = false;
    }
    // The start is the slowest position to prove, and par has done that already.
    if (review->judged_from == 1 && solution_is_shortest(&review->par))
        judge_next(review, &review->par);
    if (review->judged_from == 0 || review->nodes_left <= 0)
        review->is_judging = false;
}

static void go_to(Review *review, int position) {
    position = clamp_int(position, 0, review->line.count);
    while (review->position < position)
        board_move(&review->board, review->line.steps[review->position++]);
    while (review->position > position)
        board_move(&review->board, direction_opposite(review->line.steps[--review->position]));
}

static int64_t replay_delay(const Review *review) {
    return review->times ? review_delay(review, review->position) : UNTIMED_PACE;
}

int64_t review_replay(Review *review, int64_t now) {
    while (review->is_replaying && now >= review->next_move) {
        go_to(review, review->position + 1);
        review->is_replaying = review->position < review->line.count;
        review->next_move += replay_delay(review);
    }
    return review->is_replaying ? review->next_move : NEVER;
}

// Goes to the nearest wanted position that way, wrapping round at the ends. False if none is.
static bool find(Review *review, bool (*is_wanted)(const Review *, int), int step) {
    for (int away = 1; away <= review->line.count + 1; away++) {
        int position = cycle_int(review->position, away * step, review->line.count + 1);
        if (is_wanted(review, position)) {
            review_go_to(review, position);
            return true;
        }
    }
    return false;
}

void review_go_to(Review *review, int position) {
    review->is_replaying = false;
    go_to(review, position);
}

void review_toggle_replay(Review *review, int64_t now) {
    review->is_replaying = !review->is_replaying && review->line.count > 0;
    if (review->is_replaying) {
        go_to(review, review->position % review->line.count);
        review->next_move = now + replay_delay(review);
    }
}

Message review_find_mistake(Review *review, int step) {
    if (find(review, review_is_mistake, step))
        return NO_MESSAGE;
    return message(review->judged_from == 0 ? "Not one move was wasted."
                                            : "No wasted move is known.");
}

Message review_find_pause(Review *review) {
    return find(review, review_is_long_pause, 1)
               ? NO_MESSAGE
               : message("This solve has no %s.",
                         review->times ? "long pause" : "times for its moves");
}

Message review_pauses(const Review *review) {
    Message list = NO_MESSAGE;
    for (int i = 0; i < review->pause_count; i++) {
        int position = review->pauses[i];
        double seconds = (double)review_delay(review, position) / 1000;
        message_append(&list, ", ", message("%.1f s at move %d", seconds, position + 1).text);
    }
    return list;
}

Message review_scope(const Review *review) {
    if (review->is_judging || review->judged_from == 0)
        return NO_MESSAGE;
    if (review->judged_from >= review->line.count)
        return message("no move is judged, as no distance could be proven");
    return message("moves are judged from move %d, as no earlier distance could be proven",
                   review->judged_from + 1);
}

Message review_summary(const Review *review) {
    int moves = review->line.count;
    if (review->is_judging)
        return message("Judging: %d left", review->judged_from);
    Message total = text_count((size_t)moves, "move");
    if (!review->is_solved && review->judged_from > moves)
        return message("%s, which do not reach the goal", total.text);
    if (!review->is_solved)
        return message("%s, of which %s%d wasted, and %d still to go", total.text,
                       review->judged_from > 0 ? "at least " : "", review->mistakes,
                       (int)review->distances[moves]);
    int par = review_par(review);
    if (!review_is_par_proven(review))
        return message("%s = %d best known + %d more", total.text, par, moves - par);
    int wasted = (moves - par) / 2;
    return message("%s = %d needed + %d wasted + %d to make up for them", total.text, par, wasted,
                   wasted);
}
