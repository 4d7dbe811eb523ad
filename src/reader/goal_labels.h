// The few words that say which board is the start and which is the goal. No other English is read.
#ifndef FIFTEEN_GOAL_LABELS_H
#define FIFTEEN_GOAL_LABELS_H

#include "field.h"

// Gives their roles to labels such as "Goal state:", to links such as "to", and to the name of a
// goal that follows one of those.
void goal_labels_mark(Span fields);
// Whether the name of a goal follows this word of a label.
bool goal_labels_name_after(const Field *label);
// The name of a goal that no label leads to, alone on its line or on one that speaks of a goal; or
// else NULL.
Field *goal_labels_loose_name(Span fields);

#endif
