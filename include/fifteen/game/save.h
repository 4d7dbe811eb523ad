// What is kept from one run to the next, apart from the history and the settings.
#ifndef FIFTEEN_SAVE_H
#define FIFTEEN_SAVE_H

#include "fifteen/game/game.h"
#include "fifteen/game/progress.h"
#include "fifteen/game/settings.h"

// What belongs in another file, and stays in the saved game until it is safely there.
typedef struct {
    Entries entries; // These are for the history.
    Settings settings;
} Pending;

typedef struct {
    Game game;
    bool is_guide_on;
    LessonProgress lessons;
    Pending pending;
} Save;

Save save_new(void);
void save_free(Save *save);
// Sets aside a game that is not in play, and frees it.
void save_shelve(Save *save, Game *game);
// Takes over another window's later save. Its game is then the one in play.
void save_absorb(Save *save, Save *later);

#endif
