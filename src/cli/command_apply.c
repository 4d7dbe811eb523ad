#include "input.h"
#include "questions.h"

#include "fifteen/reader/layout.h"
#include "fifteen/reader/move_text.h"
#include "fifteen/solver/solver.h"
#include "fifteen/store/table_file.h"

#include <stdio.h>
#include <string.h>

enum { VERIFY_TIME = 2000 }; // milliseconds to look for a shortest solution

static bool text_from_input(Text *text, Message *error) {
    enum { BYTES_MAX = 4 * MOVES_MAX };
    Input input;
    bool ok = input_open(&input, NULL, "the moves, like LLURD") && input_all(&input, BYTES_MAX);
    if (!ok)
        *error = input.error;
    else if (input.text.length > BYTES_MAX)
        ok = fail(error, "too long: the limit is %d moves", MOVES_MAX);
    *text = input.text;
    input.text = (Text){0};
    input_close(&input);
    return ok;
}

static AnswerResult read_moves(const Options *options, int first, const LayoutResult *layout,
                               Moves *moves, Message *error) {
    Text text = {0};
    bool is_input = strcmp(options->operands[first], "-") == 0;
    for (int i = first; i < options->operand_count && !is_input; i++)
        text_add(&text, "%s ", options->operands[i]);
    AnswerResult result = ANSWER_UNREADABLE;
    if (!is_input || text_from_input(&text, error))
        result = moves_read_answer(text_string(&text), text.length, options->notation,
                                   &layout->board, &layout->goal, moves, error);
    text_free(&text);
    return result;
}

static bool is_move_text(const char *operand) {
    Moves moves = {0};
    Message error;
    bool ok =
        moves_read(operand, strlen(operand), NOTATION_BLANK, &moves, &error) && moves.count > 0;
    moves_free(&moves);
    return ok;
}

// How many operands the layout takes: the first alone if that is plainly a whole one,
// and otherwise all up to the first move.
static int layout_operands(const Options *options) {
    const char *first = options->operands[0];
    LayoutResult result;
    if (options->file)
        return 0;
    bool may_be_a_row = options->operand_count > 2 && strchr(options->operands[1], ' ');
    if (layout_read(first, strlen(first), options->size, &result) &&
        (!*result.note.text || !strpbrk(first, "0123456789")) &&
        (strchr(first, '/') || (size_cells(result.board.size) > 4 && !may_be_a_row)))
        return 1;
    int count = 1;
    while (count < options->operand_count - 1 && !is_move_text(options->operands[count]))
        count++;
    return count;
}

// How the moves compare with the shortest, or how far they fall short.
static Message judgement(const LayoutResult *layout, const Board *end, int length) {
    bool is_solved = board_equal(end, &layout->goal);
    Solver solver = {.load_large = table_file_load};
    Solution best = {0};
    SolveStatus status =
        solver_solve(&solver, is_solved ? &layout->board : end, &layout->goal,
                     &(SolveOptions){.method = METHOD_AUTOMATIC, .time_limit = VERIFY_TIME}, &best);
    Message words = message("%s: %s", is_solved ? "solved" : "not solved",
                            text_count((size_t)length, "move").text);
    bool is_proven = status == SOLVE_DONE &&
                     (solution_is_shortest(&best) || (is_solved && length == best.lower_bound));
    int known = is_solved ? min_int(best.moves.count, length) : best.moves.count;
    if (status == SOLVE_UNSOLVABLE)
        words = message("%s, and no moves can solve this layout", words.text);
    else if (is_proven && !is_solved)
        words = message("%s, and the goal is still %s away", words.text,
                        text_count((size_t)known, "move").text);
    else if (is_proven)
        words = known == length ? message("%s, which is the shortest", words.text)
                                : message("%s, which is %d more than the shortest, %d", words.text,
                                          length - known, known);
    else if (status == SOLVE_DONE && is_solved && known < length)
        words =
            message("%s, which is at least %d more than the shortest", words.text, length - known);
    moves_free(&best.moves);
    solver_free(&solver);
    return words;
}

static Status print_result(const Options *options, const LayoutResult *layout, const Board *end,
                           const Moves *moves) {
    bool verifies = options->given & OPTION(VERIFY);
    Text text = {0};
    text_add(&text, "%s\n", board_write(end).text);
    if (options->given & OPTION(STEPS))
        output_steps(&layout->board, moves, &text);
    cli_print(&text);
    if (verifies) {
        fflush(stdout);
        cli_say("%s", judgement(layout, end, moves->count).text);
    }
    return !verifies || board_equal(end, &layout->goal) ? STATUS_OK : STATUS_UNSOLVABLE;
}

static Status run(const Options *options) {
    LayoutResult layout;
    if (options->operand_count < (options->file ? 1 : 2))
        return cli_refuse(
            message("apply takes a layout and moves, as in: fifteen apply solved LLU"));
    int first_move = layout_operands(options);
    if (!questions_read_one(options, first_move, &layout))
        return STATUS_FAILED;
    Moves moves = {0};
    Message error;
    Board end = layout.board;
    AnswerResult result = read_moves(options, first_move, &layout, &moves, &error);
    moves_play(&moves, moves.count, &end);
    Status status =
        result == ANSWER_READ ? print_result(options, &layout, &end, &moves) : cli_refuse(error);
    moves_free(&moves);
    return result == ANSWER_IMPOSSIBLE && options->given & OPTION(VERIFY) ? STATUS_UNSOLVABLE
                                                                          : status;
}

const Command COMMAND_APPLY = {
    .name = "apply",
    .operands = "LAYOUT MOVES",
    .summary = "print a layout after some moves, or mark an answer",
    .details = "Plays the moves and prints the layout they lead to. U, D, L and R name the way\n"
               "the blank goes, and R3 is RRR. Words, the numbers of the tiles and the output of\n"
               "solve are read too. MOVES of - is standard input.\n"
               "Exit status with --verify: 0 if the moves reach the goal, 1 if not.",
    .options = OPTION(SIZE) | OPTION(GOAL) | OPTION(FILE) | OPTION(NOTATION) | OPTION(STEPS) |
               OPTION(VERIFY),
    .run = run,
};
