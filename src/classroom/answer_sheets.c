#include "fifteen/classroom/answer_sheets.h"

#include "answer_csv.h"

#include "fifteen/reader/move_text.h"

#include <string.h>
#include <strings.h>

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
                                 !words_mention(rest, "up down left right moves")));
    end += is_loose && rest[1] == '-';
    if (end == word || !*rest || !(is_loose || strchr(".):", *rest)) ||
        (word > 0 && !words_mention(message("%.*s", (int)word, start.text).text,
                                    "board puzzle question problem answer q no #")))
        return UNKNOWN;
    *line += end + 1;
    *length -= end + 1;
    return words_number(start.text);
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
           words_mention(message("%.*s", (int)(colon - line), line).text, words);
}

// The sheet's own line is "Name: ____   Page 2 of 30", and the box may have been left empty.
static void begin_labelled_pupil(TextSheet *sheet, const char *line, size_t length) {
    const char *colon = memchr(line, ':', length);
    Message rest = message("%.*s", (int)(line + length - colon - 1), colon + 1);
    char *page = strstr(rest.text, "Page ");
    sheet->pupil = class_add_pupil(sheet->class, rest.text,
                                   page ? (size_t)(page - rest.text) : strlen(rest.text));
    sheet->pupil->page = page ? words_number(page) : UNKNOWN;
    if (sheet->pupil->name.length == 0)
        text_add(&sheet->pupil->name, "%s", sheet->default_name);
}

static bool is_answer(const char *line, size_t length) {
    return text_is_moves(line, length) || (length < 30 && words_say_unsolvable(line, length));
}

// A name with no label follows an empty line, or stands above numbered answers that start afresh.
static bool begins_pupil(const TextSheet *sheet, const char *line, size_t length) {
    const Pupil *pupil = sheet->pupil;
    if (pupil && pupil->count > 0 && sheet->next_board != UNKNOWN && !is_answer(line, length) &&
        !sheet->one_board && sheet->next_board <= pupil->answers[pupil->count - 1].board &&
        length < 60)
        return true;
    return sheet->is_set_apart && words_are_name(line, length) &&
           (!pupil || pupil->count > 0 || sheet->class->count > 1);
}

static void read_line(TextSheet *sheet, const char *line, size_t length) {
    int board = sheet->one_board ? UNKNOWN : take_board_number(&line, &length, sheet->has_numbers);
    Message start = message("%.*s", (int)min_int64((int64_t)length, 10), line);
    if (board == UNKNOWN && strncasecmp(line, "page", 4) == 0 &&
        words_number(start.text) != UNKNOWN) {
        *(sheet->pupil && sheet->pupil->count == 0 ? &sheet->pupil->page : &sheet->next_page) =
            words_number(start.text);
        return;
    }
    if (board == UNKNOWN && words_are_name(line, length) && words_mention(start.text, COURTESIES))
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
        pupil_add_answer(pupil, board, line, length);
}

// Takes the next line, trimmed. False at the end of the text.
static bool take_line(const char **next, const char **line, size_t *length) {
    if (!**next)
        return false;
    *line = *next;
    *length = text_take_line(next);
    words_trim(line, length);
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
            if (strchr(text, *delimiter) && class_read_csv(class, text, *delimiter, pass == 0))
                return;
    read_text(&sheet, text);
    if (class->count == before)
        class_add_pupil(class, default_name, strlen(default_name));
}
