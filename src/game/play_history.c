#include "fifteen/game/play_history.h"

// Returns its id.
static uint64_t add_entry(Play *play, Entry entry, const Attempt *attempt) {
    entry.id = random_next(&play->random) | 1;
    entry.date = max_int64(entry.date, play->date);
    if (attempt)
        entry.attempt = attempt_copy(attempt);
    entries_add(&play->save.pending.entries, entry);
    return entry.id;
}

static uint64_t record_game(Play *play, EntryKind kind) {
    Attempt attempt = play->save.game.attempt;
    attempt.elapsed = game_time(&play->save.game, play->now);
    int par = play->assist.is_par_proven ? play->assist.par : UNKNOWN;
    return add_entry(play, (Entry){.kind = kind, .par = par, .date = play->date}, &attempt);
}

void play_record_seen(Play *play, const Puzzle *puzzle, bool is_assisted) {
    Attempt attempt = {.puzzle = *puzzle, .marks = {[MARK_ASSISTED] = is_assisted}};
    if (puzzle->origin != ORIGIN_FREE)
        add_entry(play, (Entry){.kind = ENTRY_SEEN, .par = UNKNOWN, .date = play->date}, &attempt);
}

// A change is dated no earlier than what it changes, because the histories are merged by date.
uint64_t play_edit_records(Play *play, EntryKind kind, uint64_t target) {
    const Record *record = play->records ? records_find(play->records, target) : NULL;
    return add_entry(play,
                     (Entry){.kind = kind,
                             .par = UNKNOWN,
                             .date = record ? record->entry.date : play->date,
                             .target = target},
                     NULL);
}

void play_record_win(Play *play) {
    play->win = record_game(play, ENTRY_SOLVE);
}

uint64_t play_give_up(Play *play) {
    Game *game = &play->save.game;
    if (game_is_won(game) || !standing_is_at_stake(&game->attempt, game_time(game, play->now)))
        return 0;
    game->attempt.marks[MARK_GIVEN_UP] = true;
    return record_game(play, ENTRY_DNF);
}

void play_mark_assisted(Play *play) {
    Attempt *attempt = &play->save.game.attempt;
    if (attempt->marks[MARK_ASSISTED] || game_is_won(&play->save.game))
        return;
    play_give_up(play);
    attempt->marks[MARK_ASSISTED] = true;
    play_record_seen(play, &attempt->puzzle, true);
}

void play_note_help(Play *play, const Puzzle *puzzle) {
    const Game *game = &play->save.game;
    if (board_equal(&puzzle->start, &game->board) ||
        board_equal(&puzzle->start, &game->attempt.puzzle.start))
        play_mark_assisted(play);
    play_record_seen(play, puzzle, true);
}
