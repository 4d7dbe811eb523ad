#include "fifteen/base/unicode.h"

#include "fifteen/base/numbers.h"

enum { LAST_CHARACTER = 0x10ffff };

bool unicode_is_character(uint32_t number) {
    bool is_surrogate = number >= 0xd800 && number <= 0xdfff;
    return number <= LAST_CHARACTER && !is_surrogate;
}

// Windows-1252 is Latin-1 but for a few marks, of which these turn up in layouts.
static uint32_t from_windows(uint8_t byte) {
    static const uint32_t MARKS[] = {0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014};
    return byte >= 0x91 && byte <= 0x97 ? MARKS[byte - 0x91] : byte;
}

bool utf8_is_continuation(char byte) {
    return ((uint8_t)byte & 0xc0) == 0x80;
}

uint32_t utf8_next(const char **at, const char *end) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    uint8_t first = (uint8_t)(*at)[0];
    const char *rest = ++*at;
    int more = (first >= 0xc0) + (first >= 0xe0) + (first >= 0xf0);
    if (more == 0 || first > 0xf4 || end - rest < more)
        return from_windows(first);
    uint32_t character = first & (0x3fU >> more);
    for (int i = 0; i < more; i++) {
        if (!utf8_is_continuation(rest[i]))
            return first;
        character = character << 6 | ((uint8_t)rest[i] & 0x3fU);
    }
    if (character < SMALLEST[more] || !unicode_is_character(character))
        return first;
    *at += more;
    return character;
}

size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX]) {
    static const uint8_t LEADS[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (int i = more; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3f));
    bytes[0] = (char)(LEADS[more] | character);
    return (size_t)more + 1;
}

char unicode_fold(uint32_t character) {
    // The first range that holds the character decides.
    static const struct {
        uint32_t first, last;
        char ascii;
    } FOLDS[] = {
        {0x00a0, 0x00a0, ' '},  {0x00a6, 0x00a6, '|'}, {0x00ad, 0x00ad, FOLD_INVISIBLE},
        {0x00b7, 0x00b7, '.'},  {0x00d7, 0x00d7, 'x'}, {0x061c, 0x061c, FOLD_INVISIBLE},
        {0x2000, 0x200a, ' '},  {0x2010, 0x2015, '-'}, {0x200b, 0x200f, FOLD_INVISIBLE},
        {0x2018, 0x201f, '"'},  {0x2022, 0x2022, '.'}, {0x202a, 0x202e, FOLD_INVISIBLE},
        {0x2028, 0x2029, '\n'}, {0x202f, 0x202f, ' '}, {0x2060, 0x2069, FOLD_INVISIBLE},
        {0x205f, 0x205f, ' '},  {0x2212, 0x2212, '-'}, {0xfe00, 0xfe0f, FOLD_INVISIBLE},
        {0x2502, 0x2503, '|'},  {0x2551, 0x2551, '|'}, {0xfeff, 0xfeff, FOLD_INVISIBLE},
        {0x2500, 0x259f, ' '},  {0x25a0, 0x25a1, '_'}, {0x2423, 0x2423, '_'},
        {0x2b1b, 0x2b1c, '_'},  {0x3000, 0x3000, ' '}, {0x3001, 0x3001, ','},
        {0x2190, 0x2193, ' '},
    };
    if (character >= 0xff01 && character <= 0xff5e) // the full-width copy of ASCII
        character -= 0xff01 - '!';
    if (character < 0x80)
        return (char)character;
    for (int i = 0; i < COUNT_OF(FOLDS); i++)
        if (character >= FOLDS[i].first && character <= FOLDS[i].last)
            return FOLDS[i].ascii;
    return FOLD_LETTER;
}
