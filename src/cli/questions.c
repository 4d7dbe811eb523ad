#include "questions.h"

#include "input.h"
#include "question_parts.h"

#include "fifteen/puzzle/explain.h"
#include "fifteen/reader/grids.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

void questions_note(uint64_t line, const char *note) {
    if (*note && line > 0)
        cli_say("line %" PRIu64 ": note: %s", line, note);
    else if (*note)
        cli_say("note: %s", note);
}

static bool goal_is_second(const Options *options) {
    return strcmp(options->goal, "second") == 0;
}

bool question_read(const Options *options, const char *text, size_t length, LayoutResult *result) {
    return (goal_is_second(options) ? grids_read_pair : layout_read)(text, length, options->size,
                                                                     result);
}

bool questions_read_goal(const Options *options, Size size, Board *goal) {
    LayoutResult result;
    if (!layout_read_goal(options->goal, size, &result)) {
        cli_say("--goal: %s", result.error.text);
        return false;
    }
    if (*result.note.text)
        questions_note(0, message("--goal: %s", result.note.text).text);
    *goal = result.board;
    return true;
}

bool question_settle_goal(const Options *options, uint64_t line, Board *given,
                          LayoutResult *result) {
    bool is_given = options->given & OPTION(GOAL);
    if (goal_is_second(options))
        return true;
    if (result->has_goal && !is_given) {
        questions_note(
            line, message("the goal in the text is used: %s", goal_write(&result->goal).text).text);
        return true;
    }
    if (!size_equal(given->size, result->board.size)) {
        LayoutResult goal;
        if (!layout_read_goal(options->goal, result->board.size, &goal))
            return fail(&result->error, "--goal: %s", goal.error.text);
        *given = goal.board;
    }
    if (result->has_goal && !board_equal(&result->goal, given))
        questions_note(line, "--goal is used in place of the goal in the text");
    result->goal = *given;
    result->has_goal = is_given;
    return true;
}

bool question_note_other_goals(const LayoutResult *result, uint64_t line) {
    Message others =
        result->has_goal ? (Message){""} : explain_other_goals(&result->board, &result->goal);
    if (*others.text)
        questions_note(line,
                       message("it can reach the %s goal: if you meant that, give --goal %.*s",
                               others.text, (int)strcspn(others.text, " "), others.text)
                           .text);
    return *others.text;
}

static bool read_from_file(const Options *options, const char *path, LayoutResult *result) {
    Input input;
    bool ok = input_open(&input, path, "a layout, like " LAYOUT_EXAMPLE) &&
              input_all(&input, LAYOUT_BYTES_MAX);
    result->error = input.error;
    ok = ok && question_read(options, text_string(&input.text), input.text.length, result);
    input_close(&input);
    return ok;
}

static bool looks_like_file_name(const char *operand) {
    const char *dot = strrchr(operand, '.');
    return dot && dot > operand && !strchr(operand, ' ') && isalpha((unsigned char)dot[1]) &&
           strlen(dot) <= 5 && isalnum((unsigned char)dot[-1]);
}

static bool read_from_operands(const Options *options, int count, LayoutResult *result) {
    // Several operands of several values each are rows.
    const char *first = options->operands[0];
    const char *separator = count > 1 && strchr(first, ' ') ? "\n" : " ";
    Text text = {0};
    for (int i = 0; i < count; i++)
        text_add(&text, "%s%s", i > 0 ? separator : "", options->operands[i]);
    bool ok = question_read(options, text_string(&text), text.length, result);
    text_free(&text);
    struct stat status;
    if (ok || count > 1)
        return ok;
    if (stat(first, &status) == 0 && !S_ISDIR(status.st_mode)) {
        questions_note(
            0, message("%s is read as a file, as with --file", text_quoted(first).text).text);
        return read_from_file(options, first, result);
    }
    return looks_like_file_name(first) &&
           fail(&result->error, "%s is not a layout, and there is no such file to read with --file",
                text_quoted(first).text);
}

bool questions_read_one(const Options *options, int count, LayoutResult *result) {
    Board given = {.size = ANY_SIZE};
    if (!(count > 0 ? read_from_operands(options, count, result)
                    : read_from_file(options, options->file, result))) {
        cli_refuse(result->error);
        return false;
    }
    questions_note(0, result->note.text);
    return goal_is_second(options) || (questions_read_goal(options, result->board.size, &given) &&
                                       question_settle_goal(options, 0, &given, result));
}

static Status answer_one(const Options *options, Answerer answer, void *context) {
    LayoutResult result;
    Message error;
    if (!questions_read_one(options, options->operand_count, &result))
        return STATUS_FAILED;
    Status status = answer(&(Question){options, &result.board, &result.goal, 0}, context, &error);
    fflush(stdout); // so that the note comes after it
    if (status == STATUS_UNSOLVABLE)
        question_note_other_goals(&result, 0);
    return status == STATUS_FAILED ? cli_refuse(error) : status;
}

Status questions_answer(const Options *options, Answerer answer, void *context) {
    bool has_several = options->given & (OPTION(BATCH) | OPTION(GRIDS));
    if (options->operand_count > 0 && has_several)
        return cli_refuse(message("%s reads standard input or --file PATH, not arguments",
                                  options->given & OPTION(BATCH) ? "--batch" : "--grids"));
    if (options->operand_count > 0 && options->file)
        return cli_refuse(message("give a layout or --file, not both"));
    if (goal_is_second(options) && options->given & OPTION(GRIDS))
        return cli_refuse(message("--goal second and --grids do not go together"));
    return (has_several ? batch_answer : answer_one)(options, answer, context);
}
