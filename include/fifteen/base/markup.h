// Marks inside the program's sentences. A sentence can stress a word or name an action, and each
// front end shows that in its own way: an action may become a key, or a command to type.
#ifndef FIFTEEN_MARKUP_H
#define FIFTEEN_MARKUP_H

#include "fifteen/base/text.h"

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

#endif
