// Rows of cells, read and written as RFC 4180 has them.
#ifndef FIFTEEN_CSV_H
#define FIFTEEN_CSV_H

#include "fifteen/base/text.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct {
    int first_cell;
    int length;
    int line; // Lines count from 1.
} TableRow;

// Start from {0}.
typedef struct {
    TableRow *rows;
    int count;
    int capacity;
    const char **cells;
    int cell_count;
    int cell_capacity;
} Table;

// The cells are cut out of the text in place. A row with nothing in it is left out.
Table table_read(char *text, char separator);
void table_add_row(Table *table, int line);
// Adds a cell to the last row. The table only borrows it.
void table_add_cell(Table *table, const char *cell);
void table_free(Table *table);

// A cell past the end of its row is empty.
const char *table_cell(const Table *table, int row, int column);
int table_filled_cells(const Table *table, int row);
bool cell_is_empty(const char *cell);
// Whether they are the same, but for letter case and spaces at their ends.
bool cells_are_same(const char *cell, const char *other);

// Adds a cell in such a way that a spreadsheet or a terminal shows it as text, and runs nothing.
void csv_add_cell(const char *cell, Text *row);
// "A", "B" and so on, as a spreadsheet has it.
Message column_letters(int column);

#endif
