// The rules of play. A front end sets the time, passes on what the player asks for, and shows the
// state. It decides nothing about what counts, what a hint is, or which games are kept.
#ifndef FIFTEEN_PLAY_H
#define FIFTEEN_PLAY_H

#include "fifteen/base/markup.h"
#include "fifteen/base/random.h"
#include "fifteen/game/action.h"
#include "fifteen/game/assist.h"
#include "fifteen/game/guide.h"
#include "fifteen/game/records.h"
#include "fifteen/game/save.h"

typedef enum {
    AID_NONE,
    AID_HINT, // one move is shown, and is played on request
    AID_AUTO, // moves play themselves, to the end
    AID_STEP, // likewise, to the end of the guide's step
} Aid;

// An attempt that has just been replaced, perhaps by a slip of the finger.
typedef struct {
    bool is_open;
    int index; // on the shelf
    int64_t at;
    bool was_paused;
    uint64_t dnf; // the id of its entry, or 0
} Slip;

typedef struct {
    Save save;
    Records *records; // NULL while the history is being read
    Worker *worker;
    Random random; // for seeds and ids
    int64_t now;   // milliseconds on a steady clock
    int64_t date;  // seconds since 1970, UTC

    GoalMap map;
    Assist assist;
    Guide guide;
    bool is_guide_for_next; // it was switched on between games
    Aid aid;
    int owed;             // moves of the hint that were asked for before it was ready
    int64_t next_move;    // of an aid that plays itself
    Moves scramble_moves; // that made the present puzzle, if it is fresh
    uint64_t win;         // the id of the entry for the present game, or 0
    Slip slip;
    Action to_confirm; // by being asked for again
    bool is_hidden;
    bool holds_clock; // it was running when the board was hidden
    int games_begun;  // counts each change of game, so that a front end can notice one

    Message notice; // about the last action
    bool is_unsaved;
    bool is_quitting;
} Play;

// What to open on. All of it is optional.
typedef struct {
    const Board *layout;
    const Board *goal; // of the layout's size, or else of any size
    const uint64_t *seed;
    bool daily;
    Size size;
    const Notation *arrows;
    const MouseMode *mouse;
} Opening;

// The save, the worker, the generator and the time have been set.
void play_open(Play *play, const Opening *opening);
void play_free(Play *play);

bool play_can(const Play *play, Action action);
// Carries out any action from ACTION_MOVE_UP to ACTION_AUTO_SOLVE, or ACTION_QUIT.
void play_act(Play *play, Action action);
// The same, for an action that cannot be a slip of the finger, as when it is chosen from a menu.
void play_act_deliberately(Play *play, Action action);
// Slides every tile between the blank and this cell, if they are in line.
void play_slide_to(Play *play, int cell);
// Ends a hint, or moves that are playing themselves. Returns whether there were such moves.
bool play_interrupt(Play *play);
// Lets the solver and the aids get on. Returns when it next needs to be called, or NEVER. It is
// also due whenever the worker wakes the front end.
int64_t play_update(Play *play);

// Replaces the game.
void play_begin(Play *play, const Puzzle *puzzle);
// The same, with the guide on.
void play_begin_guided(Play *play, const Puzzle *puzzle);
// The same, as a retry in which the first `count` of these moves are made already.
void play_begin_midway(Play *play, const Puzzle *puzzle, const Moves *moves, int count);
// The same, on the goal itself.
void play_freely(Play *play, const Board *goal);
void play_set(Play *play, Setting setting, int value);

// The clock stands still while the board cannot be seen.
void play_hide(Play *play, bool is_hidden);
// The program was stopped from `now` until `later`, with the board hidden or not.
void play_skip_time(Play *play, int64_t later, bool was_hidden);
// Notes that a solution of this puzzle has been shown outside the game.
void play_note_help(Play *play, const Puzzle *puzzle);
// Adds an ENTRY_SESSION, or an ENTRY_DELETE or ENTRY_RESTORE of `target`. Returns its id.
uint64_t play_edit_records(Play *play, EntryKind kind, uint64_t target);

const Puzzle *play_puzzle(const Play *play);
bool play_is_solvable(const Play *play);
// Whether the guide is on, and has a step to show.
bool play_is_guiding(const Play *play);
// The move that a hint shows, if there is one.
bool play_hint(const Play *play, Direction *move);
// The record of the present game, once it is won and has been judged. Else NULL.
const Record *play_win_record(const Play *play);

#endif
