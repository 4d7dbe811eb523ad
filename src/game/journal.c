#include "journal.h"

// An id is never 0, so that 0 can stand for none.
uint64_t journal_add(Journal *journal, Entry entry) {
    entry.id = random_next(&journal->random) | 1;
    entry.date = max_int64(entry.date, journal->date / 1000);
    entries_add(journal->pending, entry);
    return entry.id;
}

uint64_t journal_add_game(Journal *journal, EntryKind kind, const Game *game, int64_t now,
                          Par par) {
    Entry entry = {.kind = kind,
                   .par = par.is_proven ? par.moves : UNKNOWN,
                   .attempt = attempt_copy(&game->attempt)};
    entry.attempt.elapsed = game_time(game, now);
    return journal_add(journal, entry);
}

void journal_add_seen(Journal *journal, const Puzzle *puzzle, int64_t began) {
    Attempt attempt = {.puzzle = *puzzle, .began = began};
    if (puzzle->origin != ORIGIN_FREE)
        journal_add(journal, (Entry){.kind = ENTRY_SEEN, .par = UNKNOWN, .attempt = attempt});
}

// The latest edit stands, so an edit is dated no earlier than what it overrules, even
// if the computer's clock has been put back.
uint64_t journal_add_edit(Journal *journal, Edit edit) {
    const Record *record = journal->records ? records_find(journal->records, edit.target) : NULL;
    return journal_add(journal,
                       (Entry){.kind = edit.kind,
                               .par = UNKNOWN,
                               .date = record ? max_int64(record->entry.date, record->edited) : 0,
                               .target = edit.target});
}

static void push_undo(Journal *journal, Edit undo) {
    APPEND(journal->undos, journal->undo_count, journal->undo_capacity, undo);
}

Message journal_delete(Journal *journal, uint64_t id) {
    journal_add_edit(journal, (Edit){ENTRY_DELETE, id});
    push_undo(journal, (Edit){ENTRY_RESTORE, id});
    return message("Deleted. " KEY("restore") " undoes that.");
}

Message journal_begin_session(Journal *journal) {
    push_undo(journal, (Edit){ENTRY_DELETE, journal_add_edit(journal, (Edit){ENTRY_SESSION, 0})});
    return message("A new session has begun, with fresh averages. " KEY("restore") " undoes that.");
}

Message journal_undo(Journal *journal, const Contest *contest) {
    const Record *deleted = records_last_deleted(journal->records, contest);
    if (journal->undo_count == 0 && !deleted)
        return message("There is nothing to undo.");
    if (journal->undo_count == 0)
        push_undo(journal, (Edit){ENTRY_RESTORE, deleted->entry.id});
    journal->undo_count--;
    Edit undo = journal->undos[journal->undo_count];
    journal_add_edit(journal, undo);
    return message(undo.kind == ENTRY_RESTORE ? "It is back in the records."
                                              : "The earlier session goes on.");
}
