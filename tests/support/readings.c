#include "readings.h"

#include "fifteen/board/goal.h"
#include "fifteen/reader/grids.h"
#include "fifteen/reader/move_text.h"
#include "fifteen/reader/solve_text.h"

#include <inttypes.h>

void assert_each_case(Reader reader, const Case *cases, int count) {
    for (const Case *each = cases; each < cases + count; each++) {
        Message result = reader(each->text);
        if (strcmp(result.text, each->result) != 0)
            stop_test("expected: %s\nbut got:  %s\nfrom:\n%s", each->result, result.text,
                      each->text);
    }
}

static Message with_note(Message words, Message note) {
    return *note.text ? message("%s (%s)", words.text, note.text) : words;
}

// Layouts.

static Message boards_of(const LayoutResult *result) {
    Message words = board_write(&result->board);
    if (result->has_goal)
        message_append(&words, " to ", goal_write(&result->goal).text);
    return words;
}

static Message error_of(const LayoutResult *result) {
    return result->line > 0 ? message("line %d: %s", result->line, result->error.text)
                            : result->error;
}

static Message layout_with(const char *text, LayoutOptions options) {
    LayoutResult result;
    if (!layout_read(text, strlen(text), options, &result))
        return error_of(&result);
    return with_note(boards_of(&result), result.note);
}

Message as_layout(const char *text) {
    return layout_with(text, (LayoutOptions){0});
}

Message as_two_layouts(const char *text) {
    return layout_with(text, (LayoutOptions){.is_goal_second = true});
}

static void add_grid(void *results, const Grid *grid) {
    LayoutResult result;
    if (layout_read(text_string(&grid->text), grid->text.length, (LayoutOptions){0}, &result))
        message_append(results, "; ", boards_of(&result).text);
    else
        message_append(results, "; ",
                       message("invalid at %" PRIu64, grid_line_of(grid, &result)).text);
}

Message as_grids(const char *text) {
    Message results = NO_MESSAGE;
    GridSplitter *splitter = grids_start(ANY_SIZE, add_grid, &results);
    for (const char *next = text; *next;) {
        const char *line = next;
        grids_feed(splitter, line, text_take_line(&next));
    }
    int stated = grids_finish(splitter).stated;
    return with_note(results, stated > 0 ? message("it says %d", stated) : NO_MESSAGE);
}

// Moves.

Message take_letters(Moves *moves) {
    Text text = {0};
    moves_write(moves, NOTATION_BLANK, &text);
    Message letters = message("%s", text_string(&text));
    text_free(&text);
    moves_free(moves);
    return letters;
}

Message as_answer(const char *text) {
    Board start = board_of(ANSWERED_BOARD);
    Board goal = goal_standard(start.size);
    Moves moves = {0};
    Message remark;
    AnswerResult result =
        moves_read_answer(text, strlen(text), NOTATION_BLANK, &start, &goal, &moves, &remark);
    Message letters = take_letters(&moves);
    return result == ANSWER_READ ? with_note(letters, remark) : remark;
}

Message as_solve(const char *text) {
    LayoutResult layout;
    Text rest = {0};
    if (!solve_text_split(text, strlen(text), (LayoutOptions){0}, &layout, &rest))
        return error_of(&layout);
    Moves moves = {0};
    Message remark;
    Notation notation = solve_text_read_moves(&rest, &layout, &moves, &remark);
    text_free(&rest);
    Message words = message("%s: %s", boards_of(&layout).text, take_letters(&moves).text);
    return notation == NOTATIONS ? remark : with_note(words, remark);
}
