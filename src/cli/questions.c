#include "questions.h"

#include "input.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void questions_note(uint64_t line, const char *note) {
    if (*note && line > 0)
        cli_say("line %" PRIu64 ": note: %s", line, note);
    else if (*note)
        cli_say("note: %s", note);
}

static bool read_text(const Text *text, Size size, Board *board) {
    LayoutResult reading;
    bool ok = layout_read(text_string(text), text->length, size, &reading);
    if (ok) {
        questions_note(0, reading.note.text);
        *board = reading.board;
    } else {
        cli_refuse(reading.error);
    }
    return ok;
}

bool questions_read_operands(const Options *options, int count, Board *board) {
    // Several operands of several values each are rows.
    const char *separator = count > 1 && strchr(options->operands[0], ' ') ? "\n" : " ";
    Text text = {0};
    for (int i = 0; i < count; i++)
        text_add(&text, "%s%s", i > 0 ? separator : "", options->operands[i]);
    bool ok = read_text(&text, options->size, board);
    text_free(&text);
    return ok;
}

static bool read_from_input(const Options *options, Board *board) {
    Input input;
    bool ok = input_open(&input, options->file, "a layout, like " LAYOUT_EXAMPLE) &&
              input_all(&input, LAYOUT_BYTES_MAX);
    if (!ok)
        cli_refuse(input.error);
    ok = ok && read_text(&input.text, options->size, board);
    input_close(&input);
    return ok;
}

static bool read_goal(const Options *options, Size size, LayoutResult *goal, Message *error) {
    return layout_read_goal(options->goal, size, goal) ||
           fail(error, "--goal: %s", goal->error.text);
}

static void note_goal(const LayoutResult *goal) {
    if (*goal->note.text)
        questions_note(0, message("--goal: %s", goal->note.text).text);
}

bool questions_read_goal(const Options *options, Size size, Board *goal) {
    LayoutResult result;
    Message error;
    if (!read_goal(options, size, &result, &error)) {
        cli_refuse(error);
        return false;
    }
    note_goal(&result);
    *goal = result.board;
    return true;
}

static Status answer_one(const Options *options, Answerer answer, void *context) {
    Board board;
    LayoutResult goal;
    Message error;
    if (!(options->operand_count > 0
              ? questions_read_operands(options, options->operand_count, &board)
              : read_from_input(options, &board)))
        return STATUS_FAILED;
    if (!read_goal(options, board.size, &goal, &error))
        return cli_refuse(error);
    note_goal(&goal);
    Status status = answer(&(Question){options, &board, &goal.board, 0}, context, &error);
    return status == STATUS_FAILED ? cli_refuse(error) : status;
}

static bool is_empty_or_comment(const char *line, size_t length) {
    for (const char *end = line + length; line < end;) {
        const char *rest = line;
        char folded = unicode_fold(utf8_next(&line, end));
        if (folded != ' ' && folded != '\t' && folded != FOLD_INVISIBLE)
            return folded == '#' &&
                   !layout_is_cell_error(message("%.*s", (int)(end - rest), rest).text);
    }
    return length <= LAYOUT_BYTES_MAX;
}

static Status answer_lines(const Options *options, Input *input, LayoutResult *goal,
                           Answerer answer, void *context) {
    Status highest = STATUS_OK;
    const char *text;
    size_t length;
    for (uint64_t line = 1; !ferror(stdout) && input_line(input, LAYOUT_BYTES_MAX, &text, &length);
         line++) {
        if (is_empty_or_comment(text, length))
            continue;
        LayoutResult reading;
        Status status = STATUS_FAILED;
        if (layout_read(text, length, options->size, &reading)) {
            questions_note(line, reading.note.text);
            if (size_equal(goal->board.size, reading.board.size) ||
                read_goal(options, reading.board.size, goal, &reading.error))
                status = answer(&(Question){options, &reading.board, &goal->board, line}, context,
                                &reading.error);
        }
        if (status == STATUS_FAILED) {
            puts("invalid");
            cli_say("line %" PRIu64 ": %s", line, reading.error.text);
            goal->board.size = ANY_SIZE;
        }
        highest = status > highest ? status : highest;
    }
    return highest;
}

static Status answer_batch(const Options *options, Answerer answer, void *context) {
    LayoutResult goal;
    Message error;
    if (!read_goal(options, options->size, &goal, &error))
        return cli_refuse(error);
    note_goal(&goal);
    Input input;
    Status status = STATUS_FAILED;
    if (input_open(&input, options->file, "one layout a line, like " LAYOUT_EXAMPLE))
        status = answer_lines(options, &input, &goal, answer, context);
    if (*input.error.text)
        status = cli_refuse(input.error);
    input_close(&input);
    return status;
}

Status questions_answer(const Options *options, Answerer answer, void *context) {
    if (options->operand_count > 0 && options->given & OPTION(BATCH))
        return cli_refuse(message("--batch reads standard input or --file PATH, not arguments"));
    if (options->operand_count > 0 && options->file)
        return cli_refuse(message("give a layout or --file, not both"));
    return options->given & OPTION(BATCH) ? answer_batch(options, answer, context)
                                          : answer_one(options, answer, context);
}
