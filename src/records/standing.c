#include "fifteen/records/standing.h"

const char *const STANDING_NAMES[STANDINGS] = {"counted",     "assisted", "not-full", "retry",
                                               "seen-before", "resumed",  "burst",    "incomplete",
                                               "time-lost",   "repeated"};

Standing standing_so_far(const Attempt *attempt) {
    if (attempt->marks[MARK_ASSISTED])
        return STANDING_ASSISTED;
    if (!puzzle_is_full(&attempt->puzzle))
        return STANDING_NOT_FULL;
    if (attempt->marks[MARK_RETRY])
        return STANDING_RETRY;
    return attempt->marks[MARK_TIME_LOST] ? STANDING_TIME_LOST : STANDING_COUNTED;
}

Standing standing_of(const Attempt *attempt, Circumstances circumstances) {
    Standing standing = standing_so_far(attempt);
    if (standing != STANDING_COUNTED)
        return standing;
    if (circumstances.had_ended)
        return STANDING_REPEATED;
    if (circumstances.was_seen)
        return STANDING_SEEN_BEFORE;
    // A burst cannot have helped a DNF.
    return circumstances.is_burst && circumstances.is_solved ? STANDING_BURST : STANDING_COUNTED;
}

const char *standing_reason(Standing standing) {
    static const char *const REASONS[STANDINGS] = {
        [STANDING_COUNTED] = "",
        [STANDING_ASSISTED] = "it was assisted",
        [STANDING_NOT_FULL] = "it was not a full scramble",
        [STANDING_RETRY] = "it was a retry",
        [STANDING_SEEN_BEFORE] = "this board had been played or hinted before",
        [STANDING_RESUMED] = "the board was on show while the clock was stopped",
        [STANDING_BURST] = "the moves came faster than hands can play",
        [STANDING_INCOMPLETE] = "one of its boards is missing from the history",
        [STANDING_TIME_LOST] = "the time for which it was left is not known",
        [STANDING_REPEATED] = "this attempt had ended once already",
    };
    return REASONS[standing];
}

bool standing_is_at_stake(const Attempt *attempt, int64_t time) {
    enum { EARNEST_MOVES = 5, EARNEST_TIME = 2000 };
    bool is_long_enough = attempt->count >= EARNEST_MOVES && time >= EARNEST_TIME;
    if (!is_long_enough && attempt->puzzle.series.index == 0)
        return false;
    bool can_end = !attempt->marks[MARK_GIVEN_UP] && !attempt->marks[MARK_UNTIMED];
    return can_end && standing_so_far(attempt) == STANDING_COUNTED;
}
