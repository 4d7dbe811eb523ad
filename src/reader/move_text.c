#include "fifteen/reader/move_text.h"

#include "fifteen/base/unicode.h"

#include <ctype.h>
#include <string.h>

// DIRECTIONS if the character is no move.
static Direction direction_of(uint32_t character) {
    static const uint32_t SIGNS[][DIRECTIONS] = {
        {'U', 'L', 'R', 'D'},
        {'u', 'l', 'r', 'd'},
        {0x2191, 0x2190, 0x2192, 0x2193}, // thin arrows
        {0x21e7, 0x21e6, 0x21e8, 0x21e9}, // hollow arrows
        {0x2b06, 0x2b05, 0x27a1, 0x2b07}, // emoji arrows
    };
    for (int set = 0; set < COUNT_OF(SIGNS); set++)
        for (Direction direction = UP; direction < DIRECTIONS; direction++)
            if (SIGNS[set][direction] == character)
                return direction;
    return DIRECTIONS;
}

static bool is_separator(uint32_t character) {
    char plain = unicode_fold(character);
    return plain == FOLD_INVISIBLE || (plain && strchr(" \t\r\n,;\"'[]", plain));
}

static int read_count(const char **at, const char *end) {
    const char *next = *at;
    if (next < end && unicode_fold(utf8_next(&next, end)) == FOLD_INVISIBLE) // ends an emoji
        *at = next;
    if (*at == end || !isdigit((unsigned char)**at))
        return 1;
    int count = 0;
    while (*at < end && isdigit((unsigned char)**at))
        count = min_int(count * 10 + *(*at)++ - '0', MOVES_MAX);
    return count;
}

bool moves_read(const char *text, size_t length, Notation notation, Moves *moves, Message *error) {
    for (const char *at = text, *end = text + length; at < end;) {
        const char *start = at;
        uint32_t character = utf8_next(&at, end);
        Direction direction = direction_of(character);
        if (direction == DIRECTIONS && is_separator(character))
            continue;
        int count = read_count(&at, end);
        if (direction == DIRECTIONS || count < 1 || count >= SIDE_MAX)
            return fail(error,
                        "\"%s\" at move %d is not a move: use U, D, L or R, alone or with a "
                        "count from 1 to %d as in R3",
                        text_excerpt(start, (size_t)(at - start), 20).text, moves->count + 1,
                        SIDE_MAX - 1);
        while (count-- > 0)
            if (!moves_add(moves, notation_turn(notation, direction)))
                return fail(error, "there is no room for more than %d moves", moves->count);
    }
    return true;
}
