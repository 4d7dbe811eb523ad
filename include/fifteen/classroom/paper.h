// The boards that a class was set: a sheet that is read back, or any text of boards.
#ifndef FIFTEEN_PAPER_H
#define FIFTEEN_PAPER_H

#include "fifteen/base/hash.h"
#include "fifteen/classroom/marking.h"
#include "fifteen/reader/layout.h"

// Boards count from 1 through all the pages, and each page has as many as the next.
typedef struct {
    SetBoard *boards;
    int count;
    int capacity;
    int pages;
    int per_page;
    Notation notation;
    bool states_notation;
    HashMap numbers; // This leads from a board to its number.
} Paper;

// `goal` is NULL unless the user has given one, which then stands in place of the text's. The
// caller frees the paper either way.
bool paper_read(const char *text, LayoutOptions options, const char *goal, Paper *paper,
                Message *error);
void paper_free(Paper *paper);

int paper_page_of(const Paper *paper, int board);
// Places count from 1 on each page.
int paper_place_of(const Paper *paper, int board);
// The board that these moves solve, or UNKNOWN. It takes no longer for a paper of many boards.
int paper_board_solved_by(const Paper *paper, const char *answer);

#endif
