#include "fifteen/reader/move_text.h"

#include "fifteen/base/unicode.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

// DIRECTIONS if the character is no move.
static Direction direction_of(uint32_t character) {
    static const uint32_t SIGNS[][DIRECTIONS] = {
        {'U', 'L', 'R', 'D'},
        {'u', 'l', 'r', 'd'},
        {0x2191, 0x2190, 0x2192, 0x2193}, // thin arrows
        {0x21e7, 0x21e6, 0x21e8, 0x21e9}, // hollow arrows
        {0xffea, 0xffe9, 0xffeb, 0xffec}, // half-width arrows
        {0x2b06, 0x2b05, 0x27a1, 0x2b07}, // emoji arrows
    };
    for (int set = 0; set < COUNT_OF(SIGNS); set++)
        for (Direction direction = UP; direction < DIRECTIONS; direction++)
            if (SIGNS[set][direction] == character)
                return direction;
    return DIRECTIONS;
}

// If a direction's name starts here, steps `*after` past it. DIRECTIONS if none does.
static Direction word_at(const char *start, const char *end, const char **after) {
    for (Direction direction = UP; end - start > 1 && direction < DIRECTIONS; direction++) {
        const char *name = direction_name(direction);
        if (tolower((unsigned char)start[1]) == name[1] && (size_t)(end - start) >= strlen(name) &&
            strncasecmp(start, name, strlen(name)) == 0) {
            *after = start + strlen(name);
            return direction;
        }
    }
    return DIRECTIONS;
}

static bool is_separator(uint32_t character) {
    char folded = unicode_fold(character);
    return folded == FOLD_INVISIBLE || (folded && strchr(" \t\r\n,;\"'[](){}.->", folded));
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
        Direction direction = word_at(start, end, &at);
        if (direction == DIRECTIONS)
            direction = direction_of(character);
        if (direction == DIRECTIONS && is_separator(character))
            continue;
        int count = read_count(&at, end);
        if (direction == DIRECTIONS || count < 1 || count >= SIDE_MAX)
            return fail(
                error,
                "\"%s\" at move %d is not a move: use U, D, L or R, or the words, alone or with a "
                "count from 1 to %d as in R3",
                text_excerpt(start, (size_t)(at - start), 20).text, moves->count + 1, SIDE_MAX - 1);
        if (moves->count + count > MOVES_MAX)
            return fail(error, "there is no room for more than %d moves", MOVES_MAX);
        while (count-- > 0)
            moves_add(moves, notation_turn(notation, direction));
    }
    return true;
}

static const char *skip_separators(const char *at, const char *end) {
    for (const char *next = at; at < end; at = next) {
        uint32_t character = utf8_next(&next, end);
        if (!is_separator(character) || direction_of(character) != DIRECTIONS)
            break;
    }
    return at;
}

// Steps past the number and what separates it from the next. UNKNOWN if there is none here.
static int read_number(const char **at, const char *end) {
    if (*at == end || !isdigit((unsigned char)**at))
        return UNKNOWN;
    int number = 0;
    while (*at < end && isdigit((unsigned char)**at))
        number = min_int(number * 10 + *(*at)++ - '0', MOVES_MAX + 1);
    *at = skip_separators(*at, end);
    return number;
}

static bool read_tiles(const char *at, const char *end, Board board, Moves *moves, Message *error) {
    while (at < end) {
        const char *start = at;
        int tile = read_number(&at, end);
        Direction move = UP;
        while (move < DIRECTIONS && (tile == BLANK || board_next_tile(&board, move) != tile))
            move++;
        if (tile == UNKNOWN)
            return fail(error, "\"%s\" at move %d is not a tile's number",
                        text_excerpt(start, (size_t)(end - start), 12).text, moves->count + 1);
        if (move == DIRECTIONS)
            return fail(error,
                        "move %d (tile %d) is impossible: that tile is not next to the blank",
                        moves->count + 1, tile);
        if (moves->count == MOVES_MAX)
            return fail(error, "there is no room for more than %d moves", MOVES_MAX);
        moves_add(moves, move);
        board_move(&board, move);
    }
    return true;
}

static bool leads_to(const Moves *moves, Board board, const Board *goal) {
    moves_play(moves, moves->count, &board);
    return board_equal(&board, goal);
}

// `solve` may print stages, steps or boards under its answer, so a first line that is a whole
// answer stands alone.
static bool read_with_length(const char *at, const char *end, Notation notation, const Board *board,
                             Moves *moves, Message *error) {
    const char *line_end = memchr(at, '\n', (size_t)(end - at));
    if (line_end && !memchr(line_end, ':', (size_t)(end - line_end)) &&
        !memchr(line_end, '/', (size_t)(end - line_end)))
        line_end = NULL;
    end = line_end ? line_end : end;
    int length = read_number(&at, end);
    bool are_tiles = at < end && isdigit((unsigned char)*at);
    if (!(are_tiles ? read_tiles(at, end, *board, moves, error)
                    : moves_read(at, (size_t)(end - at), notation, moves, error)))
        return false;
    return moves->count == length ||
           fail(error, "the moves start with the length %d, but there %s", length,
                moves->count == 1 ? "is 1" : message("are %d", moves->count).text);
}

// A list of numbers may be all tiles, or a length and then tiles. At most one reaches the goal.
static AnswerResult read_numbers(const char *start, const char *end, const Board *board,
                                 const Board *goal, Moves *moves, Message *error) {
    Moves counted = {0};
    Message other_error;
    bool are_all_tiles = read_tiles(start, end, *board, moves, error);
    bool has_length = read_with_length(start, end, NOTATION_BLANK, board, &counted, &other_error);
    bool is_in_doubt = are_all_tiles && has_length && !leads_to(moves, *board, goal) &&
                       !leads_to(&counted, *board, goal);
    if (has_length && !(are_all_tiles && leads_to(moves, *board, goal))) {
        Moves unused = *moves;
        *moves = counted;
        counted = unused;
    }
    moves_free(&counted);
    if (is_in_doubt) {
        fail(error, "the first number could be a tile or the length: give the moves as letters");
        return ANSWER_UNREADABLE;
    }
    if (are_all_tiles || has_length)
        return ANSWER_READ;
    while (read_number(&start, end) != UNKNOWN)
        continue;
    return start == end ? ANSWER_IMPOSSIBLE : ANSWER_UNREADABLE;
}

AnswerResult moves_read_answer(const char *text, size_t length, Notation notation,
                               const Board *board, const Board *goal, Moves *moves,
                               Message *error) {
    const char *end = text + length;
    const char *start = skip_separators(text, end);
    const char *second = start;
    bool has_number = read_number(&second, end) != UNKNOWN;
    if (has_number && (second == end || isdigit((unsigned char)*second)))
        return read_numbers(start, end, board, goal, moves, error);
    if (!(has_number ? read_with_length(start, end, notation, board, moves, error)
                     : moves_read(text, length, notation, moves, error)))
        return ANSWER_UNREADABLE;
    Board played = *board;
    return moves_apply(moves, notation, &played, error) ? ANSWER_READ : ANSWER_IMPOSSIBLE;
}
