// The reader of the history: whatever it accepts as a solve is a real one, and can be summed up.
#include "fuzz.h"

#include "fifteen/records/records.h"
#include "fifteen/store/migrate.h"

#include <stdio.h>

static void require_real(const Entry *entry) {
    const Puzzle *puzzle = &entry->attempt.puzzle;
    Board board = puzzle->start;
    Moves line = attempt_line(&entry->attempt, NULL);
    require(moves_play(&line, line.count, &board) == line.count);
    require(line.count > 0 && board_equal(&board, &puzzle->goal));
    moves_free(&line);
}

static bool add_entry(void *records, Entry entry) {
    if (entry_is_solve(&entry))
        require_real(&entry);
    records_add(records, entry);
    return true;
}

static ReadResult read_bytes(const void *data, size_t size, HistoryCursor *cursor,
                             Records *records) {
    FILE *file = stream_of(data, size);
    ReadResult result = history_read(file, cursor, add_entry, records);
    fclose(file);
    return result;
}

// Whatever the migration gives can be written, and read again.
static void read_migrated(const uint8_t *data, size_t size, Records *records) {
    Text text = {0};
    text_add_bytes(&text, (const char *)data, size);
    OldHistories histories = {0};
    migrate_add_history(&histories, &text);
    Entries entries = migrate_histories(&histories);
    text_free(&text);
    text_add(&text, HISTORY_HEADER);
    for (int i = 0; i < entries.count; i++)
        entry_write(&entries.items[i], &text);
    HistoryCursor cursor = {0};
    require(read_bytes(text.data, text.length, &cursor, records) == READ_OK &&
            cursor.unreadable == 0);
    entries_free(&entries);
    text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    Records records = {0};
    if (read_bytes(data, size, &(HistoryCursor){0}, &records) == READ_OLDER)
        read_migrated(data, size, &records);
    records_settle(&records);
    for (int i = 0; i < records.category_count; i++) {
        Text text = {0};
        stats_write(&records.categories[i].all_time, &text);
        text_free(&text);
    }
    records_free(&records);
    return 0;
}
