// The rules of play. A front end sets the time, passes on what the player asks for, and shows the
// state. It decides nothing about what counts, what a hint is, or which games are kept.
//
// The parts, each of which uses only those before it, are play_state, play_history, play_board,
// play_aids and play_games. This one has the opening and the actions.
#ifndef FIFTEEN_PLAY_H
#define FIFTEEN_PLAY_H

#include "fifteen/game/play_state.h"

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

bool play_can(const Play *play, Action action);
// Carries out any action from ACTION_MOVE_UP to ACTION_AUTO_SOLVE, or ACTION_QUIT.
void play_act(Play *play, Action action);
// The same, for an action that cannot be a slip of the finger, as when it is chosen from a menu.
void play_act_deliberately(Play *play, Action action);
// Slides every tile between the blank and this cell, if they are in line.
void play_slide_to(Play *play, int cell);
void play_set(Play *play, Setting setting, int value);

// The clock stands still while the board cannot be seen.
void play_hide(Play *play, bool is_hidden);
// The program was stopped from `now` until `later`, with the board hidden or not.
void play_skip_time(Play *play, int64_t later, bool was_hidden);

#endif
