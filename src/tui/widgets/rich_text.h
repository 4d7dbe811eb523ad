// Text that is wrapped to fit, with marks for emphasis.
#ifndef FIFTEEN_RICH_TEXT_H
#define FIFTEEN_RICH_TEXT_H

#include "tui/term/canvas.h"

// A mark is the byte 1 + a Style.
#define STRONG(text) "\002" text "\001"
#define QUIET(text) "\003" text "\001"
#define ACCENT(text) "\004" text "\001"
#define GOOD(text) "\005" text "\001"
#define BAD(text) "\006" text "\001"

// The columns of its longest line, unwrapped.
int rich_text_width(const char *text);
// How many rows it takes at this width.
int rich_text_height(const char *text, int width);

void rich_text_draw(Rect area, const char *text);
void rich_text_draw_centred(Rect area, const char *text);
// Draws from line `*scroll`, which it keeps within range, and says so if there is more.
void rich_text_draw_scrolled(Rect area, const char *text, int *scroll);

#endif
