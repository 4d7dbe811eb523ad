#include "passage.h"

#include "roles.h"

#include "fifteen/base/memory.h"

#include <stdlib.h>

typedef struct {
    bool has_tiles_to_slide;
    Passages passages;
    int cell_count;
    int row_count;
    const Field *last_cell; // This is the original, in the text's fields.
    const Field *last_line; // This is the first field on the line of the last row.
    int last_step;          // This is how many lines the last row is below the one before it.
    Tally tally;            // This counts the passage so far.
} Cutter;

// Rows.

// How many numbers there are from here to the end of the row, with any links passed over.
static int numbers_in_row(const Field *first) {
    int numbers = 0;
    for (const Field *field = first; field->role == ROLE_CELL || field->role == ROLE_LINK;
         field++) {
        if (field > first && field->joint != JOINT_NONE)
            break;
        if (field->kind == FIELD_NUMBER)
            numbers++;
    }
    return numbers;
}

// An arrow may stand in the middle of a row of boards that are side by side. Then the line above or
// below it has more numbers than the part before the arrow.
static bool is_between_grids(const Field *first, const Field *link) {
    if (!field_starts_line(first))
        return false;
    const Field *next_line = link;
    while (next_line->line == link->line)
        next_line++;
    int above = numbers_in_row(field_line_start(first - 1));
    int below = numbers_in_row(next_line);
    return max_int(above, below) >= link - first + 2;
}

// Copies the cells of the row that starts here, and returns the last of them.
static const Field *copy_row(Cutter *cutter, const Field *first, Span *row) {
    Field *copy = cutter->passages.cells + cutter->cell_count;
    *row = (Span){copy, copy};
    const Field *last = first;
    bool passes_links = false;
    for (const Field *field = first; field == first || field->joint == JOINT_NONE; field++) {
        if (field->role == ROLE_LINK && !passes_links)
            passes_links = is_between_grids(first, field);
        if (field->role == ROLE_LINK && passes_links)
            continue;
        if (field->role != ROLE_CELL)
            break;
        *row->end = *field;
        row->end++;
        last = field;
    }
    cutter->cell_count += span_length(*row);
    return last;
}

// Where a passage ends.

// Labels and prose end a passage, unless they only head each row or trail the last one.
static bool is_interrupted(const Cutter *cutter, const Field *first) {
    const Field *line = NULL;
    for (const Field *field = cutter->last_cell + 1; field < first; field++) {
        if (field_starts_line(field))
            line = field;
        bool trails_row = !line && first->line > field->line;
        bool heads_row =
            line && line->line == first->line && labels_are_alike(line, cutter->last_line);
        if (field->role == ROLE_COMMENT || field->role == ROLE_ASIDE)
            continue;
        if (field->role == ROLE_PROSE ? !trails_row : !heads_row)
            return true;
    }
    return false;
}

static bool is_mostly_words(Span row) {
    return span_words(row) > 0 && span_words(row) >= span_numbers(row);
}

// The tiles to slide come after a board that has all its tiles, so each of them comes again. So
// does each tile of the next board of a path.
static bool is_list_of_tiles(const Tally *board, Span row) {
    for (const Field *cell = row.first; cell < row.end; cell++) {
        bool is_repeat = could_be_tile(cell) && board->of[cell->value] > 0;
        bool is_blank_of_next = cell->kind == FIELD_SIGN && span_numbers(row) > 1;
        if (!is_repeat && !is_blank_of_next && cell->kind != FIELD_MOVES)
            return false;
    }
    return tally_is_whole(board);
}

static bool starts_passage(const Cutter *cutter, const Field *first, Span row) {
    if (is_interrupted(cutter, first))
        return true;
    Span previous = cutter->passages.rows[cutter->row_count - 1];
    int step = first->line - cutter->last_cell->line;
    bool is_set_apart = step > max_int(cutter->last_step, 1);
    if (is_set_apart && cutter->last_cell[1].role == ROLE_PROSE)
        return true;
    // A word alone can be the blank of a list that has a cell on each line.
    if (span_numbers(row) == 0 && span_words(row) > 0)
        return is_set_apart || span_length(row) != span_length(previous);
    if (cutter->has_tiles_to_slide && is_list_of_tiles(&cutter->tally, row))
        return true;
    // One tile that comes again may be a typo. With two, this is another board.
    bool is_another_board = tally_repeats(&cutter->tally, row) >= 2;
    return is_another_board && (is_set_apart || is_mostly_words(previous));
}

// Lists with a cell on each line, or with a slash after each cell.

static bool has_a_cell_a_line(Rows passage) {
    int alone = 0;
    for (int row = 0; row < passage.count; row++)
        if (span_length(passage.items[row]) == 1)
            alone += span_numbers(passage.items[row]);
    return passage.count > 2 && 2 * alone > span_numbers(rows_span(passage));
}

static void join_lone_cells(Rows *passage) {
    int count = 0;
    bool follows_lone_cell = false;
    for (int i = 0; i < passage->count; i++) {
        Span row = passage->items[i];
        bool is_alone = span_length(row) == 1;
        if (is_alone && follows_lone_cell &&
            count_between(row.first - 1, row.first, "[](){}:=") == 0)
            passage->items[count - 1].end = row.end;
        else
            passage->items[count++] = row;
        follows_lone_cell = is_alone;
    }
    passage->count = count;
}

// Cutting.

// Returns the row's last cell.
static const Field *add_row(Cutter *cutter, const Field *first) {
    Passages *passages = &cutter->passages;
    Span *row = &passages->rows[cutter->row_count];
    const Field *last = copy_row(cutter, first, row);
    if (!cutter->last_cell || starts_passage(cutter, first, *row)) {
        passages->items[passages->count++] = (Rows){row, 0};
        cutter->tally = (Tally){0};
        cutter->last_step = 0;
    } else {
        cutter->last_step = first->line - cutter->last_cell->line;
    }
    passages->items[passages->count - 1].count++;
    cutter->row_count++;
    tally_add(&cutter->tally, *row);
    if (!cutter->last_cell || cutter->last_cell->line != first->line)
        cutter->last_line = field_line_start(first);
    cutter->last_cell = last;
    return last;
}

Passages passages_cut(Span fields, bool has_tiles_to_slide) {
    size_t most = (size_t)span_length(fields) + 1;
    Cutter cutter = {.has_tiles_to_slide = has_tiles_to_slide,
                     .passages = {.items = memory_allocate(most, sizeof(Rows)),
                                  .rows = memory_allocate(most, sizeof(Span)),
                                  .cells = memory_allocate(most, sizeof(Field))}};
    for (const Field *field = fields.first; field < fields.end; field++)
        if (field->role == ROLE_CELL)
            field = add_row(&cutter, field);
    for (int i = 0; i < cutter.passages.count; i++)
        if (has_a_cell_a_line(cutter.passages.items[i]))
            join_lone_cells(&cutter.passages.items[i]);
    return cutter.passages;
}

void passages_free(Passages *passages) {
    free(passages->items);
    free(passages->rows);
    free(passages->cells);
}
