#include "fifteen/records/records.h"

#include "fifteen/records/sightings.h"

#include <stdlib.h>

// The entries are judged in order, and those that count are added to the statistics. Deleting,
// restoring or importing an entry can change all that follow it, so then all are judged again.

static unsigned add_to_stats(Stats *stats, const Record *record) {
    const Entry *entry = &record->entry;
    bool is_single = entry->attempt.puzzle.series.kind == SERIES_NONE;
    if (entry_is_solve(entry))
        stats->solves++;
    if (record->standing != STANDING_COUNTED)
        return 0;
    if (!entry_is_solve(entry))
        return stats_add_dnf(stats);
    int par = is_single ? entry->par : UNKNOWN;
    return stats_add_solve(stats, record_time(record), &record->totals, par);
}

static void begin_session(Records *records, int64_t date) {
    records->sessions++;
    records->session_date = date;
    for (int i = 0; i < records->category_count; i++)
        records->categories[i].session = (Stats){0};
}

bool records_has_entry(const Records *records, uint64_t id) {
    return records_find(records, id) || hash_map_get(&records->other_ids, id);
}

Standing records_standing_so_far(const Records *records, const Attempt *attempt) {
    Circumstances circumstances = {
        .was_seen = sightings_has_other(&records->sightings, attempt, INT64_MAX)};
    return standing_of(attempt, circumstances);
}

// The date may have been set at any time, so among this machine's attempts the order of the history
// says which came first. Only dates can say that of an attempt from another.
static bool was_seen(const Records *records, const Record *record) {
    const Attempt *attempt = &record->entry.attempt;
    int64_t ended = attempt->began + attempt_time(attempt);
    if (attempt->marks[MARK_IMPORTED])
        return sightings_has_other(&records->sightings, attempt, ended);
    return record->came_after_another ||
           sightings_has_other(&records->imported_sightings, attempt, ended);
}

static Standing own_standing(const Records *records, const Record *record) {
    const Attempt *attempt = &record->entry.attempt;
    Circumstances circumstances = {
        .is_solved = entry_is_solve(&record->entry),
        .is_burst = record->counts.is_burst,
        .was_seen = was_seen(records, record),
        .had_ended = hash_map_get(&records->ended, attempt_identity(attempt)) != 0};
    return standing_of(attempt, circumstances);
}

// A board of a series stands no better than the one before it.
static void find_standing(const Records *records, Record *record) {
    const Series *series = &record->entry.attempt.puzzle.series;
    record->standing =
        record->entry.has_standing ? record->entry.standing : own_standing(records, record);
    record->totals = record->counts;
    if (series->index == 0)
        return;
    const Record *previous = records_find(records, series->previous);
    if (record->standing == STANDING_COUNTED && !record->entry.has_standing)
        record->standing = previous ? previous->standing : STANDING_INCOMPLETE;
    if (previous) {
        record->totals.moves += previous->totals.moves;
        record->totals.undos += previous->totals.undos;
        record->totals.slides += previous->totals.slides;
    }
}

static void add_result(Records *records, Record *record) {
    Category *category = &records->categories[record->category];
    APPEND(category->results, category->count, category->capacity, (int)(record - records->items));
    record->bests = add_to_stats(&category->all_time, record);
    for (Best best = 0; best < BESTS; best++)
        if (record->bests >> best & 1)
            category->bests[best] = category->count;
    if (records->sessions > 0)
        add_to_stats(&category->session, record);
}

static void judge(Records *records, Record *record) {
    const Entry *entry = &record->entry;
    if (entry->kind == ENTRY_SESSION && !record->is_deleted)
        begin_session(records, entry->date);
    record->session = records->sessions;
    if (!entry_is_result(entry))
        return;
    find_standing(records, record);
    bool is_dnf = entry->kind == ENTRY_DNF;
    if (!record->is_deleted && (is_dnf || !puzzle_has_next(&entry->attempt.puzzle)))
        add_result(records, record);
    // An attempt whose DNF has been taken back goes on.
    if (!is_dnf || !record->is_deleted)
        hash_map_put(&records->ended, attempt_identity(&entry->attempt), true);
}

static int compare_records(const void *first, const void *second) {
    const Record *a = first;
    const Record *b = second;
    if (a->sort_date != b->sort_date)
        return a->sort_date < b->sort_date ? -1 : 1;
    return a->arrival - b->arrival;
}

static void sort_items(Records *records) {
    qsort(records->items, (size_t)records->count, sizeof(Record), compare_records);
    for (int i = 0; i < records->count; i++)
        hash_map_put(&records->item_numbers, records->items[i].entry.id, 1 + i);
    records->is_unsorted = false;
}

void records_settle(Records *records) {
    if (!records->is_stale)
        return;
    if (records->is_unsorted)
        sort_items(records);
    records->is_stale = false;
    records->sessions = 0;
    hash_map_free(&records->ended);
    for (int i = 0; i < records->category_count; i++) {
        free(records->categories[i].results);
        records->categories[i] = (Category){.contest = records->categories[i].contest};
    }
    for (int i = 0; i < records->count; i++)
        judge(records, &records->items[i]);
}

const Category *records_category(const Records *records, const Contest *contest) {
    for (int i = 0; i < records->category_count; i++)
        if (contest_equal(&records->categories[i].contest, contest))
            return &records->categories[i];
    return NULL;
}

static int category_for(Records *records, const Puzzle *puzzle) {
    Contest contest = puzzle_contest(puzzle);
    const Category *found = records_category(records, &contest);
    if (found)
        return (int)(found - records->categories);
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): an array that is NULL has no capacity
    APPEND(records->categories, records->category_count, records->category_capacity,
           (Category){.contest = contest});
    return records->category_count - 1;
}

const Record *records_find(const Records *records, uint64_t id) {
    int64_t number = hash_map_get(&records->item_numbers, id);
    return number > 0 ? &records->items[number - 1] : NULL;
}

// The latest edit stands. An imported one may arrive after a later one.
static void apply_edit(Records *records, const Entry *edit) {
    const Record *found = records_find(records, edit->target);
    if (!found || edit->date < found->edited)
        return;
    Record *record = &records->items[found - records->items];
    record->is_deleted = edit->kind == ENTRY_DELETE;
    record->edited = edit->date;
    records->is_stale = true;
}

// This machine's entries stay in the order in which they were made, even if its clock was put back.
// Imported ones go among them by date.
static void append(Records *records, Entry entry) {
    Record record = {.entry = entry,
                     .category = UNKNOWN,
                     .edited = INT64_MIN,
                     .sort_date = entry.date,
                     .arrival = records->count};
    if (!entry.attempt.marks[MARK_IMPORTED]) {
        records->latest_own_date = max_int64(records->latest_own_date, entry.date);
        record.sort_date = records->latest_own_date;
    }
    if (records->count > 0 && record.sort_date < records->items[records->count - 1].sort_date) {
        records->is_unsorted = true;
        records->is_stale = true;
    }
    if (entry_is_result(&entry)) {
        record.came_after_another =
            sightings_has_other(&records->sightings, &entry.attempt, INT64_MAX);
        record.category = category_for(records, &entry.attempt.puzzle);
        record.counts = attempt_count(&entry.attempt);
    }
    if (records->drops_events)
        attempt_free(&record.entry.attempt);
    APPEND(records->items, records->count, records->capacity, record);
    hash_map_put(&records->item_numbers, entry.id, records->count);
    if (!records->is_stale)
        judge(records, &records->items[records->count - 1]);
}

static void add_sighting(Records *records, const Attempt *attempt) {
    sightings_add(&records->sightings, attempt);
    if (attempt->marks[MARK_IMPORTED]) {
        sightings_add(&records->imported_sightings, attempt);
        records->is_stale = true;
    }
}

void records_add(Records *records, Entry entry) {
    if (records_has_entry(records, entry.id)) {
        entry_free(&entry);
        return;
    }
    bool is_item = entry_is_result(&entry) || entry.kind == ENTRY_SESSION;
    if (!is_item)
        hash_map_put(&records->other_ids, entry.id, true);
    if (entry_is_result(&entry) || entry.kind == ENTRY_SEEN)
        add_sighting(records, &entry.attempt);
    switch (entry.kind) {
    case ENTRY_DELETE:
    case ENTRY_RESTORE:
        apply_edit(records, &entry);
        entry_free(&entry);
        break;
    case ENTRY_SEEN:
        entry_free(&entry);
        break;
    case ENTRY_SHELVED:
        shelf_add(&records->shelf, entry);
        break;
    case ENTRY_TAKEN:
        shelf_remove(&records->shelf, entry.target);
        entry_free(&entry);
        break;
    default:
        append(records, entry);
    }
}

void records_add_all(Records *records, Entries *entries) {
    for (int i = 0; i < entries->count; i++)
        records_add(records, entries->items[i]);
    entries->count = 0;
    entries_free(entries);
    records_settle(records);
}

void records_free(Records *records) {
    for (int i = 0; i < records->count; i++)
        attempt_free(&records->items[i].entry.attempt);
    for (int i = 0; i < records->category_count; i++)
        free(records->categories[i].results);
    free(records->items);
    free(records->categories);
    hash_map_free(&records->item_numbers);
    hash_map_free(&records->other_ids);
    hash_map_free(&records->sightings);
    hash_map_free(&records->imported_sightings);
    hash_map_free(&records->ended);
    shelf_free(&records->shelf);
    *records = (Records){0};
}

const Record *records_result(const Records *records, const Category *category, int back) {
    if (!category || back < 0 || back >= category->count)
        return NULL;
    return &records->items[category->results[category->count - 1 - back]];
}

const Record *records_best(const Records *records, const Category *category, Best best) {
    return records_result(records, category, category->count - category->bests[best]);
}

const Record *records_last_solve(const Records *records) {
    for (int i = records->count - 1; i >= 0; i--)
        if (entry_is_solve(&records->items[i].entry) && !records->items[i].is_deleted)
            return &records->items[i];
    return NULL;
}

const Record *records_last_deleted(const Records *records, const Contest *contest) {
    for (int i = records->count - 1; i >= 0; i--) {
        const Record *record = &records->items[i];
        if (record->is_deleted && entry_is_solve(&record->entry) &&
            contest_equal(&records->categories[record->category].contest, contest))
            return record;
    }
    return NULL;
}

int64_t record_time(const Record *record) {
    const Attempt *attempt = &record->entry.attempt;
    return record->entry.kind == ENTRY_DNF ? DNF_TIME
                                           : attempt->puzzle.series.before + attempt_time(attempt);
}

int records_earlier_boards(const Records *records, const Puzzle *puzzle,
                           const Attempt *boards[MARATHON_MAX]) {
    const Attempt *latest_first[MARATHON_MAX];
    int count = 0;
    while (records && puzzle->series.index > 0 && count < MARATHON_MAX - 1) {
        const Record *record = records_find(records, puzzle->series.previous);
        if (!record)
            break;
        latest_first[count++] = &record->entry.attempt;
        puzzle = &record->entry.attempt.puzzle;
    }
    for (int i = 0; i < count; i++)
        boards[i] = latest_first[count - 1 - i];
    return count;
}

void records_write_series(const Records *records, uint64_t id, Text *text) {
    const Attempt *last = &records_find(records, id)->entry.attempt;
    const Attempt *boards[MARATHON_MAX];
    int count = records_earlier_boards(records, &last->puzzle, boards);
    for (int i = 0; i < count; i++)
        text_add(text, "%.1f, ", (double)attempt_time(boards[i]) / 1000);
    text_add(text, "%.1f", (double)attempt_time(last) / 1000);
}
