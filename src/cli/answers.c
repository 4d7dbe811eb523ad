#include "answers.h"

#include "input.h"

#include "fifteen/reader/batch.h"
#include "fifteen/reader/grids.h"

#include <stdio.h>
#include <string.h>

// Many boards in, and one answer a line out: a board a line with --batch, or a grid with --grids.

typedef struct {
    const Options *options;
    Answerer answer;
    void *context;
    const char *file_name; // Unless this is NULL, each line of the answer starts with it.
    Board goal;            // This is --goal, at the size that was last needed.
    Status highest;
    bool has_noted_goals;
} Batch;

static void start_line(const Batch *batch) {
    if (!batch->file_name)
        return;
    Text name = {0};
    text_add_escaped(&name, batch->file_name);
    printf("%s: ", text_string(&name));
    text_free(&name);
}

static void answer_layout(Batch *batch, bool is_read, LayoutResult *result, uint64_t line) {
    const Options *options = batch->options;
    Status status = STATUS_FAILED;
    start_line(batch);
    if (is_read)
        board_input_note(line, result->note.text);
    if (is_read && board_input_settle_goal(options, line, &batch->goal, result)) {
        Question question = {options, &result->board, &result->goal, line, result->has_goal};
        status = batch->answer(&question, batch->context);
    }
    if (status == STATUS_UNSOLVABLE && !batch->has_noted_goals)
        batch->has_noted_goals = board_input_note_other_goals(result, line);
    if (status == STATUS_FAILED) {
        puts("invalid");
        cli_refuse(board_input_error(result, line));
    }
    batch->highest = max_int(batch->highest, status);
}

static void answer_lines(Batch *batch, Input *input) {
    Numbering numbering = {0};
    const char *text;
    size_t length;
    for (uint64_t line = 1; !ferror(stdout) && input_line(input, LAYOUT_BYTES_MAX, &text, &length);
         line++) {
        if (layout_is_empty_or_comment(text, length))
            continue;
        LayoutResult result;
        bool was_numbered = numbering.is_numbered;
        bool is_read = batch_read_line(&numbering, text, length,
                                       board_input_layout_options(batch->options), &result);
        if (numbering.is_numbered && !was_numbered)
            board_input_note(line, "the number in front of each layout is skipped");
        answer_layout(batch, is_read, &result, line);
    }
}

static void answer_grid(void *context, const Grid *grid) {
    Batch *batch = context;
    LayoutResult result;
    bool is_read = layout_read(text_string(&grid->text), grid->text.length,
                               board_input_layout_options(batch->options), &result);
    answer_layout(batch, is_read, &result, grid_line_of(grid, &result));
}

static void answer_grids(Batch *batch, Input *input) {
    GridSplitter *splitter = grids_start(batch->options->size, answer_grid, batch);
    const char *text;
    size_t length;
    while (!ferror(stdout) && input_line(input, LAYOUT_BYTES_MAX, &text, &length))
        grids_feed(splitter, text, length);
    GridCount count = grids_finish(splitter);
    if (count.grids == 0 && !*input->error.text)
        batch->highest = cli_refuse(message("there is no grid in the input"));
    else if (count.stated > 0 && count.stated != count.grids)
        board_input_note(0, message("the input starts with %d, but has %s", count.stated,
                                    text_count((size_t)count.grids, "grid").text)
                                .text);
}

static void answer_whole(Batch *batch, Input *input) {
    if (input_all(input, LAYOUT_BYTES_MAX))
        answer_grid(batch, &(Grid){input->text, 1, 1});
}

static void answer_input(Batch *batch, Input *input) {
    if (batch->options->given & OPTION(GRIDS))
        answer_grids(batch, input);
    else if (batch->options->given & OPTION(BATCH))
        answer_lines(batch, input);
    else
        answer_whole(batch, input);
}

// Each line of the answer starts with the file's name if there are several files, as with grep.
static Status answer_file(const Options *options, const char *path, Answerer answer,
                          void *context) {
    Batch batch = {.options = options,
                   .answer = answer,
                   .context = context,
                   .file_name = options->operand_count > 1 ? path : NULL};
    bool has_grids = options->given & OPTION(GRIDS);
    if (!board_input_goal_is_second(options) &&
        !board_input_read_goal(options, options->size, &batch.goal))
        return STATUS_FAILED;
    Input input;
    cli_set_subject(batch.file_name);
    const char *what_to_type = has_grids ? "the grids" : "one layout a line, like " LAYOUT_EXAMPLE;
    if (input_open(&input, path, what_to_type))
        answer_input(&batch, &input);
    cli_set_subject(NULL);
    if (*input.error.text && batch.file_name) {
        start_line(&batch);
        puts("invalid");
    }
    if (*input.error.text)
        batch.highest = cli_refuse(input.error);
    input_close(&input);
    return batch.highest;
}

// Several operands are files, and not the cells of one layout, if a file's name is among them. One
// character may be the blank, so it counts only if the next operand is a file too.
static bool are_files(const Options *options) {
    for (int i = 0; i < options->operand_count; i++) {
        const char *operand = options->operands[i];
        const char *next = options->operands[(i + 1) % options->operand_count];
        bool is_only_numbers = operand[strspn(operand, "0123456789 ")] == '\0';
        bool may_be_blank = strlen(operand) <= 1 && !input_is_file(next);
        if (input_is_file(operand) && !is_only_numbers && !may_be_blank)
            return true;
    }
    return false;
}

static Status answer_one(const Options *options, Answerer answer, void *context) {
    LayoutResult result;
    if (!board_input_read_one(options, options->operand_count, &result))
        return STATUS_FAILED;
    Status status =
        answer(&(Question){options, &result.board, &result.goal, 0, result.has_goal}, context);
    fflush(stdout); // The note must come after the answer.
    if (status == STATUS_UNSOLVABLE)
        board_input_note_other_goals(&result, 0);
    return status;
}

Status answers_give(const Options *options, Answerer answer, void *context) {
    bool has_several = options->given & (OPTION(BATCH) | OPTION(GRIDS));
    if (options->operand_count > 0 && has_several && !are_files(options))
        return cli_refuse(message("%s reads files or standard input, not arguments",
                                  options->given & OPTION(BATCH) ? "--batch" : "--grids"));
    if (options->operand_count > 0 && options->file)
        return cli_refuse(message("give a layout or --file, not both"));
    if (board_input_goal_is_second(options) && options->given & OPTION(GRIDS))
        return cli_refuse(message("--goal second and --grids do not go together"));
    if (!has_several && !(options->operand_count > 1 && are_files(options)))
        return answer_one(options, answer, context);
    Status highest = STATUS_OK;
    for (int i = 0; i < max_int(options->operand_count, 1); i++) {
        const char *path = options->operand_count > 0 ? options->operands[i] : options->file;
        highest = max_int(highest, answer_file(options, path, answer, context));
    }
    return highest;
}
