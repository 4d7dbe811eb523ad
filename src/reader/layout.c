#include "fifteen/reader/layout.h"

#include "fast_path.h"
#include "goal_label.h"
#include "readings.h"
#include "tokenize.h"

#include "fifteen/base/unicode.h"

#include <string.h>

bool layout_read(const char *text, size_t length, Size size, LayoutResult *result) {
    result->note.text[0] = result->error.text[0] = '\0';
    result->has_goal = false;
    if (length > LAYOUT_BYTES_MAX)
        return fail(&result->error, "too long: a layout is at most 64 KiB of text");
    return fast_path_read(text, length, size, &result->board) ||
           goal_label_read(text, length, size, result) ||
           readings_find_board(text, length, size, result);
}

bool layout_read_goal(const char *text, Size size, LayoutResult *result) {
    size_t length = strlen(text);
    GoalKind kind = readings_goal_name(text, length);
    if (kind != GOAL_CUSTOM) {
        *result = (LayoutResult){.board = goal_named(kind, size_or_default(size))};
        return true;
    }
    return layout_read(text, length, size, result) ||
           (!strpbrk(text, "0123456789") &&
            fail(&result->error, "%s is not standard, blank-first, spiral, snake or a layout",
                 text_quoted(text).text));
}

bool layout_read_canonical(const char *string, Board *board) {
    return fast_path_read(string, strlen(string), ANY_SIZE, board) &&
           strcmp(board_write(board).text, string) == 0;
}

bool layout_is_empty_or_comment(const char *line, size_t length) {
    for (const char *end = line + length; line < end;) {
        const char *rest = line;
        char folded = unicode_fold(utf8_next(&line, end));
        if (folded != ' ' && folded != '\t' && folded != FOLD_INVISIBLE)
            return folded == '#' &&
                   !is_spreadsheet_error(message("%.*s", (int)(end - rest), rest).text);
    }
    return length <= LAYOUT_BYTES_MAX;
}
