// apply --verify --batch: marks a class, and prints a row of CSV for each pupil and board.
#ifndef FIFTEEN_MARKS_H
#define FIFTEEN_MARKS_H

#include "cli.h"

Status marks_print(const Options *options);

#endif
