// Building strings, and the messages that modules return instead of printing.
//
// Errors are returned in one way throughout. A function that can fail returns false or NULL. If
#ifndef FIFTEEN_TEXT_H
#define FIFTEEN_TEXT_H

#include "fifteen/base/numbers.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

// A string that grows. Start from {0}.
typedef struct {
    char *data;
    size_t length;
    size_t capacity;
} Text;

void text_add(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_add_bytes(Text *text, const char *bytes, size_t count);
// In decimal, and much faster than text_add.
void text_add_number(Text *text, uint64_t number);
// Never NULL, and always terminated.
const char *text_string(const Text *text);
void text_free(Text *text);

// A line for a person to read. Anything too long for it is cut.
typedef struct {
    char text[320];
} Message;

#define NO_MESSAGE ((Message){""})

Message message(const char *format, ...) PRINTF_LIKE(1, 2);
// Adds an item, after the separator unless it is the first.
void message_append(Message *list, const char *separator, const char *item);
// Sets `error` and returns false, for `return fail(error, ...)`.
bool fail(Message *error, const char *format, ...) PRINTF_LIKE(2, 3);

// Input made safe to echo: cut to `limit` characters, with control characters escaped.
Message text_excerpt(const char *bytes, size_t count, int limit);
// The excerpt of a word or a file name, in double quotes.
Message text_quoted(const char *string);
// With its first letter in upper case.
Message text_capitalised(const char *string);
// "1 move", "2 moves".
Message text_count(size_t count, const char *noun);
// "rows, fringe or plain".
Message text_choices(const char *const names[], int count);

// Reads a string of decimal digits, and nothing else, of value at most `max`.
bool text_to_number(const char *string, uint64_t max, uint64_t *number);
// The index of `string` among `names`, or -1.
int text_find(const char *string, const char *const names[], int count);

#endif
