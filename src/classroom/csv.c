#include "fifteen/classroom/csv.h"

#include "fifteen/base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Tables.

void table_add_row(Table *table, int line) {
    APPEND(table->rows, table->count, table->capacity, (TableRow){table->cell_count, 0, line});
}

void table_add_cell(Table *table, const char *cell) {
    APPEND(table->cells, table->cell_count, table->cell_capacity, cell);
    table->rows[table->count - 1].length++;
}

void table_free(Table *table) {
    free(table->rows);
    free(table->cells);
    *table = (Table){0};
}

const char *table_cell(const Table *table, int row, int column) {
    const TableRow *cells = &table->rows[row];
    return column < cells->length ? table->cells[cells->first_cell + column] : "";
}

bool cell_is_empty(const char *cell) {
    return cell[strspn(cell, " \t\r\n")] == '\0';
}

bool cells_are_same(const char *cell, const char *other) {
    cell += strspn(cell, " ");
    other += strspn(other, " ");
    while (*cell && tolower((unsigned char)*cell) == tolower((unsigned char)*other)) {
        cell++;
        other++;
    }
    return cell_is_empty(cell) && cell_is_empty(other);
}

int table_filled_cells(const Table *table, int row) {
    int filled = 0;
    for (int column = 0; column < table->rows[row].length; column++)
        if (!cell_is_empty(table_cell(table, row, column)))
            filled++;
    return filled;
}

// Reading.

typedef struct {
    char *at;
    char ends[4]; // These end a cell.
    int line;
} Scanner;

static bool is_line_end(const char *at) {
    return *at == '\n' || (*at == '\r' && at[1] != '\n');
}

// The quote that closes the cell which starts here. Without one, a quote is an ordinary character,
// so that a stray one does not swallow the rows after it.
static char *closing_quote(const Scanner *scanner, char *opening) {
    if (*opening != '"')
        return NULL;
    char *quote = strchr(opening + 1, '"');
    while (quote && quote[1] == '"')
        quote = strchr(quote + 2, '"');
    return quote && strchr(scanner->ends, quote[1 + strspn(quote + 1, " ")]) ? quote : NULL;
}

// Steps to the end of the cell, and returns where its text now ends.
static char *take_cell(Scanner *scanner) {
    char *kept = scanner->at;
    char *opening = scanner->at + strspn(scanner->at, " ");
    char *closing = closing_quote(scanner, opening);
    if (!closing) {
        scanner->at += strcspn(scanner->at, scanner->ends);
        return scanner->at;
    }
    for (const char *at = opening + 1; at < closing; at++) {
        if (is_line_end(at))
            scanner->line++;
        if (*at == '"')
            at++;
        *kept++ = *at;
    }
    scanner->at = closing + strcspn(closing, scanner->ends);
    return kept;
}

static void take_row(Scanner *scanner, Table *table) {
    table_add_row(table, scanner->line);
    char mark;
    do {
        table_add_cell(table, scanner->at);
        char *end = take_cell(scanner);
        mark = *scanner->at;
        if (mark == '\r' && scanner->at[1] == '\n')
            scanner->at++;
        if (mark != '\0')
            scanner->at++;
        *end = '\0';
    } while (mark == scanner->ends[0]);
    scanner->line++;
}

Table table_read(char *text, char separator) {
    Table table = {0};
    Scanner scanner = {.ends = {separator, '\r', '\n'}, .line = 1};
    scanner.at = text;
    while (*scanner.at) {
        take_row(&scanner, &table);
        if (table_filled_cells(&table, table.count - 1) == 0) {
            table.count--;
            table.cell_count = table.rows[table.count].first_cell;
        }
    }
    return table;
}

// Writing.

static bool is_formula(const char *cell) {
    const char *start = cell + strspn(cell, " \t\r\n");
    bool is_negative_number = *start == '-' && start[1 + strspn(start + 1, "0123456789.")] == '\0';
    return *start && strchr("=+-@", *start) && !is_negative_number;
}

// Returns how many bytes of the cell it has used.
static size_t add_character(const char *at, Text *row) {
    uint8_t byte = (uint8_t)at[0];
    uint8_t next = (uint8_t)at[1];
    if (byte == 0xc2 && next >= 0x80 && next < 0xa0) {
        text_add(row, "\\u%04x", next);
        return 2;
    }
    if (byte == '"')
        text_add(row, "\"\"");
    else if (strchr("\t\r\n", byte))
        text_add(row, " ");
    else if (byte < ' ' || byte == 0x7f)
        text_add(row, "\\x%02x", byte);
    else
        text_add_bytes(row, at, 1);
    return 1;
}

void csv_add_cell(const char *cell, Text *row) {
    const char *quote = strpbrk(cell, ",;\"") ? "\"" : "";
    text_add(row, "%s%s", quote, is_formula(cell) ? "'" : "");
    for (const char *at = cell; *at;)
        at += add_character(at, row);
    text_add(row, "%s", quote);
}

Message column_letters(int column) {
    enum { LETTERS = 26 };
    Message letters = NO_MESSAGE;
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / LETTERS)
        letters = message("%c%s", 'A' + (rest - 1) % LETTERS, letters.text);
    return letters;
}
