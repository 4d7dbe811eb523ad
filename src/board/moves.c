#include "fifteen/board/moves.h"

#include <assert.h>
#include <stdlib.h>

const char *const NOTATION_NAMES[NOTATIONS] = {"blank", "tile"};
const char *const MOVE_STYLE_NAMES[MOVE_STYLES] = {"letters", "words", "numbers", "runs"};
static const char LETTERS[DIRECTIONS] = {'U', 'L', 'R', 'D'};

void moves_add(Moves *moves, Direction direction) {
    assert(direction < DIRECTIONS);
    APPEND(moves->steps, moves->count, moves->capacity, (uint8_t)direction);
}

void moves_append(Moves *moves, const Moves *more) {
    for (int i = 0; i < more->count; i++)
        moves_add(moves, more->steps[i]);
}

void moves_reverse(const Moves *moves, Moves *back) {
    back->count = 0;
    for (int i = moves->count - 1; i >= 0; i--)
        moves_add(back, direction_opposite(moves->steps[i]));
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

Message move_words(const Board *board, Direction move) {
    return message("slide %d %s", board_next_tile(board, move),
                   direction_name(direction_opposite(move)));
}

void moves_write(const Moves *moves, Notation notation, Text *text) {
    for (int i = 0; i < moves->count; i++)
        text_add_bytes(text, &LETTERS[notation_turn(notation, moves->steps[i])], 1);
}

static void write_runs(const Moves *moves, Notation notation, Text *text) {
    int first = 0;
    while (first < moves->count) {
        int end = first + 1;
        while (end < moves->count && moves->steps[end] == moves->steps[first])
            end++;
        text_add_bytes(text, &LETTERS[notation_turn(notation, moves->steps[first])], 1);
        if (end - first > 1)
            text_add_number(text, (uint64_t)(end - first));
        first = end;
    }
}

void moves_write_styled(const Moves *moves, const Board *board, MoveStyle style, Notation notation,
                        Text *text) {
    if (style == MOVES_AS_LETTERS) {
        moves_write(moves, notation, text);
        return;
    }
    if (style == MOVES_AS_RUNS) {
        write_runs(moves, notation, text);
        return;
    }
    Board played = *board;
    for (int i = 0; i < moves->count; i++) {
        if (i > 0)
            text_add_bytes(text, " ", 1);
        if (style == MOVES_AS_WORDS)
            text_add(text, "%s", direction_name(notation_turn(notation, moves->steps[i])));
        else
            text_add_number(text, (uint64_t)board_next_tile(&played, moves->steps[i]));
        board_move(&played, moves->steps[i]);
    }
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
