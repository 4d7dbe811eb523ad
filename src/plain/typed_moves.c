#include "typed_moves.h"

#include "fifteen/reader/move_text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char WORD_BREAKS[] = " \t,.:?\"";

// The next word of a list, without the marks that a sentence of the game would put round it.
static const char *next_word(char **rest) {
    *rest += strspn(*rest, WORD_BREAKS);
    char *word = *rest;
    *rest += strcspn(word, WORD_BREAKS);
    if (**rest)
        *(*rest)++ = '\0';
    return word;
}

bool typed_tile(const Board *board, const char *word, int *tile) {
    uint64_t number = BLANK;
    bool ok = strcasecmp(word, "blank") == 0 || strcasecmp(word, "gap") == 0 ||
              text_to_number(word, (uint64_t)size_cells(board->size) - 1, &number);
    *tile = (int)number;
    return ok;
}

Direction typed_direction(const char *word) {
    Direction direction = 0;
    while (direction < DIRECTIONS &&
           strncasecmp(word, direction_name(direction), strlen(word) == 1 ? 1 : SIZE_MAX) != 0)
        direction++;
    return direction;
}

static bool starts_with_tile(const char *line) {
    return isdigit((unsigned char)*line) || strncasecmp(line, "blank", 5) == 0 ||
           strncasecmp(line, "gap", 3) == 0;
}

// `way` is the direction in which the tile, or the blank, is to go, or DIRECTIONS for any.
static Message slide_tile(int tile, Direction way, Board *board, Moves *moves) {
    Direction to_tile = UP;
    if (tile == BLANK && way == DIRECTIONS)
        return message("Say which way the blank goes, as in: blank left.");
    int cell =
        tile == BLANK ? cell_neighbour(board->size, board->blank, way) : board_find(board, tile);
    if (cell == NO_CELL)
        return message("Blocked: the blank cannot move %s.", direction_name(way));
    int count = board_line_to(board, cell, &to_tile);
    if (count == 0)
        return message("Blocked: %d is not in line with the blank.", tile);
    if (tile != BLANK && way != DIRECTIONS && way != direction_opposite(to_tile))
        return message("Blocked: %d can only slide %s.", tile,
                       direction_name(direction_opposite(to_tile)));
    while (count-- > 0 && board_move(board, to_tile))
        moves_add(moves, to_tile);
    return NO_MESSAGE;
}

// Tiles, each perhaps with its direction, as the game says them: "15 right, 11 down" or "10, 14".
static Message read_tiles(char *line, Board board, Moves *moves) {
    Message trouble = {""};
    for (const char *word = next_word(&line); *word && !*trouble.text;) {
        int tile;
        if (!typed_tile(&board, word, &tile))
            return message("There is no tile %s.", text_quoted(word).text);
        word = next_word(&line);
        Direction way = typed_direction(word);
        if (way != DIRECTIONS)
            word = next_word(&line);
        trouble = slide_tile(tile, way, &board, moves);
    }
    return trouble;
}

Message typed_moves(char *line, Board board, Notation arrows, Moves *moves) {
    Message error;
    if (starts_with_tile(line))
        return read_tiles(line, board, moves);
    if (!moves_read(line, strlen(line), arrows, moves, &error)) {
        moves->count = 0;
        return message("%s is not a command or a move. " KEY("help") " lists them.",
                       text_quoted(line).text);
    }
    int typed = moves->count;
    moves->count = moves_play(moves, typed, &board);
    return moves->count == typed
               ? NO_MESSAGE
               : message("Blocked: %s cannot move %s.",
                         arrows == NOTATION_BLANK ? "the blank" : "a tile",
                         direction_name(notation_turn(arrows, moves->steps[moves->count])));
}
