// The layout and move readers: whatever they accept is whole, and reads back the same.
#include "fuzz.h"

#include "fifteen/base/unicode.h"
#include "fifteen/puzzle/moves.h"
#include "fifteen/reader/layout.h"
#include "fifteen/reader/move_text.h"

static void require_printable(const char *text) {
    for (; *text; text++)
        require((uint8_t)*text >= ' ' && *text != 0x7f);
}

static void try_layout(const char *text, size_t length, Size size) {
    LayoutResult reading;
    if (layout_read(text, length, size, &reading)) {
        Board again;
        require(layout_read_canonical(board_write(&reading.board).text, &again));
        require(board_equal(&again, &reading.board) && again.blank == reading.board.blank);
        require(!size_valid(size) || size_equal(size, again.size));
    } else {
        require(reading.error.text[0]);
    }
    require_printable(reading.note.text);
    require_printable(reading.error.text);
}

static void try_moves(const char *text, size_t length) {
    Moves moves = {0};
    Message error = {""};
    Board board = goal_standard(DEFAULT_SIZE);
    if (moves_read(text, length, NOTATION_TILE, &moves, &error))
        moves_apply(&moves, NOTATION_TILE, &board, &error);
    require(board.tiles[board.blank] == BLANK);
    require_printable(error.text);
    moves_free(&moves);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *bytes = (const char *)data;
    Text text = {0};
    encoding_convert(encoding_detect(bytes, size), bytes, size, &text);
    try_layout(text_string(&text), text.length, ANY_SIZE);
    text_free(&text);
    try_layout(bytes, size, (Size){2 + (int)(size % 3), 2 + (int)(size / 3 % 3)});
    require(size_valid(layout_preview(bytes, size).size));
    try_moves(bytes, size);
    return 0;
}
