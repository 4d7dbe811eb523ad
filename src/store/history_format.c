#include "history_format.h"

#include "game_format.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const ENTRY_NAMES[ENTRY_KINDS] = {"solve",   "old-solve", "dnf",    "seen",
                                                     "session", "delete",    "restore"};

// It ends every line, so that one torn anywhere is not mistaken for a shorter one.
#define END_FIELD "."

void entry_write(const Entry *entry, Text *text) {
    text_add(text, "%s\t%" PRIu64 "\t%" PRId64 "\t", ENTRY_NAMES[entry->kind], entry->id,
             entry->date);
    if (entry_has_attempt(entry)) {
        text_add(text, "%s\t", entry->par == UNKNOWN ? "-" : message("%d", entry->par).text);
        attempt_write(&entry->attempt, text);
        text_add(text, "\t");
    } else if (entry->kind != ENTRY_SESSION) {
        text_add(text, "%" PRIu64 "\t", entry->target);
    }
    text_add(text, END_FIELD "\n");
}

// Dates before 1970 are negative.
static bool date_read(Fields *fields, int64_t *date) {
    const uint64_t END_OF_9999 = UINT64_C(253402300799);
    const char *field = fields_next(fields);
    uint64_t seconds = 0;
    bool ok = text_to_number(field + (*field == '-'), END_OF_9999, &seconds);
    *date = *field == '-' ? -(int64_t)seconds : (int64_t)seconds;
    return ok;
}

static bool details_read(Fields *fields, Entry *entry) {
    const Puzzle *puzzle = &entry->attempt.puzzle;
    Board end;
    if (!entry_has_attempt(entry))
        return entry->kind == ENTRY_SESSION || fields_number(fields, UINT64_MAX, &entry->target);
    return fields_optional_count(fields, &entry->par) &&
           attempt_read(fields, &entry->attempt, &end) && puzzle->origin != ORIGIN_FREE &&
           board_equal(&end, &puzzle->goal) == entry_is_solve(entry);
}

bool entry_read(Fields *fields, Entry *entry) {
    int kind = text_find(fields_next(fields), ENTRY_NAMES, ENTRY_KINDS);
    *entry = (Entry){.kind = (EntryKind)max_int(kind, 0), .par = UNKNOWN};
    return kind >= 0 && fields_number(fields, UINT64_MAX, &entry->id) &&
           date_read(fields, &entry->date) && details_read(fields, entry) &&
           strcmp(fields_next(fields), END_FIELD) == 0 && !fields->rest;
}

// Two lines of version 1 with the same contents are still two solves.
static bool old_entry_read(Fields *fields, HistoryCursor *cursor, Entry *entry) {
    Game game = {0};
    *entry = (Entry){.kind = ENTRY_OLD_SOLVE};
    bool ok = date_read(fields, &entry->date) && fields_optional_count(fields, &entry->par) &&
              game_read(fields, 1, &game) && game_is_won(&game) && game.played == game.moves.count;
    if (ok) {
        entry->id = old_solve_id(&game);
        if (hash_set_has(&cursor->old_ids, entry->id))
            entry->id += cursor->old_ids.count;
        hash_set_add(&cursor->old_ids, entry->id);
    }
    entry->attempt = game.attempt;
    moves_free(&game.moves);
    return ok;
}

ReadResult history_begin(FILE *file, HistoryCursor *cursor) {
    Fields fields = {.file = file};
    ReadResult result = fields_next_line(&fields)
                            ? fields_header(&fields, "fifteen history ", &cursor->version)
                            : READ_OK;
    free(fields.buffer);
    cursor->offset = max_int64(cursor->offset, (int64_t)fields.length);
    return ferror(file) || (result == READ_OK && fseeko(file, (off_t)cursor->offset, SEEK_SET) != 0)
               ? READ_FAILED
               : result;
}

bool history_next(FILE *file, HistoryCursor *cursor, Entry *entry) {
    Fields fields = {.file = file};
    bool is_read = false;
    while (!is_read && cursor->version > 0 && fields_next_line(&fields)) {
        bool is_empty = fields.rest && !*fields.rest;
        is_read = cursor->version == 1 ? old_entry_read(&fields, cursor, entry)
                                       : entry_read(&fields, entry);
        if (!is_read)
            attempt_free(&entry->attempt);
        cursor->is_torn = !is_read && !fields.has_line_end;
        if (cursor->is_torn)
            break;
        cursor->offset += (int64_t)fields.length;
        cursor->unreadable += !is_read && !is_empty;
    }
    free(fields.buffer);
    return is_read;
}
