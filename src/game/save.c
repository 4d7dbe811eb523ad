#include "fifteen/game/save.h"

#include "fifteen/board/goal.h"
#include "fifteen/records/sightings.h"

Save save_new(void) {
    Board goal = goal_standard(DEFAULT_SIZE);
    Puzzle puzzle = puzzle_from(&goal, &goal, ORIGIN_FREE);
    return (Save){.game = game_from(&puzzle), .pending.settings = settings_none()};
}

void save_free(Save *save) {
    game_free(&save->game);
    entries_free(&save->pending.entries);
    *save = save_new();
}

// The id comes from the game itself, so that doing this again after a crash adds nothing.
void save_shelve(Save *save, Game *game) {
    Entry entry = game_as_entry(game);
    uint64_t id =
        hash_bytes(attempt_identity(&game->attempt), &game->left_at, sizeof game->left_at);
    id = hash_bytes(id + (uint64_t)game->attempt.count, game->moves.steps,
                    (size_t)game->moves.count);
    entry.id = id | 1;
    entry.date = game->left_at / 1000;
    entries_add(&save->pending.entries, entry);
    game_free(game);
}

void save_absorb(Save *save, Save *later) {
    entries_add_all(&save->pending.entries, &later->pending.entries);
    settings_apply(&save->pending.settings, &later->pending.settings);
    if (game_is_worth_keeping(&save->game))
        save_shelve(save, &save->game);
    else
        game_free(&save->game);
    save->game = later->game;
    save->is_guide_on = later->is_guide_on;
    save->lessons.done |= later->lessons.done;
    for (int number = 0; number < LESSON_NUMBERS; number++)
        if (later->lessons.pages[number] > 0)
            save->lessons.pages[number] = later->lessons.pages[number];
    *later = save_new();
}
