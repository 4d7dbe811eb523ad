// Which of a text's boards is the start, and what its goal is.
#ifndef FIFTEEN_GOAL_CHOICE_H
#define FIFTEEN_GOAL_CHOICE_H

#include "reading.h"

#include "fifteen/reader/layout_result.h"

typedef struct {
    const Found *start;
    const Found *goal_board; // This is NULL unless the goal is one of the text's boards.
    Board goal;
    bool has_goal; // The text gives the goal.
} Choice;

// Sets the reading's fault if the text does not settle it.
bool goal_choose(Reading *reading, LayoutOptions options, Choice *choice);
// Whether a label or a link says that these cells are the start or the goal.
Part goal_part_of(const Reading *reading, Span cells);

#endif
