#include "fifteen/reader/move_text.h"

#include "cells.h"

#include "fifteen/base/unicode.h"

#include <ctype.h>
#include <stdlib.h>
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

// An answer is first cut into items, which are directions and numbers. A number may be a length, a
// tile or an index, so each of those readings is then tried on the board.

typedef struct {
    int value; // a Direction, or the number
    bool is_number;
    bool is_index;     // a number with a point, a bracket or a colon after it, as in "1. Left"
    uint8_t times;     // of a direction: the 3 in R3
    bool is_arrow;     // that points right, and so may only lead from one move to the next
    bool touches_move; // a number with a letter straight after it, as in 7D
} Item;

typedef struct {
    Item *items;
    int count;
    int capacity;
    int numbers;
    int moves;
} Items;

static int read_number(const char **at, const char *end) {
    int number = 0;
    while (*at < end && isdigit((unsigned char)**at))
        number = min_int(number * 10 + *(*at)++ - '0', MOVES_MAX + 1);
    return number;
}

// The count after a move. In "7D5D2R", which starts with a number, the numbers are tiles instead.
static int read_times(const char **at, const char *end, const Items *items) {
    const char *next = *at;
    if (next < end && unicode_fold(utf8_next(&next, end)) == FOLD_INVISIBLE) // ends an emoji
        *at = next;
    bool follows_tile = items->count > 0 && items->items[items->count - 1].touches_move;
    return *at < end && isdigit((unsigned char)**at) && !follows_tile ? read_number(at, end) : 1;
}

static bool refuse(const char *start, const char *end, const Items *items, Message *error) {
    return fail(error,
                "\"%s\" at move %d is not a move: use U, D, L or R, or the words, alone or with a "
                "count from 1 to %d as in R3",
                text_excerpt(start, (size_t)(end - start), 20).text, items->moves + 1,
                SIDE_MAX - 1);
}

static void add_number(const char **at, const char *end, Items *items) {
    Item item = {read_number(at, end), .is_number = true};
    item.is_index = *at < end && **at && strchr(".):", **at);
    item.touches_move = *at < end && direction_of((uint8_t) * *at) != DIRECTIONS;
    items->numbers++;
    APPEND(items->items, items->count, items->capacity, item);
}

// A quote may close one that is open, as in 'R'. Otherwise R' is a cuber's mark for a reversed
// move, which means nothing here and must not be dropped.
static bool cut_items(const char *at, const char *end, Items *items, Message *error) {
    const char *last_move = NULL;
    for (bool is_quoted = false; at < end;) {
        const char *start = at;
        uint32_t character = utf8_next(&at, end);
        char ascii = unicode_fold(character);
        Direction direction = word_at(start, end, &at);
        direction = direction == DIRECTIONS ? direction_of(character) : direction;
        Item item = {(int)direction, .times = 1,
                     .is_arrow = direction == RIGHT && character >= 0x80};
        if (ascii == '\'' || ascii == '"') {
            if (last_move && !is_quoted)
                return refuse(last_move, at, &(Items){.moves = items->moves - 1}, error);
            is_quoted = !is_quoted;
        } else if (direction != DIRECTIONS) {
            int times = read_times(&at, end, items);
            if (times < 1 || times >= SIDE_MAX)
                return refuse(start, at, items, error);
            item.times = (uint8_t)times;
            items->moves += times;
            APPEND(items->items, items->count, items->capacity, item);
        } else if (character >= '0' && character <= '9') {
            at = start;
            add_number(&at, end, items);
        } else if (ascii && ascii != FOLD_INVISIBLE && ascii != FOLD_ARROW &&
                   !strchr(" \t\r\n,;:[](){}.->=", ascii)) {
            return refuse(start, at, items, error);
        }
        last_move = direction != DIRECTIONS ? start : NULL;
        if (max_int(items->moves, items->numbers - 1) > MOVES_MAX)
            return fail(error, "there is no room for more than %d moves", MOVES_MAX);
    }
    return true;
}

// In "R → R" the arrow only leads from one move to the next. It is a move only in a text that has
// arrows of other kinds, or nothing else. Anything between those two is in doubt.
static bool drop_separator_arrows(Items *items, bool has_other_arrows, Message *error) {
    int arrows = 0;
    for (int i = 0; i < items->count; i++)
        arrows += items->items[i].is_arrow;
    if (arrows == 0 || has_other_arrows ||
        (arrows == items->count - items->numbers && items->numbers <= 1))
        return true;
    int kept = 0;
    for (int i = 0; i < items->count; i++) {
        Item item = items->items[i];
        if (item.is_arrow &&
            (kept == 0 || i + 1 == items->count || items->items[i + 1].is_arrow || item.times > 1))
            return fail(error,
                        "the arrow after move %d could be a move, or only lead to the next: write "
                        "R for a move",
                        kept);
        if (!item.is_arrow)
            items->items[kept++] = item;
    }
    items->count = kept;
    items->moves -= arrows;
    return true;
}

static bool items_read(const char *text, const char *end, Items *items, Message *error) {
    *items = (Items){.items = memory_allocate(1, sizeof(Item)), .capacity = 1};
    bool has_other_arrows = false;
    for (const char *at = text; at < end && !has_other_arrows;) {
        uint32_t character = utf8_next(&at, end);
        has_other_arrows = character >= 0x80 && direction_of(character) != DIRECTIONS &&
                           direction_of(character) != RIGHT;
    }
    return cut_items(text, end, items, error) &&
           drop_separator_arrows(items, has_other_arrows, error);
}

static void add_directions(const Items *items, Notation notation, Moves *moves) {
    for (const Item *item = items->items; item < items->items + items->count; item++)
        for (int times = item->is_number ? 0 : item->times; times > 0; times--)
            moves_add(moves, notation_turn(notation, (Direction)item->value));
}

bool moves_read(const char *text, size_t length, Notation notation, Moves *moves, Message *error) {
    Items items = {0};
    bool ok =
        items_read(text, text + length, &items, error) &&
        (items.numbers == 0 || fail(error, "a number can only count the move before it, as in R3"));
    if (ok)
        add_directions(&items, notation, moves);
    free(items.items);
    return ok;
}

bool text_is_moves(const char *text, size_t length) {
    Moves moves = {0};
    bool ok = moves_read(text, length, NOTATION_BLANK, &moves, &NO_MESSAGE) && moves.count > 0;
    moves_free(&moves);
    return ok;
}

// One way to read the items.
typedef struct {
    const Items *items;
    Notation notation;
    Board board; // which the moves are played on
    Moves moves;
    Message error;
} Reading;

static AnswerResult slide_tile(Reading *reading, int tile) {
    for (Direction move = UP; move < DIRECTIONS && tile != BLANK; move++)
        if (board_next_tile(&reading->board, move) == tile) {
            moves_add(&reading->moves, move);
            board_move(&reading->board, move);
            return ANSWER_READ;
        }
    fail(&reading->error, "move %d (tile %d) is impossible: that tile is not next to the blank",
         reading->moves.count + 1, tile);
    return ANSWER_IMPOSSIBLE;
}

// Each of these returns ANSWER_UNREADABLE, with no error, for items of another form.

// Directions, perhaps after their length, or each line of them after its index.
static AnswerResult as_directions(Reading *reading) {
    const Items *items = reading->items;
    bool has_length = items->numbers == 1 && items->items->is_number && !items->items->is_index &&
                      items->moves > 0;
    for (int i = 0, index = 0, moves = 0; i < items->count && !has_length;
         moves += items->items[i++].times)
        if (items->items[i].is_number &&
            items->items[i].value != ++index - (items->items->value == 0) &&
            items->items[i].value != moves + 1)
            return ANSWER_UNREADABLE;
    if (items->moves == 0 && items->numbers > 0)
        return ANSWER_UNREADABLE;
    if (has_length && items->items->value != items->moves) {
        fail(&reading->error, "the moves start with the length %d, but there %s",
             items->items->value,
             items->moves == 1 ? "is 1" : message("are %d", items->moves).text);
        return ANSWER_UNREADABLE;
    }
    add_directions(items, reading->notation, &reading->moves);
    return moves_apply(&reading->moves, reading->notation, &reading->board, &reading->error)
               ? ANSWER_READ
               : ANSWER_IMPOSSIBLE;
}

// Tiles, as in "15 11", each perhaps with its index or its direction, as in "1. 15 D". The
// directions must all be the tiles' own, or all the blank's.
static AnswerResult as_tiles_from(Reading *reading, int first) {
    const Item *end = reading->items->items + reading->items->count;
    AnswerResult result = ANSWER_READ;
    int ways[2] = {0, 0};
    for (const Item *item = reading->items->items + first; item < end; item++) {
        bool is_index = item->is_number && item->is_index && item + 1 < end && item[1].is_number &&
                        item->value == reading->moves.count + 1;
        if (is_index || result != ANSWER_READ)
            continue;
        if (!item->is_number)
            return ANSWER_UNREADABLE;
        result = slide_tile(reading, item->value);
        if (result == ANSWER_READ && item + 1 < end && !item[1].is_number) {
            Direction move = reading->moves.steps[reading->moves.count - 1];
            ways[0] += (++item)->value != (int)direction_opposite(move) || item->times > 1;
            ways[1] += item->value != (int)move || item->times > 1;
        }
        if (ways[0] > 0 && ways[1] > 0) {
            fail(&reading->error, "move %d (tile %d) is impossible: that tile cannot slide %s",
                 reading->moves.count, item[-1].value, direction_name((Direction)item->value));
            result = ANSWER_IMPOSSIBLE;
        }
    }
    return result;
}

static AnswerResult as_tiles(Reading *reading) {
    return reading->items->numbers > 0 &&
                   reading->items->numbers >= reading->items->count - reading->items->numbers
               ? as_tiles_from(reading, 0)
               : ANSWER_UNREADABLE;
}

static AnswerResult as_length_and_tiles(Reading *reading) {
    const Items *items = reading->items;
    return items->numbers > 0 && items->moves == 0 && items->items->value == items->count - 1
               ? as_tiles_from(reading, 1)
               : ANSWER_UNREADABLE;
}

// A reading that reaches the goal wins, and then one that can be played. If two can be played and
// neither reaches the goal, there is no telling which was meant.
static AnswerResult choose_reading(const Items *items, Notation notation, const Board *board,
                                   const Board *goal, Moves *moves, Message *error) {
    static AnswerResult (*const READERS[])(Reading *) = {as_directions, as_tiles,
                                                         as_length_and_tiles};
    enum { REACHES_GOAL = -1 };
    int best = ANSWER_UNREADABLE + 1;
    bool is_in_doubt = false;
    fail(error, "a number here is no length, tile or index; a count goes after its move, as in R3");
    for (int i = 0; i < COUNT_OF(READERS); i++) {
        Reading reading = {.items = items, .notation = notation, .board = *board};
        int rank = (int)READERS[i](&reading);
        rank = rank == ANSWER_READ && board_equal(&reading.board, goal) ? REACHES_GOAL : rank;
        is_in_doubt |= rank == ANSWER_READ && best == ANSWER_READ && items->moves == 0;
        if (rank < best) {
            best = rank;
            *error = *reading.error.text ? reading.error : *error;
            moves->count = 0;
            moves_append(moves, &reading.moves);
        }
        moves_free(&reading.moves);
    }
    if (is_in_doubt && best != REACHES_GOAL) {
        fail(error, "the first number could be a tile or the length: give the moves as letters");
        return ANSWER_UNREADABLE;
    }
    return best == REACHES_GOAL ? ANSWER_READ : (AnswerResult)best;
}

// Sets `board` from as many cells, if they are each tile once.
static bool board_from(const Token *cells, Board *board) {
    bool is_taken[CELLS_MAX] = {false};
    for (int i = 0; i < size_cells(board->size); i++) {
        int tile = token_has_digits(&cells[i]) ? cells[i].value : BLANK;
        if (tile < 0 || tile >= size_cells(board->size) || is_taken[tile])
            return false;
        is_taken[tile] = true;
        board->tiles[i] = (uint8_t)tile;
        board->blank = tile == BLANK ? i : board->blank;
    }
    return true;
}

// The board after each move, perhaps from the start on. A number alone, as in "Step 2", is no cell.
static AnswerResult as_boards(const char *text, size_t length, Reading *reading) {
    enum { BYTES_MAX = 1 << 20 };
    Tokens tokens = lexer_read(text, length <= BYTES_MAX ? length : 0);
    Tokens all = cells_of(&tokens, VIEW_USUAL);
    Tokens cells = {0};
    Run run;
    for (int at = 0; run_next(&all, BREAK_LINE, &at, &run);) {
        run = run.follows_words ? run : run_widened(run);
        for (int i = 0; i < run.count && run.count > 1; i++)
            tokens_add(&cells, run.cells[i]);
    }
    Board next = {.size = reading->board.size};
    int count = size_cells(next.size);
    AnswerResult result =
        cells.count > 0 && cells.count % count == 0 ? ANSWER_READ : ANSWER_UNREADABLE;
    for (int first = 0; first < cells.count && result == ANSWER_READ; first += count) {
        if (!board_from(cells.items + first, &next)) {
            result = ANSWER_UNREADABLE;
        } else if ((first > 0 || !board_equal(&next, &reading->board)) &&
                   (slide_tile(reading, reading->board.tiles[next.blank]) != ANSWER_READ ||
                    !board_equal(&reading->board, &next))) {
            fail(&reading->error,
                 "board %d is impossible: no one move leads to it from the one before",
                 first / count + 1);
            result = ANSWER_IMPOSSIBLE;
        }
    }
    free(cells.items);
    free(all.items);
    free(tokens.items);
    return result;
}

// A label is words that are not moves, and a colon or an =, as in "My answer:" or "Step 2:".
static const char *after_label(const char *line, const char *end) {
    const char *colon = line;
    while (colon < end && *colon != ':' && *colon != '=')
        colon++;
    Items items = {0};
    Message error;
    bool is_label = colon < end && !cut_items(line, colon, &items, &error);
    free(items.items);
    return is_label ? colon + 1 : line;
}

// How many bytes from here are a word that only goes with moves, or a remark such as "(4 moves)".
static size_t filler_length(const char *at, const char *end) {
    static const char *const WORDS[] = {"slide", "move", "tile", "then", "and"};
    const char *word = at;
    while (word < end && *at == '(' &&
           (word == at || *word == ' ' || isdigit((unsigned char)*word)))
        word++;
    const char *close = word > at + 1 && word < end && strchr("mMsS", *word)
                            ? memchr(word, ')', (size_t)min_int64(end - word, 8))
                            : NULL;
    for (int i = 0; i < COUNT_OF(WORDS) && !close && strchr("sSmMtTaA", *at); i++)
        if ((size_t)(end - at) > strlen(WORDS[i]) &&
            strncasecmp(at, WORDS[i], strlen(WORDS[i])) == 0 && at[strlen(WORDS[i])] == ' ')
            return strlen(WORDS[i]);
    return close ? (size_t)(close + 1 - at) : 0;
}

// Copies the text without its labels, and without the words that only go with moves, as in "slide
// 15 up (1 move)". `solve` may print stages under its answer, so a first line that starts with the
// length stands alone.
static Text bare_answer(const char *text, size_t length) {
    Text bare = {0};
    for (const char *line = text, *end; line < text + length; line = end + 1) {
        end = memchr(line, '\n', (size_t)(text + length - line));
        end = end ? end : text + length;
        const char *at = after_label(line, end);
        bool has_more = at > line || memchr(line, '/', (size_t)(end - line));
        if (has_more && line > text && isdigit((unsigned char)*text) &&
            text[strspn(text, "0123456789")] <= ' ')
            break;
        for (size_t skipped; at < end; at += skipped + !skipped) {
            skipped = filler_length(at, end);
            text_add_bytes(&bare, skipped ? " " : at, 1);
        }
        text_add(&bare, "\n");
    }
    return bare;
}

AnswerResult moves_read_answer(const char *text, size_t length, Notation notation,
                               const Board *board, const Board *goal, Moves *moves,
                               Message *error) {
    Reading boards = {.board = *board};
    AnswerResult result = as_boards(text, length, &boards);
    if (result != ANSWER_UNREADABLE) {
        *moves = boards.moves;
        *error = boards.error;
        return result;
    }
    moves_free(&boards.moves);
    Text bare = bare_answer(text, length);
    Items items = {0};
    result = items_read(text_string(&bare), text_string(&bare) + bare.length, &items, error)
                 ? choose_reading(&items, notation, board, goal, moves, error)
                 : ANSWER_UNREADABLE;
    free(items.items);
    text_free(&bare);
    return result;
}
