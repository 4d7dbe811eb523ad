#include "editor.h"

#include "tui/term/theme.h"

#include "fifteen/base/unicode.h"

#include <ctype.h>
#include <string.h>

void editor_insert(Editor *editor, char byte) {
    if (editor->length == sizeof editor->text)
        return;
    char *at = editor->text + editor->cursor;
    memmove(at + 1, at, editor->length - editor->cursor);
    *at = byte;
    editor->length++;
    editor->cursor++;
}

static void erase_to(Editor *editor, size_t other) {
    size_t first = other < editor->cursor ? other : editor->cursor;
    size_t end = other < editor->cursor ? editor->cursor : other;
    memmove(editor->text + first, editor->text + end, editor->length - end);
    editor->length -= end - first;
    editor->cursor = first;
}

static size_t before(const Editor *editor, size_t at) {
    if (at > 0)
        at--;
    while (at > 0 && utf8_is_continuation(editor->text[at]))
        at--;
    return at;
}

static size_t after(const Editor *editor, size_t at) {
    if (at < editor->length)
        at++;
    while (at < editor->length && utf8_is_continuation(editor->text[at]))
        at++;
    return at;
}

static size_t line_start(const Editor *editor, size_t at) {
    while (at > 0 && editor->text[at - 1] != '\n')
        at--;
    return at;
}

static size_t line_end(const Editor *editor, size_t at) {
    while (at < editor->length && editor->text[at] != '\n')
        at++;
    return at;
}

static size_t word_start(const Editor *editor, size_t at) {
    while (at > 0 && strchr(" \t\n,/", editor->text[at - 1]))
        at--;
    while (at > 0 && !strchr(" \t\n,/", editor->text[at - 1]))
        at--;
    return at;
}

// The place in the line around `other` that is in the cursor's column.
static size_t same_column(const Editor *editor, size_t other) {
    size_t end = line_end(editor, other);
    other = line_start(editor, other);
    for (size_t at = line_start(editor, editor->cursor); at < editor->cursor && other < end;
         at = after(editor, at))
        other = after(editor, other);
    return other;
}

// Where a key sends the cursor, or erases up to. False if it does neither.
static bool find_target(const Editor *editor, int code, size_t *target) {
    size_t at = editor->cursor;
    if (code == PRESS_LEFT || code == PRESS_BACKSPACE || code == CONTROL('B'))
        *target = before(editor, at);
    else if (code == PRESS_RIGHT || code == PRESS_DELETE || code == CONTROL('F') ||
             code == CONTROL('D'))
        *target = after(editor, at);
    else if (code == PRESS_HOME || code == CONTROL('A'))
        *target = line_start(editor, at);
    else if (code == PRESS_END || code == CONTROL('E') || code == CONTROL('K'))
        *target = line_end(editor, at);
    else if (code == CONTROL('W'))
        *target = word_start(editor, at);
    else if (code == PRESS_UP)
        *target = same_column(editor, before(editor, line_start(editor, at)));
    else if (code == PRESS_DOWN)
        *target = same_column(editor, after(editor, line_end(editor, at)));
    else
        return false;
    return true;
}

static void insert_pasted(Editor *editor, char byte) {
    if (byte == '\r')
        editor_insert(editor, '\n');
    else if (byte != '\n' || !editor->after_return)
        editor_insert(editor, byte);
    editor->after_return = byte == '\r';
}

static bool erases(int code) {
    switch (code) {
    case PRESS_BACKSPACE:
    case PRESS_DELETE:
    case CONTROL('D'):
    case CONTROL('K'):
    case CONTROL('W'):
        return true;
    default:
        return false;
    }
}

bool editor_press(Editor *editor, Key key) {
    int code = key.code;
    size_t target;
    if (find_target(editor, code, &target)) {
        if (erases(code))
            erase_to(editor, target);
        else
            editor->cursor = target;
    } else if (code == PRESS_PASTED) {
        insert_pasted(editor, key.byte);
    } else if (code == PRESS_TAB || (code >= ' ' && code < PRESS_UP)) {
        editor_insert(editor, (char)code);
    } else {
        return false;
    }
    return true;
}

// Whether a number starts here that the end of the row would cut in two.
static bool would_be_broken(const Editor *editor, const char *at, int column, int width) {
    const char *end = editor->text + editor->length;
    bool is_two_digits =
        end - at >= 2 && isdigit((unsigned char)at[0]) && isdigit((unsigned char)at[1]);
    return is_two_digits && column > 0 && column == width - 1;
}

// Lays the text out in rows, draws those from `first_row` on that fit, and returns the cursor's.
static int lay_out(const Editor *editor, Rect area, int first_row) {
    enum { TAB_WIDTH = 4 };
    const char *end = editor->text + editor->length;
    int row = 0;
    int column = 0;
    int cursor_row = -1;
    for (const char *at = editor->text;;) {
        if (column >= area.width || would_be_broken(editor, at, column, area.width)) {
            row++;
            column = 0;
        }
        bool is_shown = row >= first_row && row - first_row < area.height;
        if (cursor_row < 0 && at >= editor->text + editor->cursor) {
            cursor_row = row;
            canvas_cursor(area.top + row - first_row, area.left + column);
        }
        if (at == end)
            return cursor_row;
        uint32_t character = utf8_next(&at, end);
        if (character == '\n') {
            column = area.width;
        } else if (character == '\t') {
            column += TAB_WIDTH - column % TAB_WIDTH;
        } else {
            if (is_shown)
                canvas_put(area.top + row - first_row, area.left + column, character);
            column++;
        }
    }
}

void editor_draw(const Editor *editor, Rect area) {
    theme_use(STYLE_STRONG);
    int cursor_row = lay_out(editor, (Rect){.width = area.width}, 0);
    lay_out(editor, area, max_int(0, cursor_row - area.height + 1));
}
