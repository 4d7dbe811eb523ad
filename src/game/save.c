#include "fifteen/game/save.h"

#include <string.h>

Save save_new(void) {
    Board solved = goal_standard(DEFAULT_SIZE);
    return (Save){.settings = {.depth = ORIGIN_FULL}, .game = game_from(&solved, ORIGIN_FREE)};
}

void save_free(Save *session) {
    game_free(&session->game);
    while (session->shelved > 0)
        game_free(&session->shelf[--session->shelved]);
}

// An untouched scramble is not, or pressing the key twice would bury the real game.
static bool is_worth_keeping(const Game *game) {
    return !goal_is_standard(&game->board) &&
           (game->moves.count > 0 || !origin_is_seeded(game->origin));
}

static bool shelve(Save *session, Game game, int index, int64_t now) {
    if (!is_worth_keeping(&game)) {
        game_free(&game);
        return false;
    }
    game_pause(&game, now);
    if (session->shelved == SHELF_MAX)
        game_free(&session->shelf[--session->shelved]);
    memmove(&session->shelf[index + 1], &session->shelf[index],
            (size_t)(session->shelved++ - index) * sizeof game);
    session->shelf[index] = game;
    return true;
}

static bool is_attempt_at(const Game *game, const Game *puzzle) {
    return (game->moves.count > 0 || game->marks[MARK_ASSISTED]) && game->seed == puzzle->seed &&
           board_equal(&game->start, &puzzle->start);
}

bool save_begin(Save *session, Game game, int64_t now) {
    game.marks[MARK_RETRY] |= is_attempt_at(&session->game, &game);
    for (int i = 0; i < session->shelved; i++)
        game.marks[MARK_RETRY] |= is_attempt_at(&session->shelf[i], &game);
    bool shelved = shelve(session, session->game, 0, now);
    session->game = game;
    return shelved;
}

void save_bring_back(Save *session, int index, int64_t now) {
    Game game = session->shelf[index];
    memmove(&session->shelf[index], &session->shelf[index + 1],
            (size_t)(--session->shelved - index) * sizeof game);
    shelve(session, session->game, session->shelved, now);
    session->game = game;
}

bool save_continue(Save *session, Size size, Origin origin, uint64_t seed, int64_t now) {
    for (int i = -1; i < session->shelved; i++) {
        const Game *game = i < 0 ? &session->game : &session->shelf[i];
        if (game->origin != origin || game->seed != seed || !size_equal(game->start.size, size) ||
            game_is_won(game))
            continue;
        if (i >= 0)
            save_bring_back(session, i, now);
        return true;
    }
    return false;
}

void save_absorb(Save *session, Save *later) {
    shelve(session, session->game, 0, 0);
    while (later->shelved > 0)
        shelve(session, later->shelf[--later->shelved], 0, 0);
    session->game = later->game;
    session->settings = later->settings;
    *later = save_new();
}
