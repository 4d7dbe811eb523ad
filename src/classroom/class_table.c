#include "class_table.h"

#include "cell_text.h"
#include "who.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Class *class;
    Table *table;
    const Paper *paper;
    Columns columns;
    SkippedLines skipped;
} TableReader;

// Rows.

static void skip_row(TableReader *reader, int row) {
    int column = 0;
    while (cell_is_empty(table_cell(reader->table, row, column)))
        column++;
    skipped_lines_add(&reader->skipped, reader->table->rows[row].line,
                      table_cell(reader->table, row, column));
}

// The heading comes again where two files have been joined.
static bool repeats_heading(const TableReader *reader, int row) {
    for (int column = 0; column < reader->columns.width; column++) {
        const char *heading = columns_heading(&reader->columns, reader->table, column);
        if (strcmp(table_cell(reader->table, row, column), heading) != 0)
            return false;
    }
    return true;
}

// A separator that was not in quotes moves every cell after it.
static bool is_adrift(const TableReader *reader, int row) {
    int length = reader->table->rows[row].length;
    for (int column = reader->columns.width; column < length; column++)
        if (!cell_is_empty(table_cell(reader->table, row, column)))
            return true;
    return length > reader->columns.longest_row;
}

static int number_in(const TableReader *reader, int row, int column) {
    return column == UNKNOWN ? UNKNOWN : cell_number(table_cell(reader->table, row, column));
}

static void add_pupil(TableReader *reader, int row) {
    int page =
        is_adrift(reader, row) ? UNKNOWN : number_in(reader, row, reader->columns.page_column);
    roll_add_pupil(reader->class, row, page);
}

static void add_answers_of(TableReader *reader, int row) {
    const Columns *columns = &reader->columns;
    bool has_numbers =
        columns->board_column != UNKNOWN || columns->answer_count > reader->paper->per_page;
    Given given = has_numbers ? GIVEN_BY_NUMBER : GIVEN_BY_PLACE;
    if (is_adrift(reader, row))
        given = GIVEN_ADRIFT;
    for (int column = 0; column < min_int(columns->width, reader->table->rows[row].length);
         column++) {
        const char *cell = table_cell(reader->table, row, column);
        if (!columns->holds_answers[column] ||
            (cell_kind(cell) == CELL_EMPTY && given != GIVEN_ADRIFT))
            continue;
        int number = columns->board_column == UNKNOWN
                         ? columns->numbers[column]
                         : number_in(reader, row, columns->board_column);
        roll_add_answer(reader->class, (PupilAnswer){cell, number, given});
    }
}

static void read_row_a_pupil(TableReader *reader) {
    for (int row = reader->columns.first_row; row < reader->table->count; row++) {
        if (repeats_heading(reader, row)) {
            skip_row(reader, row);
            continue;
        }
        add_pupil(reader, row);
        add_answers_of(reader, row);
    }
}

// A row for each answer.

// For each row, the next row of the same pupil, or 0.
static int *link_rows(const TableReader *reader) {
    uint64_t *keys = who_keys(reader->table, reader->paper, &reader->columns);
    int *next = memory_allocate((size_t)reader->table->count, sizeof *next);
    HashMap later = {0};
    for (int row = reader->table->count - 1; row >= reader->columns.first_row; row--) {
        next[row] = (int)hash_map_get(&later, keys[row]);
        if (row > 0)
            hash_map_put(&later, keys[row], row);
    }
    hash_map_free(&later);
    free(keys);
    return next;
}

// A cell that differs among a pupil's rows, such as a time or a score, is not the pupil's.
static void drop_cells_that_differ(TableReader *reader, int first, int row) {
    Table *table = reader->table;
    for (int column = 0; column < min_int(table->rows[first].length, table->rows[row].length);
         column++) {
        const char *cell = table_cell(table, row, column);
        const char **kept = &table->cells[table->rows[first].first_cell + column];
        bool is_same = cell_is_empty(cell) || cells_are_same(cell, *kept);
        if (!is_same && !reader->columns.holds_answers[column])
            *kept = "";
    }
}

static void read_row_an_answer(TableReader *reader) {
    int *next = link_rows(reader);
    bool *is_taken = memory_allocate((size_t)reader->table->count, sizeof *is_taken);
    for (int first = reader->columns.first_row; first < reader->table->count; first++) {
        if (repeats_heading(reader, first))
            skip_row(reader, first);
        if (is_taken[first] || repeats_heading(reader, first))
            continue;
        add_pupil(reader, first);
        add_answers_of(reader, first);
        for (int row = next[first]; row != 0; row = next[row]) {
            is_taken[row] = true;
            if (repeats_heading(reader, row))
                continue;
            add_answers_of(reader, row);
            drop_cells_that_differ(reader, first, row);
        }
    }
    free(is_taken);
    free(next);
}

// The other columns.

// How well a column serves to name a pupil in a message. This decides no mark.
static int fitness_for_names(const TableReader *reader, const WhoColumn *column) {
    const char *first = table_cell(reader->table, reader->columns.first_row, column->index);
    bool has_digit = strpbrk(first, "0123456789") != NULL;
    if (cell_mentions(column->heading, "name names surname nom prénom nombre vorname nachname"))
        return 5;
    if (cell_is_empty(first) || cell_is_time(first) || column->index == reader->columns.page_column)
        return 0;
    if (strchr(first, '@'))
        return 2;
    if (cell_mentions(column->heading, PUPIL_WORDS))
        return has_digit ? 3 : 4;
    return has_digit ? 1 : 3;
}

static void list_other_columns(TableReader *reader) {
    Class *class = reader->class;
    const Columns *columns = &reader->columns;
    class->columns = memory_allocate((size_t)columns->width, sizeof *class->columns);
    int best = 1;
    for (int index = 0; index < columns->width; index++) {
        if (columns->holds_answers[index] || index == columns->board_column)
            continue;
        WhoColumn column = {index, columns_heading(columns, reader->table, index), false};
        class->columns[class->column_count++] = column;
        best = max_int(best, fitness_for_names(reader, &column));
    }
    // A first name and a surname stand side by side.
    int last = UNKNOWN;
    for (WhoColumn *column = class->columns; column < class->columns + class->column_count;
         column++) {
        bool is_next = last == UNKNOWN || column->index == last + 1;
        column->has_names = is_next && fitness_for_names(reader, column) == best;
        if (column->has_names)
            last = column->index;
    }
}

static Message method_words(const TableReader *reader) {
    const Columns *columns = &reader->columns;
    Message words = message("answers in %s", columns_of_answers(columns).text);
    // Without numbers in it, what was taken for the heading might be a pupil who gave no moves.
    if (columns->heading_row != UNKNOWN && !columns->has_plain_heading)
        message_append(
            &words, "; ",
            message("headings from line %d", reader->table->rows[columns->heading_row].line).text);
    if (columns->board_column != UNKNOWN)
        message_append(
            &words, "; ",
            message("boards from column %s", column_letters(columns->board_column).text).text);
    if (columns->page_column != UNKNOWN)
        message_append(
            &words, "; ",
            message("pages from column %s", column_letters(columns->page_column).text).text);
    else if (reader->paper->pages > 1)
        message_append(&words, "; ", "pages from the answers");
    return words;
}

bool class_read_table(Class *class, const Paper *paper, Message *error) {
    TableReader reader = {.class = class, .table = &class->table, .paper = paper};
    if (!columns_find(&class->table, paper, &reader.columns, error))
        return false;
    for (int row = 0; row < reader.columns.first_row; row++)
        if (row != reader.columns.heading_row)
            skip_row(&reader, row);
    list_other_columns(&reader);
    if (reader.columns.board_column == UNKNOWN)
        read_row_a_pupil(&reader);
    else
        read_row_an_answer(&reader);
    class->method = method_words(&reader);
    class->skipped = skipped_lines_words(&reader.skipped);
    return true;
}
