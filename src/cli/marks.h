// Marks a class, from a sheet and files of answers.
#ifndef FIFTEEN_MARKS_H
#define FIFTEEN_MARKS_H

#include "cli.h"

typedef enum { VIEW_PUPILS, VIEW_ANSWERS } MarksView;

// Prints CSV with a row for each pupil, or for each answer.
Status marks_print(const Options *options, MarksView view);

#endif
