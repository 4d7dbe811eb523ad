#include "fifteen/reader/layout.h"

#include "draft.h"
#include "fast_path.h"
#include "goal_label.h"
#include "readings.h"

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

Board layout_goal(const LayoutResult *result) {
    return result->has_goal ? result->goal : goal_standard(result->board.size);
}

bool layout_read_canonical(const char *string, Board *board) {
    return fast_path_read(string, strlen(string), ANY_SIZE, board) &&
           strcmp(board_write(board).text, string) == 0;
}
