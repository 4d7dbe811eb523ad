// A class from a spreadsheet.
#ifndef FIFTEEN_CLASS_TABLE_H
#define FIFTEEN_CLASS_TABLE_H

#include "fifteen/classroom/paper.h"
#include "fifteen/classroom/roll.h"

// Fills in a class that has only its table so far.
bool class_read_table(Class *class, const Paper *paper, Message *error);

#endif
