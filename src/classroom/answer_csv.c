#include "answer_csv.h"

#include "fifteen/base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { COLUMNS_MAX = 256, HEADER_LINES = 10 };

typedef struct {
    Text fields[COLUMNS_MAX];
    int count;
} CsvRow;

// A stray quote opens no field, or it would swallow the rows that follow.
static bool is_closed(const char *quote, char delimiter) {
    const char *next = strchr(quote + 1, '"');
    return next && (next[1] == delimiter || strchr("\" \r\n", next[1]));
}

// Reads one row as RFC 4180 has it, and steps past it. The caller frees the fields.
static void read_row(const char **at, char delimiter, CsvRow *row) {
    for (int i = 0; i < row->count; i++)
        row->fields[i].length = 0;
    row->count = 1;
    text_add_bytes(row->fields, "", 0);
    for (bool is_quoted = false, has_begun = false; **at; ++*at) {
        if (**at == '"' &&
            (is_quoted ? (*at)[1] != '"' : !has_begun && is_closed(*at, delimiter))) {
            is_quoted = !is_quoted;
        } else if (!is_quoted && **at == delimiter && row->count < COLUMNS_MAX) {
            text_add_bytes(&row->fields[row->count++], "", 0);
            has_begun = false;
        } else if (!is_quoted && (**at == '\n' || **at == '\r')) {
            break;
        } else {
            has_begun |= !strchr(" \xef\xbb\xbf", **at);
            text_add_bytes(&row->fields[row->count - 1], *at += is_quoted && **at == '"', 1);
        }
    }
    *at += strspn(*at, "\r\n");
}

// What each column holds: one of these, or else the answer to the board of that number.
enum { COLUMN_NAME = -2, COLUMN_BOARD = -3, COLUMN_PAGE = -4, COLUMN_OTHER = -5 };

static int column_kind(const char *heading) {
    if (words_mention(heading, NAME_WORDS) && !words_mention(heading, "id number email"))
        return COLUMN_NAME;
    if (words_mention(heading, "page version sheet"))
        return COLUMN_PAGE;
    if (words_number(heading) != UNKNOWN)
        return words_number(heading);
    if (words_mention(heading, "answer answers moves solution response") &&
        !words_mention(heading, "id number"))
        return UNKNOWN;
    return words_mention(heading, "board puzzle question problem no # q") ||
                   strcasecmp(heading, "number") == 0
               ? COLUMN_BOARD
               : COLUMN_OTHER;
}

static bool is_bare_number(const Text *field) {
    return words_number(field->data) != UNKNOWN &&
           !field->data[strspn(field->data, " 0123456789")] &&
           !strchr(field->data + strspn(field->data, " "), ' ');
}

// With no heading, a row is a name and answers, or a name, a board's number and one answer.
static int kind_at(const CsvRow *row, const int *kinds, int column) {
    if (kinds || column == 0)
        return kinds ? kinds[column] : COLUMN_NAME;
    return column == 1 && row->count >= 3 && is_bare_number(&row->fields[1]) ? COLUMN_BOARD
                                                                             : UNKNOWN;
}

// `kinds` is NULL if there is no heading, and `width` is the heading's.
static void add_csv_row(Class *class, const CsvRow *row, const int *kinds, int width) {
    Message name = {""};
    int values[2] = {UNKNOWN, UNKNOWN}; // the board and the page
    size_t filled = 0;
    for (int i = 0; i < row->count; i++) {
        int kind = kind_at(row, kinds, i);
        filled += strlen(row->fields[i].data + strspn(row->fields[i].data, SPACES));
        if (kind == COLUMN_NAME)
            message_append(&name, " ", row->fields[i].data);
        else if (kind == COLUMN_BOARD || kind == COLUMN_PAGE)
            values[kind == COLUMN_PAGE] = words_number(row->fields[i].data);
    }
    if (filled == 0)
        return;
    Pupil *pupil = class_add_pupil(class, name.text, strlen(name.text));
    pupil->page = values[1];
    for (int i = 0; i < row->count; i++) {
        int kind = kind_at(row, kinds, i);
        bool is_overflow = values[0] != UNKNOWN && pupil->count > 0 &&
                           (kind == UNKNOWN ||
                            (kind == COLUMN_OTHER && row->count > width)); // U,L,L with no quotes
        if (is_overflow)
            text_add(&pupil->answers->text, " %s", row->fields[i].data);
        else if (kind >= UNKNOWN)
            pupil_add_answer(pupil, kind == UNKNOWN ? values[0] : kind, row->fields[i].data,
                             row->fields[i].length);
    }
}

// Returns whether the row is a heading. Cells past its end hold more answers.
static bool read_heading(const CsvRow *row, int kinds[COLUMNS_MAX]) {
    bool has_name = false;
    bool has_answers = false;
    int board_columns = 0;
    for (int i = 0; i < COLUMNS_MAX; i++) {
        kinds[i] = i < row->count && row->fields[i].length > 0 ? column_kind(row->fields[i].data)
                                                               : UNKNOWN;
        has_name |= kinds[i] == COLUMN_NAME && row->count > 1 && !strchr(row->fields[i].data, ':');
        has_answers |= i < row->count && row->fields[i].length > 0 && kinds[i] >= UNKNOWN;
        board_columns += kinds[i] == COLUMN_BOARD;
    }
    if (!has_name && row->count > 1 && has_answers &&
        words_mention(row->fields->data, "id email username login")) {
        kinds[0] = COLUMN_NAME;
        has_name = true;
    }
    // Where no heading names an answer, the answers are the columns that follow the known ones.
    for (int i = row->count - 1; i >= 0 && !has_answers &&
                                 (kinds[i] == COLUMN_OTHER || kinds[i] == UNKNOWN ||
                                  (kinds[i] == COLUMN_BOARD && board_columns > 1));
         i--)
        kinds[i] = UNKNOWN;
    return has_name;
}

bool class_read_csv(Class *class, const char *text, char delimiter, bool needs_heading) {
    CsvRow *row = memory_allocate(1, sizeof *row);
    int kinds[COLUMNS_MAX];
    const char *at = text;
    const char *first_pupil = NULL;
    bool has_heading = false;
    for (int line = 0; line < HEADER_LINES && *at && !has_heading; line++) {
        const char *start = at;
        read_row(&at, delimiter, row);
        has_heading = read_heading(row, kinds);
        if (!needs_heading && !first_pupil && row->count > 1 && row->fields[1].length > 0 &&
            line < 3 && words_are_name(row->fields->data, row->fields->length) &&
            !words_mention(row->fields->data, COURTESIES))
            first_pupil = start;
    }
    int width = row->count;
    for (at = has_heading ? at : first_pupil; at && *at;) {
        read_row(&at, delimiter, row);
        add_csv_row(class, row, has_heading ? kinds : NULL, width);
    }
    for (int i = 0; i < COLUMNS_MAX; i++)
        text_free(&row->fields[i]);
    free(row);
    return at;
}
