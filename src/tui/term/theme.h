// Colours by role, for whatever the terminal can do.
#ifndef FIFTEEN_THEME_H
#define FIFTEEN_THEME_H

#include <stdbool.h>

// Eight for the upper rows of the largest board, and two for the columns of its last two rows.
enum { HUES = 10, HUE_PLAIN = HUES };

typedef enum {
    STYLE_PLAIN, // The first six are in the order of Markup.
    STYLE_STRONG,
    STYLE_QUIET,
    STYLE_ACCENT,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_TRAY,
    STYLE_TRAY_RIM,    // The ink has the tray's colour.
    STYLE_TRAY_HIDDEN, // The ink and the paper both have the tray's colour.
    STYLE_TRAY_AIM,
    STYLE_PATH,
    STYLE_NEXT_MOVE,
    // A tile has two styles: its face, and after that its lower edge, as ink on the tray.
    STYLE_LIT,
    STYLE_SNAKE = STYLE_LIT + 2,
    STYLE_AIM = STYLE_SNAKE + 2,
    STYLE_LOCKED = STYLE_AIM + 2,
    // These two have such a pair for each hue, and for HUE_PLAIN.
    STYLE_AWAY = STYLE_LOCKED + 2,
    STYLE_HOME = STYLE_AWAY + 2 * (HUES + 1),
    STYLES = STYLE_HOME + 2 * (HUES + 1)
} Style;

_Static_assert(STYLES <= 64, "a terminal with 8 colours has only 64 pairs");

void theme_start(void);
// For a terminal that would draw arrows and blocks two columns wide.
void theme_keep_to_ascii(bool on);
bool theme_has_colour(void);
bool theme_has_style(Style style);
bool theme_has_unicode(void);
// Draw in this style from now on.
void theme_use(Style style);

#endif
