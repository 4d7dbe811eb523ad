#include "rich_text.h"

#include "tui/term/theme.h"

#include "fifteen/base/text.h"
#include "fifteen/base/unicode.h"

#include <limits.h>

typedef struct {
    const char *start;
    const char *end;
    const char *next;
    int width;
} TextRow;

static TextRow line_at(const char *text, int width) {
    TextRow line = {text, text, NULL, 0};
    TextRow at_space = line;
    for (; *line.end && *line.end != '\n'; line.end++) {
        if (*line.end == ' ' && line.width > 0) {
            at_space = line;
            at_space.next = line.end + 1;
        }
        if (markup_is_style(*line.end) || utf8_is_continuation(*line.end))
            continue;
        if (line.width == max_int(width, 1)) {
            line.next = line.end;
            return at_space.next ? at_space : line;
        }
        line.width++;
    }
    line.next = *line.end == '\n' ? line.end + 1 : line.end;
    return line;
}

int rich_text_width(const char *text) {
    int width = 0;
    while (*text) {
        TextRow line = line_at(text, INT_MAX);
        width = max_int(width, line.width);
        text = line.next;
    }
    return width;
}

int rich_text_height(const char *text, int width) {
    int height = 0;
    for (; *text; height++)
        text = line_at(text, width).next;
    return height;
}

static void draw_lines(Rect area, const char *text, int skipped, bool centred) {
    theme_use(STYLE_PLAIN);
    for (int row = -skipped; *text && row < area.height; row++) {
        TextRow line = line_at(text, area.width);
        int column = area.left + (centred ? (area.width - line.width) / 2 : 0);
        while (text < line.end) {
            if (markup_is_style(*text)) {
                theme_use((Style)(*text - MARKUP_PLAIN));
                text++;
            } else if (row < 0) {
                text++;
            } else {
                canvas_put(area.top + row, column, utf8_next(&text, line.end));
                column++;
            }
        }
        text = line.next;
    }
}

void rich_text_draw(Rect area, const char *text) {
    draw_lines(area, text, 0, false);
}

void rich_text_draw_centred(Rect area, const char *text) {
    draw_lines(area, text, 0, true);
}

void rich_text_draw_from(Rect area, const char *text, int skipped) {
    draw_lines(area, text, skipped, false);
}
