#include "fifteen/reader/answer_sheets.h"

#include "lexer.h"

#include "fifteen/reader/move_text.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { COLUMNS_MAX = 256, HEADER_LINES = 10 };

static const char SPACES[] = " \t\r\n\f_";

// Takes spaces, a byte-order mark and the line of an answer box off both ends.
static void trim(const char **text, size_t *length) {
    size_t mark = *length >= 3 && strncmp(*text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    size_t start = mark;
    while (start < *length && strchr(SPACES, (*text)[start]))
        start++;
    *text += start;
    for (*length -= start; *length > 0 && strchr(SPACES, (*text)[*length - 1]);)
        --*length;
}

Pupil *class_add_pupil(Class *class, const char *name, size_t length) {
    Pupil pupil = {.page = UNKNOWN};
    trim(&name, &length);
    text_add_bytes(&pupil.name, name, length);
    APPEND(class->pupils, class->count, class->capacity, pupil);
    return &class->pupils[class->count - 1];
}

static void add_answer(Pupil *pupil, int board, const char *text, size_t length) {
    PupilAnswer answer = {.board = board};
    trim(&text, &length);
    text_add_bytes(&answer.text, text, length);
    APPEND(pupil->answers, pupil->count, pupil->capacity, answer);
}

void class_free(Class *class) {
    for (int index = 0; index < class->count; index++) {
        Pupil *pupil = &class->pupils[index];
        for (int i = 0; i < pupil->count; i++)
            text_free(&pupil->answers[i].text);
        text_free(&pupil->name);
        free(pupil->answers);
    }
    free(class->pupils);
}

// The first number in a text, as in "Q7" or "Board 7"; UNKNOWN if it has none.
static int number_in(const char *text) {
    text += strcspn(text, "0123456789");
    return *text ? (int)min_int64(strtoll(text, NULL, 10), INT_MAX / 2) : UNKNOWN;
}

// Whether it has one of these words, which have spaces between them, in any letter case.
static bool mentions(const char *text, const char *words) {
    Tokens tokens = lexer_read(text, strnlen(text, 200));
    bool is_found = false;
    for (int i = 0; i < tokens.count; i++)
        is_found |= token_is_among(&tokens.items[i], words);
    free(tokens.items);
    return is_found;
}

#define NAME_WORDS "name names pupil student"
#define COURTESIES "hi hello dear thanks thanks! thank regards"

// "Lulu" and "Rudd" are names, although they spell moves. "Up Left" and "uull" are not.
static bool is_name(const char *text, size_t length) {
    Moves moves = {0};
    Message error;
    Message words = message("%.*s", (int)min_int64((int64_t)length, 100), text);
    bool is_capitalised = length > 2 && isupper((unsigned char)text[0]) &&
                          islower((unsigned char)text[1]) &&
                          !mentions(words.text, "up down left right");
    bool are_moves = moves_read(text, length, NOTATION_BLANK, &moves, &error);
    moves_free(&moves);
    return length > 0 && length < 60 && !strpbrk(words.text, "0123456789:=") &&
           (!are_moves || is_capitalised) &&
           !mentions(words.text, "unsolvable impossible solvable solved solution possible");
}

// Spreadsheets.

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
    if (mentions(heading, NAME_WORDS) && !mentions(heading, "id number email"))
        return COLUMN_NAME;
    if (mentions(heading, "page version sheet"))
        return COLUMN_PAGE;
    if (number_in(heading) != UNKNOWN)
        return number_in(heading);
    if (mentions(heading, "answer answers moves solution response") &&
        !mentions(heading, "id number"))
        return UNKNOWN;
    return mentions(heading, "board puzzle question problem no # q") ||
                   strcasecmp(heading, "number") == 0
               ? COLUMN_BOARD
               : COLUMN_OTHER;
}

static bool is_bare_number(const Text *field) {
    return number_in(field->data) != UNKNOWN && !field->data[strspn(field->data, " 0123456789")] &&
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
            values[kind == COLUMN_PAGE] = number_in(row->fields[i].data);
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
            add_answer(pupil, kind == UNKNOWN ? values[0] : kind, row->fields[i].data,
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
        mentions(row->fields->data, "id email username login")) {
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

// A title may stand above the heading. False if the text is no spreadsheet with this delimiter.
static bool read_csv(Class *class, const char *text, char delimiter, bool needs_heading) {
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
            line < 3 && is_name(row->fields->data, row->fields->length) &&
            !mentions(row->fields->data, COURTESIES))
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

// Text.

// Steps past "7.", "7)", "Q7:" or "Board 7:" at the start of a line, and returns the number. In a
// text that `is_numbered`, the 7 of "7 UULL" is one too, but not that of "7 up".
static int take_board_number(const char **line, size_t *length, bool is_numbered) {
    Message start = message("%.*s", (int)min_int64((int64_t)*length, 20), *line);
    size_t word = strspn(start.text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ# ");
    size_t end = word + strspn(start.text + word, "0123456789");
    const char *rest = start.text + end;
    bool is_loose = *rest == ' ' &&
                    (word > 0 ? rest[1] != ' '
                              : (is_numbered && strlen(rest) > 2 && !strpbrk(rest, "0123456789") &&
                                 !mentions(rest, "up down left right moves")));
    end += is_loose && rest[1] == '-';
    if (end == word || !*rest || !(is_loose || strchr(".):", *rest)) ||
        (word > 0 && !mentions(message("%.*s", (int)word, start.text).text,
                               "board puzzle question problem answer q no #")))
        return UNKNOWN;
    *line += end + 1;
    *length -= end + 1;
    return number_in(start.text);
}

typedef struct {
    Class *class;
    const char *default_name;
    bool one_board;
    bool has_name_labels; // so no other line is a name
    bool has_numbers;     // so no other line begins an answer
    Pupil *pupil;         // or NULL
    int next_page;        // from a line above the name, or 0
    int next_board;       // the number that the next line starts with, or UNKNOWN
    bool is_set_apart;    // the line before was empty, or there was none
} TextSheet;

static bool has_label(const char *line, size_t length, const char *words) {
    const char *colon = memchr(line, ':', length);
    return colon && colon - line < 20 &&
           mentions(message("%.*s", (int)(colon - line), line).text, words);
}

// The sheet's own line is "Name: ____   Page 2 of 30", and the box may have been left empty.
static void begin_labelled_pupil(TextSheet *sheet, const char *line, size_t length) {
    const char *colon = memchr(line, ':', length);
    Message rest = message("%.*s", (int)(line + length - colon - 1), colon + 1);
    char *page = strstr(rest.text, "Page ");
    sheet->pupil = class_add_pupil(sheet->class, rest.text,
                                   page ? (size_t)(page - rest.text) : strlen(rest.text));
    sheet->pupil->page = page ? number_in(page) : UNKNOWN;
    if (sheet->pupil->name.length == 0)
        text_add(&sheet->pupil->name, "%s", sheet->default_name);
}

static bool is_answer(const char *line, size_t length) {
    Moves moves = {0};
    Message error;
    bool are_moves = moves_read(line, length, NOTATION_BLANK, &moves, &error) && moves.count > 0;
    moves_free(&moves);
    return are_moves || (length < 30 && mentions(message("%.*s", (int)length, line).text,
                                                 "unsolvable impossible"));
}

// A name with no label follows an empty line, or stands above numbered answers that start afresh.
static bool begins_pupil(const TextSheet *sheet, const char *line, size_t length) {
    const Pupil *pupil = sheet->pupil;
    if (pupil && pupil->count > 0 && sheet->next_board != UNKNOWN && !is_answer(line, length) &&
        !sheet->one_board && sheet->next_board != pupil->answers[pupil->count - 1].board + 1 &&
        length < 60)
        return true;
    return sheet->is_set_apart && is_name(line, length) &&
           (!pupil || pupil->count > 0 || sheet->class->count > 1);
}

static void read_line(TextSheet *sheet, const char *line, size_t length) {
    int board = sheet->one_board ? UNKNOWN : take_board_number(&line, &length, sheet->has_numbers);
    Message start = message("%.*s", (int)min_int64((int64_t)length, 10), line);
    if (board == UNKNOWN && strncasecmp(line, "page", 4) == 0 && number_in(start.text) != UNKNOWN) {
        *(sheet->pupil && sheet->pupil->count == 0 ? &sheet->pupil->page : &sheet->next_page) =
            number_in(start.text);
        return;
    }
    if (board == UNKNOWN && is_name(line, length) && mentions(start.text, COURTESIES))
        return;
    if (board == UNKNOWN && has_label(line, length, NAME_WORDS)) {
        begin_labelled_pupil(sheet, line, length);
        return;
    }
    if (board == UNKNOWN && !sheet->has_name_labels && begins_pupil(sheet, line, length)) {
        sheet->pupil = class_add_pupil(sheet->class, line, length);
        return;
    }
    if (!sheet->pupil && (sheet->has_name_labels || (sheet->has_numbers && board == UNKNOWN)))
        return;
    if (!sheet->pupil)
        sheet->pupil =
            class_add_pupil(sheet->class, sheet->default_name, strlen(sheet->default_name));
    Pupil *pupil = sheet->pupil;
    if (pupil->page == UNKNOWN && sheet->next_page > 0)
        pupil->page = sheet->next_page;
    sheet->next_page = 0;
    PupilAnswer *last = pupil->count > 0 ? &pupil->answers[pupil->count - 1] : NULL;
    bool goes_on =
        board == UNKNOWN && last &&
        (sheet->one_board || (sheet->has_numbers && is_answer(line, length)) ||
         (!sheet->is_set_apart &&
          (sheet->has_numbers ||
           strchr(":", last->text.length ? last->text.data[last->text.length - 1] : ':'))));
    if (goes_on)
        text_add(&last->text, "\n%.*s", (int)length, line);
    else if (board != UNKNOWN || !sheet->has_numbers || has_label(line, length, "answer solution"))
        add_answer(pupil, board, line, length);
}

// Takes the next line, trimmed. False at the end of the text.
static bool take_line(const char **next, const char **line, size_t *length) {
    if (!**next)
        return false;
    *line = *next;
    *length = strcspn(*line, "\r\n");
    *next += *length + (strncmp(*line + *length, "\r\n", 2) == 0 ? 2 : (*line)[*length] != '\0');
    trim(line, length);
    return true;
}

static void survey(TextSheet *sheet, const char *text) {
    const char *line;
    for (size_t length; take_line(&text, &line, &length);) {
        sheet->has_name_labels |= has_label(line, length, NAME_WORDS);
        sheet->has_numbers |=
            !sheet->one_board && take_board_number(&line, &length, false) != UNKNOWN;
    }
}

static void read_text(TextSheet *sheet, const char *text) {
    const char *line;
    sheet->is_set_apart = true;
    for (size_t length; take_line(&text, &line, &length); sheet->is_set_apart = length == 0) {
        const char *ahead = text;
        const char *next;
        size_t next_length;
        sheet->next_board = take_line(&ahead, &next, &next_length)
                                ? take_board_number(&next, &next_length, false)
                                : UNKNOWN;
        if (length > 0)
            read_line(sheet, line, length);
    }
}

// A heading shows a spreadsheet and its delimiter best. With none, a comma may be one of prose.
void class_read(Class *class, const char *text, const char *default_name, bool one_board) {
    int before = class->count;
    TextSheet sheet = {.class = class, .default_name = default_name, .one_board = one_board};
    survey(&sheet, text);
    for (int pass = 0; pass < (sheet.has_name_labels || sheet.has_numbers ? 1 : 2); pass++)
        for (const char *delimiter = "\t;,"; *delimiter; delimiter++)
            if (strchr(text, *delimiter) && read_csv(class, text, *delimiter, pass == 0))
                return;
    read_text(&sheet, text);
    if (class->count == before)
        class_add_pupil(class, default_name, strlen(default_name));
}
