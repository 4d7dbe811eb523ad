// A text that has its goal in it: "Start: ... Goal: ...", or "[...] to [...]".
#ifndef FIFTEEN_GOAL_LABEL_H
#define FIFTEEN_GOAL_LABEL_H

#include "fifteen/reader/layout_result.h"

// False unless the text splits into a labelled goal and a board of the same size.
bool goal_label_read(const char *text, size_t length, Size size, LayoutResult *result);

#endif
