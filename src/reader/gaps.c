// Finds the place of a blank that was not written: an empty field, a gap in columns that line up,
// or a wide space. With no such sign, it was left off the end.
#include "draft.h"

#include <limits.h>
#include <string.h>

enum { NO_GAP = -1, TABLE_SPACE = 3 }; // as in "1 | 2"

static void insert_blank(Draft *draft, int index) {
    memmove(&draft->values[index + 1], &draft->values[index],
            (size_t)(draft->count++ - index) * sizeof(Value));
    draft->values[index] = (Value){.number = BLANK};
    draft->is_blank_inferred = true;
}

static void put_blank_last(Draft *draft, LayoutResult *result) {
    insert_blank(draft, draft->count);
    layout_note(result, message("the blank was left out, so it is last"));
}

int gaps_hole_in_list(const Draft *draft) {
    int holes = 0;
    int hole = -1;
    for (int i = 1; i < draft->count; i++) {
        const Value *value = &draft->values[i];
        int step =
            draft->row_count == 1 ? value->field - value[-1].field : value->line - value[-1].line;
        if (step > 1) {
            holes += step - 1;
            hole = i;
        }
    }
    int border = draft->rows[0].ruled;
    if (holes == 0 && draft->row_count == 1 && draft->values[0].field > border)
        return 0;
    return holes == 1 ? hole : -1;
}

typedef Span (*Measure)(const Value *value);

// Doubled, so that neighbouring fields stand apart as columns of characters do.
static Span by_field(const Value *value) {
    return (Span){2 * value->field, 2 * value->field + 1};
}

static Span by_character(const Value *value) {
    return value->column;
}

// Measures the columns of the full rows from `first_row` on. False unless they stand apart.
static bool find_columns(const Draft *draft, int first_row, int width, Measure measure,
                         Span columns[SIDE_MAX]) {
    for (int column = 0; column < width; column++) {
        Span *span = &columns[column];
        *span = (Span){INT_MAX, 0};
        for (const Row *row = &draft->rows[first_row]; row < draft->rows + draft->row_count; row++)
            if (span_length(row->values) == width) {
                Span value = measure(&draft->values[row->values.first + column]);
                *span = (Span){min_int(span->first, value.first), max_int(span->end, value.end)};
            }
        if (span->end == 0 || (column > 0 && span->first <= span[-1].end))
            return false;
    }
    return true;
}

// The column that a short row leaves empty while it lines up with all the others, or -1.
static int empty_column(const Draft *draft, const Row *row, int width, Measure measure,
                        const Span columns[SIDE_MAX]) {
    for (int empty = 0; empty < width; empty++) {
        bool fits = true;
        for (int i = 0; i < width - 1; i++) {
            Span value = measure(&draft->values[row->values.first + i]);
            Span column = columns[i + (i >= empty)];
            fits &= value.first < column.end && value.end > column.first &&
                    (value.end < columns[empty].first || value.first > columns[empty].end);
        }
        if (fits)
            return empty;
    }
    return -1;
}

// The one space in a row that is wider than all the others.
typedef struct {
    int place;  // the index of the value after it, or NO_GAP
    int excess; // over the next widest
} WideSpace;

static int space_before(const Value *value) {
    return value->column.first - value[-1].column.end;
}

// Padding explains uneven spaces if the values start, or end, at an even pitch.
static bool is_padded(const Value *values, int count) {
    bool starts_even = count > 2;
    bool ends_even = count > 2;
    for (int i = 2; i < count; i++) {
        starts_even &= values[i].column.first - values[i - 1].column.first ==
                       values[1].column.first - values[0].column.first;
        ends_even &= values[i].column.end - values[i - 1].column.end ==
                     values[1].column.end - values[0].column.end;
    }
    return starts_even || ends_even;
}

// `usual` is a space that is known to be ordinary, and `indent` is how far the row starts beyond
// where it should. With `is_even`, no space between its values is a gap.
static WideSpace find_wide_space(const Value *values, int count, int usual, int indent,
                                 bool is_even) {
    WideSpace wide = {NO_GAP, 0};
    int widest = usual;
    for (int i = 1; i < count && is_even; i++)
        widest = max_int(widest, space_before(&values[i]));
    for (int i = 0; i < (is_even ? 1 : count); i++) {
        int space = i == 0 ? usual + indent : space_before(&values[i]);
        if (space > widest)
            wide = (WideSpace){i, space - widest};
        else if (wide.place != NO_GAP)
            wide.excess = min_int(wide.excess, widest - space);
        widest = max_int(widest, space);
    }
    return wide.excess > 0 ? wide : (WideSpace){NO_GAP, 0};
}

static bool refuse_doubt(const Draft *draft, const Value *after, LayoutResult *result) {
    return fail(&result->error,
                "the blank could be the gap before %s, or left off the end: mark it with 0 or _",
                draft_excerpt(draft, after->text).text);
}

static int spaces_up_to(const Draft *draft, int offset) {
    int first = offset;
    while (first > 0 && draft->text[first - 1] == ' ')
        first--;
    return offset - first;
}

// How many spaces start the line, if nothing else comes before this value.
static int indent_of(const Draft *draft, const Value *value) {
    return spaces_up_to(draft, value->text.first) == value->column.first ? value->column.first : 0;
}

bool gaps_fill_list(Draft *draft, LayoutResult *result) {
    int hole = gaps_hole_in_list(draft);
    if (hole < 0 && draft->row_count == 1) {
        WideSpace wide =
            find_wide_space(draft->values, draft->count, 1, indent_of(draft, draft->values),
                            is_padded(draft->values, draft->count));
        if (wide.place != NO_GAP && (wide.excess < 2 || wide.place == 0))
            return refuse_doubt(draft, &draft->values[wide.place], result);
        hole = wide.place;
    }
    if (hole < 0) {
        put_blank_last(draft, result);
        return true;
    }
    insert_blank(draft, hole);
    layout_note(result, message("the empty place %d in the list is read as the blank", hole + 1));
    return true;
}

// Measured against the full rows. After a / or the like, the spaces before that mark are usual too.
static WideSpace wide_space_in_row(const Draft *draft, const Row *row) {
    const Value *values = &draft->values[row->values.first];
    int lead = spaces_up_to(draft, values->text.first);
    bool follows_mark = row > draft->rows && values[-1].line == values->line &&
                        !strchr("([{", draft->text[values->text.first - lead - 1]);
    int usual_lead = follows_mark ? spaces_up_to(draft, values->text.first - lead - 1) : 0;
    int usual = 1;
    for (const Row *other = draft->rows; other < draft->rows + draft->row_count; other++) {
        if (other == row)
            continue;
        usual_lead =
            max_int(usual_lead, spaces_up_to(draft, draft->values[other->values.first].text.first));
        for (int i = other->values.first + 1; i < other->values.end; i++)
            usual = max_int(usual, space_before(&draft->values[i]));
    }
    return find_wide_space(values, span_length(row->values), usual, lead - usual_lead, false);
}

// A selection often starts at the first number, which shifts the first row: so try without it too.
static int gap_in_columns(const Draft *draft, int index, int width) {
    Span columns[SIDE_MAX];
    int empty = NO_GAP;
    for (int first_row = 0; first_row <= min_int(index, 1) && empty == NO_GAP; first_row++)
        if (find_columns(draft, first_row, width, by_character, columns))
            empty = empty_column(draft, &draft->rows[index], width, by_character, columns);
    return empty;
}

// Whether every value starts, or every value ends, just where one of the first full row does.
static bool has_straight_columns(const Draft *draft, int width) {
    const Value *full =
        &draft->values[draft->rows[span_length(draft->rows[0].values) < width].values.first];
    bool all_start = true;
    bool all_end = true;
    for (const Value *value = draft->values; value < draft->values + draft->count; value++) {
        bool starts = false;
        bool ends = false;
        for (int column = 0; column < width; column++) {
            starts |= value->column.first == full[column].column.first;
            ends |= value->column.end == full[column].column.end;
        }
        all_start &= starts;
        all_end &= ends;
    }
    return all_start || all_end;
}

// In a table, every row has as many uprights. Where the blank has none of its own, as among tiles
// that are each drawn as a box, counting them would put it last.
static int empty_field(const Draft *draft, const Row *row, int width) {
    Span columns[SIDE_MAX];
    for (const Row *other = draft->rows; row->ruled && other < draft->rows + draft->row_count;
         other++)
        if (other->delimiters != row->delimiters)
            return NO_GAP;
    if (!find_columns(draft, 0, width, by_field, columns))
        return NO_GAP;
    int empty = empty_column(draft, row, width, by_field, columns);
    return empty != NO_GAP && columns[empty].first <= 2 * row->delimiters ? empty : NO_GAP;
}

// Whether each column of this full row is wide enough for the board's largest number.
static bool has_room_for_any(const Draft *draft, const Value *full, int width) {
    int span = (width - 1) * (draft->count < 10 ? 2 : 3);
    return full[width - 1].column.end - full->column.end >= span ||
           full[width - 1].column.first - full->column.first >= span;
}

// Empty fields and straight columns are the best signs. One extra space is too little to go
// on.
bool gaps_fill_row(Draft *draft, int index, int width, LayoutResult *result) {
    const Row *row = &draft->rows[index];
    int empty = gap_in_columns(draft, index, width);
    int field = empty_field(draft, row, width);
    bool is_straight = empty != NO_GAP && has_straight_columns(draft, width);
    const Value *full = &draft->values[draft->rows[index == 0].values.first];
    bool has_boxes = is_straight && row->ruled && space_before(&full[1]) > TABLE_SPACE;
    if (field != NO_GAP && (field == empty || !has_boxes)) {
        insert_blank(draft, row->values.first + field);
        return true;
    }
    WideSpace wide = wide_space_in_row(draft, row);
    // Narrow columns can line up by chance with a row whose gap is only a second space.
    bool is_certain = is_straight && (row->ruled || has_room_for_any(draft, full, width));
    if (wide.place != NO_GAP && wide.place != empty && !is_certain &&
        (wide.excess < 2 || empty != NO_GAP))
        return refuse_doubt(draft, &draft->values[row->values.first + wide.place], result);
    empty = empty == NO_GAP ? wide.place : empty;
    if (index == draft->row_count - 1 && (empty == NO_GAP || empty == width - 1)) {
        put_blank_last(draft, result);
        return true;
    }
    if (empty == NO_GAP)
        return false;
    insert_blank(draft, row->values.first + empty);
    layout_note(result,
                message("the gap in row %d, column %d is read as the blank", index + 1, empty + 1));
    return true;
}
