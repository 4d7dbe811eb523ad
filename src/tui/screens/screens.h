// The screens, one to a file. To add one, define its Screen and a function that opens it, declare
// that here, and give it a key in play.c.
#ifndef FIFTEEN_SCREENS_H
#define FIFTEEN_SCREENS_H

#include "tui/app.h"

void play_open(App *app);
void help_open(App *app);
bool help_is_open(const App *app);
void pause_open(App *app);
void size_open(App *app);
void share_open(App *app);
void checker_open(App *app);
void verdict_open(App *app, const Board *board, Message note);
void verdict_open_on_game(App *app);
void lessons_open(App *app);
// Closes a lesson, and points at the next.
void lessons_move_on(App *app);
void lesson_open(App *app, int index);
void records_open(App *app);
void review_open(App *app, const Game *game);

// Leaves every other screen and plays this game, which it takes over.
void play_begin(App *app, Game game);
void play_freely(App *app, Size size);
void play_scramble(App *app, Size size, Origin origin, uint64_t seed);
// Continues today's puzzle, or begins it.
void play_daily(App *app, Size size);
void play_release(void);

#endif
