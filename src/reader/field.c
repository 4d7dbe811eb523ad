#include "field.h"

#include "fifteen/base/unicode.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

// Single fields.

const char *field_end(const Field *field) {
    return field->text + field->length;
}

int field_end_column(const Field *field) {
    return field->column + utf8_count(field->text, field_end(field));
}

bool field_starts_line(const Field *field) {
    return field[-1].line != field->line;
}

Field *field_line_start(const Field *field) {
    while (field->line > 0 && !field_starts_line(field))
        field--;
    return (Field *)field;
}

bool field_is_word(const Field *field) {
    return field->kind == FIELD_WORD || (field->kind == FIELD_MOVES && field->length > 1);
}

bool field_could_be_stop(const Field *field) {
    return field->is_packed && strchr(STOPS, *field->text);
}

bool field_is_among(const Field *field, const char *words) {
    while (*words) {
        size_t length = strcspn(words, " ");
        if (length == (size_t)field->length && strncasecmp(field->text, words, length) == 0)
            return true;
        words += length;
        words += strspn(words, " ");
    }
    return false;
}

static Message excerpt(const char *start, const char *end) {
    enum { BYTES_MAX = 200, CHARACTERS_MAX = 24 };
    Message text = message("%.*s", min_int((int)(end - start), BYTES_MAX), start);
    for (char *at = text.text; *at; at++)
        if (*at == '\n' || *at == '\t')
            *at = ' ';
    return text_excerpt(text.text, strlen(text.text), CHARACTERS_MAX);
}

Message field_excerpt(const Field *field) {
    return excerpt(field->text, field_end(field));
}

int count_between(const Field *before, const Field *after, const char *characters) {
    int count = 0;
    for (const char *at = field_end(before); at < after->text; at++)
        if (strchr(characters, *at))
            count++;
    return count;
}

// Spans.

int span_length(Span span) {
    return (int)(span.end - span.first);
}

int span_numbers(Span span) {
    int count = 0;
    for (const Field *field = span.first; field < span.end; field++)
        if (field->kind == FIELD_NUMBER)
            count++;
    return count;
}

int span_words(Span span) {
    int count = 0;
    for (const Field *field = span.first; field < span.end; field++)
        if (field_is_word(field))
            count++;
    return count;
}

static bool is_surely_cell(const Field *field) {
    return field->kind == FIELD_NUMBER || (field->is_packed && !field_could_be_stop(field));
}

Span span_of_numbers(Span span) {
    if (span_numbers(span) == 0)
        return span;
    while (!is_surely_cell(span.first))
        span.first++;
    while (!is_surely_cell(span.end - 1))
        span.end--;
    return span;
}

int span_gap(Span span, int gap, const char *characters) {
    if (gap > 0 && gap < span_length(span))
        return count_between(span.first + gap - 1, span.first + gap, characters);
    ptrdiff_t step = gap == 0 ? -1 : 1;
    const char *at = gap == 0 ? span.first->text - 1 : field_end(span.end - 1);
    int width = 0;
    for (; *at && *at != '\n'; at += step) {
        if (strchr(characters, *at))
            width++;
        else if (!strchr(" \"'", *at))
            break;
    }
    return width;
}

Message span_excerpt(Span span) {
    return excerpt(span.first->text, field_end(span.end - 1));
}

static int compare_places(const void *a, const void *b) {
    const Field *first = a;
    const Field *second = b;
    return (int)(first->text - second->text);
}

Field *fields_original(Span fields, const Field *copy) {
    return bsearch(copy, fields.first, (size_t)span_length(fields), sizeof *copy, compare_places);
}
