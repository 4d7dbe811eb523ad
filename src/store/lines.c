#include "lines.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const uint64_t MILLISECONDS_MAX = UINT64_C(999999999999999);
static const uint64_t LAST_SECOND_OF_9999 = UINT64_C(253402300799);

Line line_open(const Text *text) {
    return (Line){.file = text->length > 0 ? fmemopen(text->data, text->length, "r") : NULL};
}

void line_close(Line *line) {
    if (line->file)
        fclose(line->file);
    free(line->buffer);
}

bool line_next(Line *line) {
    if (!line->file)
        return false;
    ssize_t length = getline(&line->buffer, &line->capacity, line->file);
    if (length <= 0)
        return false;
    bool has_nul = strlen(line->buffer) != (size_t)length;
    line->length = (size_t)length;
    line->has_line_end = line->buffer[length - 1] == '\n';
    while (length > 0 && (line->buffer[length - 1] == '\n' || line->buffer[length - 1] == '\r'))
        length--;
    line->buffer[length] = '\0';
    line->rest = has_nul ? NULL : line->buffer;
    return true;
}

const char *line_field(Line *line) {
    char *field = line->rest;
    if (!field)
        return "?";
    line->rest = strchr(field, '\t');
    if (line->rest)
        *line->rest++ = '\0';
    return field;
}

bool line_number(Line *line, uint64_t max, uint64_t *number) {
    return text_to_number(line_field(line), max, number);
}

bool line_optional_count(Line *line, int *count) {
    const char *field = line_field(line);
    uint64_t number = 0;
    *count = text_to_number(field, MOVES_MAX, &number) ? (int)number : UNKNOWN;
    return *count != UNKNOWN || strcmp(field, "-") == 0;
}

ReadResult line_header(Line *line, const char *start, int *version) {
    const char *header = line_field(line);
    uint64_t number = 0;
    if (strncmp(header, start, strlen(start)) != 0 ||
        !text_to_number(header + strlen(start), UINT64_MAX, &number) || number == 0)
        return READ_DAMAGED;
    if (number > FORMAT_VERSION)
        return READ_NEWER;
    *version = (int)number;
    return number < FORMAT_VERSION ? READ_OLDER : READ_OK;
}

bool line_ends_entry(Line *line) {
    return strcmp(line_field(line), ".") == 0 && !line->rest;
}

static bool line_signed(Line *line, uint64_t max, int64_t *number) {
    const char *field = line_field(line);
    uint64_t size = 0;
    bool is_negative = *field == '-';
    bool ok = text_to_number(is_negative ? field + 1 : field, max, &size);
    *number = is_negative ? -(int64_t)size : (int64_t)size;
    return ok;
}

bool line_time(Line *line, int64_t *time) {
    return line_signed(line, MILLISECONDS_MAX, time) && *time >= 0;
}

bool line_date(Line *line, int64_t *seconds) {
    return line_signed(line, LAST_SECOND_OF_9999, seconds);
}

bool line_moment(Line *line, int64_t *milliseconds) {
    return line_signed(line, 1000 * (LAST_SECOND_OF_9999 + 1) + 2 * MILLISECONDS_MAX, milliseconds);
}
