// The first step of reading a layout: text becomes tokens, each with its place and with what came
// between it and the token before. Markup, quotes and the rules of tables leave no token.
#ifndef FIFTEEN_LEXER_H
#define FIFTEEN_LEXER_H

#include "fifteen/base/text.h"

typedef enum {
    TOKEN_NUMBER,  // 5, 05 or 5.0
    TOKEN_BLANK,   // _, [], None and the like
    TOKEN_SYMBOL,  // one letter or sign, -1 or #f: the blank, if a board lacks one
    TOKEN_GARBLED, // it has digits, but is no tile: 1O, -15, 3.5 or 4x4
    TOKEN_WORD,
} TokenKind;

#define USUAL_BLANK_SYMBOLS "x . - * xx .. -- **"

// What can come between two tokens, as a set.
typedef enum {
    BREAK_LINE = 1 << 0,
    BREAK_GROUP = 1 << 1, // a closing bracket, a slash, or the end of a row in HTML or LaTeX
    BREAK_COMMA = 1 << 2,
    BREAK_SEMICOLON = 1 << 3,
    BREAK_BAR = 1 << 4, // or an &, or the end of a cell in HTML
    BREAK_TAB = 1 << 5,
    BREAK_HYPHEN = 1 << 6, // as in 1-2-3
    BREAK_SPACE = 1 << 7,
    BREAK_ARROW = 1 << 8,
    BREAK_WORDS = 1 << 9, // a colon or an =; between cells, any prose too
} Break;

// How deep in comments a token is. A # is itself a token at its depth, since it may be the blank.
enum { DEPTH_OF_HASH = 1, DEPTH_OF_SLASHES = 2 };

typedef struct {
    TokenKind kind;
    int value;     // of a number, or UNKNOWN
    char text[24]; // in lower-case ASCII, and cut if need be
    int length;    // in characters
    int first;     // its bytes in the layout
    int end;
    int line;
    int column;
    unsigned before; // the breaks since the last token
    int spaces;      // and how many spaces, since that or since its row began
    int delimiters;  // likewise: commas, semicolons, bars, tabs and hyphens
    int depth;
    bool is_label;    // it comes before a colon or an =, or numbers its line as in "1."
    bool is_in_prose; // its line has a word or a label, outside any comment
    bool is_used;     // in a board that has been found
    int source;       // its index among the tokens
} Token;

// The owner frees the items.
typedef struct {
    const char *text;
    size_t length;
    Token *items;
    int count;
    int capacity;
} Tokens;

// If all the numbers are in comments, the outermost signs of comment are passed over.
Tokens lexer_read(const char *text, size_t length);
Tokens tokens_new(const char *text, size_t length);
void tokens_add(Tokens *tokens, Token token);

bool token_has_digits(const Token *token);
// Whether its text is one of these words, which have spaces between them.
bool token_is_among(const Token *token, const char *words);
// As the user wrote it, made safe to print.
Message token_excerpt(const Tokens *tokens, const Token *first, const Token *last);

#endif
