// Everything that a player can ask for. Each action has one name and one help text. Key maps, the
// menu, the help, typed commands and the keys named in sentences all come from here.
#ifndef FIFTEEN_ACTION_H
#define FIFTEEN_ACTION_H

#include "fifteen/board/moves.h"

typedef enum {
    // In the order of Direction.
    ACTION_MOVE_UP,
    ACTION_MOVE_LEFT,
    ACTION_MOVE_RIGHT,
    ACTION_MOVE_DOWN,
    ACTION_SLIDE_UP,
    ACTION_SLIDE_LEFT,
    ACTION_SLIDE_RIGHT,
    ACTION_SLIDE_DOWN,
    // The rules of play carry these out.
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_RESTART,
    ACTION_SCRAMBLE,
    ACTION_DAILY,
    ACTION_BRING_BACK,
    ACTION_TAKE_POSITION,
    ACTION_SLIDE_FREELY,
    ACTION_DEPTH,
    ACTION_ARROWS,
    ACTION_INVARIANT,
    ACTION_HINT,
    ACTION_GUIDE,
    ACTION_WATCH_STEP,
    ACTION_TAKE_BACK,
    ACTION_AUTO_SOLVE,
    // These open a screen.
    ACTION_MENU,
    ACTION_PAUSE,
    ACTION_SIZE,
    ACTION_GOAL,
    ACTION_CHECK,
    ACTION_EXPLAIN,
    ACTION_SHARE,
    ACTION_LESSONS,
    ACTION_REVIEW,
    ACTION_RECORDS,
    ACTION_SETTINGS,
    // These mean much the same on several screens.
    ACTION_UP,
    ACTION_DOWN,
    ACTION_PREVIOUS,
    ACTION_NEXT,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_ACCEPT,
    ACTION_SWITCH_VIEW,
    // These belong to one screen, or a few.
    ACTION_PLAY_BOARD,
    ACTION_SWITCH_GOAL,
    ACTION_MEND,
    ACTION_PLAY_GUIDED,
    ACTION_DESK,
    ACTION_SHOW_ME,
    ACTION_PREVIOUS_PAGE,
    ACTION_ANSWER_YES,
    ACTION_ANSWER_NO,
    ACTION_TRY_BOARD,
    ACTION_REPLAY,
    ACTION_NEXT_MISTAKE,
    ACTION_PREVIOUS_MISTAKE,
    ACTION_NEXT_PAUSE,
    ACTION_DRILL,
    ACTION_NEW_SESSION,
    ACTION_DELETE,
    ACTION_RESTORE,
    // These work anywhere.
    ACTION_BACK,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_SCROLL_UP,
    ACTION_SCROLL_DOWN,
    ACTIONS,
    NO_ACTION = ACTIONS
} Action;

// Where an action can be asked for, as a set. One key can mean two actions that share no place.
typedef enum {
    IN_PLAY = 1 << 0,
    IN_PAUSE = 1 << 1,
    IN_MENU = 1 << 2,
    IN_SIZE = 1 << 3,
    IN_SHARE = 1 << 4,
    IN_HELP = 1 << 5,
    IN_CHECKER = 1 << 6,
    IN_VERDICT = 1 << 7,
    IN_DESK = 1 << 8,
    IN_LESSON = 1 << 9,
    IN_RECORDS = 1 << 10,
    IN_REVIEW = 1 << 11,
} Place;

typedef struct {
    const char *name; // users' files have these
    const char *help;
    unsigned places;
} ActionInfo;

extern const ActionInfo ACTION_INFO[ACTIONS];

// NO_ACTION if there is none of that name.
Action action_named(const char *name);
// Whether it is one of the four moves or the four slides.
bool action_is_move(Action action);
// Where the blank goes for one of those, given what the arrows move.
Direction action_direction(Action action, Notation arrows);
// Whether the rules of play carry it out, with no help from a screen.
bool action_is_for_play(Action action);
// Whether it means the same on every screen, as help and scrolling do.
bool action_works_anywhere(Action action);
// Where an action leads in a list of steps from 0 to `last`. Most leave the position as it is.
int action_step(Action action, int position, int last);

#endif
