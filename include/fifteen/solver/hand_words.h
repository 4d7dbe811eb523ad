// The steps of the hand method in words.
#ifndef FIFTEEN_HAND_WORDS_H
#define FIFTEEN_HAND_WORDS_H

#include "fifteen/solver/hand_step.h"

// What a step does, in a phrase: "3 to where 4 belongs".
Message hand_step_title(const GoalMap *map, const HandStep *step);
// What to do, in full sentences.
Message hand_step_advice(const GoalMap *map, const HandStep *step);

#endif
