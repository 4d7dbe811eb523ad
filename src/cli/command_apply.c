#include "board_input.h"
#include "marks.h"

#include "fifteen/classroom/marking.h"
#include "fifteen/reader/move_text.h"
#include "fifteen/store/table_file.h"

#include <stdio.h>

static void print_end(const Options *options, const Board *board, const Moves *moves) {
    Board end = *board;
    Text text = {0};
    moves_play(moves, moves->count, &end);
    text_add(&text, "%s\n", board_write(&end).text);
    if (options->given & OPTION(STEPS))
        output_steps(board, moves, &text);
    cli_print(&text);
    fflush(stdout); // Any remark must come after the board.
}

static Status verify(const Options *options, const LayoutResult *layout, const Text *answer) {
    Solver solver = {.load_large = table_file_load};
    Marker marker = {.solver = &solver,
                     .notation = options->notation,
                     .wants_shortest = options->given & OPTION(SHORTEST),
                     .explains = true};
    SetBoard set = {.board = layout->board, .goal = layout->goal};
    Marking marking = marking_of(&marker, &set, text_string(answer));
    if (marking.has_moves)
        print_end(options, &layout->board, &marking.moves);
    cli_say("%s", marking.reason.text);
    moves_free(&marking.moves);
    solver_free(&solver);
    if (marking.grade == GRADE_RIGHT)
        return STATUS_OK;
    return marking.grade == GRADE_WRONG ? STATUS_UNSOLVABLE : STATUS_FAILED;
}

static Status apply(const Options *options, const LayoutResult *layout, const Text *answer) {
    Moves moves = {0};
    Message remark;
    bool ok = moves_read_answer(text_string(answer), answer->length, options->notation,
                                &layout->board, &layout->goal, &moves, &remark) == ANSWER_READ;
    if (ok) {
        board_input_note(0, remark.text);
        print_end(options, &layout->board, &moves);
    }
    moves_free(&moves);
    return ok ? STATUS_OK : cli_refuse(remark);
}

static Status run(const Options *options) {
    bool verifies = options->given & OPTION(VERIFY);
    if (options->given & OPTION(BATCH) &&
        (!verifies || (options->operand_count == 0 && !options->file)))
        return cli_refuse(
            message("a class is marked with: fifteen apply --verify --batch SHEET ANSWERS..."));
    if (options->given & OPTION(BATCH))
        return marks_print(options, VIEW_ANSWERS);
    if (!verifies)
        cli_note_ignored(options, OPTION(SHORTEST), "without --verify");
    if (options->operand_count < (options->file ? 1 : 2))
        return cli_refuse(
            message("apply takes a layout and moves, as in: fifteen apply solved LLU"));
    LayoutResult layout;
    Text answer = {0};
    Status status = STATUS_FAILED;
    if (board_input_read_with_moves(options, &layout, &answer))
        status = verifies ? verify(options, &layout, &answer) : apply(options, &layout, &answer);
    text_free(&answer);
    return status;
}

const Command COMMAND_APPLY = {
    .name = "apply",
    .operands = "LAYOUT MOVES",
    .operand_names = LAYOUT_NAMES,
    .most_files = 2,
    .summary = "print a layout after some moves, or mark an answer",
    .details = "Plays the moves and prints the layout they lead to. U, D, L and R name the way\n"
               "the blank goes, and R3 is RRR. Words, the numbers of the tiles and the output of\n"
               "solve are read too. MOVES may be a file, or - for standard input.\n"
               "With --verify --batch it marks a class as mark does, with a row of CSV and a\n"
               "reason for each answer.\n"
               "Exit status with --verify: 0 if the moves reach the goal, 1 if not.",
    .options = OPTION(SIZE) | OPTION(GOAL) | OPTION(FILE) | OPTION(NOTATION) | OPTION(STEPS) |
               OPTION(VERIFY) | OPTION(SHORTEST) | OPTION(BATCH),
    .run = run,
};
