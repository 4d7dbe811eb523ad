// All that is known about the game being played. Only the rules in play.h and its parts change it.
#ifndef FIFTEEN_PLAY_STATE_H
#define FIFTEEN_PLAY_STATE_H

#include "fifteen/base/random.h"
#include "fifteen/game/action.h"
#include "fifteen/game/assist.h"
#include "fifteen/game/guide.h"
#include "fifteen/game/save.h"
#include "fifteen/records/records.h"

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
    Settings settings;
    const Records *records; // NULL while the history is being read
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
    bool is_quitting;
} Play;

void play_free(Play *play);

const Puzzle *play_puzzle(const Play *play);
bool play_is_solvable(const Play *play);
// Whether the guide is on, and has a step to show.
bool play_is_guiding(const Play *play);
// Whether the aids follow the hand method, and not the solver's plan.
bool play_aid_is_by_hand(const Play *play);
// The record of the present game, once it is won and has been judged. Else NULL.
const Record *play_win_record(const Play *play);

#endif
