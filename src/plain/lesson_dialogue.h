// Lessons and drills in words.
#ifndef FIFTEEN_LESSON_DIALOGUE_H
#define FIFTEEN_LESSON_DIALOGUE_H

#include "fifteen/learn/lesson_run.h"

// Numbers the lessons, or the drills.
void lesson_dialogue_list(const Play *play, bool are_drills, Text *reply);
// The one with this number in that list, or with these words in its title. With no words it is the
// next lesson. NULL if there is none.
const Lesson *lesson_dialogue_find(const Play *play, bool is_drill, const char *words);

// The page, its board, and what can be done next.
void lesson_dialogue_say_page(const LessonRun *run, Text *reply);
// Turns the guide on, and says its step with the tiles to slide.
void lesson_dialogue_say_step(LessonRun *run, int64_t now, Text *reply);
// Carries out an action, or with NO_ACTION makes the moves, and says what came of it.
void lesson_dialogue_play(LessonRun *run, Action action, const Moves *moves, int64_t now,
                          Text *reply);

#endif
