// The fields of a game, which both files have.
#ifndef FIFTEEN_GAME_FORMAT_H
#define FIFTEEN_GAME_FORMAT_H

#include "fields.h"

// Neither adds a line end.
void attempt_write(const Attempt *attempt, Text *text);
void game_write(const Game *game, int64_t now, Text *text);

// The caller frees what these fill in, read or not. `end` is the board that the events lead to.
bool attempt_read(Fields *fields, Attempt *attempt, Board *end);
bool game_read(Fields *fields, int version, Game *game);

// Version 1 gave a solve no id, so this makes one from its contents.
uint64_t old_solve_id(const Game *game);

#endif
