#include "typed_moves.h"

#include "fifteen/reader/move_text.h"

#include <string.h>
#include <strings.h>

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

Message typed_moves(const char *line, const Board *board, Notation arrows, Moves *moves) {
    Stop stop = moves_read_typed(line, arrows, board, moves);
    int tile;
    switch (stop.kind) {
    case STOP_NONE:
        break;
    case STOP_NOT_MOVES:
        if (typed_tile(board, line, &tile))
            return message("Say which way the blank goes, as in: blank left.");
        return message("%s is not a command or a move. " KEY("help") " gives the main ones.",
                       text_quoted(line).text);
    case STOP_WALL:
        return message("Blocked: %s cannot move %s.",
                       stop.notation == NOTATION_BLANK ? "the blank" : "a tile",
                       direction_name(notation_turn(stop.notation, stop.way)));
    case STOP_NO_SUCH_TILE:
        return message("There is no tile \"%d\".", stop.tile);
    case STOP_OUT_OF_REACH:
        return message("Blocked: %d is not in line with the blank.", stop.tile);
    case STOP_WRONG_WAY:
        return message("Blocked: %d can only slide %s.", stop.tile, direction_name(stop.way));
    }
    return NO_MESSAGE;
}
