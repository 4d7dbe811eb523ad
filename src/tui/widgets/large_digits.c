#include "large_digits.h"

#include "tui/term/theme.h"

#include <stdint.h>

enum { GLYPH_WIDTH = 3, GLYPH_HEIGHT = 5, GLYPH_PITCH = GLYPH_WIDTH + 1 };

// clang-format off
static const char *const FONT[GLYPH_HEIGHT] = {
    "### ##  ### ### # # ### ### ### ### ### ",
    "# #  #    #   # # # #   #     # # # # # ",
    "# #  #  ### ### ### ### ###   # ### ### ",
    "# #  #  #     #   #   # # #   # # #   # ",
    "### ### ### ###   # ### ###   # ### ### ",
};
// clang-format on

static bool is_inked(int number, int x, int y) {
    int digit = number >= 10 && x < GLYPH_PITCH ? number / 10 : number % 10;
    return y >= 0 && y < GLYPH_HEIGHT && FONT[y][digit * GLYPH_PITCH + x % GLYPH_PITCH] == '#';
}

// A character is two square dots, one above the other.
bool large_digits_draw(Rect area, int number) {
    static const uint32_t BLOCKS[2][2] = {{' ', U'▄'}, {U'▀', U'█'}};
    if (area.height < 5 || !theme_has_unicode())
        return false;
    int scale = area.height >= 7 ? 2 : 1;
    int width = scale * (number >= 10 ? GLYPH_PITCH + GLYPH_WIDTH : GLYPH_WIDTH);
    int rows = (scale * GLYPH_HEIGHT + 1) / 2;
    int drop = scale * GLYPH_HEIGHT % 2; // the spare dot goes above, as the tile's edge is below
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < width; column++) {
            bool upper = is_inked(number, column / scale, (2 * row - drop) / scale);
            bool lower = is_inked(number, column / scale, (2 * row + 1 - drop) / scale);
            canvas_put(area.top + (area.height - rows) / 2 + row,
                       area.left + (area.width - width) / 2 + column, BLOCKS[upper][lower]);
        }
    return true;
}
