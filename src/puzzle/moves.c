#include "fifteen/puzzle/moves.h"

#include "fifteen/base/unicode.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const char *const NOTATION_NAMES[NOTATIONS] = {"blank", "tile"};
static const char LETTERS[DIRECTIONS] = {'U', 'L', 'R', 'D'};

bool moves_add(Moves *moves, Direction direction) {
    if (moves->count == moves->capacity) {
        int capacity = min_int(2 * moves->capacity + 64, MOVES_MAX);
        uint8_t *steps = capacity > moves->count ? realloc(moves->steps, (size_t)capacity) : NULL;
        if (!steps)
            return false;
        moves->steps = steps;
        moves->capacity = capacity;
    }
    moves->steps[moves->count++] = (uint8_t)direction;
    return true;
}

bool moves_append(Moves *moves, const Moves *more) {
    for (int i = 0; i < more->count; i++)
        if (!moves_add(moves, more->steps[i]))
            return false;
    return true;
}

void moves_free(Moves *moves) {
    free(moves->steps);
    *moves = (Moves){0};
}

static int play_turned(const Moves *moves, int count, Notation turn, Board *board) {
    int played = 0;
    while (played < min_int(count, moves->count) &&
           board_move(board, notation_turn(turn, moves->steps[played])))
        played++;
    return played;
}

int moves_play(const Moves *moves, int count, Board *board) {
    return play_turned(moves, count, NOTATION_BLANK, board);
}

Direction notation_turn(Notation notation, Direction direction) {
    return notation == NOTATION_TILE ? direction_opposite(direction) : direction;
}

const char *direction_name(Direction direction) {
    static const char *const NAMES[DIRECTIONS] = {"up", "left", "right", "down"};
    return NAMES[direction];
}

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

void moves_write(const Moves *moves, Notation notation, Text *text) {
    for (int i = 0; i < moves->count; i++)
        text_add_bytes(text, &LETTERS[notation_turn(notation, moves->steps[i])], 1);
}

bool moves_apply(const Moves *moves, Notation notation, Board *board, Message *error) {
    static const char *const WALLS[DIRECTIONS] = {"top", "left", "right", "bottom"};
    Board result = *board;
    int played = moves_play(moves, moves->count, &result);
    if (played == moves->count) {
        *board = result;
        return true;
    }
    Direction blocked = moves->steps[played];
    fail(error, "move %d (%c) is impossible: the blank is at the %s edge", played + 1,
         LETTERS[notation_turn(notation, blocked)], WALLS[blocked]);
    result = *board;
    if (play_turned(moves, moves->count, NOTATION_TILE, &result) < moves->count)
        return false;
    const char *other = NOTATION_NAMES[notation == NOTATION_TILE ? NOTATION_BLANK : NOTATION_TILE];
    return fail(error, "%s; all the moves are possible in %s notation: try --notation %s",
                error->text, other, other);
}
