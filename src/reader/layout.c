// A text is tidied (tidy.c) and cut into fields (cutting.c), and its labels and prose are found
// (roles.c). The other fields are cells, which make rows and passages (passage.c). A passage is
// read whole or it is the error (reading.c). Last, the labels say which board is the goal
// (goal_choice.c).
#include "fifteen/reader/layout.h"

#include "bare_layout.h"
#include "cutting.h"
#include "start.h"
#include "tidy.h"

#include "fifteen/board/goal.h"

#include <ctype.h>
#include <string.h>

bool layout_read(const char *text, size_t length, LayoutOptions options, LayoutResult *result) {
    result->note.text[0] = '\0';
    result->error.text[0] = '\0';
    result->advice.text[0] = '\0';
    result->has_goal = false;
    result->is_blank_left_out = false;
    result->line = 0;
    if (length > LAYOUT_BYTES_MAX)
        return fail(&result->error, "too long: a layout is at most 64 KiB of text");
    if (!options.is_goal_second && bare_layout_read(text, length, options.size, &result->board)) {
        result->goal = goal_standard(result->board.size);
        return true;
    }
    Text tidy = tidy_copy(text, length);
    Reading reading;
    Choice choice;
    bool is_read = start_read(&tidy, TEXT_LAYOUT, options, &reading, &choice, result);
    reading_free(&reading);
    text_free(&tidy);
    return is_read;
}

bool layout_read_goal(const char *text, Size size, LayoutResult *result) {
    GoalKind kind = goal_kind_named(text);
    if (kind != GOAL_CUSTOM) {
        *result = (LayoutResult){.board = goal_named(kind, size_or_default(size))};
        return true;
    }
    if (layout_read(text, strlen(text), (LayoutOptions){.size = size}, result))
        return true;
    // Without a digit, the text was more likely meant for a name.
    if (!strpbrk(text, "0123456789"))
        fail(&result->error, "%s is not standard, blank-first, spiral, snake or a layout",
             text_quoted(text).text);
    return false;
}

bool layout_read_canonical(const char *string, Board *board) {
    return bare_layout_read(string, strlen(string), ANY_SIZE, board) &&
           strcmp(board_write(board).text, string) == 0;
}

bool layout_is_empty_or_comment(const char *line, size_t length) {
    if (length > 0 && isdigit((unsigned char)*line))
        return false;
    Text tidy = tidy_characters(line, length);
    const char *first = tidy.data + strspn(tidy.data, " \t\n");
    bool is_comment = *first == '#' && failed_cell_length(first) == 0;
    bool is_empty = *first == '\0' && length <= LAYOUT_BYTES_MAX;
    text_free(&tidy);
    return is_comment || is_empty;
}
