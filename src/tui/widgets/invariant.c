#include "invariant.h"

#include "rich_text.h"

#include "fifteen/puzzle/explain.h"

void invariant_write(const Board *board, Text *text) {
    text_add(text, STRONG("The invariant") "\n");
    explain_inversions_total(board, text);
}

Message invariant_line(const Board *board) {
    Inversions working = solvability_inversions(board);
    Message row = working.row_counts ? message(" + row %d is %d", working.row, working.total)
                                     : message("%s", "");
    return message(QUIET("Inversions") " %d%s, " STRONG("%s"), working.sum, row.text,
                   explain_parity(working.total));
}
