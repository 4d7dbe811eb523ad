#include "forms.h"

Text written(const Board *board, const Form *form) {
    return written_with(board, form, NO_CELL, "");
}

Text written_with(const Board *board, const Form *form, int spoilt, const char *typo) {
    Text text = {0};
    int cells = size_cells(board->size);
    text_add(&text, "%s", form->before);
    for (int cell = 0; cell < cells; cell++) {
        int column = cell % board->size.width;
        Message value = message("%d", board->tiles[cell] == BLANK ? cells : board->tiles[cell]);
        if (cell == board->blank && form->blank)
            value = message("%s", form->blank);
        if (cell == spoilt)
            value = message("%s", typo);
        text_add(&text, "%s%*s", column == 0 ? form->row_start : form->between, form->width,
                 value.text);
        if (column + 1 == board->size.width)
            text_add(&text, "%s%s", form->row_end,
                     cell + 1 < cells ? form->between_rows : form->after);
    }
    return text;
}
