// Goals. Any board can be one, and these have names.
#ifndef FIFTEEN_GOAL_H
#define FIFTEEN_GOAL_H

#include "fifteen/board/board.h"

typedef enum {
    GOAL_STANDARD,    // 1 2 3/4 5 6/7 8 0
    GOAL_BLANK_FIRST, // 0 1 2/3 4 5/6 7 8
    GOAL_SPIRAL,      // 1 2 3/8 0 4/7 6 5
    GOAL_SNAKE,       // 1 2 3/6 5 4/7 8 0
    NAMED_GOALS,
    GOAL_CUSTOM = NAMED_GOALS,
} GoalKind;

extern const char *const GOAL_NAMES[NAMED_GOALS + 1];

Board goal_named(GoalKind kind, Size size);
Board goal_standard(Size size);
// The goal of this name, which may also be snail or solved; or else GOAL_CUSTOM.
GoalKind goal_kind_named(const char *name);
// The first name that fits, since small goals can have two.
GoalKind goal_kind(const Board *goal);
bool goal_is_standard(const Board *goal);
// The goal of the same name at another size. A custom goal fits only its own size, and gives way
// to the standard one.
Board goal_resized(const Board *goal, Size size);
// The goal after this one in a round of the named goals, and of `own` too if that is a custom one.
Board goal_next(const Board *goal, const Board *own);
// Its name, or the layout of a custom goal.
Message goal_write(const Board *goal);

#endif
