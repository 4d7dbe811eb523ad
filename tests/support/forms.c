#include "forms.h"

Text written(const Board *board, const Form *form) {
    Text text = {0};
    int cells = size_cells(board->size);
    text_add(&text, "%s", form->before);
    for (int cell = 0; cell < cells; cell++) {
        int column = cell % board->size.width;
        Message value = message("%d", board->tiles[cell] == BLANK ? cells : board->tiles[cell]);
        text_add(&text, "%s%*s", column == 0 ? form->row_start : form->between, form->width,
                 cell == board->blank && form->blank ? form->blank : value.text);
        if (column + 1 == board->size.width)
            text_add(&text, "%s%s", form->row_end,
                     cell + 1 < cells ? form->between_rows : form->after);
    }
    return text;
}
