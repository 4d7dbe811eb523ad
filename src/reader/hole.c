#include "hole.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const Hole UNCLEAR = {.kind = HOLE_UNCLEAR};

// Gaps.

static int widest_inner_gap(Span row, const char *spacers) {
    int widest = 0;
    for (int gap = 1; gap < span_length(row); gap++)
        widest = max_int(widest, span_gap(row, gap, spacers));
    return widest;
}

static int narrowest_inner_gap(Span row, const char *spacers) {
    int narrowest = widest_inner_gap(row, spacers);
    for (int gap = 1; gap < span_length(row); gap++)
        narrowest = min_int(narrowest, span_gap(row, gap, spacers));
    return narrowest;
}

// The characters that this board has between its cells.
static const char *spacers_of(Rows rows) {
    static const char *const SPACERS[] = {"|", "&", ",", ";", "\t", "-", "\n"};
    for (int i = 0; i < COUNT_OF(SPACERS); i++)
        for (int row = 0; row < rows.count; row++)
            if (widest_inner_gap(rows.items[row], SPACERS[i]) > 0)
                return SPACERS[i];
    return " ";
}

static bool starts_line(Span row) {
    return row.first->column == span_gap(row, 0, " ");
}

// How wide the gaps of a row are when none hides the blank.
typedef struct {
    int before;
    int inner;
    int after;
} Spacing;

static Spacing spacing_of_grid(Rows rows, int short_row, const char *spacers) {
    Spacing usual = {0};
    for (int i = 0; i < rows.count; i++) {
        if (i == short_row)
            continue;
        Span row = rows.items[i];
        usual.before = max_int(usual.before, span_gap(row, 0, spacers));
        usual.inner = max_int(usual.inner, widest_inner_gap(row, spacers));
        usual.after = max_int(usual.after, span_gap(row, span_length(row), spacers));
    }
    return usual;
}

// A list has no other row to go by, but a frame is at both of its ends.
static Spacing spacing_of_list(Span list, const char *spacers) {
    Spacing usual = {.inner = narrowest_inner_gap(list, spacers)};
    if (*spacers == ' ')
        return usual;
    usual.before = min_int(span_gap(list, 0, spacers), span_gap(list, span_length(list), spacers));
    usual.after = usual.before;
    return usual;
}

// Whether the short row starts under another. Text to its left can still widen the gap before it.
static bool is_flush(Rows rows, int short_row) {
    const Field *first = rows.items[short_row].first;
    int leftmost = INT_MAX;
    for (int row = 0; row < rows.count; row++)
        if (row != short_row)
            leftmost = min_int(leftmost, rows.items[row].first->column);
    return first->column == leftmost;
}

// Whether the short row starts its line further in than any other that starts one.
static bool is_indented_most(Rows rows, int short_row) {
    int column = 0;
    for (int row = 0; row < rows.count; row++)
        if (row != short_row && starts_line(rows.items[row]))
            column = max_int(column, rows.items[row].first->column);
    return starts_line(rows.items[short_row]) && rows.items[short_row].first->column > column;
}

typedef struct {
    Hole hole;        // This is the one gap that is plainly wide, if there is one.
    bool is_in_doubt; // Some gap is wider than usual, but shows no one place.
} Gaps;

// A gap inside the row counts before one at its start, and that before one at its end.
static Gaps find_gap(Rows rows, int short_row) {
    Span row = rows.items[short_row];
    int length = span_length(row);
    const char *spacers = spacers_of(rows);
    bool is_list = rows.count == 1;
    Spacing usual =
        is_list ? spacing_of_list(row, spacers) : spacing_of_grid(rows, short_row, spacers);
    bool is_spaced = *spacers == ' ';
    bool follows_label = short_row == 0 && !starts_line(row);
    if (is_spaced && follows_label)
        usual.before = max_int(usual.before, 1);
    // One more space may only line the numbers up.
    int plain = is_spaced && usual.inner > 0 ? 2 : 1;
    Hole hole = {.kind = is_spaced || *spacers == '\n' ? HOLE_GAP : HOLE_EMPTY_FIELD};
    int wide_gaps = 0;
    bool is_in_doubt = false;
    for (int gap = 1; gap < length; gap++) {
        int excess = span_gap(row, gap, spacers) - usual.inner;
        is_in_doubt |= excess > 0;
        if (excess >= plain) {
            wide_gaps++;
            hole.place = span_numbers((Span){row.first, row.first + gap});
        }
    }
    if (wide_gaps > 0)
        return (Gaps){wide_gaps == 1 ? hole : UNCLEAR, wide_gaps > 1};
    int indent = span_gap(row, 0, spacers) - usual.before;
    if (is_spaced && is_flush(rows, short_row))
        indent = 0;
    if (indent >= plain && !(is_list && is_spaced))
        return (Gaps){hole, false};
    if (is_in_doubt || indent > 0 || (is_spaced && is_indented_most(rows, short_row)))
        return (Gaps){UNCLEAR, true};
    hole.place = span_numbers(row);
    bool is_at_end = span_gap(row, length, spacers) - usual.after >= plain;
    return (Gaps){is_at_end ? hole : UNCLEAR, false};
}

// Columns.

typedef int (*Edge)(const Field *field);

static int left_edge(const Field *field) {
    return field->column;
}

// Columns mean something only if spaces were added to the full rows to line them up.
static bool is_padded(Rows rows, int short_row) {
    for (int row = 0; row < rows.count; row++)
        if (row != short_row && widest_inner_gap(rows.items[row], " ") > 1)
            return true;
    return false;
}

// The column that the short row lacks, if all the cells line up at this edge; or else UNKNOWN.
static int missing_column(Rows rows, int short_row, Edge edge) {
    Span full = rows.items[short_row == 0 ? 1 : 0];
    int missing = span_length(full) - 1;
    for (int i = 0; i < rows.count; i++) {
        Span row = rows.items[i];
        const Field *above = full.first;
        for (const Field *cell = row.first; cell < row.end; cell++, above++) {
            bool may_skip = i == short_row && above - full.first == cell - row.first;
            if (may_skip && edge(cell) != edge(above)) {
                missing = (int)(above - full.first);
                above++;
            }
            if (edge(cell) != edge(above))
                return UNKNOWN;
        }
    }
    return missing;
}

static Hole find_column(Rows rows, int short_row) {
    if (rows.count == 1 || !is_padded(rows, short_row))
        return UNCLEAR;
    int place = missing_column(rows, short_row, field_end_column);
    if (place == UNKNOWN)
        place = missing_column(rows, short_row, left_edge);
    if (place == UNKNOWN)
        return UNCLEAR;
    bool is_table = strpbrk(spacers_of(rows), DELIMITERS) != NULL;
    return (Hole){.kind = is_table ? HOLE_EMPTY_FIELD : HOLE_GAP, .place = place};
}

// Marks.

static Hole marked_by(Span row, Field *mark) {
    if (mark->kind == FIELD_GARBLED)
        return UNCLEAR;
    return (Hole){HOLE_MARK, span_numbers((Span){row.first, mark}), mark};
}

// A mark at an end of the row may only be text. So a sign counts before a word, a word counts only
// if it is alone, and neither counts against a gap inside the row.
static Hole find_mark_at_end(Rows rows, int short_row) {
    Span row = rows.items[short_row];
    Span numbers = span_of_numbers(row);
    Field *before = numbers.first > row.first ? numbers.first - 1 : NULL;
    Field *after = numbers.end < row.end ? numbers.end : NULL;
    if (before && after && field_is_word(before) == field_is_word(after))
        return UNCLEAR;
    Field *mark = !after || (before && field_is_word(after)) ? before : after;
    if (!mark || (mark == before && field_is_word(before) && before > row.first))
        return UNCLEAR;
    Hole gap = find_gap(rows, short_row).hole;
    Hole hole = marked_by(row, mark);
    bool is_inner_gap = gap.kind != HOLE_UNCLEAR && gap.place > 0 && gap.place < span_numbers(row);
    bool is_indented = gap.kind != HOLE_UNCLEAR && gap.place == 0 && mark == after;
    return is_inner_gap || is_indented ? UNCLEAR : hole;
}

static Hole find_mark(Rows rows, int short_row) {
    Span row = rows.items[short_row];
    Span numbers = span_of_numbers(row);
    int inner_marks = span_length(numbers) - span_numbers(numbers);
    if (inner_marks == 0)
        return find_mark_at_end(rows, short_row);
    // In "1O2345678." the stop may be the blank, and the other mark a slip of the finger.
    if (field_could_be_stop(row.first) || field_could_be_stop(row.end - 1))
        return UNCLEAR;
    Field *mark = numbers.first;
    while (mark->kind == FIELD_NUMBER)
        mark++;
    return inner_marks == 1 ? marked_by(row, mark) : UNCLEAR;
}

// The blank that is left out.

// In "07 8", the blank has run into the next tile, unless every number is padded so.
static bool has_stray_zero(Rows rows) {
    bool has_zero = false;
    bool has_one_digit = false;
    for (int row = 0; row < rows.count; row++)
        for (const Field *cell = rows.items[row].first; cell < rows.items[row].end; cell++) {
            has_zero |= *cell->text == '0';
            has_one_digit |= cell->length == 1;
        }
    return has_zero && has_one_digit;
}

// The last word of a sentence that runs into the row might be its blank.
static bool follows_sentence(Span row) {
    return row.first->joint == JOINT_NONE && row.first->is_after_prose;
}

Hole hole_find(Rows rows, int short_row) {
    Span row = rows.items[short_row];
    if (span_numbers(row) < span_length(row))
        return find_mark(rows, short_row);
    Gaps gaps = {.hole = find_column(rows, short_row)};
    if (gaps.hole.kind == HOLE_UNCLEAR)
        gaps = find_gap(rows, short_row);
    bool is_found = gaps.hole.kind != HOLE_UNCLEAR;
    bool is_last_row = short_row == rows.count - 1;
    bool is_last_cell = is_last_row && (!is_found || gaps.hole.place == span_length(row));
    if (!is_last_cell || gaps.hole.kind == HOLE_EMPTY_FIELD)
        return gaps.hole;
    if (gaps.is_in_doubt || has_stray_zero(rows) || follows_sentence(row))
        return UNCLEAR;
    return (Hole){.kind = HOLE_LEFT_OUT, .place = span_length(row)};
}

// Rows that have all their numbers.

// One more space may only line the numbers up.
static bool is_evenly_spaced(Rows rows) {
    int widest = 0;
    int narrowest = INT_MAX;
    int first_indent = span_gap(rows.items[0], 0, " ");
    for (const Span *row = rows.items; row < rows.items + rows.count; row++) {
        widest = max_int(widest, widest_inner_gap(*row, " "));
        narrowest = min_int(narrowest, narrowest_inner_gap(*row, " "));
        if (abs(span_gap(*row, 0, " ") - first_indent) > 1)
            return false;
    }
    return widest - narrowest <= 1;
}

bool hole_is_ruled_out(Rows rows) {
    const char *spacers = spacers_of(rows);
    bool is_delimited = strpbrk(spacers, DELIMITERS) != NULL;
    if (rows.count == 1)
        return !is_delimited || widest_inner_gap(rows.items[0], spacers) == 1;
    if (!is_delimited)
        return is_evenly_spaced(rows);
    int frame = *spacers == '|' ? 1 : 0;
    for (const Span *row = rows.items; row < rows.items + rows.count; row++) {
        int outer = max_int(span_gap(*row, 0, spacers), span_gap(*row, span_length(*row), spacers));
        if (outer > frame || widest_inner_gap(*row, spacers) > 1)
            return false;
    }
    return true;
}
