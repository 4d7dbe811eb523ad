// The reader of the history: whatever it accepts as a solve is a real one, and can be summed up.
#include "fuzz.h"

#include "fifteen/records/records.h"
#include "fifteen/store/formats.h"

#include <stdio.h>

static void require_real(const Entry *entry) {
    const Puzzle *puzzle = &entry->attempt.puzzle;
    Board board = puzzle->start;
    Moves line = attempt_line(&entry->attempt, NULL);
    require(moves_play(&line, line.count, &board) == line.count);
    require(line.count > 0 && board_equal(&board, &puzzle->goal));
    moves_free(&line);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    Records records = {0};
    HistoryCursor cursor = {0};
    FILE *file = stream_of(data, size);
    bool is_good = history_begin(file, &cursor) == READ_OK;
    for (Entry entry; is_good && history_next(file, &cursor, &entry);) {
        if (entry_is_solve(&entry))
            require_real(&entry);
        records_add(&records, entry);
    }
    fclose(file);
    records_settle(&records);
    for (int i = 0; i < records.category_count; i++) {
        Text text = {0};
        stats_write(&records.categories[i].all_time, &text);
        text_free(&text);
    }
    hash_map_free(&cursor.old_ids);
    records_free(&records);
    return 0;
}
