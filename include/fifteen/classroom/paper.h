// The boards that a class was set, and which of them each pupil's answers are for.
#ifndef FIFTEEN_PAPER_H
#define FIFTEEN_PAPER_H

#include "fifteen/classroom/marking.h"
#include "fifteen/classroom/pupils.h"

// The boards are numbered from 1 through all the pages.
typedef struct {
    SetBoard *boards;
    int count;
    int capacity;
    int pages;
    Notation notation;
} Paper;

// The answers of one pupil, from all the rows or lines with that name.
typedef struct {
    const char *name;
    bool is_page_guessed;
    PupilAnswer *answers; // which borrow their text; `board` is on the paper, or is UNKNOWN
    int count;
    int capacity;
} Script;

// Passes on each pupil's script, in the order that the pupils came. A board of the pupil's page
// that has no answer is there too, with no text.
void paper_match(const Paper *paper, const Class *class,
                 void (*take)(void *context, const Script *script), void *context);

#endif
