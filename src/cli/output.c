#include "output.h"

void output_moves(const Options *options, const Board *board, const Moves *moves, Text *text) {
    text_add(text, "%d%s", moves->count, moves->count > 0 ? " " : "");
    moves_write_styled(moves, board, options->style, options->notation, text);
    text_add(text, "\n");
}

void output_steps(const Board *board, const Moves *moves, Text *text) {
    Board played = *board;
    for (int i = 0; i < moves->count; i++) {
        board_move(&played, moves->steps[i]);
        text_add(text, "%s\n", board_write(&played).text);
    }
}

void output_grid(const Board *board, Text *text) {
    int digits = size_cells(board->size) > 10 ? 2 : 1;
    for (int cell = 0; cell < size_cells(board->size); cell++)
        text_add(text, "%*s%c", digits,
                 cell == board->blank ? "_" : message("%d", board->tiles[cell]).text,
                 (cell + 1) % board->size.width == 0 ? '\n' : ' ');
}
