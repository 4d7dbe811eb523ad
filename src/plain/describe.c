#include "describe.h"

void describe_row(const Board *board, int row, Text *text) {
    text_add(text, "Row %d:", row + 1);
    for (int column = 0; column < board->size.width; column++) {
        int tile = board->tiles[row * board->size.width + column];
        text_add(text, " %s%s", tile == BLANK ? "gap" : message("%d", tile).text,
                 column + 1 < board->size.width ? "," : ".\n");
    }
}

void describe_board(const Board *board, Text *text) {
    for (int row = 0; row < board->size.height; row++)
        describe_row(board, row, text);
}

Message describe_cell(Size size, int cell) {
    return message("row %d, column %d", cell / size.width + 1, cell % size.width + 1);
}
