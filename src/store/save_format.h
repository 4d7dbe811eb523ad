// The lines of a saved game.
#ifndef FIFTEEN_SAVE_FORMAT_H
#define FIFTEEN_SAVE_FORMAT_H

#include "lines.h"

// Reads the rest of a line that has this name. False if it is not understood.
typedef bool (*SaveLineReader)(Line *line, const char *name, void *context, Save *save);

// Reads the lines after the first. It knows those of the guide, the lessons and the settings, and
// gives the others to `read`. `save` is set only with READ_OK.
ReadResult save_read_lines(Line *line, SaveLineReader read, void *context, Save *save);

#endif
