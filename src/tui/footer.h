// The row of keys at the foot of a screen.
#ifndef FIFTEEN_FOOTER_H
#define FIFTEEN_FOOTER_H

#include "app.h"

typedef struct {
    const App *app;
    Text items;
    Text ways_out; // These end the row, and always have room.
    int room;      // This many columns are left.
} Footer;

Footer footer_begin(const App *app, int width);
// Draws the footer, and frees it.
void footer_draw(Footer *footer, Rect row);

// Each adds an item if it fits, and if the action can be done now.
void footer_add(Footer *footer, Action action, const char *words);
// The keys of two actions, as one item: "←→ step".
void footer_add_pair(Footer *footer, Action first, Action second, const char *words);
void footer_add_moves(Footer *footer);
// For keys that are not those of an action, as in a text box.
void footer_add_label(Footer *footer, const char *label, const char *words);

// The keys that move, as in "↑←↓→". `skip` is as for keymap_key.
Message footer_move_keys(const App *app, int skip);

#endif
