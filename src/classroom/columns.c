#include "columns.h"

#include "cell_text.h"
#include "headings.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *columns_heading(const Columns *columns, const Table *table, int column) {
    return columns->heading_row == UNKNOWN ? "" : table_cell(table, columns->heading_row, column);
}

// The first column of answers from this one on, or the table's width.
static int next_answers(const Columns *columns, int column) {
    while (column < columns->width && !columns->holds_answers[column])
        column++;
    return column;
}

Message columns_of_answers(const Columns *columns) {
    enum { NAMED_MAX = 12 };
    int first = next_answers(columns, 0);
    int last = first + columns->answer_count - 1;
    if (columns->answer_count == 1)
        return message("column %s", column_letters(first).text);
    if (columns->answer_count > 2 && next_answers(columns, last + 1) == columns->width)
        return message("columns %s to %s", column_letters(first).text, column_letters(last).text);
    Message list = NO_MESSAGE;
    int named = 0;
    for (int column = first; column < columns->width && named < NAMED_MAX;
         column = next_answers(columns, column + 1)) {
        named++;
        message_append(&list, named == columns->answer_count ? " and " : ", ",
                       column_letters(column).text);
    }
    if (named < columns->answer_count)
        message_append(&list, " and ", message("%d more", columns->answer_count - named).text);
    return message("columns %s", list.text);
}

// Rows.

// A cell such as D or R1 may be a heading or the name of a class.
static bool is_one_letter(const char *cell) {
    return isalpha((unsigned char)*cell) && cell[1 + strspn(cell + 1, "0123456789")] == '\0';
}

static bool is_plain_answer(const char *cell, bool takes_letters) {
    return cell_kind(cell) == CELL_ANSWER && (takes_letters || !is_one_letter(cell));
}

// The first answer of a row that has something beside it, which a title has not. False if there is
// none.
static bool find_first_answer(const Table *table, bool takes_letters, int *row, int *column) {
    for (*row = 0; *row < table->count; (*row)++) {
        int length = table_filled_cells(table, *row) > 1 ? table->rows[*row].length : 0;
        for (*column = 0; *column < length; (*column)++)
            if (is_plain_answer(table_cell(table, *row, *column), takes_letters))
                return true;
    }
    return false;
}

// The heading is the fullest row above the first answer. The first of several is taken, since those
// after it may be pupils who have given no answer that can be read.
static int find_heading(const Table *table, int answer_row, int answer_column) {
    int heading = UNKNOWN;
    int most = 1;
    for (int row = 0; row < answer_row; row++) {
        int filled = table_filled_cells(table, row);
        bool is_as_long_as_rows = table->rows[row].length == table->rows[table->count - 1].length &&
                                  filled == table->rows[row].length;
        if (filled > most &&
            (is_as_long_as_rows || !cell_is_empty(table_cell(table, row, answer_column)))) {
            heading = row;
            most = filled;
        }
    }
    return heading;
}

// Some forms have a second row of headings, which names nobody or numbers the boards again.
static bool is_more_heading(const Table *table, int row, int answer_column) {
    const char *cell = table_cell(table, row, answer_column);
    if (cell_kind(cell) != CELL_OTHER)
        return false;
    bool is_numbered = headings_are_alike(cell, table_cell(table, row, answer_column + 1));
    return is_numbered || (answer_column > 0 && cell_is_empty(table_cell(table, row, 0)) &&
                           cells_are_same(cell, table_cell(table, row, answer_column + 1)));
}

// The length that at least half of the rows reach.
static int usual_length(const Table *table, int first_row) {
    int counts[COLUMNS_MAX + 1] = {0};
    for (int row = first_row; row < table->count; row++)
        counts[min_int(table->rows[row].length, COLUMNS_MAX)]++;
    int length = COLUMNS_MAX;
    for (int rows = counts[length]; 2 * rows < table->count - first_row; rows += counts[length])
        length--;
    return length;
}

static bool find_rows(const Table *table, Columns *columns, Message *error) {
    int row;
    int column;
    if (!find_first_answer(table, false, &row, &column) &&
        !find_first_answer(table, true, &row, &column))
        return fail(error, "no column has moves or verdicts in it");
    columns->heading_row = find_heading(table, row, column);
    columns->first_row = columns->heading_row + 1;
    while (columns->heading_row != UNKNOWN && columns->first_row < row &&
           is_more_heading(table, columns->first_row, column))
        columns->first_row++;
    // With no heading, rows of one cell at the top are titles.
    while (columns->heading_row == UNKNOWN && table_filled_cells(table, columns->first_row) == 1)
        columns->first_row++;
    int usual = usual_length(table, columns->first_row);
    columns->width =
        columns->heading_row == UNKNOWN ? usual : table->rows[columns->heading_row].length;
    columns->longest_row = max_int(columns->width, usual);
    return columns->width <= COLUMNS_MAX ||
           fail(error, "a table has at most %d columns", COLUMNS_MAX);
}

// Columns of answers.

typedef struct {
    int filled;
    int answers;
    int others;           // These are plainly no answers.
    int boards;           // These could be the number of a board.
    int pages;            // These could be the number of a page.
    bool has_long_answer; // One answer is more than a letter.
} Census;

static void add_to_census(Census *census, const Paper *paper, const char *cell) {
    CellKind kind = cell_kind(cell);
    int number = cell_is_time(cell) ? UNKNOWN : cell_number(cell);
    if (kind != CELL_EMPTY)
        census->filled++;
    if (kind == CELL_ANSWER)
        census->answers++;
    census->has_long_answer |= kind == CELL_ANSWER && !is_one_letter(cell);
    if (kind == CELL_OTHER || (kind == CELL_EITHER && number != UNKNOWN))
        census->others++;
    if (number >= 1 && number <= paper->count)
        census->boards++;
    if (number >= 1 && number <= paper->pages)
        census->pages++;
}

static Census *take_census(const Table *table, const Paper *paper, const Columns *columns) {
    Census *census = memory_allocate((size_t)columns->width, sizeof *census);
    for (int row = columns->first_row; row < table->count; row++)
        for (int column = 0; column < min_int(table->rows[row].length, columns->width); column++) {
            const char *cell = table_cell(table, row, column);
            if (strcmp(cell, columns_heading(columns, table, column)) != 0)
                add_to_census(&census[column], paper, cell);
        }
    return census;
}

static void add_answers(Columns *columns, int column) {
    columns->holds_answers[column] = true;
    columns->answer_count++;
}

// A quiz may give the right answer beside the pupil's.
static bool holds_answers(const Census *census, const char *heading) {
    bool is_key = cell_mentions(heading, "correct expected model") ||
                  strncasecmp(heading, "right answer", strlen("right answer")) == 0;
    return census->answers > 0 && census->answers >= census->others && !is_key;
}

static int count_headed_alike(const Table *table, const Columns *columns, int column) {
    int count = 0;
    for (int other = next_answers(columns, 0); other < columns->width;
         other = next_answers(columns, other + 1))
        if (headings_are_alike(columns_heading(columns, table, column),
                               columns_heading(columns, table, other)))
            count++;
    return count;
}

// If one set of headings numbers a whole page, a column such as that of a class called D is no
// answer.
static void keep_columns_headed_alike(const Table *table, const Paper *paper, Columns *columns) {
    Columns kept = *columns;
    for (int column = next_answers(columns, 0); column < columns->width;
         column = next_answers(columns, column + 1))
        if (count_headed_alike(table, columns, column) != paper->per_page) {
            kept.holds_answers[column] = false;
            kept.answer_count--;
        }
    if (kept.answer_count == paper->per_page)
        *columns = kept;
}

// A column that nobody has filled in with moves may still be headed as those that they have.
static void add_columns_headed_alike(const Table *table, Columns *columns) {
    Columns found = *columns;
    for (int column = 0; column < columns->width; column++)
        for (int other = 0; other < columns->width && !columns->holds_answers[column]; other++)
            if (found.holds_answers[other] &&
                headings_are_alike(columns_heading(columns, table, column),
                                   columns_heading(columns, table, other)))
                add_answers(columns, column);
}

// Which board each column is for.

// Sets each column's number from its heading, and returns the lowest. UNKNOWN unless each has one
// of its own, and they are all less than `range` apart.
static int number_by_headings(const Table *table, int range, Columns *columns) {
    int first = next_answers(columns, 0);
    int second = next_answers(columns, first + 1);
    int lowest = INT32_MAX;
    int highest = 0;
    for (int column = first; column < columns->width; column = next_answers(columns, column + 1)) {
        const char *other = columns_heading(columns, table, column == first ? second : first);
        int number = heading_number(columns_heading(columns, table, column),
                                    second < columns->width ? other : "");
        for (int earlier = first; earlier < column; earlier = next_answers(columns, earlier + 1))
            if (columns->numbers[earlier] == number)
                return UNKNOWN;
        if (number == UNKNOWN)
            return UNKNOWN;
        columns->numbers[column] = number;
        lowest = min_int(lowest, number);
        highest = max_int(highest, number);
    }
    return highest - lowest < range ? lowest : UNKNOWN;
}

// A whole page is in the order of its headings' numbers, if those count on from any start.
static void number_whole_page(const Table *table, Columns *columns) {
    int lowest = number_by_headings(table, columns->answer_count, columns);
    int place = 0;
    for (int column = next_answers(columns, 0); column < columns->width;
         column = next_answers(columns, column + 1)) {
        place++;
        columns->numbers[column] =
            lowest == UNKNOWN ? place : columns->numbers[column] - lowest + 1;
    }
}

// Whether the headings number some of a page's boards, or all of the sheet's.
static bool number_by_boards(const Table *table, const Paper *paper, Columns *columns) {
    int highest = columns->answer_count == paper->count ? paper->count : paper->per_page;
    if (number_by_headings(table, highest, columns) < 1)
        return false;
    for (int column = next_answers(columns, 0); column < columns->width;
         column = next_answers(columns, column + 1))
        if (columns->numbers[column] > highest)
            return false;
    return true;
}

// Columns of numbers.

static int find_page_column(const Table *table, const Census *census, const Columns *columns) {
    int found = UNKNOWN;
    for (int column = 0; column < columns->width; column++) {
        bool is_headed = false;
        for (int row = max_int(columns->heading_row, 0); row < columns->first_row; row++)
            is_headed |= cell_mentions(table_cell(table, row, column), "page pagina página seite");
        bool has_pages =
            census[column].pages > 0 && 2 * census[column].pages >= census[column].filled;
        if (!is_headed || !has_pages || columns->holds_answers[column])
            continue;
        if (found != UNKNOWN)
            return UNKNOWN;
        found = column;
    }
    return found;
}

// How many more of the solutions agree with the numbers in each column than do not.
static int *agreement_with_solutions(const Table *table, const Paper *paper,
                                     const Columns *columns) {
    int *agreement = memory_allocate((size_t)columns->width, sizeof *agreement);
    int answers = next_answers(columns, 0);
    for (int row = columns->first_row; row < table->count; row++) {
        int board = paper_board_solved_by(paper, table_cell(table, row, answers));
        for (int column = 0;
             board != UNKNOWN && column < min_int(table->rows[row].length, columns->width);
             column++) {
            int number = cell_number(table_cell(table, row, column));
            bool agrees = number == board || number == paper_place_of(paper, board);
            agreement[column] += agrees ? 1 : -1;
        }
    }
    return agreement;
}

// A column of board numbers is headed as one, or else the solutions beside it bear it out. Scores
// and the numbers of pupils are neither.
static int find_board_column(const Table *table, const Paper *paper, const Census *census,
                             const Columns *columns) {
    int *agreement = agreement_with_solutions(table, paper, columns);
    int found = UNKNOWN;
    int best = 0;
    for (int column = 0; column < columns->width; column++) {
        bool is_other = columns->holds_answers[column] || column == columns->page_column;
        if (is_other || 2 * census[column].boards <= census[column].filled)
            continue;
        bool is_headed = cell_mentions(columns_heading(columns, table, column),
                                       "board puzzle question problem q");
        int evidence = 2 * max_int(agreement[column], 0) + (is_headed ? 1 : 0);
        if (evidence > best) {
            found = column;
            best = evidence;
        } else if (evidence == best) {
            found = UNKNOWN;
        }
    }
    free(agreement);
    return found;
}

// The whole table.

static bool fail_by_count(const Paper *paper, const Columns *columns, Message *error) {
    if (columns->answer_count == 0)
        return fail(error, "no column has mostly moves or verdicts in it");
    return fail(error,
                "a page has %s, but the answers are in %s: give a column for each board, or one "
                "beside a column of board numbers",
                text_count((size_t)paper->per_page, "board").text,
                columns_of_answers(columns).text);
}

// Beside a column that nobody has filled in, one of single letters may name a class, and then every
// answer would go to the wrong board. Returns that column, or UNKNOWN.
static int doubtful_column(const Table *table, const Census *census, const Columns *columns) {
    int doubtful = UNKNOWN;
    bool has_empty_column = false;
    for (int column = 0; column < columns->width; column++) {
        bool is_headed = !cell_is_empty(columns_heading(columns, table, column));
        if (!columns->holds_answers[column])
            has_empty_column |= is_headed && census[column].filled == 0;
        else if (!census[column].has_long_answer && count_headed_alike(table, columns, column) < 2)
            doubtful = column;
    }
    return has_empty_column ? doubtful : UNKNOWN;
}

static bool find_answers(const Table *table, const Paper *paper, const Census *census,
                         Columns *columns, Message *error) {
    for (int column = 0; column < columns->width; column++)
        if (holds_answers(&census[column], columns_heading(columns, table, column)))
            add_answers(columns, column);
    if (columns->answer_count > paper->per_page)
        keep_columns_headed_alike(table, paper, columns);
    if (columns->answer_count != paper->per_page)
        add_columns_headed_alike(table, columns);
    if (paper->pages > 1)
        columns->page_column = find_page_column(table, census, columns);
    bool is_numbered = columns->answer_count == 1 && number_by_boards(table, paper, columns);
    if (columns->answer_count == 1 && paper->count > 1 && !is_numbered)
        columns->board_column = find_board_column(table, paper, census, columns);
    if (columns->board_column != UNKNOWN)
        return true;
    if (columns->answer_count == paper->per_page) {
        int doubtful = doubtful_column(table, census, columns);
        if (doubtful != UNKNOWN)
            return fail(
                error,
                "the column %s has only single letters, which may be no answers: take it out, or "
                "else head the answers Q1, Q2 and so on",
                text_quoted(columns_heading(columns, table, doubtful)).text);
        number_whole_page(table, columns);
        return true;
    }
    return (columns->answer_count > 0 && number_by_boards(table, paper, columns)) ||
           fail_by_count(paper, columns, error);
}

bool columns_find(const Table *table, const Paper *paper, Columns *columns, Message *error) {
    *columns = (Columns){.board_column = UNKNOWN, .page_column = UNKNOWN};
    if (!find_rows(table, columns, error))
        return false;
    Census *census = take_census(table, paper, columns);
    bool is_found = find_answers(table, paper, census, columns, error);
    free(census);
    const char *heading = columns_heading(columns, table, next_answers(columns, 0));
    columns->has_plain_heading =
        columns->board_column != UNKNOWN || headings_are_alike(heading, heading);
    return is_found;
}
