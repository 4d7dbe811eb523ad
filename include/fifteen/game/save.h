// The games that are kept from one run to the next, and the rules of the shelf where they wait.
#ifndef FIFTEEN_SAVE_H
#define FIFTEEN_SAVE_H

#include "fifteen/game/game.h"
#include "fifteen/game/settings.h"
#include "fifteen/records/entry.h"

enum { SHELF_MAX = 20 };

// What belongs in another file, and stays in the saved game until it is safely there.
typedef struct {
    Entries entries; // for the history
    Settings settings;
} Pending;

typedef struct {
    int version; // of the file that it was read from, or 0
    Game game;
    bool is_guide_on;
    uint32_t lessons_done; // a bit for the number of each
    Game *shelf;           // unfinished games that were set aside, the latest first
    int shelved;
    int shelf_capacity;
    Pending pending;
} Save;

// What became of the game that was replaced.
typedef struct {
    bool is_kept;
    bool has_dropped; // a full shelf lost a game, perhaps the one just replaced
    int dropped_moves;
} Shelving;

Save save_new(void);
void save_free(Save *save);

// Takes over `game` and plays it. The game it replaces is shelved if there is anything to lose. A
// full shelf drops the game with the least work in it.
Shelving save_begin(Save *save, Game game, int64_t now);
// What to tell the player of that; empty if no game was kept or dropped.
Message shelving_words(const Shelving *shelving);
// Plays a game from the shelf, and drops none. The game it replaces goes to the far end, so that
// asking for the first again and again visits them all. Returns whether that game was kept.
bool save_bring_back(Save *save, int index, int64_t now);
// Marks any shelved game that starts from this board as assisted, and makes its DNF final.
void save_note_help(Save *save, const Board *start);
// The index on the shelf of the latest game of this scramble, or UNKNOWN.
int save_find(const Save *save, const Puzzle *puzzle);
// Merges another window's later save into this one, whose own games go behind those. None is
// dropped, even if the shelf overflows.
void save_absorb(Save *save, Save *later);
// Puts a game at the far end of the shelf, whatever it is.
void save_add_to_shelf(Save *save, Game game);

#endif
