#include "fifteen/records/daily.h"

#include "fifteen/base/date.h"

enum { DAY = 24 * 60 * 60 };

// The seed of a daily puzzle is its date.
Streak daily_streak(const Records *records, int64_t now) {
    HashMap solved = {0};
    for (int i = 0; records && i < records->count; i++) {
        const Record *record = &records->items[i];
        const Puzzle *puzzle = &record->entry.attempt.puzzle;
        if (puzzle->origin == ORIGIN_DAILY && entry_is_solve(&record->entry) && !record->is_deleted)
            hash_map_put(&solved, puzzle->seed, true);
    }
    Streak streak = {.is_done = hash_map_get(&solved, date_number(now))};
    for (int64_t day = streak.is_done ? now : now - DAY; hash_map_get(&solved, date_number(day));
         day -= DAY)
        streak.days++;
    hash_map_free(&solved);
    return streak;
}
