// Building strings, and the messages that modules return instead of printing.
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
// `bytes` may be NULL if there are none, as it is in an empty Text.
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
// The same, with nothing cut.
void text_add_escaped(Text *text, const char *string);
// The excerpt of a word or a file name, in double quotes.
Message text_quoted(const char *string);
// A longer excerpt, for a whole path.
Message text_path(const char *path);
// With its first letter in upper case.
Message text_capitalised(const char *string);
// These bytes in lower case.
Message text_lowered(const char *bytes, size_t count);
// Up to its first line end.
Message text_first_line(const Text *text);
// "1 move", "2 moves".
Message text_count(size_t count, const char *noun);
// "rows, fringe or plain".
Message text_choices(const char *const names[], int count);

// Reads a string of decimal digits, and nothing else, of value at most `max`.
bool text_to_number(const char *string, uint64_t max, uint64_t *number);
// The index of `string` among `names`, or -1.
int text_find(const char *string, const char *const names[], int count);

// Marks inside the program's sentences. A sentence can stress a word or name an action, and each
// front end shows that in its own way: an action may become a key, or a command to type.

typedef enum {
    MARKUP_PLAIN = 1,
    MARKUP_STRONG,
    MARKUP_QUIET,
    MARKUP_ACCENT,
    MARKUP_GOOD,
    MARKUP_BAD
} Markup;

#define STRONG(text) "\002" text "\001"
#define QUIET(text) "\003" text "\001"
#define ACCENT(text) "\004" text "\001"
#define GOOD(text) "\005" text "\001"
#define BAD(text) "\006" text "\001"
// The way to ask for the action of this name.
#define KEY(action) "\016" action "\017"

bool markup_is_style(char byte);

typedef Message (*KeyNamer)(const void *context, const char *action);

// Adds `marked` to `text`, with each KEY replaced by what `name_key` makes of it.
void markup_expand(const char *marked, KeyNamer name_key, const void *context, Text *text);
// Takes the marks of style out of a text.
void markup_strip(Text *text);

// Steps past a line and its end, which is LF, CR or both. Returns its length without the end.
size_t text_take_line(const char **at);

#endif
