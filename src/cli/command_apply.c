#include "input.h"
#include "questions.h"

#include "fifteen/reader/move_text.h"

#include <stdio.h>
#include <string.h>

static bool read_moves_from_input(Notation notation, Moves *moves, Message *error) {
    enum { BYTES_MAX = 4 * MOVES_MAX };
    Input input;
    bool ok = input_open(&input, NULL, "the moves, like LLURD") && input_all(&input, BYTES_MAX);
    if (!ok)
        *error = input.error;
    else if (input.text.length > BYTES_MAX)
        ok = fail(error, "too long: the limit is %d moves", MOVES_MAX);
    ok = ok && moves_read(text_string(&input.text), input.text.length, notation, moves, error);
    input_close(&input);
    return ok;
}

static bool read_moves(const Options *options, int first, Moves *moves, Message *error) {
    if (strcmp(options->operands[first], "-") == 0)
        return read_moves_from_input(options->notation, moves, error);
    for (int i = first; i < options->operand_count; i++)
        if (!moves_read(options->operands[i], strlen(options->operands[i]), options->notation,
                        moves, error))
            return false;
    return true;
}

static bool is_move_text(const char *operand) {
    Moves moves = {0};
    Message error;
    bool ok =
        moves_read(operand, strlen(operand), NOTATION_BLANK, &moves, &error) && moves.count > 0;
    moves_free(&moves);
    return ok;
}

static Status run(const Options *options) {
    if (options->operand_count < 2)
        return cli_refuse(
            message("apply takes a layout and moves, as in: fifteen apply solved LLU"));
    int first_move = 1;
    while (first_move < options->operand_count - 1 && !is_move_text(options->operands[first_move]))
        first_move++;
    Board board;
    if (!questions_read_operands(options, first_move, &board))
        return STATUS_FAILED;
    Moves moves = {0};
    Message error;
    bool ok = read_moves(options, first_move, &moves, &error) &&
              moves_apply(&moves, options->notation, &board, &error);
    moves_free(&moves);
    if (!ok)
        return cli_refuse(error);
    puts(board_write(&board).text);
    return STATUS_OK;
}

const Command COMMAND_APPLY = {
    .name = "apply",
    .operands = "LAYOUT MOVES",
    .summary = "print a layout after some moves",
    .details = "Plays the moves and prints the layout they lead to. U, D, L and R name the way\n"
               "the blank goes, and R3 is RRR. MOVES of - is standard input.",
    .options = OPTION(SIZE) | OPTION(NOTATION),
    .run = run,
};
