#include "pen.h"

#include "check.h"

#include "fifteen/base/unicode.h"

const char *pen_read(const char *at, Pen *pen) {
    for (char *end = NULL; *at == '[' || *at == ';'; at = end) {
        int code = (int)strtol(at + 1, &end, 10);
        int *colour = code < 40 ? &pen->ink : &pen->paper;
        if (code == 0)
            *pen = PLAIN_PEN;
        pen->concealed |= code == 8;
        pen->bold |= code == 1;
        pen->reversed |= code == 7;
        if (code == 38 || code == 48)
            *colour = (int)strtol(end + strlen(";5;"), &end, 10);
        else if (code >= 30 && code < 50)
            *colour = code % 10 == 9 ? NO_COLOUR : code % 10;
    }
    return at + (*at == 'm');
}

// A space shows only its paper.
static Message pen_words(Pen pen, bool is_space) {
    Message words = NO_MESSAGE;
    if (pen.bold && !is_space)
        message_append(&words, " ", "bold");
    if (pen.reversed)
        message_append(&words, " ", "reversed");
    if (pen.ink != NO_COLOUR && (!is_space || pen.reversed))
        message_append(&words, " ", message("%d", pen.ink).text);
    if (pen.paper != NO_COLOUR)
        message_append(&words, " ", message("on %d", pen.paper).text);
    return words;
}

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

typedef struct {
    Message pens[sizeof LETTERS - 1];
    int count;
} Legend;

static char letter_for(Legend *legend, Message words) {
    for (int i = 0; i < legend->count; i++)
        if (strcmp(legend->pens[i].text, words.text) == 0)
            return LETTERS[i];
    if (legend->count == COUNT_OF(legend->pens))
        stop_test("the screen has too many colours");
    legend->pens[legend->count] = words;
    return LETTERS[legend->count++];
}

// Whether tmux gives the spaces at the end of a row depends on how they were drawn, so they are
// left out.
void pen_map(const char *capture, Text *map) {
    Text row = {0};
    size_t row_end = 0;
    Legend legend = {0};
    Pen pen = PLAIN_PEN;
    for (const char *at = capture, *end = at + strlen(at); at < end;) {
        uint32_t character = utf8_next(&at, end);
        if (character == '\033') {
            at = pen_read(at, &pen);
        } else if (character == '\n') {
            text_add(map, "%.*s\n", (int)row_end, text_string(&row));
            text_free(&row);
            row_end = 0;
        } else {
            Message words = pen_words(pen, character == ' ');
            text_add(&row, "%c", *words.text ? letter_for(&legend, words) : ' ');
            if (*words.text && character != ' ')
                row_end = row.length;
        }
    }
    text_free(&row);
    for (int i = 0; i < legend.count; i++)
        text_add(map, "%c: %s\n", LETTERS[i], legend.pens[i].text);
}
