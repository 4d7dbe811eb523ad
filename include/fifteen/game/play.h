// The rules of play. A front end passes on what the player asks for, and shows what the queries
// give. It decides nothing about what counts, what a hint is, or which games are kept.
#ifndef FIFTEEN_PLAY_H
#define FIFTEEN_PLAY_H

#include "fifteen/game/action.h"
#include "fifteen/game/aids.h"
#include "fifteen/records/records.h"

typedef struct Play Play;

// What to open on. All of it is optional.
typedef struct {
    const Board *layout;
    const Board *goal; // of the layout's size, or else of any size
    const uint64_t *seed;
    bool daily;
    Size size;
    SeriesKind series; // for a relay, the goal must be a square one with a name
    int series_length;
    const Settings *settings; // to change
} Opening;

// For the host, which owns the clock, the files and the solver's thread.

// What the host lends to the game.
typedef struct {
    Worker *worker;
    uint64_t seed; // This is for the scrambles to come.
    // This returns once it has called play_set_records. The game asks when it needs the shelf.
    void (*await_records)(void *host);
    void *host;
} Hosting;

// Takes over the save.
Play *play_new(Save save, Settings settings, Hosting hosting, Moment moment);
void play_free(Play *play);
void play_set_time(Play *play, Moment moment);
void play_set_records(Play *play, const Records *records);
void play_open(Play *play, const Opening *opening);
// Lets the solver and the aids get on. Returns when it next needs to be called, or NEVER. It is
// also due whenever the worker has a new answer.
int64_t play_update(Play *play);
// What is waiting to go to the history and the settings file. The store drops what it has written.
Pending *play_pending(Play *play);

// Verbs. Choosing what is already chosen changes nothing.

// Carries out an action for which action_is_for_play is true. One that would lose something
// must be asked for twice in a row.
void play_act(Play *play, Action action);
// The same, for an action that cannot be a stray key, as when it is chosen from a menu.
void play_act_deliberately(Play *play, Action action);
// For an action that another screen is about to take on this board. Returns true, and sets the
// question, if the action would lose something and was not asked for just before.
bool play_asks_first(Play *play, Action action, const Board *board);
// Call this for every key, with its action or NO_ACTION. It withdraws a question about another
// action, ends a hint, and stops moves that play themselves. Returns true if the key is to do no
// more.
bool play_interrupt(Play *play, Action action);
// Slides every tile between the blank and this cell, if they are in line.
void play_slide_to(Play *play, int cell);
// Lets moves that play themselves do so at once. Returns false while the solver is still needed.
bool play_hurry(Play *play);
void play_choose_setting(Play *play, Setting setting, int value);
void play_choose_guide(Play *play, bool on);
// The tiles then slide freely from that goal, which may be of another size.
void play_choose_goal(Play *play, const Board *goal);
// Scrambles for this contest. ACTION_SCRAMBLE then goes on doing so.
void play_choose_contest(Play *play, const Contest *contest);
void play_choose_layout(Play *play, const Board *board, const Board *goal);
// Begins a retry of a puzzle, in which the first `count` of these moves are made already.
void play_begin_midway(Play *play, const Puzzle *puzzle, const Moves *moves, int count);
void play_note_lesson_done(Play *play, int number);
// Notes that a solution of this board has been shown outside the game.
void play_note_help(Play *play, const Board *board, const Board *goal);
// Carries out ACTION_DELETE of the chosen record, ACTION_NEW_SESSION, or ACTION_RESTORE among the
// records of this contest. Edits can be taken back in turn until the board is shown again.
void play_edit_records(Play *play, Action action, const Contest *contest, const Record *chosen);
// The clock stands still while the board cannot be seen, and the solver is free for other uses.
void play_hide(Play *play, bool is_hidden);
// The program was stopped from the last play_set_time until `later`.
void play_skip_time(Play *play, int64_t later);
// Takes what there is to say about the last action; empty if nothing.
Message play_take_notice(Play *play);

// Queries. What they point to lasts until the next verb.

bool play_can(const Play *play, Action action);
// What the action that is waiting for its second press would cost; empty if none is waiting.
Message play_question(const Play *play);
const Save *play_save(const Play *play);
const Game *play_game(const Play *play);
const Board *play_board(const Play *play);
const Board *play_goal(const Play *play);
// The time to show. A single game's clock stands still in a pause, but that of a series does not.
int64_t play_clock(const Play *play);
// Whether par is known, and is not being kept back from a speed-solver until the win.
bool play_shows_par(const Play *play);
Contest play_contest(const Play *play);
// The records of that contest, or NULL.
const Category *play_category(const Play *play);
const Aids *play_aids(const Play *play);
int play_setting(const Play *play, Setting setting);
Notation play_arrows(const Play *play);
Guidance play_guidance(const Play *play);
// NULL while the history is being read.
const Records *play_records(const Play *play);
// How many games are set aside, or 0 while the history is being read.
int play_shelved(const Play *play);
// How the present game will stand, as far as is known yet.
Standing play_standing(const Play *play);
// The record of the present game, once it is won and has been judged. Else NULL.
const Record *play_win_record(const Play *play);
// The moves that have just scrambled the board, for a front end to animate.
const Moves *play_scramble_moves(const Play *play);
// It goes up at each change of game, so that a front end can notice one.
int play_games_begun(const Play *play);
bool play_is_quitting(const Play *play);

#endif
