#include "canvas.h"

#include "theme.h"

#include "fifteen/base/numbers.h"
#include "fifteen/base/unicode.h"

#include <curses.h>
#include <string.h>
#include <wchar.h>

static struct {
    bool shown;
    int row;
    int column;
} cursor;

Rect canvas_begin(void) {
    theme_use(STYLE_PLAIN);
    erase();
    cursor.shown = false;
    return (Rect){0, 0, LINES, COLS};
}

void canvas_show(void) {
    curs_set(cursor.shown);
    leaveok(stdscr, !cursor.shown);
    if (cursor.shown)
        move(cursor.row, cursor.column);
    refresh();
}

void canvas_cursor(int row, int column) {
    cursor.shown = true;
    cursor.row = row;
    cursor.column = column;
}

// Plain ASCII and not the line-drawing set, which copies off the screen as letters.
static char stand_in(uint32_t character) {
    static const struct {
        uint32_t first, last;
        char ascii;
    } STAND_INS[] = {
        {U'←', U'←', '<'}, {U'↑', U'↑', '^'}, {U'→', U'→', '>'}, {U'↓', U'↓', 'v'},
        {U'─', U'─', '-'}, {U'═', U'═', '='}, {U'┌', U'┼', '+'}, {U'╔', U'╝', '+'},
        {U'▄', U'▄', '.'}, {U'█', U'█', '#'}, {U'╭', U'╰', '+'}, {U'•', U'•', '*'},
    };
    for (int i = 0; i < COUNT_OF(STAND_INS); i++)
        if (character >= STAND_INS[i].first && character <= STAND_INS[i].last)
            return STAND_INS[i].ascii;
    char folded = unicode_fold(character);
    if (folded < ' ' || folded == FOLD_LETTER)
        return '?';
    return folded;
}

static bool is_ascii(uint32_t character) {
    return character >= ' ' && character < 0x7f;
}

static bool can_show(uint32_t character) {
    return theme_has_unicode() && wcwidth((wchar_t)character) == 1;
}

void canvas_put(int row, int column, uint32_t character) {
    if (is_ascii(character))
        mvaddch(row, column, character);
    else if (can_show(character))
        mvaddnwstr(row, column, &(wchar_t){(wchar_t)character}, 1);
    else
        mvaddch(row, column, (chtype)stand_in(character));
}

// A line at a time, because the tray and the tiles are most of every frame.
void canvas_fill(Rect area, uint32_t character) {
    if (!is_ascii(character) && !can_show(character))
        character = (uint32_t)stand_in(character);
    wchar_t text[] = {(wchar_t)character, L'\0'};
    attr_t attributes;
    short pair;
    cchar_t cell;
    attr_get(&attributes, &pair, NULL);
    setcchar(&cell, text, attributes, pair, NULL);
    for (int row = area.top; row < area.top + area.height; row++)
        mvhline_set(row, area.left, &cell, area.width);
}

void canvas_text(int row, int column, const char *text) {
    for (const char *end = text + strlen(text); text < end; column++)
        canvas_put(row, column, utf8_next(&text, end));
}

void canvas_concealed_text(int row, int column, const char *text) {
    attron((int)(termattrs() & A_INVIS));
    canvas_text(row, column, text);
    attroff(A_INVIS);
}
