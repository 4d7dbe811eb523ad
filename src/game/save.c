#include "fifteen/game/save.h"

#include "fifteen/board/goal.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// The shelf holds every unfinished game that another has replaced, the latest first. The work in a
// game is its moves, with those that can be redone. A game that has nothing which another lacks is
// a copy, and is not kept, so opening one layout again and again cannot fill the shelf. When the
// shelf is full, the game with the least work in it goes.

Save save_new(void) {
    Board goal = goal_standard(DEFAULT_SIZE);
    Puzzle puzzle = puzzle_from(&goal, &goal, ORIGIN_FREE);
    return (Save){.game = game_from(&puzzle), .pending.settings = settings_none()};
}

void save_free(Save *save) {
    game_free(&save->game);
    while (save->shelved > 0)
        game_free(&save->shelf[--save->shelved]);
    free(save->shelf);
    entries_free(&save->pending.entries);
    *save = save_new();
}

static int work_in(const Game *game) {
    enum { BOARD_WORK = 1000 }; // each finished board of a series
    return game->moves.count + BOARD_WORK * game->attempt.puzzle.series.index;
}

// A scramble that nobody has touched is not kept. Otherwise, scrambling twice by mistake would put
// it on the shelf in front of the game that the player wants back.
static bool is_worth_keeping(const Game *game) {
    const Attempt *attempt = &game->attempt;
    return !game_is_at_goal(game) && (work_in(game) > 0 || attempt->marks[MARK_ASSISTED] ||
                                      !puzzle_is_seeded(&attempt->puzzle));
}

// Whether `game` has nothing in it that `other` lacks.
static bool is_copy_of(const Game *game, const Game *other) {
    return puzzle_same_boards(&game->attempt.puzzle, &other->attempt.puzzle) &&
           game->attempt.puzzle.series.length == other->attempt.puzzle.series.length &&
           (work_in(game) == 0 ||
            (work_in(game) == work_in(other) && game->played == other->played &&
             (game->moves.count == 0 ||
              memcmp(game->moves.steps, other->moves.steps, (size_t)game->moves.count) == 0)));
}

// The game that is kept inherits the marks of its copy, so that a hint is never forgotten.
static void merge_into(Game *kept, Game *copy) {
    kept->attempt.marks[MARK_ASSISTED] |= copy->attempt.marks[MARK_ASSISTED];
    kept->attempt.marks[MARK_RETRY] |= copy->attempt.marks[MARK_RETRY];
    game_free(copy);
}

static Game take_from_shelf(Save *save, int index) {
    assert(index >= 0 && index < save->shelved);
    Game game = save->shelf[index];
    memmove(&save->shelf[index], &save->shelf[index + 1],
            (size_t)(--save->shelved - index) * sizeof game);
    return game;
}

static void remove_copies_of(Save *save, Game *game) {
    for (int i = save->shelved - 1; i >= 0; i--)
        if (is_copy_of(&save->shelf[i], game)) {
            Game copy = take_from_shelf(save, i);
            merge_into(game, &copy);
        }
}

static void insert(Save *save, Game game, int index) {
    APPEND(save->shelf, save->shelved, save->shelf_capacity, game);
    memmove(&save->shelf[index + 1], &save->shelf[index],
            (size_t)(save->shelved - 1 - index) * sizeof game);
    save->shelf[index] = game;
}

void save_add_to_shelf(Save *save, Game game) {
    insert(save, game, save->shelved);
}

// Takes over a game that the present one has just replaced. Returns whether it went on the shelf.
static bool shelve(Save *save, Game game, bool goes_first) {
    if (!is_worth_keeping(&game)) {
        game_free(&game);
        return false;
    }
    remove_copies_of(save, &game);
    for (int i = -1; i < save->shelved; i++) {
        Game *other = i < 0 ? &save->game : &save->shelf[i];
        if (is_copy_of(&game, other) && !game_is_won(other)) {
            merge_into(other, &game);
            return false;
        }
    }
    insert(save, game, goes_first ? 0 : save->shelved);
    return true;
}

static void drop_least_work(Save *save, Shelving *shelving) {
    int least = 0;
    for (int i = 1; i < save->shelved; i++)
        if (work_in(&save->shelf[i]) <= work_in(&save->shelf[least]))
            least = i;
    Game game = take_from_shelf(save, least);
    shelving->has_dropped = true;
    shelving->dropped_moves = game.moves.count;
    shelving->is_kept = least > 0;
    game_free(&game);
}

Shelving save_begin(Save *save, Game game, int64_t now) {
    Game replaced = save->game;
    game_pause(&replaced, now);
    save->game = game;
    remove_copies_of(save, &save->game);
    Shelving shelving = {.is_kept = shelve(save, replaced, true)};
    if (shelving.is_kept && save->shelved > SHELF_MAX)
        drop_least_work(save, &shelving);
    return shelving;
}

Message shelving_words(const Shelving *shelving) {
    Message words =
        message("%s", shelving->is_kept
                          ? "Your unfinished game is kept: " KEY("bring-back") " brings it back."
                          : "");
    if (shelving->has_dropped)
        message_append(&words, " ",
                       message("The shelf is full, so %s was dropped: it had the least in it, %s.",
                               shelving->is_kept ? "another" : "your last game",
                               text_count((size_t)shelving->dropped_moves, "move").text)
                           .text);
    return words;
}

bool save_bring_back(Save *save, int index, int64_t now) {
    Game replaced = save->game;
    game_pause(&replaced, now);
    save->game = take_from_shelf(save, index);
    return shelve(save, replaced, false);
}

void save_note_help(Save *save, const Board *start) {
    for (int i = 0; i < save->shelved; i++)
        if (board_equal(&save->shelf[i].attempt.puzzle.start, start)) {
            save->shelf[i].attempt.marks[MARK_ASSISTED] = true;
            save->shelf[i].dnf = 0;
        }
}

int save_find(const Save *save, const Puzzle *puzzle) {
    for (int i = 0; i < save->shelved; i++) {
        const Puzzle *other = &save->shelf[i].attempt.puzzle;
        if (other->origin == puzzle->origin && puzzle_same_boards(other, puzzle))
            return i;
    }
    return UNKNOWN;
}

void save_absorb(Save *save, Save *later) {
    Game replaced = save->game;
    save->game = later->game;
    later->game = save_new().game;
    shelve(save, replaced, true);
    while (later->shelved > 0)
        shelve(save, later->shelf[--later->shelved], true);
    for (int i = 0; i < later->pending.entries.count; i++)
        entries_add(&save->pending.entries, later->pending.entries.items[i]);
    later->pending.entries.count = 0;
    settings_apply(&save->pending.settings, &later->pending.settings);
    save->is_guide_on = later->is_guide_on;
    save->lessons_done |= later->lessons_done;
    save->version = later->version;
    save_free(later);
}
