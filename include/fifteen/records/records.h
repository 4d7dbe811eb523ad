// The history, judged and summed up. Solves are kept apart by contest, and so by size and goal.
#ifndef FIFTEEN_RECORDS_H
#define FIFTEEN_RECORDS_H

#include "fifteen/records/shelf.h"
#include "fifteen/records/stats.h"

typedef struct {
    Entry entry;
    AttemptCounts counts;
    // These are the counts with those of the earlier boards of its series added.
    AttemptCounts totals;
    Standing standing;
    // This has a bit for each all-time Best that it set.
    unsigned bests;
    // A solve or a DNF has the index of its category. Any other record has UNKNOWN.
    int category;
    // This many sessions had been begun before it.
    int session;
    // Records are put in order by this date, and then by the order in which they arrived.
    int64_t sort_date;
    int arrival;
    // Another attempt at its puzzle was in the history already.
    bool came_after_another;
    bool is_deleted;
    // It was last deleted or restored at this date, which is INT64_MIN if it never was.
    int64_t edited;
} Record;

typedef struct {
    Contest contest;
    Stats all_time;
    Stats session;
    // These are the indices of its solves and DNFs that are not deleted. A series is one result.
    int *results;
    int count;
    int capacity;
    // Each best is held by results[bests[best] - 1], or by none if bests[best] is 0.
    int bests[BESTS];
} Category;

// Start from {0}.
typedef struct {
    Record *items; // The earliest is first.
    int count;
    int capacity;
    Category *categories;
    int category_count;
    int category_capacity;
    int sessions;
    int64_t session_date;    // The present session began at this date.
    int unreadable;          // This many lines of the history could not be read.
    bool drops_events;       // Set this to save memory, where only the figures are wanted.
    bool is_stale;           // The items must all be judged again, which records_settle does.
    bool is_unsorted;        // They must be sorted before that.
    int64_t latest_own_date; // Imported entries do not count toward this.
    HashMap item_numbers;    // This leads from the id of an item to 1 + its index.
    HashMap other_ids;       // This is the set of ids of the entries that are not items.
    HashMap sightings;
    HashMap imported_sightings; // These are among the sightings too.
    HashMap ended;              // This has the identity of each attempt that has been judged.
    Shelf shelf;
} Records;

// Takes over the entry.
void records_add(Records *records, Entry entry);
// Takes over all of the entries, and settles the records.
void records_add_all(Records *records, Entries *entries);
// Brings the figures up to date after deletions and imports, which change all that came later. Call
// it when there are no more entries to add.
void records_settle(Records *records);
void records_free(Records *records);

bool records_has_entry(const Records *records, uint64_t id);
// The standing of an attempt that is still going on.
Standing records_standing_so_far(const Records *records, const Attempt *attempt);

// Each of these is NULL if there is none.
const Category *records_category(const Records *records, const Contest *contest);
const Record *records_find(const Records *records, uint64_t id);
// A result, counting back from the latest, which is 0. `category` may be NULL.
const Record *records_result(const Records *records, const Category *category, int back);
// The result that holds a best. `category` is not NULL.
const Record *records_best(const Records *records, const Category *category, Best best);
// The latest solve of any kind that is not deleted.
const Record *records_last_solve(const Records *records);
// The latest solve in this contest that has been deleted.
const Record *records_last_deleted(const Records *records, const Contest *contest);

// Its time with the earlier boards of its series, or DNF_TIME.
int64_t record_time(const Record *record);
// Lists the boards of a race that came before this puzzle, the first one first, and returns how
// many of those are in the records. `records` may be NULL.
int records_earlier_boards(const Records *records, const Puzzle *puzzle,
                           const Attempt *boards[MARATHON_MAX]);
// Adds the time of each board of a series, up to the one with this id: "12.3, 10.1, 14.0".
void records_write_series(const Records *records, uint64_t id, Text *text);

#endif
