// A box of text with ordinary line editing.
#ifndef FIFTEEN_EDITOR_H
#define FIFTEEN_EDITOR_H

#include "tui/term/canvas.h"
#include "tui/term/key.h"

#include "fifteen/reader/layout.h"

typedef struct {
    // There is room for one byte too many, so that the reader can refuse the text.
    char text[LAYOUT_BYTES_MAX + 1];
    size_t length;
    size_t cursor;
    // The last byte that was pasted was \r, so a \n is part of the same line end.
    bool after_return;
} Editor;

void editor_insert(Editor *editor, char byte);
// Returns whether the key was one of its own.
bool editor_press(Editor *editor, Key key);
// Shows the part around the cursor.
void editor_draw(const Editor *editor, Rect area);

#endif
