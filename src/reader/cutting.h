// The second step of reading: a tidy text is cut into fields.
#ifndef FIFTEEN_CUTTING_H
#define FIFTEEN_CUTTING_H

#include "field.h"

// A way to read the characters of a text. Start from {0}, which is the usual way.
typedef struct {
    bool is_packed;        // Each digit is a cell, and a to f are 10 to 15.
    bool has_hash_cells;   // A # is a cell, and starts no comment.
    bool has_hyphens;      // A hyphen separates cells, as in 1-2-3.
    bool is_commented_out; // The sign of comment at the start of each line is ignored.
    bool has_arrow_moves;  // A → is a move, as it always is in a text that has ←, ↑ or ↓.
    bool expects_moves;    // Moves or a list of tiles may follow a board.
} Spelling;

// One more field stands before the first and after the last, on a line of its own and in a comment,
// so every field has two neighbours.
Span fields_cut(const Text *tidy, Spelling spelling);
void fields_free(Span fields);

// How many bytes a spreadsheet's error such as #N/A or #REF! has, or 0 if none starts here.
size_t failed_cell_length(const char *hash);

#endif
