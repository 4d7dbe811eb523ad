// Drawing on the screen. Text is UTF-8, a column a character; where the terminal has only ASCII,
// a stand-in is drawn. Whatever falls outside the screen is left out.
#ifndef FIFTEEN_CANVAS_H
#define FIFTEEN_CANVAS_H

#include <stdint.h>

typedef struct {
    int top;
    int left;
    int height;
    int width;
} Rect;

static inline Rect rect_row(Rect area, int row) {
    return (Rect){area.top + row, area.left, 1, area.width};
}

// What is left under the first rows.
static inline Rect rect_below(Rect area, int rows) {
    return (Rect){area.top + rows, area.left, area.height - rows, area.width};
}

// Starts an empty frame, and returns the whole screen.
Rect canvas_begin(void);
// Sends what differs from the last frame.
void canvas_show(void);
// Shows the cursor in this frame.
void canvas_cursor(int row, int column);

// These draw in the style last given to theme_use.
void canvas_put(int row, int column, uint32_t character);
void canvas_fill(Rect area, uint32_t character);
void canvas_text(int row, int column, const char *text);

// Text that is there to be copied, and is not seen if the terminal can conceal it.
void canvas_concealed_text(int row, int column, const char *text);

#endif
