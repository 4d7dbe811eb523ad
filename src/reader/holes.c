// The blank can show in four ways: a symbol at the end of a row, an empty field, an empty place in
// columns that line up, or a wider space. If two of them disagree, the place is not known.
#include "holes.h"

#include <limits.h>
#include <string.h>

static const Hole NO_HOLE = {.index = UNKNOWN};

// In "it is a 1 2 3" the letter is prose.
static Hole hole_at_mark(const Token *lead, const Token *trail, const Run *run) {
    if ((lead && trail) || (lead && run->follows_words && token_is_among(lead, "a i")))
        return NO_HOLE;
    return (Hole){.index = lead ? 0 : run->count, .mark = lead ? lead : trail};
}

// Whether a row lines up with a full one, on the left or on the right, if it has this hole.
static bool row_lines_up(const Run *row, const Run *full, int hole) {
    bool is_left = true;
    bool is_right = true;
    for (int i = 0; i < row->count; i++) {
        const Token *a = &row->cells[i];
        const Token *b = &full->cells[i + (i >= hole)];
        is_left &= a->column == b->column;
        is_right &= a->column + a->length == b->column + b->length;
    }
    return (is_left || is_right) && row->cells->line != full->cells->line;
}

static int hole_by_columns(const Run *rows, int count, int short_row) {
    const Run *full = &rows[short_row == 0];
    int found = UNKNOWN;
    for (int row = 0; row < count; row++)
        if (row != short_row && &rows[row] != full && !row_lines_up(&rows[row], full, INT_MAX))
            return UNKNOWN;
    for (int hole = 0; hole < full->count; hole++)
        if (row_lines_up(&rows[short_row], full, hole))
            found = hole;
    return found;
}

// The width of the separator before a cell, in delimiters or in spaces. The break that began its
// row does not count, and nor do spaces after words, unless `other` follows words too.
static int separator_width(const Run *row, const Run *other, int index, bool by_delimiters,
                           unsigned breaks) {
    const Token *cell = &row->cells[index];
    bool is_after_delimiter =
        index == 0 && cell->before & breaks & ~(unsigned)(BREAK_LINE | BREAK_GROUP);
    bool is_after_words =
        index == 0 && row->follows_words && !other->follows_words && !(cell->before & BREAK_GROUP);
    if (by_delimiters)
        return cell->delimiters - is_after_delimiter;
    return is_after_delimiter || is_after_words ? 0 : cell->spaces;
}

typedef struct {
    int index; // of the last cell that is parted more widely than any of a full row; else the end
    int count; // of such cells
    bool is_even; // the full rows part all their cells alike
} Widening;

static Widening widening_of(const Run *rows, int count, int short_row, bool by_delimiters,
                            unsigned breaks) {
    int widest[2] = {0, 0}; // for the first cell of a row, and for the others
    int narrowest = INT_MAX;
    for (int row = 0; row < count; row++)
        for (int i = 0; i < rows[row].count && row != short_row; i++) {
            int width = separator_width(&rows[row], &rows[row == 0], i, by_delimiters, breaks);
            widest[i > 0] = max_int(widest[i > 0], width);
            narrowest = i > 0 ? min_int(narrowest, width) : narrowest;
        }
    Widening widening = {rows[short_row].count, 0, narrowest == widest[1]};
    for (int i = 0; i < rows[short_row].count; i++)
        if (separator_width(&rows[short_row], &rows[short_row == 0], i, by_delimiters, breaks) >
            widest[i > 0]) {
            widening.index = i;
            widening.count++;
        }
    return widening;
}

// A symbol that the other rows have too is a bullet or a border.
static const Token *own_mark(const Token *mark, const Token *other) {
    return mark && !(other && strcmp(mark->text, other->text) == 0) ? mark : NULL;
}

static int spaces_after(const Run *row, const Tokens *tokens) {
    int start = row->cells[row->count - 1].end;
    int end = start;
    while ((size_t)end < tokens->length && tokens->text[end] == ' ')
        end++;
    return end - start;
}

Hole hole_in_rows(const Tokens *tokens, const Run *rows, int count, int short_row,
                  unsigned breaks) {
    const Run *row = &rows[short_row];
    const Run *full = &rows[short_row == 0];
    const Token *lead = own_mark(row->lead, full->lead);
    const Token *trail = own_mark(row->trail, full->trail);
    int by_columns = hole_by_columns(rows, count, short_row);
    bool starts_remark = trail && trail->is_in_prose && !trail->delimiters && by_columns != UNKNOWN;
    if (lead || (trail && !starts_remark))
        return hole_at_mark(lead, trail, row);
    if (row->count == 1 && row->follows_words && !full->follows_words && row->cells->spaces > 0 &&
        row->cells->delimiters == 0 && !tokens->items[max_int(row->cells->source - 1, 0)].is_label)
        return NO_HOLE; // a title, such as "Exercise 7"
    const Token *second = &full->cells[1];
    bool may_box_each_tile = second->before & BREAK_BAR && second->spaces > 0;
    if (second->delimiters > 0 && !(may_box_each_tile && by_columns != UNKNOWN)) {
        Widening fields = widening_of(rows, count, short_row, true, breaks);
        return fields.count <= 1 ? (Hole){.index = fields.index, .is_empty_field = true} : NO_HOLE;
    }
    Widening spaces = widening_of(rows, count, short_row, false, breaks);
    if (by_columns != UNKNOWN) {
        bool disagrees = spaces.count == 1 && spaces.is_even && spaces.index != by_columns &&
                         !((row->cells->before | second->before) & BREAK_BAR);
        return disagrees ? NO_HOLE
                         : (Hole){.index = by_columns,
                                  .is_empty_field = may_box_each_tile,
                                  .is_left_out = short_row == count - 1 &&
                                                 by_columns == row->count && !may_box_each_tile};
    }
    if (spaces.count == 1 || (spaces.count == 0 && short_row == count - 1))
        return (Hole){.index = spaces.index, .is_left_out = spaces.count == 0};
    bool ends_in_gap = spaces.count == 0 && row->cells->is_in_prose == full->cells->is_in_prose &&
                       spaces_after(row, tokens) > spaces_after(full, tokens);
    return ends_in_gap ? (Hole){.index = row->count} : NO_HOLE;
}

typedef enum { BY_FIELDS, BY_SPACES, BY_PITCH } Measure;

// A list of a number to a line has its line ends for delimiters.
static int step_to(const Token *cell, Measure measure) {
    if (measure == BY_FIELDS)
        return cell->delimiters + cell->line - cell[-1].line;
    return measure == BY_SPACES ? cell->spaces : cell->spaces + cell->length;
}

typedef struct {
    int least;
    int count; // of the steps that are wider
    int index; // of the last of those
    bool are_row_ends;
} Steps;

static Steps steps_of(const Run *list, Measure measure, int width) {
    Steps steps = {.least = INT_MAX, .index = list->count, .are_row_ends = true};
    for (int i = 1; i < list->count; i++)
        steps.least = min_int(steps.least, step_to(&list->cells[i], measure));
    for (int i = 1; i < list->count; i++)
        if (step_to(&list->cells[i], measure) > steps.least) {
            steps.index = i;
            steps.count++;
            steps.are_row_ends &= i % width == 0;
        }
    steps.are_row_ends &= steps.count > 1;
    return steps;
}

// One extra space may be a slip or the end of a row, and spaces in front may be an indent, so
// neither places the blank.
Hole hole_in_list(const Run *list, int width) {
    const Token *first = list->cells;
    if (list->lead || list->trail)
        return hole_at_mark(list->lead, list->trail, list);
    Steps fields = steps_of(list, BY_FIELDS, width);
    bool starts_empty =
        first->delimiters > (first->before & BREAK_BAR ? 1 : 0) && !list->follows_words;
    if (fields.least > 0 && fields.count + starts_empty <= 1)
        return (Hole){.index = starts_empty ? 0 : fields.index,
                      .is_left_out = fields.count + starts_empty == 0,
                      .is_empty_field = !(first[1].before & BREAK_LINE)};
    Steps spaces = steps_of(list, BY_SPACES, width);
    Steps pitch = steps_of(list, BY_PITCH, width);
    bool is_indented = first->spaces > list->follows_words + (pitch.count <= 1 && spaces.least > 0
                                                                  ? pitch.least - 1 - first->length
                                                                  : 0);
    if (fields.least > 0 || is_indented)
        return NO_HOLE;
    if (spaces.count == 0 || pitch.count == 0 || spaces.are_row_ends)
        return (Hole){.index = list->count, .is_left_out = true};
    if (pitch.count == 1 && step_to(&first[pitch.index], BY_PITCH) == 2 * pitch.least)
        return (Hole){.index = pitch.index};
    bool is_clear =
        spaces.count == 1 && first[spaces.index].spaces > spaces.least + (spaces.least > 0);
    return is_clear ? (Hole){.index = spaces.index} : NO_HOLE;
}
