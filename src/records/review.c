#include "fifteen/records/review.h"

#include <stdlib.h>

enum {
    UNTIMED_PACE = 250,   // milliseconds a move
    LARGE_PATIENCE = 60,  // milliseconds a position, where there may be no proof
    LONG_PAUSE_MIN = 400, // milliseconds
};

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
                       .is_proven = true,
                       .distances = memory_allocate(room, sizeof *review->distances),
                       .best_moves = memory_allocate(room, 1)};
    review->line = attempt_line(attempt, attempt->marks[MARK_UNTIMED] ? NULL : &review->times);
    moves_play(&review->line, review->line.count, &review->judged_board);
    review->is_solved = board_equal(&review->judged_board, &puzzle->goal);
    review->judged_from = review->line.count + !review->is_solved;
    review->splits = splits_measure(puzzle, &review->line, review->times, records);
    find_pauses(review);
}

void review_free(Review *review) {
    moves_free(&review->line);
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

bool review_has_weakness(const Review *review) {
    const Split *weakest = &review->splits.stages[review->splits.weakest];
    return weakest->moves > weakest->fewest && review->mistakes > 0;
}

bool review_next_request(const Review *review, Request *request) {
    if (review->judged_from == 0)
        return false;
    bool can_prove = solver_always_proves(review->board.size);
    *request = (Request){.board = review->judged_board,
                         .goal = review->puzzle.goal,
                         .patience = can_prove ? NO_TIME_LIMIT : LARGE_PATIENCE};
    if (review->judged_from <= review->line.count)
        board_move(&request->board,
                   direction_opposite(review->line.steps[review->judged_from - 1]));
    return true;
}

// The player's own way on is a solution too, so the solver's counts only if it is shorter. At the
// end of an unfinished attempt there is only the solver's.
void review_judge(Review *review, const Request *request, const Solution *solution) {
    review->judged_from--;
    int position = review->judged_from;
    bool is_end = position == review->line.count;
    bool is_better = is_end || solution->moves.count <= review->distances[position + 1];
    review->judged_board = request->board;
    review->distances[position] =
        is_better ? solution->moves.count : review->distances[position + 1] + 1;
    if (is_better && solution->moves.count > 0)
        review->best_moves[position] = solution->moves.steps[0];
    review->is_proven &= review->distances[position] == solution->lower_bound;
    review->mistakes += is_better && !is_end;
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
    return message(review->judged_from == 0 && review->is_proven ? "Not one move was wasted."
                                                                 : "No wasted move is known.");
}

Message review_find_pause(Review *review) {
    return find(review, review_is_long_pause, 1)
               ? NO_MESSAGE
               : message("This solve has no %s.",
                         review->times ? "long pause" : "times for its moves");
}

Message review_summary(const Review *review) {
    int moves = review->line.count;
    int best = (int)review->distances[0];
    if (review->judged_from > 0)
        return message("Judging: %d left", review->judged_from);
    Message total = text_count((size_t)moves, "move");
    if (!review->is_solved)
        return message("%s, of which %d wasted, and %s%d still to go", total.text, review->mistakes,
                       review->is_proven ? "" : "at most ", (int)review->distances[moves]);
    if (!review->is_proven)
        return message("%s = %d best known + %d more", total.text, best, moves - best);
    return message("%s = %d needed + %d wasted + %d to make up for them", total.text, best,
                   review->mistakes, moves - best - review->mistakes);
}
