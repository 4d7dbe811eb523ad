// What the guide says.
#ifndef FIFTEEN_GUIDE_WORDS_H
#define FIFTEEN_GUIDE_WORDS_H

#include "fifteen/game/guide.h"

// The aim of the step, or that the guide is keeping quiet.
Message guide_advice(const Guide *guide, const GoalMap *map, Guidance chosen);
// Its Remark. `go_back` is the action that mends finished work.
Message guide_remark_words(const Guide *guide, Guidance chosen, Action go_back);
// What the guide does at a level.
Message guide_level_words(Guidance level);

#endif
