#include "recording.h"

static uint64_t add_game(Play *play, EntryKind kind) {
    return journal_add_game(&play->journal, kind, &play->aided.game, play->moment.awake,
                            play->planner.par);
}

void recording_note_moves(Play *play, Outcome outcome) {
    const Attempt *attempt = &play->aided.game.attempt;
    bool are_first_moves = outcome.moves > 0 && outcome.moves == attempt->count;
    if (are_first_moves)
        journal_add_seen(&play->journal, &attempt->puzzle, attempt->began);
    if (outcome.is_won)
        play->win_id = add_game(play, ENTRY_SOLVE);
}

void recording_give_up(Play *play) {
    Game *game = &play->aided.game;
    int64_t time = game_time(game, play->moment.awake);
    if (game_is_won(game) || !standing_is_at_stake(&game->attempt, time))
        return;
    game->attempt.marks[MARK_GIVEN_UP] = true;
    game->dnf = add_game(play, ENTRY_DNF);
}

// The time for the records has run on meanwhile, so nothing was gained by leaving the game. The DNF
// stays only if the game can no longer count.
bool recording_take_back_dnf(Play *play) {
    Game *game = &play->aided.game;
    bool is_taken_back = game->dnf && recording_standing(play) == STANDING_COUNTED;
    if (is_taken_back) {
        journal_add_edit(&play->journal, (Edit){ENTRY_DELETE, game->dnf});
        game->attempt.marks[MARK_GIVEN_UP] = false;
    }
    game->dnf = 0;
    return is_taken_back;
}

void recording_mark_assisted(Play *play) {
    Game *game = &play->aided.game;
    if (game->attempt.marks[MARK_ASSISTED] || game_is_won(game))
        return;
    recording_give_up(play);
    game->attempt.marks[MARK_ASSISTED] = true;
    game->dnf = 0; // The DNF can no longer be taken back.
    journal_add_seen(&play->journal, &game->attempt.puzzle, play->journal.date);
}

bool recording_is_present(const Play *play, const Board *board) {
    const Game *game = &play->aided.game;
    return board_equal(board, &game->board) || board_equal(board, &game->attempt.puzzle.start);
}

bool play_is_midway_at(const Play *play, const Board *board) {
    const Game *game = &play->aided.game;
    return game_is_puzzle(game) && game->played > 0 && board_equal(board, &game->board);
}

void play_note_help(Play *play, const Board *board, const Board *goal) {
    Puzzle puzzle = puzzle_from(board, goal, ORIGIN_TYPED);
    if (recording_is_present(play, board))
        recording_mark_assisted(play);
    journal_add_seen(&play->journal, &puzzle, play->journal.date);
}

// A solve that was typed in may be anyone's, so reviewing it counts as help.
void play_note_review(Play *play, const Attempt *attempt) {
    const Puzzle *puzzle = &attempt->puzzle;
    Game game = game_from_attempt(attempt_copy(attempt));
    if (!game_is_at_goal(&game) || puzzle->origin == ORIGIN_TYPED)
        play_note_help(play, &puzzle->start, &puzzle->goal);
    game_free(&game);
}

void recording_await_history(Play *play) {
    if (!play->journal.records)
        play->hosting.await_records(play->hosting.host);
}

const Attempt *play_last_solve(Play *play) {
    if (game_is_won(&play->aided.game))
        return &play->aided.game.attempt;
    recording_await_history(play);
    const Record *last = records_last_solve(play->journal.records);
    return last ? &last->entry.attempt : NULL;
}

Outcome play_edit_records(Play *play, Action action, const Contest *contest, const Record *chosen) {
    if (action == ACTION_DELETE)
        return (Outcome){.notice = journal_delete(&play->journal, chosen->entry.id)};
    if (action == ACTION_NEW_SESSION)
        return (Outcome){.notice = journal_begin_session(&play->journal)};
    return (Outcome){.notice = journal_undo(&play->journal, contest)};
}

const Record *recording_win(const Play *play) {
    const Records *records = play->journal.records;
    return records && play->win_id ? records_find(records, play->win_id) : NULL;
}

Standing recording_standing(const Play *play) {
    const Attempt *attempt = &play->aided.game.attempt;
    const Records *records = play->journal.records;
    const Record *win = recording_win(play);
    if (win)
        return win->standing;
    return records ? records_standing_so_far(records, attempt) : standing_so_far(attempt);
}
