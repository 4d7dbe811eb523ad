#include "grid_line.h"

#include "goal_labels.h"
#include "reading.h"
#include "stated_size.h"
#include "tidy.h"

#include "fifteen/reader/layout.h"

#include <string.h>

// A lone word of three characters or more, with a digit in it, is a packed row or a packed board.
static Spelling spelling_of(const Text *tidy) {
    const char *word = tidy->data + strspn(tidy->data, " \t\n");
    size_t length = strcspn(word, " \n/" DELIMITERS);
    bool is_one_word = word[length + strspn(word + length, " \t\n")] == '\0';
    bool is_packed = is_one_word && length >= 3 && strcspn(word, "0123456789") < length;
    return (Spelling){.is_packed = is_packed, .has_hash_cells = is_packed};
}

static void count_cells(const Reading *reading, GridLine *line) {
    Span cells = rows_span(reading->bodies[reading->largest]);
    tally_add(&line->tally, cells);
    line->cells = span_length(cells);
    int marks = line->cells - line->tally.numbers;
    line->tally.of[BLANK] += min_int(marks, 1);
    if (span_words(cells) >= span_numbers(cells))
        return;
    int delimiters =
        span_gap(cells, 0, DELIMITERS) + span_gap(cells, span_length(cells), DELIMITERS);
    if (line->cells > 1 || delimiters > 0)
        line->kind = LINE_ROW;
    else if (line->kind == LINE_TEXT)
        line->kind = *field_end(cells.first) == '.' ? LINE_LABEL : LINE_NUMBER;
    line->number = cells.first->value;
    line->has_start = true;
    for (const Field *field = reading->fields.first; field->text < cells.first->text; field++)
        line->has_start &= field->role != ROLE_GOAL_LABEL;
}

static void find_labels(Span fields, GridLine *line) {
    if (!size_equal(stated_size(fields), ANY_SIZE))
        line->kind = LINE_LABEL;
    for (const Field *field = fields.first; field < fields.end; field++) {
        bool ends_label = field->role == ROLE_GOAL_LABEL && field[1].role != ROLE_GOAL_LABEL;
        bool is_lone_link = field->role == ROLE_LINK && span_length(fields) == 1;
        line->leads_to_goal |= (ends_label && !goal_labels_name_after(field)) || is_lone_link;
        line->names_goal |= field->role == ROLE_GOAL_NAME;
        if (field->role == ROLE_LABEL || field->role == ROLE_START_LABEL)
            line->kind = LINE_LABEL;
    }
}

GridLine grid_line_read(const char *text, size_t length) {
    if (length > LAYOUT_BYTES_MAX)
        return (GridLine){.kind = LINE_ROW, .cells = 1};
    Text tidy = tidy_copy(text, length);
    Reading reading = reading_open(&tidy, spelling_of(&tidy), (Request){.kind = TEXT_LAYOUT});
    GridLine line = {.kind = LINE_TEXT};
    if (span_length(reading.fields) == 0)
        line.kind = layout_is_empty_or_comment(text, length) ? LINE_EMPTY : LINE_RULE;
    const char *start = tidy.data + 1;
    line.is_bare = start[strspn(start, "0123456789 x")] == '\0' && !strstr(start, "  ");
    find_labels(reading.fields, &line);
    if (reading.largest != UNKNOWN)
        count_cells(&reading, &line);
    reading_free(&reading);
    text_free(&tidy);
    return line;
}
