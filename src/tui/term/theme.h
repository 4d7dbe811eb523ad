// Colours by role, for whatever the terminal can do.
#ifndef FIFTEEN_THEME_H
#define FIFTEEN_THEME_H

#include <stdbool.h>

enum { HUES = 5 };

typedef enum {
    STYLE_PLAIN,
    STYLE_STRONG,
    STYLE_QUIET,
    STYLE_ACCENT,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_INVERSE,
    // Tiles have a style for each hue. The edge styles have the tile's colour as their ink.
    STYLE_TILE,
    STYLE_TILE_EDGE = STYLE_TILE + HUES,
    STYLE_HOME = STYLE_TILE_EDGE + HUES,
    STYLE_HOME_EDGE = STYLE_HOME + HUES,
    STYLES = STYLE_HOME_EDGE + HUES
} Style;

typedef enum { PALETTE_NONE, PALETTE_8, PALETTE_256 } Palette;

void theme_start(void);
Palette theme_palette(void);
bool theme_has_unicode(void);
// Draw in this style from now on.
void theme_use(Style style, bool reversed);

#endif
