#include "marks.h"

#include "input.h"
#include "questions.h"

#include "fifteen/classroom/answer_sheets.h"
#include "fifteen/classroom/paper.h"
#include "fifteen/reader/grids.h"
#include "fifteen/store/table_file.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { FILE_BYTES_MAX = 16 << 20 };

typedef struct {
    const Options *options;
    Paper paper;
    Board given_goal;
    bool has_failed;
    Solver solver;
    Status status;
} Marker;

static void add_board(void *context, const Grid *grid) {
    Marker *marker = context;
    const Text *text = &grid->text;
    uint64_t line = grid->first_row_line;
    LayoutResult result;
    if (layout_read(text_string(text), text->length, questions_layout_options(marker->options),
                    &result) &&
        questions_settle_goal(marker->options, line, &marker->given_goal, &result)) {
        APPEND(marker->paper.boards, marker->paper.count, marker->paper.capacity,
               (SetBoard){.board = result.board, .goal = result.goal});
    } else {
        cli_say("the boards, line %" PRIu64 ": %s", line, result.error.text);
        marker->has_failed = true;
    }
}

// If the first line with a digit is a whole layout, there is one to a line. Otherwise they are
// grids.
static void read_boards(Marker *marker, const char *text) {
    GridSplitter *splitter = grids_start(marker->options->size, add_board, marker);
    bool has_begun = false;
    bool has_lines = false;
    for (uint64_t number = 1; *text; number++) {
        const char *next = text;
        Text line = {.data = (char *)text, .length = text_take_line(&next)};
        LayoutResult result;
        bool is_skipped = layout_is_empty_or_comment(text, line.length);
        if (!has_begun && !is_skipped && strcspn(text, "0123456789") < line.length) {
            has_lines = layout_read(text, line.length, (LayoutOptions){0}, &result) &&
                        (size_cells(result.board.size) > 4 || memchr(text, '/', line.length));
            has_begun = has_lines || !isalpha((unsigned char)*text);
        }
        marker->paper.pages += strncmp(text, "Name:", 5) == 0;
        if (!has_lines)
            grids_feed(splitter, text, line.length);
        else if (!is_skipped)
            add_board(marker, &(Grid){line, number, number});
        text = next;
    }
    grids_finish(splitter);
}

// A spreadsheet would run a cell that starts with one of these signs, so it gets an apostrophe.
static void add_cell(const char *cell, const char *end, Text *row) {
    bool is_quoted = strpbrk(cell, ",;\"\r\n\t");
    text_add(row, "%s%s", is_quoted ? "\"" : "", *cell && strchr("=+-@\t\r", *cell) ? "'" : "");
    for (; *cell; cell++)
        text_add(row, *cell == '"' ? "\"\"" : "%c", (uint8_t)*cell < ' ' ? ' ' : *cell);
    text_add(row, "%s%s", is_quoted ? "\"" : "", end);
}

static Message count_or_nothing(int count) {
    return count == UNKNOWN ? NO_MESSAGE : message("%d", count);
}

// `board` counts from 1, and may be none of the paper's.
static void print_row(Marker *marker, const char *name, int board, const Marking *marking) {
    bool is_set = board >= 1 && board <= marker->paper.count;
    Text row = {0};
    add_cell(name, ",", &row);
    text_add(&row, "%s,%s,%s,%s,", count_or_nothing(board).text, GRADE_NAMES[marking->grade],
             count_or_nothing(marking->has_moves ? marking->moves.count : UNKNOWN).text,
             count_or_nothing(
                 is_set ? set_board_shortest(&marker->paper.boards[board - 1], &marker->solver)
                        : UNKNOWN)
                 .text);
    add_cell(marking->reason.text, "\n", &row);
    cli_print(&row);
    marker->status =
        max_int(marker->status, marking->grade == GRADE_RIGHT ? STATUS_OK : STATUS_UNSOLVABLE);
}

static void mark_answer(Marker *marker, const char *name, int board, const Text *answer) {
    Marking marking = {.grade = GRADE_UNREADABLE};
    if (board < 1 || board > marker->paper.count)
        marking.reason =
            board == UNKNOWN
                ? message("the sheet has several pages: give the page, or the board's number")
                : message("there is no board %d", board);
    else
        marking = marking_of(&marker->paper.boards[board - 1], answer->data, answer->length,
                             marker->options->notation, &marker->solver);
    if (marking.grade == GRADE_UNREADABLE)
        marking.reason = message("in %s, %s", text_quoted(answer->data).text, marking.reason.text);
    print_row(marker, name, board, &marking);
    moves_free(&marking.moves);
}

static void mark_script(void *context, const Script *script) {
    static const Marking NO_ANSWER = {.grade = GRADE_MISSING, .reason = {"no answer"}};
    if (script->is_page_guessed)
        cli_say("note: the page of %s is not known, so page 1 is used",
                text_quoted(script->name).text);
    for (int i = 0; i < script->count && !ferror(stdout); i++)
        if (script->answers[i].text.length > 0)
            mark_answer(context, script->name, script->answers[i].board, &script->answers[i].text);
        else
            print_row(context, script->name, script->answers[i].board, &NO_ANSWER);
}

static void mark_file(Marker *marker, const char *path) {
    const char *base = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    Message name = message(
        "%.*s",
        (int)(strrchr(base, '.') > base ? (size_t)(strrchr(base, '.') - base) : strlen(base)),
        base);
    Text text = {0};
    Marking failure = {.grade = GRADE_UNREADABLE};
    Class class = {0};
    if (input_read_text(path, "the answers", FILE_BYTES_MAX, &text, &failure.reason)) {
        class_read(&class, text_string(&text), strcmp(path, "-") == 0 ? "" : name.text,
                   marker->paper.count == 1);
        paper_match(&marker->paper, &class, mark_script, marker);
    } else {
        print_row(marker, name.text, UNKNOWN, &failure);
        marker->status = STATUS_FAILED;
    }
    class_free(&class);
    text_free(&text);
}

// One layout may stand in place of the file of boards.
static bool read_paper(Marker *marker, const char *source) {
    Text text = {0};
    Message error;
    LayoutResult result;
    if (!marker->options->file &&
        layout_read(source, strlen(source), questions_layout_options(marker->options), &result))
        add_board(marker, &(Grid){.text = {.data = (char *)source, .length = strlen(source)}});
    else if (input_read_text(source, "the boards", FILE_BYTES_MAX, &text, &error))
        read_boards(marker, text_string(&text));
    else
        marker->has_failed = cli_refuse(error);
    text_free(&text);
    if (marker->paper.count == 0 && !marker->has_failed)
        marker->has_failed =
            cli_refuse(message("there is no board in %s", text_quoted(source).text));
    marker->paper.pages = marker->paper.pages > 0 && marker->paper.count % marker->paper.pages == 0
                              ? marker->paper.pages
                              : 1;
    return !marker->has_failed;
}

Status marks_print(const Options *options) {
    int first = options->file ? 0 : 1;
    if (!(options->given & OPTION(VERIFY)) || options->operand_count < first)
        return cli_refuse(
            message("a class is marked with: fifteen apply --verify --batch BOARDS ANSWERS..."));
    Marker marker = {.options = options,
                     .paper.notation = options->notation,
                     .solver = {.load_large = table_file_load}};
    if (read_paper(&marker, options->file ? options->file : options->operands[0])) {
        puts("name,board,result,length,shortest,reason");
        for (int i = first; i < max_int(options->operand_count, first + 1); i++)
            mark_file(&marker, i < options->operand_count ? options->operands[i] : "-");
    }
    solver_free(&marker.solver);
    free(marker.paper.boards);
    return marker.has_failed ? STATUS_FAILED : marker.status;
}
