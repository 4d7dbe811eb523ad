// The numbers, words and signs of a text, on which every step after the cutting works. The text is
// tidy, so it starts with a line end, and the byte before any field may be read.
#ifndef FIFTEEN_FIELD_H
#define FIFTEEN_FIELD_H

#include "fifteen/base/text.h"

typedef enum {
    FIELD_NUMBER,  // 5, 05 or 5.0
    FIELD_SIGN,    // _, x, ** or -1
    FIELD_WORD,    // None or puzzle
    FIELD_GARBLED, // 1O, -15, 4x4 or #REF!
    FIELD_MOVES,   // R, R3D2 or up, left
    FIELD_ARROW,   // -> or →, where that leads from one thing to the next
} FieldKind;

// The part that a field plays. Each starts as a cell or a comment, and roles.c finds the others.
typedef enum {
    ROLE_CELL,  // It may be a cell of a board.
    ROLE_BOARD, // It has been read as a cell of a board.
    ROLE_COMMENT,
    ROLE_PROSE,
    ROLE_ASIDE, // It stands beside a board, and does not interrupt it.
    ROLE_LABEL,
    ROLE_START_LABEL,
    ROLE_GOAL_LABEL,
    ROLE_GOAL_NAME,
    ROLE_LINK, // If a board stands on each side, the second is the goal.
} Role;

// What comes between a field and the one before it.
typedef enum {
    JOINT_NONE, // They are in one row.
    JOINT_LINE, // Only line ends come between their rows.
    JOINT_MARK, // A slash, a bracket or a colon comes between their rows.
} Joint;

typedef struct {
    const char *text; // This points into the tidy text.
    int length;
    int value; // This is a number's value, how many moves there are, or a name's GoalKind.
    int line;  // Lines count from 1.
    int column;
    FieldKind kind;
    Role role;
    Joint joint;
    bool has_colon;      // A colon or an = comes after it.
    bool is_packed;      // It is only part of a word, in a spelling that cuts words up.
    bool is_after_prose; // The field before it is prose.
} Field;

// Fields that come one after another, such as a row.
typedef struct {
    Field *first;
    Field *end;
} Span;

// Where a copy of a field came from.
Field *fields_original(Span fields, const Field *copy);

int span_length(Span span);
int span_numbers(Span span);
int span_words(Span span);
// The part from its first number to its last, or all of it if it has none. A sign that is packed
// with them is in it too, unless it could end a sentence.
Span span_of_numbers(Span span);
// How many of these characters a gap has. Gap 0 is before the first field, and the last gap is
// after the last field.
int span_gap(Span span, int gap, const char *characters);
// Its text, shortened and made safe to print.
Message span_excerpt(Span span);

const char *field_end(const Field *field);
int field_end_column(const Field *field);
bool field_starts_line(const Field *field);
// The first field of its line.
Field *field_line_start(const Field *field);
// Whether it is a word, or moves of more than one character, such as "left" or R3.
bool field_is_word(const Field *field);
// Whether it is a sign in a packed word that may only be the end of a sentence.
bool field_could_be_stop(const Field *field);
// Whether it is one of these words, which are in lower case with spaces between them.
bool field_is_among(const Field *field, const char *words);
Message field_excerpt(const Field *field);

// These separate the cells of a row.
#define DELIMITERS ",;|&\t"
// These end a sentence.
#define STOPS ".?!"

// How many of the characters between two fields are among these.
int count_between(const Field *before, const Field *after, const char *characters);

#endif
