#include "board_input.h"
#include "input.h"
#include "review_report.h"
#include "tui/tui.h"

#include "fifteen/base/date.h"
#include "fifteen/board/explain.h"
#include "fifteen/reader/move_text.h"
#include "fifteen/reader/solve_text.h"
#include "fifteen/store/archive.h"

// The functions that get the solve say any error themselves.

// The notation that the moves turn out to be in becomes that of the answer.
static bool take_moves(Options *options, const LayoutResult *layout, const Text *text,
                       Attempt *attempt) {
    Moves moves = {0};
    Message remark;
    Notation notation = options->notation;
    if (!(options->given & OPTION(NOTATION)))
        notation = solve_text_read_moves(text, layout, &moves, &remark);
    else if (moves_read_answer(text_string(text), text->length, notation, &layout->board,
                               &layout->goal, &moves, &remark) != ANSWER_READ)
        notation = NOTATIONS;
    if (notation == NOTATIONS) {
        moves_free(&moves);
        return cli_fail(remark);
    }
    board_input_note(0, remark.text);
    if (notation != options->notation)
        board_input_note(0, "the letters are the way the tile goes");
    options->notation = notation;
    Puzzle puzzle = puzzle_from(&layout->board, &layout->goal, ORIGIN_TYPED);
    *attempt = attempt_of_moves(&puzzle, &moves);
    moves_free(&moves);
    return true;
}

static bool split_solve(const Options *options, const Text *text, LayoutResult *layout,
                        Text *moves) {
    Message usage = message("review takes a layout and then moves, as in: fifteen review '1 2/0 3' "
                            "R; or --size and a solution");
    if (text_is_moves(text_string(text), text->length))
        return cli_fail(usage);
    if (!solve_text_split(text_string(text), text->length, board_input_layout_options(options),
                          layout, moves))
        return cli_fail(board_input_error(layout, (uint64_t)layout->line));
    if (moves->length == 0)
        return cli_fail(usage);
    board_input_note(0, layout->note.text);
    Board given = {.size = ANY_SIZE};
    return board_input_settle_goal(options, 0, &given, layout) || cli_fail(layout->error);
}

static bool is_solution_alone(const Options *options, const Text *text) {
    return options->given & OPTION(SIZE) && text_is_moves(text_string(text), text->length);
}

// A solution that is played backwards from the goal gives the board that it solves.
static bool find_start(const Options *options, const Text *text, LayoutResult *layout,
                       Text *moves) {
    Size size = options->size;
    *layout = (LayoutResult){.goal = goal_standard(size)};
    if (options->given & OPTION(GOAL) && !board_input_read_goal(options, size, &layout->goal))
        return false;
    for (Notation notation = 0; notation < NOTATIONS; notation++) {
        if (options->given & OPTION(NOTATION) && notation != options->notation)
            continue;
        Starts starts = moves_find_starts(text_string(text), text->length, notation, &layout->goal);
        if (starts.count == 0)
            continue;
        layout->board = starts.boards[0];
        if (board_equal(&layout->board, &layout->goal))
            return cli_fail(message("these moves lead from the goal back to it"));
        cli_say("note: these moves solve %s", board_write(&layout->board).text);
        text_add_bytes(moves, text->data, text->length);
        return true;
    }
    return cli_fail(message("these moves cannot end at the goal of a %s board",
                            size_write(layout->goal.size).text));
}

static bool read_from_one_text(const Options *options, LayoutResult *layout, Text *moves) {
    const char *operand = options->file ? options->file : options->operands[0];
    Text text = {0};
    Message error;
    bool has_text = true;
    if (options->file || input_is_file(operand))
        has_text = input_read_text(operand, "a layout, and then the moves", MOVE_TEXT_BYTES_MAX,
                                   &text, &error);
    else
        text_add(&text, "%s", operand);
    bool is_read;
    if (!has_text)
        is_read = cli_fail(error);
    else if (is_solution_alone(options, &text))
        is_read = find_start(options, &text, layout, moves);
    else
        is_read = split_solve(options, &text, layout, moves);
    text_free(&text);
    return is_read;
}

static bool read_layout_and_moves(const Options *options, LayoutResult *layout, Text *moves) {
    if (options->operand_count == (options->file ? 0 : 1))
        return read_from_one_text(options, layout, moves);
    Text operands = {0};
    for (int i = 0; i < options->operand_count; i++)
        text_add(&operands, "%s ", options->operands[i]);
    bool is_read = !options->file && is_solution_alone(options, &operands)
                       ? find_start(options, &operands, layout, moves)
                       : board_input_read_with_moves(options, layout, moves);
    text_free(&operands);
    return is_read;
}

static bool read_solve(Options *options, Attempt *attempt) {
    Text moves = {0};
    LayoutResult layout;
    bool is_read = read_layout_and_moves(options, &layout, &moves) &&
                   take_moves(options, &layout, &moves, attempt);
    text_free(&moves);
    return is_read;
}

static bool recall_solve(Records *records, Attempt *attempt) {
    Message error;
    if (!archive_read(records, &error))
        return cli_fail(error);
    if (!records_last_solve(records))
        return cli_fail(message("there is no solve to review yet; give a layout and moves"));
    const Entry *entry = &records_last_solve(records)->entry;
    cli_say("note: this is your last solve (%s, %s); to review standard input, give -",
            size_write(entry->attempt.puzzle.goal.size).text, date_write(entry->date).text);
    *attempt = attempt_copy(&entry->attempt);
    return true;
}

static Status review(const Options *options, const Attempt *attempt, const Records *records) {
    const Puzzle *puzzle = &attempt->puzzle;
    Game game = game_from_attempt(attempt_copy(attempt));
    Status status = game_is_at_goal(&game) ? STATUS_OK : STATUS_UNSOLVABLE;
    if (!game_is_solvable(&game))
        printf("unsolvable: %s\n", explain_reason(&puzzle->start, &puzzle->goal).text);
    else if (options->given & OPTION(OPEN))
        status = cli_end_game(tui_run(&(Opening){0}, attempt));
    else if (!review_report_print(attempt, records, options->notation))
        status = STATUS_FAILED;
    game_free(&game);
    return status;
}

static Status run(const Options *given) {
    Options settled = *given;
    Options *options = &settled;
    Attempt attempt = {0};
    Records records = {0};
    bool is_given = options->operand_count > 0 || options->file;
    if (!is_given)
        cli_note_ignored(options, OPTION(GOAL) | OPTION(SIZE), "without a layout");
    bool ok = is_given ? read_solve(options, &attempt) : recall_solve(&records, &attempt);
    Status status = ok ? review(options, &attempt, &records) : STATUS_FAILED;
    attempt_free(&attempt);
    records_free(&records);
    return status;
}

const Command COMMAND_REVIEW = {
    .name = "review",
    .operands = "[LAYOUT MOVES]",
    .operand_names = LAYOUT_NAMES,
    .most_files = 2,
    .summary = "find the mistakes and the splits of a solve",
    .details = "Prints the moves, slides and par, a line for each stage, and a line for each\n"
               "mistake with the better move. The moves may be in either notation. One file, or\n"
               "- for standard input, may hold both. With --size, the letters alone will do.\n"
               "With no operand it reviews your last solve or race.\n"
               "Exit status: 0 if the moves reach the goal, 1 if not.",
    .options = OPTION(SIZE) | OPTION(GOAL) | OPTION(NOTATION) | OPTION(FILE) | OPTION(OPEN),
    .run = run,
};
