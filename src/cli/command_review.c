#include "board_input.h"
#include "host/judging.h"
#include "input.h"
#include "tui/tui.h"

#include "fifteen/base/date.h"
#include "fifteen/board/explain.h"
#include "fifteen/reader/move_text.h"
#include "fifteen/reader/solve_text.h"
#include "fifteen/records/review.h"
#include "fifteen/store/archive.h"
#include "fifteen/store/table_file.h"

// Getting the solve. These say any error themselves.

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
    Message usage =
        message("review takes a layout and then moves, as in: fifteen review '1 2/0 3' R");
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
    bool is_read = has_text ? split_solve(options, &text, layout, moves) : cli_fail(error);
    text_free(&text);
    return is_read;
}

static bool read_solve(Options *options, Attempt *attempt) {
    Text moves = {0};
    LayoutResult layout;
    bool is_one_text = options->operand_count == (options->file ? 0 : 1);
    bool is_split = is_one_text ? read_from_one_text(options, &layout, &moves)
                                : board_input_read_with_moves(options, &layout, &moves);
    bool is_read = is_split && take_moves(options, &layout, &moves, attempt);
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

// Printing its review.

static void add_stages(const Review *review, Text *text) {
    const Splits *splits = &review->splits;
    for (int i = 0; i < splits->count; i++) {
        const Split *split = &splits->stages[i];
        text_add(text, "%s: %s, %s %d", splits_stage_name(splits, &review->puzzle.goal, i).text,
                 text_count((size_t)split->moves, "move").text,
                 split->is_fewest_proven ? "fewest" : "best known", split->fewest);
        if (split->time != UNKNOWN)
            text_add(text, ", time %s", time_write(split->time, 3).text);
        if (split->usual_time != UNKNOWN)
            text_add(text, ", usually %s", time_write(split->usual_time, 3).text);
        text_add(text, "%s%s\n",
                 i == splits->weakest && review_has_weakness(review) ? ", weakest" : "",
                 i == splits->count - 1 && !review->is_solved ? ", unfinished" : "");
    }
}

static Message move_with_letter(const Board *board, Direction move, Notation notation) {
    Text letter = {0};
    moves_write(&(Moves){.steps = &(uint8_t){(uint8_t)move}, .count = 1}, notation, &letter);
    Message words = message("%s (%s)", move_words(board, move).text, letter.data);
    text_free(&letter);
    return words;
}

static void add_mistakes(Review *review, Notation notation, Text *text) {
    for (int position = 0; position < review->line.count; position++) {
        if (!review_is_mistake(review, position))
            continue;
        review_go_to(review, position);
        text_add(text, "move %d: %s; better: %s\n", position + 1,
                 move_with_letter(&review->board, review->line.steps[position], notation).text,
                 review_has_better(review, position)
                     ? move_with_letter(&review->board, review->best_moves[position], notation).text
                     : "stop, as the board is solved");
    }
}

static bool judge_all(Review *review) {
    Worker *worker = worker_start((Solver){.load_large = table_file_load}, NULL);
    Progress progress = progress_begin();
    while (worker && review->judged_from > 0) {
        judging_go_on(review, worker);
        if (progress_is_due(&progress))
            progress_show(&progress, review_summary(review));
    }
    progress_clear(&progress);
    if (worker)
        worker_stop(worker);
    return worker;
}

static bool print_review(const Attempt *attempt, const Records *records, Notation notation) {
    Review review;
    Text text = {0};
    review_open(&review, attempt, records);
    bool ok = judge_all(&review) || cli_fail(message("there is no thread to be had"));
    if (ok) {
        text_add(&text, "%s, %s, par %d%s", text_count((size_t)review.line.count, "move").text,
                 text_count((size_t)attempt_count(attempt).slides, "slide").text,
                 (int)review.distances[0], review.is_proven ? "" : " or less");
        if (review.times)
            text_add(&text, ", time %s", time_write(review.elapsed, 3).text);
        text_add(&text, ", by %s%s\n", STAGE_ORDER_NAMES[review.splits.order],
                 review.is_solved ? "" : ", not solved");
        add_stages(&review, &text);
        add_mistakes(&review, notation, &text);
        text_add(&text, "in all: %s\n", review_summary(&review).text);
    }
    cli_print(&text);
    review_free(&review);
    return ok;
}

static Status review(const Options *options, const Attempt *attempt, const Records *records) {
    const Puzzle *puzzle = &attempt->puzzle;
    Game game = game_from_attempt(attempt_copy(attempt));
    Status status = game_is_at_goal(&game) ? STATUS_OK : STATUS_UNSOLVABLE;
    if (!game_is_solvable(&game))
        printf("unsolvable: %s\n", explain_reason(&puzzle->start, &puzzle->goal).text);
    else if (options->given & OPTION(OPEN))
        status = cli_end_game(tui_run(&(Opening){0}, attempt));
    else if (!print_review(attempt, records, options->notation))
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
               "- for standard input, may hold both. With no LAYOUT it reviews your last solve.\n"
               "Exit status: 0 if the moves reach the goal, 1 if not.",
    .options = OPTION(SIZE) | OPTION(GOAL) | OPTION(NOTATION) | OPTION(FILE) | OPTION(OPEN),
    .run = run,
};
