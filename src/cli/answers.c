#include "answers.h"

#include "input.h"

#include "fifteen/reader/grids.h"
#include "fifteen/reader/layout.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Many boards in, and one answer a line out: a board a line with --batch, or a grid with --grids.

typedef struct {
    const Options *options;
    Answerer answer;
    void *context;
    Board goal; // --goal, at the size that was last needed
    Status highest;
    long last_number; // of a numbered line, or 0
    bool has_noted_numbers;
    bool has_noted_goals;
} Batch;

// A line's number is set apart from its tiles, or is one more than the last.
static bool read_after_number(Batch *batch, const char *text, size_t length, uint64_t line,
                              LayoutResult *result) {
    Message start = message("%.*s", (int)(length < 20 ? length : 20), text);
    char *end;
    long number = strtol(start.text, &end, 10);
    size_t mark = strspn(end, ".):,;");
    size_t spaces = strspn(end + mark, " \t");
    size_t used = (size_t)(end - start.text) + mark + spaces;
    bool is_apart = (mark > 0 && *end != ',') || spaces > 1 || end[mark] == '\t';
    LayoutResult rest;
    if (end == start.text || mark + spaces == 0 ||
        !(is_apart || number == batch->last_number + 1) ||
        !questions_read_text(batch->options, text + used, length - used, &rest) || *rest.note.text)
        return false;
    if (!batch->has_noted_numbers)
        questions_note(line, "the number in front of each layout is skipped");
    batch->has_noted_numbers = true;
    batch->last_number = number < LONG_MAX ? number : 0;
    *result = rest;
    return true;
}

static void answer_text(Batch *batch, const char *text, size_t length, uint64_t line) {
    const Options *options = batch->options;
    LayoutResult result;
    Status status = STATUS_FAILED;
    bool is_read = questions_read_text(options, text, length, &result);
    // A number that was read as a size, or in place of the blank, may be the line's own.
    if (options->given & OPTION(BATCH) &&
        (!is_read || (*result.note.text && batch->has_noted_numbers)))
        is_read |= read_after_number(batch, text, length, line, &result);
    if (is_read)
        questions_note(line, result.note.text);
    if (is_read && questions_settle_goal(options, line, &batch->goal, &result))
        status =
            batch->answer(&(Question){options, &result.board, &result.goal, line}, batch->context);
    if (status == STATUS_UNSOLVABLE && !batch->has_noted_goals)
        batch->has_noted_goals = questions_note_other_goals(&result, line);
    if (status == STATUS_FAILED) {
        puts("invalid");
        cli_say("line %" PRIu64 ": %s", line, result.error.text);
    }
    batch->highest = max_int(batch->highest, status);
}

static void answer_lines(Batch *batch, Input *input) {
    const char *text;
    size_t length;
    for (uint64_t line = 1; !ferror(stdout) && input_line(input, LAYOUT_BYTES_MAX, &text, &length);
         line++)
        if (!layout_is_empty_or_comment(text, length))
            answer_text(batch, text, length, line);
}

static void answer_grids(Batch *batch, Input *input) {
    GridSplitter splitter = {.size = batch->options->size};
    Text grid = {0};
    bool has_line = true;
    for (uint64_t line = 1, first_line; has_line && !ferror(stdout); line++) {
        const char *text;
        size_t length = 0;
        has_line = input_line(input, LAYOUT_BYTES_MAX, &text, &length);
        if (grids_feed(&splitter, has_line ? text : NULL, length, line, &grid, &first_line))
            answer_text(batch, text_string(&grid), grid.length, first_line);
    }
    if (splitter.grids == 0 && !*input->error.text)
        batch->highest = cli_refuse(message("there is no grid in the input"));
    else if (splitter.stated_count > 0 && splitter.stated_count != splitter.grids &&
             splitter.stated_count != splitter.last_height)
        questions_note(0, message("the input starts with %d, but has %s", splitter.stated_count,
                                  text_count((size_t)splitter.grids, "grid").text)
                              .text);
    text_free(&splitter.lines);
    text_free(&grid);
}

// Returns the highest status met.
static Status batch_answer(const Options *options, Answerer answer, void *context) {
    Batch batch = {.options = options, .answer = answer, .context = context};
    bool has_grids = options->given & OPTION(GRIDS);
    if (!questions_goal_is_second(options) &&
        !questions_read_goal(options, options->size, &batch.goal))
        return STATUS_FAILED;
    Input input;
    if (input_open(&input, options->file,
                   has_grids ? "the grids" : "one layout a line, like " LAYOUT_EXAMPLE))
        (has_grids ? answer_grids : answer_lines)(&batch, &input);
    if (*input.error.text)
        batch.highest = cli_refuse(input.error);
    input_close(&input);
    return batch.highest;
}

static Status answer_one(const Options *options, Answerer answer, void *context) {
    LayoutResult result;
    if (!questions_read_one(options, options->operand_count, &result))
        return STATUS_FAILED;
    Status status = answer(&(Question){options, &result.board, &result.goal, 0}, context);
    fflush(stdout); // so that the note comes after it
    if (status == STATUS_UNSOLVABLE)
        questions_note_other_goals(&result, 0);
    return status;
}

Status answers_give(const Options *options, Answerer answer, void *context) {
    bool has_several = options->given & (OPTION(BATCH) | OPTION(GRIDS));
    if (options->operand_count > 0 && has_several)
        return cli_refuse(message("%s reads standard input or --file PATH, not arguments",
                                  options->given & OPTION(BATCH) ? "--batch" : "--grids"));
    if (options->operand_count > 0 && options->file)
        return cli_refuse(message("give a layout or --file, not both"));
    if (questions_goal_is_second(options) && options->given & OPTION(GRIDS))
        return cli_refuse(message("--goal second and --grids do not go together"));
    return (has_several ? batch_answer : answer_one)(options, answer, context);
}
