#include "glyph.h"

#include "tui/term/theme.h"

enum { DIGIT_WIDTH = 3, DIGIT_PITCH = DIGIT_WIDTH + 1, ARROW_WIDTH = 5, HEIGHT = 5 };

// clang-format off
static const char *const DIGITS[HEIGHT] = {
    "### ##  ### ### # # ### ### ### ### ### ",
    "# #  #    #   # # # #   #     # # # # # ",
    "# #  #  ### ### ### ### ###   # ### ### ",
    "# #  #  #     #   #   # # #   # # #   # ",
    "### ### ### ###   # ### ###   # ### ### ",
};

// They are in the order of Direction.
static const char *const ARROWS[HEIGHT] = {
    "     " "   # " " #   " "     ",
    "  #  " "  ## " " ##  " "#####",
    " ### " " ### " " ### " " ### ",
    "#####" "  ## " " ##  " "  #  ",
    "     " "   # " " #   " "     ",
};
// clang-format on

typedef struct {
    int width;
    bool dots[HEIGHT][2 * DIGIT_PITCH];
} Picture;

static void add_dots(Picture *picture, const char *const font[HEIGHT], int first, int width) {
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < width; x++)
            picture->dots[y][picture->width + x] = font[y][first + x] == '#';
    picture->width += width;
}

static bool is_inked(const Picture *picture, int x, int y) {
    return y >= 0 && y < HEIGHT && picture->dots[y][x];
}

// A character is two square dots, one above the other.
static void draw_picture(Rect area, const Picture *picture, int scale) {
    static const uint32_t BLOCKS[2][2] = {{' ', U'▄'}, {U'▀', U'█'}};
    int width = scale * picture->width;
    int rows = (scale * HEIGHT + 1) / 2;
    int drop = scale * HEIGHT % 2; // A spare dot goes above, as the tile's edge is below.
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < width; column++) {
            bool upper = is_inked(picture, column / scale, (2 * row - drop) / scale);
            bool lower = is_inked(picture, column / scale, (2 * row + 1 - drop) / scale);
            canvas_put(area.top + (area.height - rows) / 2 + row,
                       area.left + (area.width - width) / 2 + column, BLOCKS[upper][lower]);
        }
}

bool glyph_suits(int rows) {
    return rows >= 5 && theme_has_unicode();
}

void glyph_draw_number(Rect area, int number) {
    Picture picture = {0};
    if (number >= 10)
        add_dots(&picture, DIGITS, number / 10 * DIGIT_PITCH, DIGIT_PITCH);
    add_dots(&picture, DIGITS, number % 10 * DIGIT_PITCH, DIGIT_WIDTH);
    draw_picture(area, &picture, area.height >= 7 ? 2 : 1);
}

void glyph_draw_arrow(Rect area, Direction direction) {
    Picture picture = {0};
    add_dots(&picture, ARROWS, (int)direction * ARROW_WIDTH, ARROW_WIDTH);
    draw_picture(area, &picture, 1);
}
