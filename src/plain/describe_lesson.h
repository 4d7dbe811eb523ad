// Lessons and drills in words that read well aloud.
#ifndef FIFTEEN_DESCRIBE_LESSON_H
#define FIFTEEN_DESCRIBE_LESSON_H

#include "fifteen/learn/lesson_run.h"

// The page, its board, and what can be done next.
void describe_lesson_page(const LessonRun *run, Text *reply);
// The guide's step, with the tiles to slide.
void describe_lesson_step(const LessonRun *run, Text *reply);
// What came of an action, or with NO_ACTION of some moves.
void describe_lesson_turn(const LessonRun *run, Action action, Outcome outcome, Text *reply);

#endif
