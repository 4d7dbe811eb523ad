#include "entry_format.h"

#include "attempt_format.h"

#include "fifteen/records/shelf.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const char *const ENTRY_NAMES[ENTRY_KINDS] = {"solve", "dnf",     "seen",   "shelved",
                                              "taken", "session", "delete", "restore"};

// Writing.

void game_fields_write(const Entry *entry, Text *text) {
    attempt_write(&entry->attempt, text);
    text_add(text, "\t%s", entry->redoable.count == 0 ? "-" : "");
    moves_write(&entry->redoable, NOTATION_BLANK, text);
    text_add(text, "\t%" PRIu64 "\t%" PRId64, entry->target, entry->left_at);
}

void entry_write(const Entry *entry, Text *text) {
    text_add(text, "%s\t%" PRIu64 "\t%" PRId64, ENTRY_NAMES[entry->kind], entry->id, entry->date);
    if (entry_is_result(entry) || entry->kind == ENTRY_SEEN) {
        text_add(text, "\t%s\t", entry->par == UNKNOWN ? "-" : message("%d", entry->par).text);
        attempt_write(&entry->attempt, text);
    } else if (entry->kind == ENTRY_SHELVED) {
        text_add(text, "\t");
        game_fields_write(entry, text);
    } else if (entry->kind != ENTRY_SESSION) {
        text_add(text, "\t%" PRIu64, entry->target);
    }
    if (entry->has_standing)
        text_add(text, "\t%s", STANDING_NAMES[entry->standing]);
    // The point shows that the line is whole, so one that is torn is never taken for a shorter one.
    text_add(text, "\t.\n");
}

// Reading.

static bool attempt_read(Line *line, Attempt *attempt, Board *end) {
    return line_attempt_heading(line, attempt) && line_attempt_play(line, attempt, end) &&
           line_attempt_timing(line, attempt) && attempt_is_sound(attempt);
}

bool game_fields_read(Line *line, Entry *entry) {
    Board end;
    return attempt_read(line, &entry->attempt, &end) && line_moves(line, end, &entry->redoable) &&
           line_number(line, UINT64_MAX, &entry->target) && line_moment(line, &entry->left_at);
}

bool entry_ends_rightly(const Entry *entry, const Board *end) {
    const Puzzle *puzzle = &entry->attempt.puzzle;
    return puzzle->origin != ORIGIN_FREE &&
           board_equal(end, &puzzle->goal) == entry_is_solve(entry);
}

static bool standing_read(Line *line, Entry *entry) {
    entry->has_standing = line->rest && strcmp(line->rest, ".") != 0;
    if (!entry->has_standing)
        return true;
    int standing = text_find(line_field(line), STANDING_NAMES, STANDINGS);
    entry->standing = (Standing)max_int(standing, 0);
    return standing >= 0 && entry_is_result(entry);
}

static bool details_read(Line *line, Entry *entry) {
    Board end;
    switch (entry->kind) {
    case ENTRY_SOLVE:
    case ENTRY_DNF:
    case ENTRY_SEEN:
        return line_optional_count(line, &entry->par) &&
               attempt_read(line, &entry->attempt, &end) && entry_ends_rightly(entry, &end) &&
               standing_read(line, entry);
    case ENTRY_SHELVED:
        return game_fields_read(line, entry) && entry->id != SHELF_GAP_ID;
    case ENTRY_SESSION:
        return true;
    default:
        return line_number(line, UINT64_MAX, &entry->target);
    }
}

bool entry_read(Line *line, Entry *entry) {
    int kind = text_find(line_field(line), ENTRY_NAMES, ENTRY_KINDS);
    *entry = (Entry){.kind = (EntryKind)max_int(kind, 0), .par = UNKNOWN};
    if (kind < 0)
        return false;
    return line_number(line, UINT64_MAX, &entry->id) && line_date(line, &entry->date) &&
           details_read(line, entry) && line_ends_entry(line);
}

// A whole history.

// Returns whether to go on. A last line that cannot be read may still be being written.
static bool take_line(Line *line, HistoryCursor *cursor, EntrySink sink, void *context) {
    bool is_empty = line->rest && !*line->rest;
    Entry entry;
    bool is_read = entry_read(line, &entry);
    if (!is_read)
        entry_free(&entry);
    cursor->is_torn = !is_read && !line->has_line_end;
    if (cursor->is_torn)
        return false;
    cursor->offset += (int64_t)line->length;
    if (!is_read && !is_empty)
        cursor->unreadable++;
    return !is_read || sink(context, entry);
}

static ReadResult read_lines(Line *line, HistoryCursor *cursor, EntrySink sink, void *context) {
    int version;
    ReadResult result = line_header(line, "fifteen history ", &version);
    if (result != READ_OK)
        return result;
    if (cursor->offset <= (int64_t)line->length)
        cursor->offset = (int64_t)line->length;
    else if (fseeko(line->file, (off_t)cursor->offset, SEEK_SET) != 0)
        return READ_FAILED;
    while (line_next(line))
        if (!take_line(line, cursor, sink, context))
            return READ_OK;
    return feof(line->file) ? READ_OK : READ_FAILED;
}

ReadResult history_read(FILE *file, HistoryCursor *cursor, EntrySink sink, void *context) {
    Line line = {.file = file};
    ReadResult result = line_next(&line) ? read_lines(&line, cursor, sink, context) : READ_OK;
    free(line.buffer);
    return ferror(file) ? READ_FAILED : result;
}
