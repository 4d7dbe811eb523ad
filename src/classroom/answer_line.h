// One line of a pupil's own text.
#ifndef FIFTEEN_ANSWER_LINE_H
#define FIFTEEN_ANSWER_LINE_H

#include <stdbool.h>

typedef enum {
    SAYS_NOTHING,
    SAYS_NAME,     // "Name: Ann", perhaps with the page after it.
    SAYS_PAGE,     // "Page 2".
    SAYS_NUMBERED, // "7. UULL", "Q7: UULL" or "Board 7".
    SAYS_COUNTED,  // "2 RR", where the number is a board's, a tile's or the length.
    SAYS_ANSWER,   // It is moves or a verdict, or is labelled as an answer.
    SAYS_OTHER,
} Says;

typedef struct {
    Says says;
    int number; // This is the page's or the board's, or UNKNOWN.
    int start;  // The name or the answer is this part of the line.
    int end;
} AnswerLine;

// The line has no line end.
AnswerLine answer_line_read(const char *line);

#endif
