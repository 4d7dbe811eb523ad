#include "fifteen/reader/batch.h"

#include <stdlib.h>
#include <string.h>

// A number in front of a list is the line's own if it is set apart from the tiles, or counts the
// lines from 0 or 1. Otherwise it is more likely a mistake in the board.
static bool read_numbered(Numbering *numbering, const char *line, size_t length,
                          LayoutOptions options, LayoutResult *result) {
    enum { START_BYTES = 16 };
    Message start = message("%.*s", (int)(length < START_BYTES ? length : START_BYTES), line);
    char *end;
    long number = strtol(start.text, &end, 10);
    bool could_be_first = number <= 1 && !numbering->has_plain_line;
    bool counts_on = numbering->is_numbered ? number == numbering->next_number : could_be_first;
    bool is_set_apart = *end == '\t' || *end == ';' || strspn(end + (*end == ',' ? 1 : 0), " ") > 1;
    bool is_number = end > start.text && *end && strchr(" ,;\t", *end);
    if (length > LAYOUT_BYTES_MAX || !is_number || !(counts_on || is_set_apart))
        return false;
    LayoutResult numbered;
    size_t skipped = (size_t)(end - start.text) + 1;
    bool is_read = layout_read(line + skipped, length - skipped, options, &numbered);
    // In "0 1 2 3" the 0 is the blank, although the rest is a board with its blank left out.
    bool shows_number = is_read && !numbered.is_blank_left_out;
    if (!shows_number && !(numbering->is_numbered && counts_on))
        return false;
    numbering->is_numbered = true;
    numbering->next_number = number + 1;
    *result = numbered;
    return true;
}

bool batch_read_line(Numbering *numbering, const char *line, size_t length, LayoutOptions options,
                     LayoutResult *result) {
    bool tries_number_first = numbering->is_numbered || !numbering->has_begun;
    numbering->has_begun = true;
    if (tries_number_first && read_numbered(numbering, line, length, options, result))
        return !*result->error.text;
    if (layout_read(line, length, options, result)) {
        numbering->has_plain_line = true;
        return true;
    }
    return !tries_number_first && read_numbered(numbering, line, length, options, result);
}
