// Text that is wrapped to fit, with the marks of style that base/text.h defines.
#ifndef FIFTEEN_RICH_TEXT_H
#define FIFTEEN_RICH_TEXT_H

#include "tui/term/canvas.h"

// The columns of its longest line, unwrapped.
int rich_text_width(const char *text);
// How many rows it takes at this width.
int rich_text_height(const char *text, int width);

void rich_text_draw(Rect area, const char *text);
void rich_text_draw_centred(Rect area, const char *text);
// Leaves out the first rows.
void rich_text_draw_from(Rect area, const char *text, int skipped);

#endif
