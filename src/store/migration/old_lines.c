#include "old_lines.h"

#include "store/attempt_format.h"
#include "store/entry_format.h"

#include "fifteen/base/hash.h"
#include "fifteen/board/goal.h"
#include "fifteen/reader/layout.h"

#include <string.h>

// Version 1 has the standard goal, and a list of moves with no times and no undos.
static bool first_game_read(Line *line, Entry *game) {
    Attempt *attempt = &game->attempt;
    uint64_t played = 0;
    if (!line_attempt_heading(line, attempt) || !line_number(line, MOVES_MAX, &played) ||
        !layout_read_canonical(line_field(line), &attempt->puzzle.start))
        return false;
    attempt->puzzle.goal = goal_standard(attempt->puzzle.start.size);
    attempt->marks[MARK_UNTIMED] = played > 0 || attempt->elapsed > 0;
    Moves moves = {0};
    bool is_read = attempt_is_sound(attempt) && line_moves(line, attempt->puzzle.start, &moves) &&
                   (int)played <= moves.count;
    for (int i = 0; is_read && i < moves.count; i++) {
        if (i < (int)played)
            attempt_add(attempt, (Event){EVENT_MOVE, moves.steps[i] & 3U, 0});
        else
            moves_add(&game->redoable, moves.steps[i]);
    }
    moves_free(&moves);
    return is_read;
}

static bool old_attempt_read(Line *line, int version, Attempt *attempt, Board *end) {
    if (!line_attempt_heading(line, attempt) || !line_attempt_play(line, attempt, end))
        return false;
    if (version >= 3 && !line_attempt_timing(line, attempt))
        return false;
    return attempt_is_sound(attempt);
}

bool old_game_read(Line *line, int version, Entry *game) {
    *game = (Entry){.kind = ENTRY_SHELVED, .par = UNKNOWN};
    if (version == 1)
        return first_game_read(line, game);
    Board end;
    return old_attempt_read(line, version, &game->attempt, &end) &&
           line_moves(line, end, &game->redoable) &&
           (version < 3 || line_number(line, UINT64_MAX, &game->target));
}

// Release 1.0 judged a solve by its own marks alone.
static void write_down_first_standing(Entry *solve) {
    solve->has_standing = true;
    solve->standing = standing_so_far(&solve->attempt);
}

void old_win_as_solve(Entry *game) {
    const Puzzle *puzzle = &game->attempt.puzzle;
    Moves moves = attempt_line(&game->attempt, NULL);
    uint64_t hash =
        hash_bytes(puzzle->seed, puzzle->start.tiles, (size_t)size_cells(puzzle->start.size));
    game->id = hash_bytes(hash + (uint64_t)game->attempt.elapsed, moves.steps, (size_t)moves.count);
    game->kind = ENTRY_SOLVE;
    write_down_first_standing(game);
    moves_free(&moves);
}

static bool first_solve_read(Line *line, Entry *entry) {
    int64_t date = 0;
    int par = UNKNOWN;
    *entry = (Entry){0};
    if (!line_date(line, &date) || !line_optional_count(line, &par) ||
        !old_game_read(line, 1, entry))
        return false;
    Game game = game_from_entry(entry);
    bool is_solve = game_is_won(&game) && entry->redoable.count == 0 && !line->rest;
    game_free(&game);
    old_win_as_solve(entry);
    entry->date = date;
    entry->par = par;
    return is_solve;
}

static bool old_details_read(Line *line, int version, Entry *entry) {
    Board end;
    if (entry->kind == ENTRY_SESSION)
        return true;
    if (entry->kind == ENTRY_DELETE || entry->kind == ENTRY_RESTORE)
        return line_number(line, UINT64_MAX, &entry->target);
    return line_optional_count(line, &entry->par) &&
           old_attempt_read(line, version, &entry->attempt, &end) &&
           entry_ends_rightly(entry, &end);
}

bool old_entry_read(Line *line, int version, Entry *entry) {
    if (version == 1)
        return first_solve_read(line, entry);
    const char *name = line_field(line);
    bool is_first_solve = strcmp(name, "old-solve") == 0;
    int kind = is_first_solve ? ENTRY_SOLVE : text_find(name, ENTRY_NAMES, ENTRY_KINDS);
    *entry = (Entry){.kind = (EntryKind)max_int(kind, 0), .par = UNKNOWN};
    if (kind < 0 || kind == ENTRY_SHELVED || kind == ENTRY_TAKEN)
        return false;
    bool is_read = line_number(line, UINT64_MAX, &entry->id) && line_date(line, &entry->date) &&
                   old_details_read(line, version, entry) && line_ends_entry(line);
    if (is_first_solve)
        write_down_first_standing(entry);
    return is_read;
}
