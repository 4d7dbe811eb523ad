// Turns the output of `tmux capture-pane -e` into a picture.
// usage: svg COLUMNS ROWS dark|light < capture > picture.svg
#include "../support/pen.h"

#include "fifteen/base/text.h"
#include "fifteen/base/unicode.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CELL_WIDTH = 10, CELL_HEIGHT = 20, MARGIN = 10 };

static unsigned default_ink;
static unsigned default_paper;

// xterm's palette.
static unsigned rgb(int colour, unsigned fallback) {
    static const unsigned BASIC[] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00,
                                     0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5};
    static const unsigned LEVELS[] = {0, 95, 135, 175, 215, 255};
    if (colour < 0 || colour > 255)
        return fallback;
    if (colour < 16)
        return BASIC[colour % 8];
    if (colour >= 232)
        return 0x010101 * (unsigned)(8 + 10 * (colour - 232));
    colour -= 16;
    return LEVELS[colour / 36] << 16 | LEVELS[colour / 6 % 6] << 8 | LEVELS[colour % 6];
}

static void draw_cell(int row, int column, uint32_t character, Pen pen) {
    static const char RECT[] = "<rect x='%d' y='%d' width='%d' height='%d' fill='#%06x'/>\n";
    unsigned ink = rgb(pen.ink, default_ink);
    unsigned paper = rgb(pen.paper, default_paper);
    unsigned front = pen.reversed ? paper : ink;
    unsigned back = pen.reversed ? ink : paper;
    int x = MARGIN + column * CELL_WIDTH;
    int y = MARGIN + row * CELL_HEIGHT;
    if (back != default_paper)
        printf(RECT, x, y, CELL_WIDTH, CELL_HEIGHT, back);
    bool is_plain = character < 0x80 && character != '<' && character != '&';
    Message text = is_plain ? message("%c", (int)character) : message("&#%d;", (int)character);
    if (character >= U'▁' && character <= U'█') {
        int height = CELL_HEIGHT * (int)(character - U'▁' + 1) / 8;
        printf(RECT, x, y + CELL_HEIGHT - height, CELL_WIDTH, height, front);
    } else if (character == U'▀') {
        printf(RECT, x, y, CELL_WIDTH, CELL_HEIGHT / 2, front);
    } else if (character != ' ' && !pen.concealed) {
        printf("<text x='%d' y='%d' fill='#%06x'%s>%s</text>\n", x, y + 15, front,
               pen.bold ? " font-weight='bold'" : "", text.text);
    }
}

int main(int argc, char **argv) {
    uint64_t columns = 0;
    uint64_t rows = 0;
    if (argc != 4 || !text_to_number(argv[1], 999, &columns) ||
        !text_to_number(argv[2], 999, &rows))
        return 2;
    bool is_light = strcmp(argv[3], "light") == 0;
    default_ink = is_light ? 0x1c1c1c : 0xe4e4e4;
    default_paper = is_light ? 0xffffff : 0x14161b;
    printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-size='16.5' "
           "font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' shape-rendering='crispEdges'>\n"
           "<rect width='100%%' height='100%%' rx='6' fill='#%06x'/>\n",
           (int)columns * CELL_WIDTH + 2 * MARGIN, (int)rows * CELL_HEIGHT + 2 * MARGIN,
           default_paper);
    Pen pen = PLAIN_PEN;
    char line[16384];
    for (int row = 0; fgets(line, sizeof line, stdin); row++) {
        int column = 0;
        for (const char *at = line, *end = line + strcspn(line, "\n"); at < end;)
            if (*at == '\033')
                at = pen_read(at + 1, &pen);
            else
                draw_cell(row, column++, utf8_next(&at, end), pen);
    }
    puts("</svg>");
    return 0;
}
