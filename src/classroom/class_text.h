// A class from one pupil's text, or from several pupils' under their names.
#ifndef FIFTEEN_CLASS_TEXT_H
#define FIFTEEN_CLASS_TEXT_H

#include "fifteen/classroom/paper.h"
#include "fifteen/classroom/roll.h"

// Fills in a class from this part of its text, which is cut up in place.
void class_read_text(Class *class, char *text, const Paper *paper);

#endif
