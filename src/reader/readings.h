// One board from a text, in whichever way the text could be meant.
#ifndef FIFTEEN_READINGS_H
#define FIFTEEN_READINGS_H

#include "fifteen/reader/layout.h"

// The usual reading stands if it gives a board and leaves no doubt. Otherwise every other is tried,
// and they must agree.
bool readings_find_board(const char *text, size_t length, Size size, LayoutResult *result);
// The goal of this name, or GOAL_CUSTOM.
GoalKind readings_goal_name(const char *text, size_t length);

#endif
