#include "board_input.h"

#include "input.h"

#include "fifteen/board/explain.h"
#include "fifteen/board/goal.h"
#include "fifteen/reader/move_text.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

void board_input_note(uint64_t line, const char *note) {
    if (*note)
        cli_say("%snote: %s", line > 0 ? message("line %" PRIu64 ": ", line).text : "", note);
}

bool board_input_goal_is_second(const Options *options) {
    return strcmp(options->goal, "second") == 0;
}

LayoutOptions board_input_layout_options(const Options *options) {
    return (LayoutOptions){.size = options->size,
                           .is_goal_second = board_input_goal_is_second(options),
                           .is_goal_given = options->given & OPTION(GOAL),
                           .expects_prose = options->given & OPTION(GRIDS)};
}

Message board_input_error(const LayoutResult *result, uint64_t line) {
    Message place = line > 0 ? message("line %" PRIu64 ": ", line) : NO_MESSAGE;
    return message("%s%s%s", place.text, result->error.text, result->advice.text);
}

bool board_input_read_goal(const Options *options, Size size, Board *goal) {
    LayoutResult result;
    if (!layout_read_goal(options->goal, size, &result)) {
        cli_say("--goal: %s", result.error.text);
        return false;
    }
    if (*result.note.text)
        board_input_note(0, message("--goal: %s", result.note.text).text);
    *goal = result.board;
    return true;
}

bool board_input_settle_goal(const Options *options, uint64_t line, Board *given,
                             LayoutResult *result) {
    bool is_given = options->given & OPTION(GOAL);
    if (board_input_goal_is_second(options))
        return true;
    if (result->has_goal && !is_given) {
        board_input_note(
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
        board_input_note(line, "--goal is used in place of the goal in the text");
    result->goal = *given;
    result->has_goal = is_given;
    return true;
}

bool board_input_note_other_goals(const LayoutResult *result, uint64_t line) {
    Board other;
    if (result->has_goal || !explain_other_goal(&result->board, &result->goal, &other))
        return false;
    if (explain_is_plainly_near(&result->board, &result->goal))
        return false;
    Message layout = board_write(&other);
    board_input_note(line,
                     message("it can reach the %s goal: if you meant that, give --goal %s (%s)",
                             explain_other_goals(&result->board, &result->goal).text,
                             goal_write(&other).text,
                             text_excerpt(layout.text, strlen(layout.text), 70).text)
                         .text);
    return true;
}

static bool read_from_file(const Options *options, const char *path, LayoutResult *result) {
    Input input;
    bool ok = input_open(&input, path, "a layout, like " LAYOUT_EXAMPLE) &&
              input_all(&input, LAYOUT_BYTES_MAX);
    *result = (LayoutResult){.error = input.error};
    ok = ok && layout_read(text_string(&input.text), input.text.length,
                           board_input_layout_options(options), result);
    input_close(&input);
    return ok;
}

static bool looks_like_file_name(const char *operand) {
    const char *dot = strrchr(operand, '.');
    if (!dot || dot == operand || strchr(operand, ' '))
        return false;
    bool has_extension = isalpha((unsigned char)dot[1]) && strlen(dot) <= 5;
    return has_extension && isalnum((unsigned char)dot[-1]);
}

static bool read_from_operands(const Options *options, int count, LayoutResult *result) {
    // In "1 2" "3 0" each operand is a row, but in 1 2 3 0 they are one list.
    const char *first = options->operands[0];
    const char *separator = count > 1 && strchr(first, ' ') ? "\n" : " ";
    Text text = {0};
    for (int i = 0; i < count; i++)
        text_add(&text, "%s%s", i > 0 ? separator : "", options->operands[i]);
    bool ok =
        layout_read(text_string(&text), text.length, board_input_layout_options(options), result);
    text_free(&text);
    if (ok || count > 1)
        return ok;
    if (input_is_file(first))
        return read_from_file(options, first, result);
    return looks_like_file_name(first) &&
           fail(&result->error, "%s is not a layout, and there is no such file to read with --file",
                text_quoted(first).text);
}

bool board_input_read_one(const Options *options, int count, LayoutResult *result) {
    Board given = {.size = ANY_SIZE};
    bool is_read = count > 0 ? read_from_operands(options, count, result)
                             : read_from_file(options, options->file, result);
    if (!is_read)
        return cli_fail(board_input_error(result, (uint64_t)result->line));
    board_input_note(0, result->note.text);
    return board_input_goal_is_second(options) ||
           (board_input_read_goal(options, result->board.size, &given) &&
            board_input_settle_goal(options, 0, &given, result));
}

// The answer is the operands, unless the one operand is - or a file and is not itself moves.
static bool read_answer(const Options *options, int first, const LayoutResult *layout, Text *text,
                        Message *error) {
    const char *operand = options->operands[first];
    Moves moves = {0};
    bool is_file = first + 1 == options->operand_count && input_is_file(operand) &&
                   moves_read_answer(operand, strlen(operand), options->notation, &layout->board,
                                     &layout->goal, &moves, error) == ANSWER_UNREADABLE;
    moves_free(&moves);
    if (is_file || strcmp(operand, "-") == 0)
        return input_read_text(operand, "the moves, like LLURD", MOVE_TEXT_BYTES_MAX, text, error);
    for (int i = first; i < options->operand_count; i++)
        text_add(text, "%s ", options->operands[i]);
    return true;
}

static bool is_first_operand_whole_layout(const Options *options) {
    const char *first = options->operands[0];
    LayoutResult result;
    if (!layout_read(first, strlen(first), (LayoutOptions){.size = options->size}, &result))
        return false;
    bool is_doubtful = *result.note.text && strpbrk(first, "0123456789");
    if (is_doubtful)
        return false;
    if (strchr(first, '/'))
        return true;
    bool may_be_a_row = options->operand_count > 2 && strchr(options->operands[1], ' ');
    return size_cells(result.board.size) > 4 && !may_be_a_row;
}

// How many operands the layout takes: the first alone if that is plainly a whole one,
// and otherwise all up to the first move.
static int layout_operands(const Options *options) {
    const char *first = options->operands[0];
    if (options->file)
        return 0;
    bool may_be_blank = strcmp(first, "-") == 0 && isdigit((unsigned char)*options->operands[1]) &&
                        options->operand_count > 2;
    if (input_is_file(first) && !may_be_blank && !isdigit((unsigned char)first[strlen(first) - 1]))
        return 1;
    if (is_first_operand_whole_layout(options))
        return 1;
    int count = 1;
    while (count < options->operand_count - 1 &&
           !text_is_moves(options->operands[count], strlen(options->operands[count])))
        count++;
    return count;
}

bool board_input_read_with_moves(const Options *options, LayoutResult *result, Text *moves) {
    int first_move = layout_operands(options);
    Message error;
    return board_input_read_one(options, first_move, result) &&
           (read_answer(options, first_move, result, moves, &error) || cli_fail(error));
}
