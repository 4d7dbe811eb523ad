// The second step of reading: finding cells that make a board.
#ifndef FIFTEEN_FIND_H
#define FIFTEEN_FIND_H

#include "lexer.h"

#include "fifteen/board/board.h"

typedef struct {
    Size size;   // that the board must have, or ANY_SIZE
    Size stated; // by the text, which shapes a list; or ANY_SIZE
    bool may_be_numbered;
} Wanted;

typedef struct {
    Board board;
    int first; // the indexes of its first and last tokens
    int last;
    bool is_list;
    bool is_packed;
    bool has_axes;      // its rows are numbered
    bool has_own_blank; // and not one that had to be assumed
    int number;         // that stood in front of a list, or UNKNOWN
    Message note;       // what had to be assumed
} Found;

// Finds the largest board among the tokens that are not used, or the first of several as large, and
// marks its tokens as used. False if there is none.
bool find_board(Tokens *tokens, Wanted wanted, Found *found);

#endif
