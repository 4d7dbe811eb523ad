#include "review_report.h"

#include "board_input.h"
#include "host/judging.h"

#include "fifteen/base/date.h"
#include "fifteen/store/table_file.h"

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
        if (i == splits->weakest && review_has_weakness(review))
            text_add(text, ", weakest");
        if (i == splits->count - 1 && !review->is_solved)
            text_add(text, ", unfinished");
        text_add(text, "\n");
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

static void print_splits(const Review *review, const Attempt *attempt) {
    Text text = {0};
    text_add(&text, "%s, %s, par %d%s", text_count((size_t)review->line.count, "move").text,
             text_count((size_t)attempt_count(attempt).slides, "slide").text, review_par(review),
             review_is_par_proven(review) ? "" : " or less");
    if (review->times)
        text_add(&text, ", time %s", time_write(review->elapsed, 3).text);
    text_add(&text, ", by %s%s\n", STAGE_ORDER_NAMES[review->splits.order],
             review->is_solved ? "" : ", not solved");
    add_stages(review, &text);
    if (review->pause_count > 0)
        text_add(&text, "longest pauses: %s\n", review_pauses(review).text);
    cli_print(&text);
    fflush(stdout);
}

static void print_review(const Attempt *attempt, const Records *records, Notation notation,
                         Worker *worker) {
    Review review;
    review_open(&review, attempt, records);
    Progress progress = progress_begin();
    bool has_printed_splits = false;
    while (review.is_judging) {
        judging_go_on(&review, worker);
        if (review.has_par && !has_printed_splits) {
            progress_clear(&progress);
            print_splits(&review, attempt);
            has_printed_splits = true;
        }
        if (progress_is_due(&progress))
            progress_show(&progress, review_summary(&review));
    }
    progress_clear(&progress);
    board_input_note(0, review_scope(&review).text);
    Text text = {0};
    add_mistakes(&review, notation, &text);
    text_add(&text, "in all: %s\n", review_summary(&review).text);
    cli_print(&text);
    review_free(&review);
}

bool review_report_print(const Attempt *attempt, const Records *records, Notation notation) {
    Worker *worker = worker_start((Solver){.load_large = table_file_load}, NULL);
    if (!worker)
        return cli_fail(message("there is no thread to be had"));
    const Attempt *earlier[MARATHON_MAX];
    int count = records_earlier_boards(records, &attempt->puzzle, earlier);
    for (int i = 0; i < count; i++) {
        print_review(earlier[i], records, notation, worker);
        putchar('\n');
    }
    print_review(attempt, records, notation, worker);
    worker_stop(worker);
    return true;
}
