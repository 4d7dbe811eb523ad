#include "move_word.h"

#include "fifteen/base/unicode.h"
#include "fifteen/board/moves.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

// These may stand between the moves of a word.
static const char JOINTS[] = " ,-.";

Direction move_of_arrow(uint32_t character) {
    static const uint32_t ARROWS[][DIRECTIONS] = {
        {0x2191, 0x2190, 0x2192, 0x2193}, // thin arrows
        {0x21e7, 0x21e6, 0x21e8, 0x21e9}, // hollow arrows
        {0xffea, 0xffe9, 0xffeb, 0xffec}, // half-width arrows
        {0x2b06, 0x2b05, 0x27a1, 0x2b07}, // emoji
    };
    for (int set = 0; set < COUNT_OF(ARROWS); set++)
        for (Direction direction = UP; direction < DIRECTIONS; direction++)
            if (ARROWS[set][direction] == character)
                return direction;
    return DIRECTIONS;
}

// Reads a name, a letter or an arrow. DIRECTIONS if none comes next.
static Direction take_direction(const char **at, const char *end) {
    for (Direction direction = UP; direction < DIRECTIONS; direction++) {
        const char *name = direction_name(direction);
        if (tolower((unsigned char)**at) != *name)
            continue;
        size_t length = strlen(name);
        bool is_name = (size_t)(end - *at) >= length && strncasecmp(*at, name, length) == 0;
        *at += is_name ? length : 1;
        return direction;
    }
    return move_of_arrow(utf8_next(at, end));
}

// UNKNOWN if no digit comes next.
static int take_number(const char **at, const char *end) {
    int number = UNKNOWN;
    while (*at < end && isdigit((unsigned char)**at)) {
        number = min_int(max_int(number, 0) * 10 + **at - '0', MOVES_MAX);
        *at += 1;
    }
    return number;
}

// Digits after a direction count it, unless it has a number in front: those of 7D5R are all tiles.
bool move_word_next(const char **at, const char *end, WrittenMove *move) {
    const char *next = *at;
    move->number = take_number(&next, end);
    if (next == end)
        return false;
    move->direction = take_direction(&next, end);
    move->times = move->number == UNKNOWN ? take_number(&next, end) : 1;
    if (move->times == UNKNOWN)
        move->times = 1;
    if (move->direction == DIRECTIONS || move->times < 1 || move->times >= SIDE_MAX)
        return false;
    while (next < end && strchr(JOINTS, *next))
        next++;
    *at = next;
    return true;
}

int move_word_count(const char *word, const char *end) {
    int count = 0;
    WrittenMove move;
    while (move_word_next(&word, end, &move))
        count += move.times;
    return word == end ? count : 0;
}

bool move_word_is_near(const char *word, const char *end) {
    int moves = 0;
    int others = 0;
    while (word < end) {
        uint32_t character = utf8_next(&word, end);
        bool is_letter = character < 0x80 && strchr("udlrUDLR", (int)character);
        if (is_letter || move_of_arrow(character) != DIRECTIONS)
            moves++;
        else if (character >= 0x80 || isalpha((int)character))
            others++;
    }
    return moves > 0 && moves >= 2 * others;
}
