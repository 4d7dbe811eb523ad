#include "fifteen/records/attempt.h"

#include <stdlib.h>

const char *const MARK_NAMES[MARKS] = {"assisted", "paused",   "resumed",  "retry",
                                       "untimed",  "given-up", "imported", "time-lost"};

void attempt_add(Attempt *attempt, Event event) {
    APPEND(attempt->events, attempt->count, attempt->capacity, event);
}

Attempt attempt_of_moves(const Puzzle *puzzle, const Moves *moves) {
    Attempt attempt = {.puzzle = *puzzle, .marks = {[MARK_UNTIMED] = true}};
    for (int i = 0; i < moves->count; i++)
        attempt_add(&attempt, (Event){EVENT_MOVE, moves->steps[i] & 3U, 0});
    return attempt;
}

int64_t attempt_time(const Attempt *attempt) {
    return attempt->elapsed + attempt->stopped;
}

Attempt attempt_copy(const Attempt *attempt) {
    Attempt copy = *attempt;
    copy.capacity = copy.count;
    copy.events = memory_allocate((size_t)copy.count, sizeof *copy.events);
    for (int i = 0; i < copy.count; i++)
        copy.events[i] = attempt->events[i];
    return copy;
}

Moves attempt_line(const Attempt *attempt, int64_t **times) {
    Moves line = {memory_allocate((size_t)attempt->count, 1), .capacity = attempt->count};
    int64_t time = 0;
    if (times)
        *times = memory_allocate((size_t)attempt->count, sizeof **times);
    for (int i = 0; i < attempt->count; i++) {
        Event event = attempt->events[i];
        time += event.delay;
        if (event.kind == EVENT_UNDO) {
            line.count--;
            continue;
        }
        if (times)
            (*times)[line.count] = time;
        line.steps[line.count++] = event.direction;
    }
    return line;
}

// A run of moves in one direction is a slide, and no hand makes one in less than 30 milliseconds.
// Over a slow line keys arrive together, so a gap counts as time for those after it: 20 at once
// are fine after two seconds of nothing, but not at the very start. Hands are not clockwork, so
// they may run a few slides ahead for a moment.
static bool is_burst(const Attempt *attempt) {
    enum { SLIDE_TIME = 30, LEEWAY = 3 * SLIDE_TIME };
    int64_t in_hand = LEEWAY;
    int64_t gap = 0;
    int64_t needed = 0;
    for (int i = 1; i < attempt->count && in_hand >= 0; i++) {
        gap += attempt->events[i].delay;
        if (attempt->events[i].direction == attempt->events[i - 1].direction)
            continue;
        if (gap >= SLIDE_TIME)
            in_hand = min_int64(in_hand, LEEWAY);
        in_hand += gap - SLIDE_TIME;
        needed += SLIDE_TIME;
        gap = 0;
    }
    return in_hand < 0 || attempt_time(attempt) < max_int64(needed, 1);
}

AttemptCounts attempt_count(const Attempt *attempt) {
    Moves line = attempt_line(attempt, NULL);
    AttemptCounts counts = {.moves = line.count,
                            .undos = (attempt->count - line.count) / 2,
                            .is_burst = !attempt->marks[MARK_UNTIMED] && is_burst(attempt)};
    for (int i = 0; i < line.count; i++)
        if (i == 0 || line.steps[i] != line.steps[i - 1])
            counts.slides++;
    moves_free(&line);
    return counts;
}

void attempt_free(Attempt *attempt) {
    free(attempt->events);
    attempt->events = NULL;
    attempt->count = 0;
    attempt->capacity = 0;
}

int attempt_moves_made(const AttemptCounts *counts) {
    return counts->moves + 2 * counts->undos;
}
