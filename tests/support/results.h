// What the player of player.h puts into the records.
#ifndef TESTS_RESULTS_H
#define TESTS_RESULTS_H

#include "player.h"

// Giving up after this many moves, at a human pace, is a DNF.
enum { EARNEST = 12 };

// Solves the present game, and checks its record and what the status says of it.
void assert_solve_is(Standing standing);
// The status must then have the reply in it.
void edit_records(Action action, const Record *chosen, const char *reply);

#endif
