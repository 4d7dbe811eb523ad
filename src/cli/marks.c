#include "marks.h"

#include "input.h"
#include "questions.h"

#include "fifteen/learn/marking.h"
#include "fifteen/reader/answer_sheets.h"
#include "fifteen/reader/grids.h"
#include "fifteen/store/table_file.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { FILE_BYTES_MAX = 16 << 20 };

// The boards that were set, numbered from 1 through all the pages of a sheet.
typedef struct {
    const Options *options;
    SetBoard *boards;
    int count;
    int capacity;
    int pages;
    Board given_goal;
    bool has_failed;
    Solver solver;
    Status status;
} Paper;

static void add_board(void *context, const Text *text, uint64_t line) {
    Paper *paper = context;
    LayoutResult result;
    if (layout_read(text_string(text), text->length, questions_layout_options(paper->options),
                    &result) &&
        questions_settle_goal(paper->options, line, &paper->given_goal, &result)) {
        APPEND(paper->boards, paper->count, paper->capacity,
               (SetBoard){.board = result.board, .goal = result.goal});
    } else {
        cli_say("the boards, line %" PRIu64 ": %s", line, result.error.text);
        paper->has_failed = true;
    }
}

// If the first line with a digit is a whole layout, there is one to a line. Otherwise they are
// grids.
static void read_boards(Paper *paper, const char *text) {
    GridSplitter splitter = {.size = paper->options->size, .sink = add_board, .context = paper};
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
        paper->pages += strncmp(text, "Name:", 5) == 0;
        if (!has_lines)
            grids_feed(&splitter, text, line.length, number);
        else if (!is_skipped)
            add_board(paper, &line, number);
        text = next;
    }
    grids_finish(&splitter);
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
static void print_row(Paper *paper, const char *name, int board, const Marking *marking) {
    bool is_set = board >= 1 && board <= paper->count;
    Text row = {0};
    add_cell(name, ",", &row);
    text_add(&row, "%s,%s,%s,%s,", count_or_nothing(board).text, GRADE_NAMES[marking->grade],
             count_or_nothing(marking->has_moves ? marking->moves.count : UNKNOWN).text,
             count_or_nothing(is_set ? set_board_shortest(&paper->boards[board - 1], &paper->solver)
                                     : UNKNOWN)
                 .text);
    add_cell(marking->reason.text, "\n", &row);
    cli_print(&row);
    paper->status =
        max_int(paper->status, marking->grade == GRADE_RIGHT ? STATUS_OK : STATUS_UNSOLVABLE);
}

static void mark_answer(Paper *paper, const char *name, int board, const Text *answer) {
    Marking marking = {.grade = GRADE_UNREADABLE};
    if (board < 1 || board > paper->count)
        marking.reason =
            board == UNKNOWN
                ? message("the sheet has several pages: give the page, or the board's number")
                : message("there is no board %d", board);
    else
        marking = marking_of(&paper->boards[board - 1], answer->data, answer->length,
                             paper->options->notation, &paper->solver);
    if (marking.grade == GRADE_UNREADABLE)
        marking.reason = message("in %s, %s", text_quoted(answer->data).text, marking.reason.text);
    print_row(paper, name, board, &marking);
    moves_free(&marking.moves);
}

// All the rows or lines of one name.
typedef struct {
    Pupil **parts;
    int count;
} Script;

// Moves solve only one board, so a right answer shows which page it is for.
static int offset_solved_by(const Paper *paper, const Text *answer, int place, int per_page) {
    for (int offset = 0; offset < paper->count && place >= 1 && place <= per_page;
         offset += per_page)
        if (marking_solves(&paper->boards[offset + place - 1], answer, paper->options->notation))
            return offset;
    return UNKNOWN;
}

// The first board of the pupil's page, less one: from the page that is given, from the numbers of
// the boards, or from a right answer. Failing those, small numbers are page 1's. Else UNKNOWN.
static int page_offset(const Paper *paper, Script script, int per_page) {
    bool has_small_numbers = false;
    for (int i = 0; i < script.count; i++)
        if (script.parts[i]->page >= 1 && script.parts[i]->page <= paper->pages)
            return (script.parts[i]->page - 1) * per_page;
    for (int i = 0, place = 0; i < script.count && paper->pages > 1; i++)
        for (int j = 0; j < script.parts[i]->count; j++) {
            const PupilAnswer *answer = &script.parts[i]->answers[j];
            place = answer->board == UNKNOWN ? place + 1 : answer->board;
            if (answer->text.length == 0 || answer->board > paper->count)
                continue;
            int offset = answer->board > per_page
                             ? (answer->board - 1) / per_page * per_page
                             : offset_solved_by(paper, &answer->text, place, per_page);
            if (offset != UNKNOWN)
                return offset;
            has_small_numbers |= answer->board >= 1;
        }
    if (has_small_numbers)
        cli_say("note: the page of %s is not known, so page 1 is used",
                text_quoted(text_string(&script.parts[0]->name)).text);
    return paper->pages == 1 || has_small_numbers ? 0 : UNKNOWN;
}

static const Marking NO_ANSWER = {.grade = GRADE_MISSING, .reason = {"no answer"}};

static void mark_page(Paper *paper, const char *name, int offset, const Text answers[]) {
    for (int i = 0; i < paper->count / paper->pages; i++)
        if (answers[i].length > 0)
            mark_answer(paper, name, offset + i + 1, &answers[i]);
        else
            print_row(paper, name, offset + i + 1, &NO_ANSWER);
}

// On a known page, a small number counts from the top of that page. Each board of the page that has
// no answer gets a row too.
static void mark_script(Paper *paper, Script script) {
    const char *name = text_string(&script.parts[0]->name);
    int per_page = paper->count / paper->pages;
    int offset = page_offset(paper, script, per_page);
    Text *answers = memory_allocate((size_t)per_page, sizeof *answers); // borrowed
    int next = 1;
    bool has_row = false;
    for (Pupil **part = script.parts; part < script.parts + script.count; part++)
        for (int i = 0; i < (*part)->count; i++) {
            const PupilAnswer *answer = &(*part)->answers[i];
            int board = answer->board == UNKNOWN ? next : answer->board;
            next = board + 1;
            board = offset == UNKNOWN ? answer->board
                                      : board + (board >= 1 && board <= per_page ? offset : 0);
            bool is_on_page = offset != UNKNOWN && board > offset && board <= offset + per_page;
            if (is_on_page && answers[board - offset - 1].length == 0)
                answers[board - offset - 1] = answer->text;
            else if (answer->text.length > 0)
                mark_answer(paper, name, board, &answer->text);
            has_row |= answer->text.length > 0;
        }
    if (offset != UNKNOWN)
        mark_page(paper, name, offset, answers);
    if (offset == UNKNOWN && !has_row)
        print_row(paper, name, UNKNOWN, &NO_ANSWER);
    free(answers);
}

static int compare_names(const void *first, const void *second) {
    const Pupil *a = *(Pupil *const *)first;
    const Pupil *b = *(Pupil *const *)second;
    int order = strcmp(text_string(&a->name), text_string(&b->name));
    return order != 0 ? order : (a > b) - (a < b);
}

// Two of one name are told apart by their pages.
static bool is_same_pupil(const Pupil *first, const Pupil *other) {
    return strcmp(text_string(&first->name), text_string(&other->name)) == 0 &&
           (first->page == other->page || first->page == UNKNOWN || other->page == UNKNOWN);
}

// Sorting brings each name's rows together. Pupils are still printed in the order that they came.
static void mark_class(Paper *paper, const Class *class) {
    Pupil **sorted = memory_allocate((size_t) class->count, sizeof(Pupil *));
    Script *scripts = memory_allocate((size_t) class->count, sizeof *scripts);
    for (int i = 0; i < class->count; i++)
        sorted[i] = &class->pupils[i];
    qsort(sorted, (size_t) class->count, sizeof(Pupil *), compare_names);
    for (int first = 0, end = 0; first < class->count; first = end) {
        while (end < class->count && is_same_pupil(sorted[first], sorted[end]))
            end++;
        scripts[sorted[first] - class->pupils] = (Script){sorted + first, end - first};
    }
    for (int i = 0; i < class->count && !ferror(stdout); i++)
        if (scripts[i].count > 0)
            mark_script(paper, scripts[i]);
    free(scripts);
    free(sorted);
}

static void mark_file(Paper *paper, const char *path) {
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
                   paper->count == 1);
        mark_class(paper, &class);
    } else {
        print_row(paper, name.text, UNKNOWN, &failure);
        paper->status = STATUS_FAILED;
    }
    class_free(&class);
    text_free(&text);
}

// One layout may stand in place of the file of boards.
static bool read_paper(Paper *paper, const char *source) {
    Text text = {0};
    Message error;
    LayoutResult result;
    if (!paper->options->file &&
        layout_read(source, strlen(source), questions_layout_options(paper->options), &result))
        add_board(paper, &(Text){.data = (char *)source, .length = strlen(source)}, 0);
    else if (input_read_text(source, "the boards", FILE_BYTES_MAX, &text, &error))
        read_boards(paper, text_string(&text));
    else
        paper->has_failed = cli_refuse(error);
    text_free(&text);
    if (paper->count == 0 && !paper->has_failed)
        paper->has_failed =
            cli_refuse(message("there is no board in %s", text_quoted(source).text));
    paper->pages = paper->pages > 0 && paper->count % paper->pages == 0 ? paper->pages : 1;
    return !paper->has_failed;
}

Status marks_print(const Options *options) {
    int first = options->file ? 0 : 1;
    if (!(options->given & OPTION(VERIFY)) || options->operand_count < first)
        return cli_refuse(
            message("a class is marked with: fifteen apply --verify --batch BOARDS ANSWERS..."));
    Paper paper = {.options = options, .solver = {.load_large = table_file_load}};
    if (read_paper(&paper, options->file ? options->file : options->operands[0])) {
        puts("name,board,result,length,shortest,reason");
        for (int i = first; i < max_int(options->operand_count, first + 1); i++)
            mark_file(&paper, i < options->operand_count ? options->operands[i] : "-");
    }
    solver_free(&paper.solver);
    free(paper.boards);
    return paper.has_failed ? STATUS_FAILED : paper.status;
}
