// From a tidy text to its start and its goal, with the notes or the error in words.
#ifndef FIFTEEN_START_H
#define FIFTEEN_START_H

#include "goal_choice.h"

// `kind` is TEXT_LAYOUT or TEXT_SOLVE. The caller frees the reading either way.
bool start_read(Text *tidy, TextKind kind, LayoutOptions options, Reading *reading, Choice *choice,
                LayoutResult *result);

#endif
