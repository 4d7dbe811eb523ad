#include "fifteen/game/game.h"

#include "fifteen/board/solvability.h"

Game game_from(const Puzzle *puzzle) {
    return (Game){.attempt = {.puzzle = *puzzle}, .board = puzzle->start};
}

Game game_from_attempt(Attempt attempt) {
    Game game = {
        .attempt = attempt, .moves = attempt_line(&attempt, NULL), .board = attempt.puzzle.start};
    for (int i = 0; i < attempt.count; i++)
        game.last_event += attempt.events[i].delay;
    game.played = moves_play(&game.moves, game.moves.count, &game.board);
    return game;
}

Entry game_as_entry(const Game *game) {
    Entry entry = {.kind = ENTRY_SHELVED,
                   .par = UNKNOWN,
                   .target = game->dnf,
                   .attempt = attempt_copy(&game->attempt),
                   .left_at = game->left_at};
    for (int i = game->played; i < game->moves.count; i++)
        moves_add(&entry.redoable, game->moves.steps[i]);
    return entry;
}

Game game_from_entry(const Entry *entry) {
    Game game = game_from_attempt(attempt_copy(&entry->attempt));
    moves_append(&game.moves, &entry->redoable);
    game.dnf = entry->target;
    game.left_at = entry->left_at;
    return game;
}

void game_free(Game *game) {
    attempt_free(&game->attempt);
    moves_free(&game->moves);
}

bool game_is_puzzle(const Game *game) {
    return game->attempt.puzzle.origin != ORIGIN_FREE;
}

bool game_is_solvable(const Game *game) {
    return solvability_reachable(&game->board, &game->attempt.puzzle.goal);
}

bool game_is_at_goal(const Game *game) {
    return board_equal(&game->board, &game->attempt.puzzle.goal);
}

bool game_is_won(const Game *game) {
    return game_is_puzzle(game) && game_is_at_goal(game);
}

// A scramble that nobody has touched is not kept. Otherwise, scrambling twice by mistake would put
// it on the shelf in front of the game that the player wants back.
bool game_is_worth_keeping(const Game *game) {
    const Attempt *attempt = &game->attempt;
    bool is_touched = game->moves.count > 0 || game_is_begun(game) || attempt->marks[MARK_ASSISTED];
    return !game_is_at_goal(game) && (is_touched || !puzzle_is_seeded(&attempt->puzzle));
}

// An undo is one event, and so was the move that it took back.
int game_undos(const Game *game) {
    return (game->attempt.count - game->played) / 2;
}

int64_t game_time(const Game *game, int64_t now) {
    return game->attempt.elapsed + (game->running ? now - game->started_at : 0);
}

bool game_is_begun(const Game *game) {
    return game->attempt.count > 0 || game->attempt.puzzle.series.index > 0;
}

static bool is_being_timed(const Game *game) {
    return game_is_begun(game) && game_is_puzzle(game) && !game_is_won(game);
}

void game_take_up(Game *game, Moment moment, int64_t away) {
    if (is_being_timed(game) && away < 0)
        game->attempt.marks[MARK_TIME_LOST] = true;
    int64_t time = game_time(game, moment.awake) + game->attempt.stopped;
    game->origin = moment.steady - time - max_int64(away, 0);
    game_keep_time(game, moment);
}

// The two clocks are not read at quite the same moment, so a small difference is no stop.
void game_keep_time(Game *game, Moment moment) {
    enum { JITTER = 20 };
    Attempt *attempt = &game->attempt;
    game->left_at = moment.date;
    if (!game_is_begun(game)) {
        attempt->began = moment.date;
        game->origin = moment.steady - attempt->stopped;
    }
    int64_t missed =
        moment.steady - game->origin - game_time(game, moment.awake) - attempt->stopped;
    if (is_being_timed(game) && missed > JITTER)
        attempt->stopped += missed;
}

static void set_clock(Game *game, bool running, int64_t now) {
    game->attempt.elapsed = game_time(game, now);
    game->started_at = now;
    game->running = running && game_is_puzzle(game) && !game_is_won(game);
}

// A file with more than MOVES_MAX events in one game would be refused as damaged.
static bool can_change(const Game *game) {
    return !game_is_won(game) && game->attempt.count < MOVES_MAX;
}

static bool slide(Game *game, EventKind kind, Direction direction, int64_t now) {
    int64_t time = game_time(game, now) + game->attempt.stopped;
    int64_t delay = min_int64(time - game->last_event, EVENT_DELAY_MAX);
    attempt_add(&game->attempt,
                (Event){kind & 3U, direction & 3U, (unsigned)delay & EVENT_DELAY_MAX});
    game->last_event = time;
    game->played += kind == EVENT_UNDO ? -1 : 1;
    board_move(&game->board, direction);
    set_clock(game, true, now);
    return true;
}

bool game_move(Game *game, Direction direction, int64_t now) {
    if (!can_change(game) || board_next_tile(&game->board, direction) == BLANK)
        return false;
    game->moves.count = game->played;
    moves_add(&game->moves, direction);
    return slide(game, EVENT_MOVE, direction, now);
}

bool game_undo(Game *game, int64_t now) {
    return can_change(game) && game->played > 0 &&
           slide(game, EVENT_UNDO, direction_opposite(game->moves.steps[game->played - 1]), now);
}

bool game_redo(Game *game, int64_t now) {
    return can_change(game) && game->played < game->moves.count &&
           slide(game, EVENT_REDO, game->moves.steps[game->played], now);
}

void game_restart(Game *game) {
    Game fresh = game_from(&game->attempt.puzzle);
    fresh.moves = game->moves;
    fresh.attempt.marks[MARK_ASSISTED] = game->attempt.marks[MARK_ASSISTED];
    fresh.attempt.marks[MARK_RETRY] = true;
    attempt_free(&game->attempt);
    *game = fresh;
}

bool game_pause(Game *game, int64_t now) {
    bool was_running = game->running;
    game->attempt.marks[MARK_PAUSED] |= was_running;
    set_clock(game, false, now);
    return was_running;
}

void game_unpause(Game *game, int64_t now) {
    set_clock(game, true, now);
}

void game_mark_resumed(Game *game) {
    game->attempt.marks[MARK_RESUMED] |= game_is_begun(game) && !game_is_won(game);
}
