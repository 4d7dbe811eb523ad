// One board from a text, in whichever way the text could be meant.
#ifndef FIFTEEN_READINGS_H
#define FIFTEEN_READINGS_H

#include "fifteen/board/goal.h"
#include "fifteen/reader/layout_result.h"

// The usual reading stands if it gives a board and leaves no doubt. Otherwise every other is tried,
// and they must agree.
bool readings_find_board(const char *text, size_t length, Size size, LayoutResult *result);
// Whether the usual reading gives a board. It is a cheap test, for trying many parts of a text.
bool readings_may_be_board(const char *text, size_t length, Size size);
// The goal of this name, or GOAL_CUSTOM.
GoalKind readings_goal_name(const char *text, size_t length);

#endif
