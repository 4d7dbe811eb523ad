#include "fifteen/base/text.h"

#include "fifteen/base/memory.h"
#include "fifteen/base/unicode.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void make_room(Text *text, size_t more) {
    size_t needed = text->length + more + 1;
    if (needed > text->capacity) {
        text->capacity = 2 * needed;
        text->data = memory_resize(text->data, text->capacity, 1);
    }
}

void text_add(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t count = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    make_room(text, count);
    va_start(arguments, format);
    vsnprintf(text->data + text->length, count + 1, format, arguments);
    va_end(arguments);
    text->length += count;
}

void text_add_bytes(Text *text, const char *bytes, size_t count) {
    make_room(text, count);
    if (count > 0)
        memcpy(text->data + text->length, bytes, count);
    text->length += count;
    text->data[text->length] = '\0';
}

void text_add_number(Text *text, uint64_t number) {
    char digits[20];
    size_t first = sizeof digits;
    do {
        first--;
        digits[first] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    text_add_bytes(text, digits + first, sizeof digits - first);
}

const char *text_string(const Text *text) {
    return text->data ? text->data : "";
}

void text_free(Text *text) {
    free(text->data);
    *text = (Text){0};
}

Message message(const char *format, ...) {
    Message result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

void message_append(Message *list, const char *separator, const char *item) {
    *list = message("%s%s%s", list->text, *list->text ? separator : "", item);
}

bool fail(Message *error, const char *format, ...) {
    // The arguments may point into `error`, so it is written last.
    Message result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    *error = result;
    return false;
}

enum { ESCAPE_BYTES = 12 };

// Copies the next character, or an escape for it, and returns how many bytes it wrote.
static size_t write_escaped(const char **at, const char *end, char *bytes) {
    const char *start = *at;
    uint32_t character = utf8_next(at, end);
    bool is_control = character < ' ' || (character >= 0x7f && character < 0xa0);
    bool is_stray_byte = character >= 0x80 && *at - start == 1;
    if (is_control || is_stray_byte)
        return (size_t)snprintf(bytes, ESCAPE_BYTES, "\\x%02x", (unsigned)character);
    if (unicode_fold(character) == FOLD_INVISIBLE || character == 0x2028 || character == 0x2029)
        return (size_t)snprintf(bytes, ESCAPE_BYTES, "\\u%04x", (unsigned)character);
    memcpy(bytes, start, (size_t)(*at - start));
    return (size_t)(*at - start);
}

Message text_excerpt(const char *bytes, size_t count, int limit) {
    Message excerpt;
    size_t length = 0;
    const char *end = bytes + count;
    while (bytes < end && limit > 0 && length + (size_t)2 * ESCAPE_BYTES < sizeof excerpt.text) {
        size_t added = write_escaped(&bytes, end, excerpt.text + length);
        limit -= excerpt.text[length] == '\\' ? (int)added : 1;
        length += added;
    }
    snprintf(excerpt.text + length, sizeof excerpt.text - length, "%s", bytes < end ? "..." : "");
    return excerpt;
}

void text_add_escaped(Text *text, const char *string) {
    const char *end = string + strlen(string);
    while (string < end) {
        char bytes[ESCAPE_BYTES];
        size_t count = write_escaped(&string, end, bytes);
        text_add_bytes(text, bytes, count);
    }
}

Message text_quoted(const char *string) {
    return message("\"%s\"", text_excerpt(string, strlen(string), 60).text);
}

Message text_path(const char *path) {
    return text_excerpt(path, strlen(path), 160);
}

Message text_capitalised(const char *string) {
    Message result = message("%s", string);
    result.text[0] = (char)toupper((unsigned char)result.text[0]);
    return result;
}

Message text_lowered(const char *bytes, size_t count) {
    Message result = message("%.*s", (int)min_int64((int64_t)count, sizeof result.text), bytes);
    for (char *at = result.text; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return result;
}

Message text_first_line(const Text *text) {
    return message("%.*s", (int)strcspn(text_string(text), "\n"), text_string(text));
}

Message text_count(size_t count, const char *noun) {
    return message("%zu %s%s", count, noun, count == 1 ? "" : "s");
}

Message text_choices(const char *const names[], int count) {
    Message list = {""};
    for (int i = 0; i < count; i++)
        message_append(&list, i < count - 1 ? ", " : " or ", names[i]);
    return list;
}

bool text_to_number(const char *string, uint64_t max, uint64_t *number) {
    uint64_t value = 0;
    for (const char *at = string; *at; at++) {
        uint64_t digit = (uint64_t)(*at - '0');
        if (digit > 9 || digit > max || value > (max - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    *number = value;
    return *string != '\0';
}

int text_find(const char *string, const char *const names[], int count) {
    for (int i = 0; i < count; i++)
        if (strcmp(string, names[i]) == 0)
            return i;
    return -1;
}

bool markup_is_style(char byte) {
    return byte >= MARKUP_PLAIN && byte <= MARKUP_BAD;
}

void markup_expand(const char *marked, KeyNamer name_key, const void *context, Text *text) {
    while (*marked) {
        size_t length = strcspn(marked, "\016");
        text_add_bytes(text, marked, length);
        marked += length;
        if (!*marked)
            break;
        marked++;
        length = strcspn(marked, "\017");
        text_add(text, "%s", name_key(context, message("%.*s", (int)length, marked).text).text);
        marked += length;
        if (*marked)
            marked++;
    }
}

void markup_strip(Text *text) {
    size_t kept = 0;
    for (size_t at = 0; at < text->length; at++)
        if (!markup_is_style(text->data[at]))
            text->data[kept++] = text->data[at];
    text->length = kept;
    if (text->data)
        text->data[kept] = '\0';
}

size_t text_take_line(const char **at) {
    size_t length = strcspn(*at, "\r\n");
    *at += length;
    if (**at == '\r')
        *at += 1;
    if (**at == '\n')
        *at += 1;
    return length;
}
