#include "theme.h"

#include "fifteen/base/numbers.h"

#include <curses.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT = -1, BLACK = 16, WHITE = 231, TRAY = 236, RASPBERRY = 161, YELLOW = 220 };

// A tile is pale until it is home, and then vivid. The first five hues, which are all that 4x4
// needs, were chosen to stay far apart under simulated protanopia and deuteranopia.
static const struct {
    short pale, vivid, shade;
} HUE_COLOURS[HUES + 1] = {
    {153, 33, 26},
    {194, 43, 30},
    {230, 220, 172},
    {224, 209, 166},
    {225, 176, 133},
    {195, 117, 67},
    {223, 214, 130},
    {193, 148, 100},
    {189, 141, 98},
    {254, 180, 137},
    [HUE_PLAIN] = {255, 222, 179},
};

static bool has_colour;
static bool has_unicode;
static bool keeps_to_ascii;
static attr_t styles[STYLES];

enum { DIRECT_COLOURS = 1 << 24 };

// Direct colours are numbered by their red, green and blue, but for the first eight. The palette of
// 256 has a cube of six levels from 16 on, and greys from 232 on.
static int direct_colour(int colour) {
    enum { CUBE = 16, GREYS = 232 };
    static const int LEVELS[] = {1, 95, 135, 175, 215, 255};
    int place = colour - CUBE;
    if (colour < CUBE || COLORS != DIRECT_COLOURS)
        return colour;
    if (colour >= GREYS)
        return (8 + 10 * (colour - GREYS)) * 0x010101;
    return LEVELS[place / 36] << 16 | LEVELS[place / 6 % 6] << 8 | LEVELS[place % 6];
}

static void define(int style, int ink, int paper, attr_t extra) {
#if defined NCURSES_EXT_COLORS && NCURSES_EXT_COLORS >= 20170401
    init_extended_pair(style, direct_colour(ink), direct_colour(paper));
#else
    // This ncurses is too old for any terminal to have direct colour.
    init_pair((short)style, (short)direct_colour(ink), (short)direct_colour(paper));
#endif
    styles[style] = (attr_t)COLOR_PAIR(style) | extra;
}

// Bold black is grey on many terminals that have only 8 colours. With more, all of a board is bold,
// because switching bold off costs a terminal's whole reset sequence at each tile's edge.
static void define_tile(int style, int ink, int face, int edge, int tray) {
    define(style, ink, face, ink == COLOR_BLACK ? A_NORMAL : A_BOLD);
    define(style + 1, edge, tray, tray == COLOR_BLACK ? A_NORMAL : A_BOLD);
}

// The inks for words are mid-tones, which can be read on black and on white.
static void define_256(void) {
    define(STYLE_QUIET, 244, DEFAULT, A_NORMAL);
    define(STYLE_ACCENT, 32, DEFAULT, A_BOLD);
    define(STYLE_GOOD, 29, DEFAULT, A_BOLD);
    define(STYLE_BAD, 166, DEFAULT, A_BOLD);
    define(STYLE_TRAY, COLOR_WHITE, TRAY, A_BOLD);
    define(STYLE_TRAY_RIM, TRAY, DEFAULT, A_NORMAL);
    define(STYLE_TRAY_HIDDEN, TRAY, TRAY, A_BOLD);
    define(STYLE_PATH, WHITE, BLACK, A_BOLD);
    define(STYLE_NEXT_MOVE, BLACK, YELLOW, A_BOLD);
    define_tile(STYLE_LIT, WHITE, RASPBERRY, 89, TRAY);
    define_tile(STYLE_SNAKE, WHITE, 25, 18, TRAY);
    define_tile(STYLE_AIM, RASPBERRY, 224, 181, TRAY);
    define(STYLE_TRAY_AIM, 204, TRAY, A_BOLD);
    define_tile(STYLE_LOCKED, 252, 241, 239, TRAY);
    for (int hue = 0; hue <= HUES; hue++) {
        int edge = hue == HUE_PLAIN ? 249 : HUE_COLOURS[hue].vivid;
        define_tile(STYLE_AWAY + 2 * hue, BLACK, HUE_COLOURS[hue].pale, edge, TRAY);
        define_tile(STYLE_HOME + 2 * hue, BLACK, HUE_COLOURS[hue].vivid, HUE_COLOURS[hue].shade,
                    TRAY);
    }
}

// None of these colours reads well on both black and white, so words bring their own paper. No
// hue is red, so that the lit tile stands out.
static void define_8(void) {
    static const short FACES[] = {COLOR_CYAN, COLOR_GREEN, COLOR_YELLOW, COLOR_MAGENTA, COLOR_BLUE};
    define(STYLE_GOOD, COLOR_BLACK, COLOR_GREEN, A_NORMAL);
    define(STYLE_BAD, COLOR_WHITE, COLOR_RED, A_BOLD);
    define(STYLE_TRAY, COLOR_WHITE, COLOR_BLACK, A_NORMAL);
    define(STYLE_TRAY_RIM, COLOR_BLACK, DEFAULT, A_NORMAL);
    // There is no STYLE_TRAY_HIDDEN, since ncurses leaks memory for a pair of black on black.
    define(STYLE_PATH, COLOR_WHITE, COLOR_BLACK, A_BOLD);
    define(STYLE_NEXT_MOVE, COLOR_WHITE, COLOR_RED, A_BOLD);
    define_tile(STYLE_LIT, COLOR_WHITE, COLOR_RED, COLOR_RED, COLOR_BLACK);
    for (int hue = 0; hue <= HUES; hue++) {
        int face = FACES[hue % COUNT_OF(FACES)];
        int ink = face == COLOR_BLUE || face == COLOR_MAGENTA ? COLOR_WHITE : COLOR_BLACK;
        define_tile(STYLE_AWAY + 2 * hue, COLOR_BLACK, COLOR_WHITE,
                    hue == HUE_PLAIN ? COLOR_WHITE : face, COLOR_BLACK);
        define_tile(STYLE_HOME + 2 * hue, ink, face, face, COLOR_BLACK);
    }
    define_tile(STYLE_SNAKE, COLOR_BLACK, COLOR_GREEN, COLOR_GREEN, COLOR_BLACK);
    define_tile(STYLE_AIM, COLOR_RED, COLOR_WHITE, COLOR_WHITE, COLOR_BLACK);
    define(STYLE_TRAY_AIM, COLOR_RED, COLOR_BLACK, A_BOLD);
    define_tile(STYLE_LOCKED, COLOR_WHITE, COLOR_BLUE, COLOR_BLUE, COLOR_BLACK);
}

static void define_without_colour(void) {
    static const Style BOLD[] = {STYLE_STRONG, STYLE_ACCENT, STYLE_GOOD,
                                 STYLE_BAD,    STYLE_PATH,   STYLE_SNAKE};
    for (int i = 0; i < COUNT_OF(BOLD); i++)
        styles[BOLD[i]] = A_BOLD;
    styles[STYLE_LIT] = A_BOLD | A_REVERSE;
    styles[STYLE_LOCKED] = A_REVERSE;
    styles[STYLE_NEXT_MOVE] = A_REVERSE;
    for (int hue = 0; hue <= HUES; hue++)
        styles[STYLE_HOME + 2 * hue] = A_REVERSE;
}

// Returns whether colour is wanted, and the terminal has enough of it.
static bool start_colour_if_possible(void) {
    const char *no_colour = getenv("NO_COLOR");
    if (no_colour && *no_colour)
        return false;
    if (!has_colors() || start_color() == ERR || use_default_colors() == ERR)
        return false;
    return COLORS >= 8 && COLOR_PAIRS >= STYLES;
}

void theme_start(void) {
    has_unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    define_without_colour();
    if (!start_colour_if_possible())
        return;
    has_colour = true;
    if (COLORS == 256 || COLORS == DIRECT_COLOURS)
        define_256();
    else
        define_8();
}

// Wide characters will have pushed others out of place, so all is drawn again.
void theme_keep_to_ascii(bool on) {
    if (on != keeps_to_ascii)
        clearok(curscr, true);
    keeps_to_ascii = on;
}

bool theme_has_colour(void) {
    return has_colour;
}

bool theme_has_style(Style style) {
    return styles[style] != A_NORMAL;
}

bool theme_has_unicode(void) {
    return has_unicode && !keeps_to_ascii;
}

void theme_use(Style style) {
    attrset((int)styles[style]);
}
