#include "fields.h"

#include <stdio.h>
#include <string.h>

bool fields_next_line(Fields *fields) {
    ssize_t length = getline(&fields->buffer, &fields->capacity, fields->file);
    if (length <= 0)
        return false;
    bool has_nul = strlen(fields->buffer) != (size_t)length;
    fields->length = (size_t)length;
    fields->has_line_end = fields->buffer[length - 1] == '\n';
    while (length > 0 && (fields->buffer[length - 1] == '\n' || fields->buffer[length - 1] == '\r'))
        fields->buffer[--length] = '\0';
    fields->rest = has_nul ? NULL : fields->buffer;
    return true;
}

const char *fields_next(Fields *fields) {
    char *field = fields->rest;
    if (!field)
        return "?";
    fields->rest = strchr(field, '\t');
    if (fields->rest)
        *fields->rest++ = '\0';
    return field;
}

bool fields_number(Fields *fields, uint64_t max, uint64_t *number) {
    return text_to_number(fields_next(fields), max, number);
}

bool fields_optional_count(Fields *fields, int *count) {
    const char *field = fields_next(fields);
    uint64_t number = 0;
    *count = text_to_number(field, MOVES_MAX, &number) ? (int)number : UNKNOWN;
    return *count != UNKNOWN || strcmp(field, "-") == 0;
}

ReadResult fields_header(Fields *fields, const char *start, int *version) {
    const char *header = fields_next(fields);
    uint64_t number = 0;
    if (strncmp(header, start, strlen(start)) != 0 ||
        !text_to_number(header + strlen(start), UINT64_MAX, &number) || number == 0)
        return READ_DAMAGED;
    if (number > FORMAT_VERSION)
        return READ_NEWER;
    *version = (int)number;
    return READ_OK;
}
