// The history, judged and summed up. Solves are kept apart by goal, and so by size too.
#ifndef FIFTEEN_RECORDS_H
#define FIFTEEN_RECORDS_H

#include "fifteen/base/random.h"
#include "fifteen/records/entry.h"
#include "fifteen/records/stats.h"

typedef struct {
    Entry entry;
    AttemptCounts counts;
    Standing standing;
    unsigned bests; // of all time, that it bettered
    int category;   // an index, if it is a solve or a DNF; else UNKNOWN
    bool is_deleted;
} Record;

typedef struct {
    Board goal;
    Stats all_time;
    Stats session;
} Category;

// Start from {0}.
typedef struct {
    Record *items; // the earliest first
    int count;
    int capacity;
    Category *categories;
    int category_count;
    int category_capacity;
    int session; // the index of the item that began the present session
    bool has_session;
    int unreadable;    // lines of the history
    bool drops_events; // to save memory, where only the figures are wanted
    bool is_stale;     // until records_settle
    HashMap ids;
    HashMap boards; // that have been seen
} Records;

// Takes over the entry.
void records_add(Records *records, Entry entry);
// Brings the figures up to date after deletions, which change all that came later. Call it when
// there are no more entries to add.
void records_settle(Records *records);
void records_free(Records *records);

// Each of these is NULL if there is none.
const Category *records_category(const Records *records, const Board *goal);
const Record *records_find(const Records *records, uint64_t id);
// The solve or DNF to this goal that came before `later`, or the latest if that is NULL. Deleted
// ones are passed over.
const Record *records_previous(const Records *records, const Board *goal, const Record *later);

// The latest solve to this goal that has been deleted.
const Record *records_last_deleted(const Records *records, const Board *goal);

// Its time, or DNF_TIME.
int64_t record_time(const Record *record);
// "4x4", or "4x4 spiral".
Message category_name(const Board *goal);

#endif
