// The history, judged and summed up. Solves are kept apart by contest, and so by size and goal.
#ifndef FIFTEEN_RECORDS_H
#define FIFTEEN_RECORDS_H

#include "fifteen/records/shelf.h"
#include "fifteen/records/stats.h"

typedef struct {
    Entry entry;
    AttemptCounts counts;
    AttemptCounts totals; // with the earlier boards of its series
    Standing standing;
    unsigned bests;          // of all time, that it bettered, as a bit for each Best
    int category;            // an index, if it is a solve or a DNF; else UNKNOWN
    int session;             // how many had been begun before it
    int64_t place;           // the date by which it is put in order
    int arrival;             // which settles a tie
    bool came_after_another; // Another attempt at its puzzle was in the history already.
    bool is_deleted;
    int64_t edited; // the date of the deletion or restoring that stands, or INT64_MIN
} Record;

typedef struct {
    Contest contest;
    Stats all_time;
    Stats session;
    int *results; // the indices of its solves and DNFs that are not deleted; a series is one result
    int count;
    int capacity;
    int bests[BESTS]; // for each that there is, 1 + the index among `results` that holds it
} Category;

// Start from {0}.
typedef struct {
    Record *items; // the earliest first
    int count;
    int capacity;
    Category *categories;
    int category_count;
    int category_capacity;
    int sessions;
    int64_t session_date; // when the present one began
    int unreadable;       // lines of the history
    bool drops_events;    // to save memory, where only the figures are wanted
    bool is_stale;        // until records_settle
    bool is_unsorted;     // likewise
    int64_t latest;       // the date of the latest entry that was not imported
    HashMap ids;          // to 1 + an index, or to UNKNOWN for an entry that is not among the items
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
// Of an attempt that is still going on.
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
// Adds the time of each board of a series, up to the one with this id: "12.3, 10.1, 14.0".
void records_write_series(const Records *records, uint64_t id, Text *text);

#endif
