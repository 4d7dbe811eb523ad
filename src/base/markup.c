#include "fifteen/base/markup.h"

#include <string.h>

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
        length = strcspn(++marked, "\017");
        text_add(text, "%s", name_key(context, message("%.*s", (int)length, marked).text).text);
        marked += length + (marked[length] != '\0');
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
