#include "theme.h"

#include <curses.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT = -1, INK_DARK = 16, INK_LIGHT = 231 };

// Chosen to stay far apart under simulated protanopia and deuteranopia. The inks in define_256 are
// mid-tones, which can be read on black and on white.
static const struct {
    short bright, deep, basic, basic_ink;
} HUE_COLOURS[HUES] = {
    {69, 26, COLOR_BLUE, COLOR_WHITE},     {203, 88, COLOR_RED, COLOR_WHITE},
    {121, 23, COLOR_CYAN, COLOR_BLACK},    {220, 100, COLOR_YELLOW, COLOR_BLACK},
    {182, 54, COLOR_MAGENTA, COLOR_WHITE},
};

static Palette palette;
static bool has_unicode;
static attr_t styles[STYLES];

static void define(int style, short ink, short paper, attr_t extra) {
    init_pair((short)style, ink, paper);
    styles[style] = (attr_t)COLOR_PAIR(style) | extra;
}

static void define_256(void) {
    define(STYLE_QUIET, 244, DEFAULT, A_NORMAL);
    define(STYLE_ACCENT, 32, DEFAULT, A_BOLD);
    define(STYLE_GOOD, 30, DEFAULT, A_BOLD);
    define(STYLE_BAD, 166, DEFAULT, A_BOLD);
    for (int hue = 0; hue < HUES; hue++) {
        define(STYLE_TILE + hue, INK_DARK, HUE_COLOURS[hue].bright, A_BOLD);
        define(STYLE_TILE_EDGE + hue, HUE_COLOURS[hue].bright, DEFAULT, A_NORMAL);
        define(STYLE_HOME + hue, INK_LIGHT, HUE_COLOURS[hue].deep, A_BOLD);
        define(STYLE_HOME_EDGE + hue, HUE_COLOURS[hue].deep, DEFAULT, A_NORMAL);
    }
}

// None of these colours reads well on both black and white, so words bring their own paper. Bold
// black is grey on many terminals, so only white ink is bold.
static void define_8(void) {
    define(STYLE_GOOD, COLOR_BLACK, COLOR_GREEN, A_NORMAL);
    define(STYLE_BAD, COLOR_WHITE, COLOR_RED, A_BOLD);
    for (int hue = 0; hue < HUES; hue++) {
        short ink = HUE_COLOURS[hue].basic_ink;
        define(STYLE_TILE + hue, ink, HUE_COLOURS[hue].basic,
               ink == COLOR_WHITE ? A_BOLD : A_NORMAL);
        define(STYLE_HOME_EDGE + hue, HUE_COLOURS[hue].basic, DEFAULT, A_NORMAL);
        styles[STYLE_HOME + hue] = A_NORMAL;
    }
}

void theme_start(void) {
    has_unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    styles[STYLE_STRONG] = styles[STYLE_ACCENT] = styles[STYLE_GOOD] = styles[STYLE_BAD] = A_BOLD;
    styles[STYLE_INVERSE] = A_REVERSE;
    for (int hue = 0; hue < HUES; hue++)
        styles[STYLE_HOME + hue] = A_REVERSE;
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour && *no_colour) || !has_colors() || start_color() == ERR ||
        use_default_colors() == ERR || COLORS < 8 || COLOR_PAIRS <= STYLES)
        return;
    // With more than 256 colours, the numbers above 7 are not the usual ones.
    palette = COLORS == 256 ? PALETTE_256 : PALETTE_8;
    (palette == PALETTE_256 ? define_256 : define_8)();
}

Palette theme_palette(void) {
    return palette;
}

bool theme_has_unicode(void) {
    return has_unicode;
}

void theme_use(Style style, bool reversed) {
    attrset((int)(styles[style] ^ (reversed ? A_REVERSE : A_NORMAL)));
}
