// Reads a class from one file, which is a table, or the text of one pupil or of several.
// docs/teaching.md has the rules.
#ifndef FIFTEEN_CLASS_H
#define FIFTEEN_CLASS_H

#include "fifteen/classroom/paper.h"
#include "fifteen/classroom/roll.h"

// Takes over the text. A pupil who has no name in it gets `file_name`, which must outlive the
// class. The caller frees the class either way.
bool class_read(Text text, const char *file_name, const Paper *paper, Class *class, Message *error);
void class_free(Class *class);

// Adds the cells that name the pupil.
void class_add_name(const Class *class, const Pupil *pupil, Text *name);

#endif
