#include "check.h"

#include "fifteen/board/goal.h"
#include "fifteen/reader/move_text.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void stop_test(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    assert_null(format);
    abort();
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        stop_test("expected \"%s\" in:\n%s", part, text);
}

void assert_lacks(const char *text, const char *part) {
    if (strstr(text, part))
        stop_test("did not expect \"%s\" in:\n%s", part, text);
}

void assert_between(int64_t value, int64_t low, int64_t high) {
    if (value < low || value > high)
        stop_test("%" PRId64 " is not from %" PRId64 " to %" PRId64, value, low, high);
}

void assert_leads_to(const Board *start, const Moves *moves, const Board *end) {
    Board board = *start;
    assert_int_equal(moves_play(moves, moves->count, &board), moves->count);
    assert_layout(&board, board_write(end).text);
}

void assert_layout(const Board *board, const char *layout) {
    assert_string_equal(board_write(board).text, layout);
}

void select_tests(int argc, char **argv) {
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
}

Board board_of(const char *layout) {
    LayoutResult result;
    if (!layout_read(layout, strlen(layout), (LayoutOptions){0}, &result))
        stop_test("%s, in:\n%s", result.error.text, layout);
    return result.board;
}

Moves moves_of(const char *text) {
    Moves moves = {0};
    Message error;
    if (!moves_read(text, strlen(text), NOTATION_BLANK, &moves, &error))
        stop_test("%s", error.text);
    return moves;
}

Board scrambled(Size size, int length, Random *random, Moves *way) {
    Board board;
    Message error;
    Board goal = goal_standard(size);
    assert_true(scramble(&goal, length, random, &board, way, &error));
    return board;
}

Board scrambled_from(const Board *goal, int length, Random *random) {
    Board board;
    Moves way = {0};
    Message error;
    assert_true(scramble(goal, length, random, &board, &way, &error));
    moves_free(&way);
    return board;
}

Text file_text(const char *path) {
    Text text = {0};
    FILE *file = fopen(path, "rb");
    if (!file)
        return text;
    char bytes[4096];
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, file)) > 0;)
        text_add_bytes(&text, bytes, count);
    fclose(file);
    return text;
}
