// Which page a pupil had, and which board each answer is for. What is not known is not guessed.
#ifndef FIFTEEN_SCRIPT_H
#define FIFTEEN_SCRIPT_H

#include "fifteen/classroom/class.h"

// Why an answer cannot be marked.
typedef enum {
    DOUBT_NONE,
    DOUBT_PAGE,        // The pupil's page is not known.
    DOUBT_NUMBER,      // Its number is that of no board on the pupil's page.
    DOUBT_OTHER_BOARD, // It solves a board that has no answer, so its number may be mistyped.
    DOUBT_TWICE,       // Its board has another answer too.
    DOUBT_TURN,        // It has no number, and there are more or fewer answers than boards.
    DOUBT_ADRIFT,      // Its row has too many cells.
    DOUBT_STRAY,       // There is no answer here, but one that could not be placed may be meant.
} Doubt;

typedef struct {
    const char *text; // This is NULL if there is no answer.
    int board;        // This is on the paper, or as the pupil wrote it, or UNKNOWN.
    Doubt doubt;
} Slot;

typedef struct {
    int page;        // This may be UNKNOWN.
    int solved_page; // This is the one that most of the solutions solve, or UNKNOWN.
    Slot *slots;     // There is one for each place on the page, and then any answers left over.
    int count;
    int capacity;
} Script;

Script script_of(const Class *class, const Pupil *pupil, const Paper *paper);
void script_free(Script *script);
Message doubt_words(const Slot *slot);

#endif
