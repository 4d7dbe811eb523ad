// One line of a layout's text, and what its tokens mean.
#ifndef FIFTEEN_TOKENIZE_H
#define FIFTEEN_TOKENIZE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    VALUE_OUT_OF_RANGE = 1000, // a number that is a tile of no board
    VALUE_WORD = -1,           // no number at all
};

// From `first` up to but not including `end`.
typedef struct {
    int first;
    int end;
} Span;

static inline int span_length(Span span) {
    return span.end - span.first;
}

// Folded to one ASCII byte a character so that an index is a column.
typedef struct {
    char *ascii;      // with room for the whole layout
    const char *text; // the whole layout
    Span bytes;
    Span body; // the columns that may hold values
    bool is_ascii;
    int number;
    bool has_hex; // so letters from a to f are tiles
} FoldedLine;

typedef enum { PART, SPACE, DELIMITER, OPENER, CLOSER, ROW_END } Role;

static inline Role role_of(char character) {
    static const uint8_t ROLES[128] = {
        [' '] = SPACE,      ['"'] = SPACE,     ['\''] = SPACE,    ['`'] = SPACE,
        ['\t'] = DELIMITER, [','] = DELIMITER, [';'] = DELIMITER, ['|'] = DELIMITER,
        ['&'] = DELIMITER,  ['['] = OPENER,    ['('] = OPENER,    ['{'] = OPENER,
        [']'] = CLOSER,     [')'] = CLOSER,    ['}'] = CLOSER,    ['/'] = ROW_END,
        ['\\'] = ROW_END,   ['\f'] = SPACE,
    };
    return (Role)ROLES[(uint8_t)character];
}

static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

// Takes the line that starts at this offset, and returns the offset of the next.
int line_fold(const char *text, int start, int length, FoldedLine *line);
// The bytes of the text that some columns came from.
Span line_bytes(const FoldedLine *line, Span columns);
// The next run of characters with no separator in it, from column `from`; empty if there is none.
Span line_token(const FoldedLine *line, int from);

bool line_has_digit(const FoldedLine *line, Span columns);
// A tile's number, BLANK, or one of the VALUE_ codes.
int line_number(const FoldedLine *line, Span token);
// A lone letter, or a mix like 1O or l3, may be a mistyped tile, so it is not prose.
bool line_is_prose(const FoldedLine *line, Span token);
// The characters of a token that packs a cell into each, as 123456780 does; else an empty span.
Span line_packed_cells(const FoldedLine *line, Span token);
// As a hexadecimal digit or a mark for the blank; else VALUE_WORD.
int packed_value(char character);

// Whether the text starts with a spreadsheet's #N/A, #DIV/0! or the like, which is no comment.
bool is_spreadsheet_error(const char *text);

#endif
