#include "fifteen/records/attempt.h"

#include <stdlib.h>

const char *const MARK_NAMES[MARKS] = {"assisted", "paused",  "resumed",
                                       "retry",    "untimed", "given-up"};

// The fastest players reach about 30 moves a second. Several tiles can go in one slide, so the
// limits count slides: 50 a second over a whole solve, and about 100 a second in any stretch.
enum { SLIDE_TIME_MIN = 20, STRETCH_SLIDES = 16, STRETCH_TIME_MIN = 150 };

void attempt_add(Attempt *attempt, Event event) {
    APPEND(attempt->events, attempt->count, attempt->capacity, event);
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
    Moves line = {0};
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
        moves_add(&line, event.direction);
    }
    return line;
}

// Whether a program, and not a person, must have made the moves. A run in one direction is a slide.
static bool is_burst(const Attempt *attempt) {
    int64_t began[STRETCH_SLIDES]; // the latest slides, in a ring
    int64_t time = 0;
    int slides = 0;
    for (int i = 0; i < attempt->count; i++) {
        time += attempt->events[i].delay;
        if (i > 0 && attempt->events[i].direction == attempt->events[i - 1].direction)
            continue;
        int64_t *oldest = &began[slides % STRETCH_SLIDES];
        if (slides++ >= STRETCH_SLIDES && time - *oldest < STRETCH_TIME_MIN)
            return true;
        *oldest = time;
    }
    return attempt->elapsed == 0 || attempt->elapsed < (int64_t)(slides - 1) * SLIDE_TIME_MIN;
}

AttemptCounts attempt_count(const Attempt *attempt) {
    Moves line = attempt_line(attempt, NULL);
    AttemptCounts counts = {.moves = line.count,
                            .undos = (attempt->count - line.count) / 2,
                            .is_burst = !attempt->marks[MARK_UNTIMED] && is_burst(attempt)};
    for (int i = 0; i < line.count; i++)
        counts.slides += i == 0 || line.steps[i] != line.steps[i - 1];
    moves_free(&line);
    return counts;
}

void attempt_free(Attempt *attempt) {
    free(attempt->events);
    attempt->events = NULL;
    attempt->count = attempt->capacity = 0;
}

int attempt_moves_made(const AttemptCounts *counts) {
    return counts->moves + 2 * counts->undos;
}
