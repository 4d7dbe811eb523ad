// A game with no terminal and no files, on a clock that the test turns.
#ifndef TESTS_PLAYER_H
#define TESTS_PLAYER_H

#include "check.h"

#include "fifteen/game/play.h"

#define PLAY_TEST(name) cmocka_unit_test_setup_teardown(name, player_begin, player_end)

enum { HUMAN_PACE = 200 }; // milliseconds a move

extern Play *play;
extern Worker *worker;
// What came of the last action.
extern Outcome outcome;

// Turns the clock.
void pass_time(int64_t milliseconds);
void sleep_computer(int64_t milliseconds);
// Each moves only the date. The game does not see the second until it is opened again.
void step_date(int64_t milliseconds);
void pass_time_between_runs(int64_t milliseconds);
int64_t time_now(void);

int player_begin(void **state);
int player_end(void **state);

// Ends the run and starts another, with the same save and history.
void reopen(Opening opening);
// The same with another save, which it takes over.
void open_save(Save save, Opening opening);
void open_seed(uint64_t seed);
void open_layout(const char *layout);
// Puts the pending entries in the records, as the store would.
void sync_records(void);

void act(Action action);
// Each move takes this many milliseconds.
void make_moves(const char *moves, int pace);
// Makes moves that lead nowhere.
void wander(int count);
void solve_it(int pace);
// Lets the solver answer, and any aid that plays itself finish.
void let_settle(void);

const Game *game(void);
const AidedGame *aided(void);
PlayView view(void);
// How many games are set aside.
int shelved(void);
// A copy of the save, by way of its text.
Save stored_save(void);
const Stats *all_time(void);
// The latest solve or DNF to the present goal.
const Record *last_record(void);
// Each lasts until the next call.
const char *status(void);
const char *without_marks(const char *marked);

#endif
