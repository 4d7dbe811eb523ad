// What questions.c, which reads one board, shares with batch.c, which reads many.
#ifndef FIFTEEN_QUESTION_PARTS_H
#define FIFTEEN_QUESTION_PARTS_H

#include "questions.h"

// Reads a board, with the goal that its text has, if any.
bool question_read(const Options *options, const char *text, size_t length, LayoutResult *result);
// Decides between that goal and --goal, and leaves the outcome in `result`. `given` is --goal as it
// was last read, and is read again if its size is wrong.
bool question_settle_goal(const Options *options, uint64_t line, Board *given,
                          LayoutResult *result);
// If no goal was named and the board would reach another common one, says so and returns true.
bool question_note_other_goals(const LayoutResult *result, uint64_t line);

Status batch_answer(const Options *options, Answerer answer, void *context);

#endif
