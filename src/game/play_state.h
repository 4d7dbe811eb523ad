// The inside of Play, which these files share:
//
//     play_state.c  making and saving it, and what it is told: settings, lessons done and the time
//     acting.c      what each action does
//     cost.c        which actions ask first
//     switching.c   changing from one game to another
//     recording.c   what goes into the history, and when
//     viewing.c     what a front end is shown
#ifndef FIFTEEN_PLAY_STATE_H
#define FIFTEEN_PLAY_STATE_H

#include "planner.h"
#include "shelving.h"

#include "fifteen/game/play.h"

struct Play {
    AidedGame aided;
    Planner planner;
    Settings settings;
    Pending pending;
    LessonProgress lessons;

    Hosting hosting;
    Moment moment;
    Journal journal;
    Shelving shelving;
    Random seeds;

    Moves scramble;
    uint64_t win_id;        // This is the entry of the present game's solve, or 0.
    int hand_moves;         // This is worked out at the win.
    int64_t slip_ends;      // Until then, bringing a game back returns to the one just left.
    Action questioned;      // This action has asked first, and awaits its second press.
    bool is_guide_for_next; // The guide was switched on between games.
    bool has_moved;         // Some tile has slid since the program started.
    bool is_hidden;
    bool is_clock_held; // The clock was running when the board was hidden.
};

#endif
