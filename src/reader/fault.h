// Why a text gives no layout. The reader's steps fill this in, and only fault.c puts it into words.
#ifndef FIFTEEN_FAULT_H
#define FIFTEEN_FAULT_H

#include "rows.h"

// Each kind names the members of Fault that go with it.
typedef enum {
    FAULT_NO_LAYOUT,      // text, has_letters
    FAULT_NOT_A_NUMBER,   // text, row or place, has_letters, tiles
    FAULT_NOT_A_TILE,     // text, tiles
    FAULT_TILES,          // tiles
    FAULT_ROW_LENGTH,     // text, row, count, size
    FAULT_UNMARKED_BLANK, // row (or 0 for a list), count, size
    FAULT_DOUBTFUL_BLANK, // count
    FAULT_LIST_LENGTH,    // count, wanted, tiles
    FAULT_OBLONG_LIST,    // count, and size if the text gives the sides
    FAULT_SIDE,           // size
    FAULT_UNWANTED_SIZE,  // size, wanted
    FAULT_STATED_SIZE,    // size, wanted
    FAULT_UNEQUAL_SIZES,  // size, wanted
    FAULT_HEADER,         // text
    FAULT_MORE_OF_BOARD,  // text
    FAULT_LONG_NUMBER,    // text
    FAULT_TWO_LAYOUTS,
    FAULT_MANY_LAYOUTS,
    FAULT_NO_SECOND_LAYOUT,
    FAULT_NO_GOAL,     // text
    FAULT_ONLY_GOAL,   // text
    FAULT_SECOND_GOAL, // text
    FAULT_LOOSE_GOAL,  // text
} FaultKind;

typedef enum { PART_WHOLE, PART_START, PART_GOAL } Part;

// What the cells of a board hold, for saying what is doubled and what is missing.
typedef struct {
    Size size;
    Tally tally;
    int blanks;
} Tiles;

typedef struct {
    FaultKind kind;
    Part part;
    int line; // Lines, rows and places count from 1, and are 0 where there is none.
    int row;
    int place;
    int count;
    Message text;
    bool has_letters;
    Size size;
    Size wanted;
    Tiles tiles;
} Fault;

// Sets a fault that quotes these fields, and returns false.
bool fault_quoting(Fault *fault, FaultKind kind, Span fields);

Message fault_words(const Fault *fault);
// What to add on the command line, where there are options.
const char *fault_advice(const Fault *fault);

#endif
