#include "marks.h"

#include "board_input.h"
#include "input.h"

#include "fifteen/classroom/grade_book.h"
#include "fifteen/store/table_file.h"

#include <stdlib.h>
#include <string.h>

enum { FILE_BYTES_MAX = 16 << 20 };

// The paper.

// One layout may stand in place of a file of boards.
static bool read_paper_text(const Options *options, const char *source, Text *text) {
    LayoutResult layout;
    Message error;
    if (input_is_file(source) ||
        !layout_read(source, strlen(source), board_input_layout_options(options), &layout))
        return input_read_text(source, "the boards", FILE_BYTES_MAX, text, &error) ||
               cli_fail(error);
    text_add(text, "%s to %s", board_write(&layout.board).text, board_write(&layout.goal).text);
    return true;
}

static bool read_paper(const Options *options, const char *source, Paper *paper) {
    Text text = {0};
    Message error;
    bool has_goal = options->given & OPTION(GOAL) && !board_input_goal_is_second(options);
    bool is_read = read_paper_text(options, source, &text);
    if (is_read && !paper_read(text_string(&text), board_input_layout_options(options),
                               has_goal ? options->goal : NULL, paper, &error))
        is_read = cli_fail(message("%s: %s", text_path(source).text, error.text));
    text_free(&text);
    if (is_read && options->given & OPTION(NOTATION)) {
        if (paper->states_notation && paper->notation != options->notation)
            board_input_note(0, "--notation is used in place of what the sheet says");
        paper->notation = options->notation;
    }
    return is_read;
}

// The files of answers.

typedef struct {
    const char *path;
    Message name; // This is for a pupil who gives none.
    bool is_read;
    Class class;
    Message error;
} AnswerFile;

static const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static Message without_extension(const char *path) {
    const char *dot = strrchr(base_name(path), '.');
    size_t length = dot && dot > base_name(path) ? (size_t)(dot - path) : strlen(path);
    return message("%.*s", (int)length, path);
}

static uint64_t hash_of_name(const char *path) {
    Message name = without_extension(base_name(path));
    return hash_bytes(0, name.text, strlen(name.text));
}

// Files of one name are told apart by their folders.
static void name_files(AnswerFile *files, int count) {
    HashMap uses = {0};
    for (int i = 0; i < count; i++) {
        uint64_t hash = hash_of_name(files[i].path);
        hash_map_put(&uses, hash, hash_map_get(&uses, hash) + 1);
    }
    for (AnswerFile *file = files; file < files + count; file++) {
        bool is_shared = hash_map_get(&uses, hash_of_name(file->path)) > 1;
        if (strcmp(file->path, "-") != 0)
            file->name = without_extension(is_shared ? file->path : base_name(file->path));
    }
    hash_map_free(&uses);
}

static void read_file(const Paper *paper, AnswerFile *file) {
    Text text = {0};
    if (input_read_text(file->path, "the answers", FILE_BYTES_MAX, &text, &file->error))
        file->is_read = class_read(text, file->name.text, paper, &file->class, &file->error);
    else
        text_free(&text);
}

// Says how each table was read, and what became of all the other files together.
static void say_how_read(const AnswerFile *files, int count) {
    int texts = 0;
    int pupils = 0;
    for (const AnswerFile *file = files; file < files + count; file++) {
        const Class *class = &file->class;
        cli_set_subject(count > 1 ? file->path : NULL);
        Message words = text_count((size_t) class->count, "pupil");
        if (*class->method.text)
            message_append(&words, "; ", class->method.text);
        if (*class->skipped.text)
            message_append(&words, "; ", class->skipped.text);
        if (!file->is_read)
            cli_refuse(file->error);
        else if (class->is_table || count == 1)
            cli_say("%s", words.text);
        else
            board_input_note(0, class->skipped.text);
        if (file->is_read && !class->is_table) {
            texts++;
            pupils += class->count;
        }
    }
    cli_set_subject(NULL);
    if (count > 1 && texts > 0)
        cli_say("%s, from %s of text", text_count((size_t)pupils, "pupil").text,
                text_count((size_t)texts, "file").text);
}

// Printing.

typedef struct {
    MarksView view;
    Paper paper;
    Marker marker;
    BookColumns columns;
    bool is_all_right;
} Book;

static void print_heading(Book *book, const AnswerFile *files, int count) {
    if (book->view == VIEW_ANSWERS) {
        puts(ANSWER_ROWS_HEADING);
        return;
    }
    bool has_byte_order_mark = false;
    for (const AnswerFile *file = files; file < files + count; file++) {
        book_columns_add(&book->columns, &file->class);
        has_byte_order_mark |= file->class.has_byte_order_mark;
    }
    // Excel reads a file as UTF-8 only if it starts with this mark.
    Text row = {0};
    text_add(&row, "%s", has_byte_order_mark ? BYTE_ORDER_MARK : "");
    grade_book_heading(&book->columns, &book->paper, &row);
    cli_print(&row);
}

static void print_class(Book *book, const Class *class) {
    int *sources = book->view == VIEW_PUPILS ? book_columns_sources(&book->columns, class) : NULL;
    for (int i = 0; i < class->count && !ferror(stdout); i++) {
        Report report = {0};
        if (book->view == VIEW_PUPILS)
            grade_book_row(&book->marker, &book->paper, class, &class->pupils[i], sources,
                           book->columns.count, &report);
        else
            answer_rows(&book->marker, &book->paper, class, &class->pupils[i], &report);
        book->is_all_right &= report.is_all_right;
        cli_print(&report.rows);
        cli_say_lines(&report.notes);
    }
    free(sources);
}

static Status print_book(Book *book, const AnswerFile *files, int count) {
    int read = 0;
    for (int i = 0; i < count; i++)
        if (files[i].is_read)
            read++;
    if (read == 0 && book->view == VIEW_PUPILS)
        return STATUS_FAILED;
    print_heading(book, files, count);
    for (const AnswerFile *file = files; file < files + count; file++) {
        Text row = {0};
        if (file->is_read)
            print_class(book, &file->class);
        else if (book->view == VIEW_ANSWERS)
            answer_row_of_failure(file->name.text, file->error, &row);
        cli_print(&row);
    }
    if (read < count)
        return STATUS_FAILED;
    return book->view == VIEW_ANSWERS && !book->is_all_right ? STATUS_UNSOLVABLE : STATUS_OK;
}

static Status mark_files(Book *book, char **paths, int path_count) {
    int count = max_int(path_count, 1);
    AnswerFile *files = memory_allocate((size_t)count, sizeof *files);
    for (int i = 0; i < count; i++)
        files[i].path = path_count > 0 ? paths[i] : "-";
    name_files(files, count);
    for (int i = 0; i < count; i++)
        read_file(&book->paper, &files[i]);
    say_how_read(files, count);
    Status status = print_book(book, files, count);
    for (int i = 0; i < count; i++)
        class_free(&files[i].class);
    free(files);
    return status;
}

Status marks_print(const Options *options, MarksView view) {
    int first = options->file ? 0 : 1;
    Solver solver = {.load_large = table_file_load};
    Book book = {.view = view, .is_all_right = true};
    Status status = STATUS_FAILED;
    if (read_paper(options, options->file ? options->file : options->operands[0], &book.paper)) {
        book.marker = (Marker){.solver = &solver,
                               .notation = book.paper.notation,
                               .wants_shortest = options->given & OPTION(SHORTEST),
                               .explains = view == VIEW_ANSWERS};
        status = mark_files(&book, options->operands + first, options->operand_count - first);
    }
    free(book.columns.headings);
    paper_free(&book.paper);
    solver_free(&solver);
    return status;
}
