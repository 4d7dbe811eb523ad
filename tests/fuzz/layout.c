// The layout and move readers: whatever they accept is whole, and reads back the same.
#include "fuzz.h"

#include "fifteen/base/encoding.h"
#include "fifteen/board/goal.h"
#include "fifteen/classroom/grade_book.h"
#include "fifteen/reader/grids.h"
#include "fifteen/reader/layout.h"
#include "fifteen/reader/move_text.h"
#include "fifteen/reader/preview.h"
#include "fifteen/reader/solve_text.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

static void require_printable(const char *text) {
    for (; *text; text++)
        require((uint8_t)*text >= ' ' && *text != 0x7f);
}

static void try_layout(const char *text, size_t length, Size size) {
    LayoutResult result;
    if (layout_read(text, length, (LayoutOptions){.size = size}, &result)) {
        Board again;
        require(layout_read_canonical(board_write(&result.board).text, &again));
        require(board_equal(&again, &result.board) && again.blank == result.board.blank);
        require(!size_valid(size) || size_equal(size, again.size));
    } else {
        require(result.error.text[0]);
    }
    require_printable(result.note.text);
    require_printable(result.error.text);
}

static void try_moves(const char *text, size_t length) {
    Moves moves = {0};
    Message error = {""};
    Board board = goal_standard(DEFAULT_SIZE);
    if (moves_read_answer(text, length, NOTATION_TILE, &board, &board, &moves, &error) ==
        ANSWER_READ)
        require(moves_play(&moves, moves.count, &board) == moves.count);
    require(board.tiles[board.blank] == BLANK);
    require_printable(error.text);
    moves_free(&moves);
}

static void try_pair(const char *text, size_t length) {
    LayoutResult result;
    if (layout_read(text, length, (LayoutOptions){.is_goal_second = true}, &result))
        require(result.has_goal && size_equal(result.board.size, result.goal.size));
}

static void try_grid(void *context, const Grid *grid) {
    (void)context;
    require(grid->first_line > 0 && grid->first_row_line > 0);
    try_layout(text_string(&grid->text), grid->text.length, ANY_SIZE);
}

static void try_grids(const char *text, size_t length) {
    GridSplitter *splitter = grids_start(ANY_SIZE, try_grid, NULL);
    for (size_t at = 0; at < length;) {
        const char *end = memchr(text + at, '\n', length - at);
        size_t used = end ? (size_t)(end - text - (ptrdiff_t)at) : length - at;
        grids_feed(splitter, text + at, used);
        at += used + 1;
    }
    grids_finish(splitter);
}

static void try_solve(const char *text, size_t length) {
    LayoutResult layout;
    Text rest = {0};
    Moves moves = {0};
    Message remark = NO_MESSAGE;
    if (solve_text_split(text, length, (LayoutOptions){0}, &layout, &rest) &&
        solve_text_read_moves(&rest, &layout, &moves, &remark) != NOTATIONS)
        require(moves_play(&moves, moves.count, &layout.board) == moves.count);
    require_printable(remark.text);
    moves_free(&moves);
    text_free(&rest);
}

static void mark_pupils(Paper *paper, const Class *class) {
    BookColumns columns = {0};
    book_columns_add(&columns, class);
    int *sources = book_columns_sources(&columns, class);
    for (int i = 0; i < class->count; i++) {
        Report report = {0};
        grade_book_row(&(Marker){0}, paper, class, &class->pupils[i], sources, columns.count,
                       &report);
        report.rows.data[report.rows.length - 1] = '\0';
        require_printable(report.rows.data);
        text_free(&report.rows);
        text_free(&report.notes);
    }
    free(sources);
    free(columns.headings);
}

static void try_class(const char *bytes, size_t length) {
    static const char *const PAPERS[] = {"1 2/0 3",
                                         "Name:\n1 2/0 3\n2 1/0 3\nName:\n1 0/3 2\n0 1/3 2\n"};
    Paper paper;
    Class class;
    Text text = {0};
    require(paper_read(PAPERS[length / 8 % 2], (LayoutOptions){0}, NULL, &paper, &NO_MESSAGE));
    text_add_bytes(&text, bytes, length);
    if (class_read(text, "name", &paper, &class, &NO_MESSAGE))
        mark_pupils(&paper, &class);
    class_free(&class);
    paper_free(&paper);
}

// The length chooses one of the readers, so that each input costs only one.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *bytes = (const char *)data;
    Text text = {0};
    switch (size % 8) {
    case 0:
        try_moves(bytes, size);
        break;
    case 1:
        try_layout(bytes, size, (Size){2 + (int)(size % 3), 2 + (int)(size / 3 % 3)});
        break;
    case 2:
        require(size_valid(layout_preview(bytes, size, DEFAULT_SIZE, false).size));
        break;
    case 3:
        try_pair(bytes, size);
        break;
    case 4:
        try_grids(bytes, size);
        break;
    case 5:
        try_class(bytes, size);
        break;
    case 6:
        try_solve(bytes, size);
        break;
    default:
        encoding_convert(encoding_declared(bytes, size), bytes, size, &text);
        try_layout(text_string(&text), text.length, ANY_SIZE);
    }
    text_free(&text);
    return 0;
}
