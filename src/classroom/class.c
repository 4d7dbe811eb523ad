#include "fifteen/classroom/class.h"

#include "answer_line.h"
#include "cell_text.h"
#include "class_table.h"
#include "class_text.h"

#include <stdlib.h>
#include <string.h>

// Whether a file is a table. Its first rows are enough to tell.

enum { SAMPLE_BYTES = 64 * 1024 };

static bool is_all_answers(const Table *table, int row) {
    for (int column = 0; column < table->rows[row].length; column++)
        if (cell_kind(table_cell(table, row, column)) == CELL_OTHER)
            return false;
    return true;
}

// 1 for a row that is like a table's, -1 for one like a line of a pupil's text, or else 0. A line
// such as "R, R, D" could be either.
static int vote_of(const Table *table, int row) {
    AnswerLine first = answer_line_read(table_cell(table, row, 0));
    bool has_value = first.end > first.start;
    bool has_colon = strchr(table_cell(table, row, 0), ':') != NULL;
    bool is_labelled = (first.says == SAYS_NAME && has_colon) || first.says == SAYS_NUMBERED;
    bool is_answer = first.says == SAYS_ANSWER || first.says == SAYS_COUNTED;
    if (table_filled_cells(table, row) == 1)
        return is_labelled || is_answer ? -1 : 0;
    if (is_labelled && has_value)
        return -1;
    bool starts_with_answer = is_answer || is_labelled;
    bool has_verdict = cell_is_verdict(table_cell(table, row, table->rows[row].length - 1));
    return is_all_answers(table, row) && (starts_with_answer || !has_verdict) ? 0 : 1;
}

static int votes_for(const char *text, char separator) {
    Text sample = {0};
    text_add(&sample, "%.*s", SAMPLE_BYTES, text);
    Table table = table_read(sample.data, separator);
    int votes = 0;
    for (int row = 0; row < table.count; row++)
        votes += vote_of(&table, row);
    table_free(&table);
    text_free(&sample);
    return votes;
}

// The separator that makes the text most like a table, or 0 if none does.
static char separator_of(const char *text) {
    char best = '\0';
    int most = 0;
    for (const char *separator = "\t;,"; *separator; separator++) {
        int votes = strchr(text, *separator) ? votes_for(text, *separator) : 0;
        if (votes > most) {
            best = *separator;
            most = votes;
        }
    }
    return best;
}

bool class_read(Text text, const char *file_name, const Paper *paper, Class *class,
                Message *error) {
    text_add(&text, "%s", "");
    *class = (Class){.text = text, .file_name = file_name};
    char *start = text.data;
    class->has_byte_order_mark = strncmp(start, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0;
    if (class->has_byte_order_mark)
        start += strlen(BYTE_ORDER_MARK);
    char separator = separator_of(start);
    class->is_table = separator != '\0';
    if (!class->is_table) {
        class_read_text(class, start, paper);
        return true;
    }
    class->table = table_read(start, separator);
    return class_read_table(class, paper, error);
}

void class_free(Class *class) {
    text_free(&class->text);
    table_free(&class->table);
    free(class->columns);
    free(class->pupils);
    free(class->answers);
}

void class_add_name(const Class *class, const Pupil *pupil, Text *name) {
    size_t start = name->length;
    for (const WhoColumn *column = class->columns; column < class->columns + class->column_count;
         column++) {
        const char *cell = table_cell(&class->table, pupil->row, column->index);
        if (column->has_names && !cell_is_empty(cell))
            text_add(name, "%s%s", name->length > start ? " " : "", cell + strspn(cell, " "));
    }
    if (name->length > start)
        return;
    if (class->count == 1)
        text_add(name, "%s", class->file_name);
    else
        text_add(name, "line %d", class->table.rows[pupil->row].line);
}
