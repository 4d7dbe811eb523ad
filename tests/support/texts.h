// Texts that cross a size, a form, a blank, prose before and after, and a way to state the goal.
#ifndef FIFTEEN_TEST_TEXTS_H
#define FIFTEEN_TEST_TEXTS_H

#include "forms.h"

#include "fifteen/base/random.h"

#define PICK(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

typedef struct {
    Board board;
    Board goal;
    Form form;
    const char *before;
    const char
        *pattern; // %S stands for the start, %G for the goal as a board, and %N for its name.
    const char *after;
} Sample;

// Nearly solved boards are the hard ones to read, because their first rows are smaller boards.
Board often_nearly_solved(Size size, Random *random);

Sample random_sample(Random *random);
bool sample_shows_goal(const Sample *sample);

typedef struct {
    bool is_in_goal;
    int cell;
    const char *text; // This stands in place of the cell.
} Typo;

// `typo` may be NULL.
Text sample_text(const Sample *sample, const Typo *typo);

#endif
