#include "fifteen/base/unicode.h"

#include "fifteen/base/numbers.h"

enum { LAST_CHARACTER = 0x10ffff };

static bool is_character(uint32_t number) {
    bool is_surrogate = number >= 0xd800 && number <= 0xdfff;
    return number <= LAST_CHARACTER && !is_surrogate;
}

bool utf8_is_continuation(char byte) {
    return ((uint8_t)byte & 0xc0) == 0x80;
}

static int continuation_bytes_after(uint8_t first) {
    if (first >= 0xf0)
        return 3;
    if (first >= 0xe0)
        return 2;
    return first >= 0xc0 ? 1 : 0;
}

uint32_t utf8_next(const char **at, const char *end) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    uint8_t first = (uint8_t)(*at)[0];
    *at += 1;
    const char *rest = *at;
    int more = continuation_bytes_after(first);
    if (more == 0 || first > 0xf4 || end - rest < more)
        return first;
    uint32_t character = first & (0x3fU >> more);
    for (int i = 0; i < more; i++) {
        if (!utf8_is_continuation(rest[i]))
            return first;
        character = character << 6 | ((uint8_t)rest[i] & 0x3fU);
    }
    if (character < SMALLEST[more] || !is_character(character))
        return first;
    *at += more;
    return character;
}

char unicode_fold(uint32_t character) {
    // The first range that holds the character decides.
    static const struct {
        uint32_t first, last;
        char ascii;
    } FOLDS[] = {
        {0x00a0, 0x00a0, ' '},
        {0x00a6, 0x00a6, '|'},
        {0x00ad, 0x00ad, FOLD_INVISIBLE},
        {0x00b7, 0x00b7, '.'},
        {0x00d7, 0x00d7, 'x'},
        {0x061c, 0x061c, FOLD_INVISIBLE},
        {0x2000, 0x200a, ' '},
        {0x2010, 0x2015, '-'},
        {0x200b, 0x200f, FOLD_INVISIBLE},
        {0x2018, 0x201f, '"'},
        {0x2022, 0x2022, '.'},
        {0x202a, 0x202e, FOLD_INVISIBLE},
        {0x2028, 0x2029, '\n'},
        {0x202f, 0x202f, ' '},
        {0x2060, 0x2069, FOLD_INVISIBLE},
        {0x205f, 0x205f, ' '},
        {0x2212, 0x2212, '-'},
        {0xfe00, 0xfe0f, FOLD_INVISIBLE},
        {0x2502, 0x2503, '|'},
        {0x2551, 0x2551, '|'},
        {0xfeff, 0xfeff, FOLD_INVISIBLE},
        {0x2500, 0x259f, ' '},
        {0x25a0, 0x25a1, '_'},
        {0x2423, 0x2423, '_'},
        {0x2b1b, 0x2b1c, '_'},
        {0x3000, 0x3000, ' '},
        {0x3001, 0x3001, ','},
        {0x2192, 0x2192, FOLD_ARROW},
        {0x2190, 0x2193, ' '},
        {0x21d2, 0x21d2, FOLD_ARROW},
        {0x27f6, 0x27f6, FOLD_ARROW},
        // The stray bytes that are quotes, a bullet and dashes in Windows-1252.
        {0x0091, 0x0094, '"'},
        {0x0095, 0x0095, '.'},
        {0x0096, 0x0097, '-'},
    };
    // This range is a full-width copy of ASCII.
    if (character >= 0xff01 && character <= 0xff5e)
        character -= 0xff01 - '!';
    if (character < 0x80)
        return (char)character;
    for (int i = 0; i < COUNT_OF(FOLDS); i++)
        if (character >= FOLDS[i].first && character <= FOLDS[i].last)
            return FOLDS[i].ascii;
    return FOLD_LETTER;
}

int utf8_count(const char *at, const char *end) {
    int count = 0;
    for (; at < end; count++)
        utf8_next(&at, end);
    return count;
}
