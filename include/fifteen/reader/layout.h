// Boards as text. docs/layouts.md has the rule of the reader.
#ifndef FIFTEEN_LAYOUT_H
#define FIFTEEN_LAYOUT_H

#include "fifteen/reader/layout_result.h"

enum { LAYOUT_BYTES_MAX = 64 * 1024 };

// Reads a layout in any form, or the name of one.
bool layout_read(const char *text, size_t length, LayoutOptions options, LayoutResult *result);
// Reads a goal for boards of this size: the name of one, or a layout.
bool layout_read_goal(const char *text, Size size, LayoutResult *result);
// Reads only the canonical form: for stored boards, where anything else is damage.
bool layout_read_canonical(const char *string, Board *board);
// Whether a line has nothing in it, or only a comment that starts with #.
bool layout_is_empty_or_comment(const char *line, size_t length);

#endif
