#include "typed_keys.h"

#include <ctype.h>
#include <string.h>

enum { ESCAPE = '\033' };

// A code is ESC, then [ or O, perhaps some numbers, and a last character that names the key.
// Returns where the line goes on.
static const char *spell_code(const char *code, Text *words) {
    static const char *const ARROWS[] = {"up", "down", "right", "left"};
    if (code[1] != '[' && code[1] != 'O')
        return code + 1;
    const char *last = code + 2 + strspn(code + 2, "0123456789;<");
    if (*last >= 'A' && *last <= 'D')
        text_add(words, " %s ", ARROWS[*last - 'A']);
    return *last ? last + 1 : last;
}

void typed_keys_spell(const char *line, Text *words) {
    text_add_bytes(words, "", 0);
    while (*line) {
        if (*line == ESCAPE) {
            line = spell_code(line, words);
            continue;
        }
        if (isspace((unsigned char)*line))
            text_add(words, " ");
        else if (!iscntrl((unsigned char)*line))
            text_add_bytes(words, line, 1);
        line++;
    }
}
