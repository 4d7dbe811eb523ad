#include "answers.h"

#include "fifteen/board/explain.h"

#include <stdio.h>
#include <unistd.h>

static void print_batch_line(const Question *question, bool solvable) {
    if (question->options->given & OPTION(EXPLAIN))
        printf("%s: %s\n", explain_verdict(solvable),
               explain_reason(question->board, question->goal).text);
    else
        puts(explain_verdict(solvable));
}

static Status check(const Question *question, void *context) {
    (void)context;
    bool solvable = solvability_reachable(question->board, question->goal);
    Status status = solvable ? STATUS_OK : STATUS_UNSOLVABLE;
    if (question->line > 0) {
        print_batch_line(question, solvable);
        return status;
    }
    Text text = {0};
    text_add(&text, "%s: %s\nlayout: %s\n", explain_verdict(solvable),
             explain_reason(question->board, question->goal).text,
             board_write(question->board).text);
    if (question->options->given & OPTION(EXPLAIN))
        explain_in_full(question->board, question->goal, &text);
    cli_print(&text);
    if (isatty(STDOUT_FILENO) && !(question->options->given & OPTION(EXPLAIN)))
        cli_say("note: %s --explain shows the count.", INVERSION_MEANING);
    return status;
}

static Status run(const Options *options) {
    return answers_give(options, check, NULL);
}

const Command COMMAND_CHECK = {
    .name = "check",
    .operands = "[LAYOUT | FILE...]",
    .operand_names = LAYOUT_NAMES,
    .most_files = ANY_NUMBER_OF_FILES,
    .summary = "say whether a layout can be solved, and why",
    .details = "Says whether a layout can be solved. With no LAYOUT it reads --file or standard\n"
               "input: a list, a grid, spreadsheet cells, a table or a code literal.\n"
               "Exit status: 0 solvable, 1 unsolvable, 2 bad input.",
    .options = LAYOUT_OPTIONS | OPTION(EXPLAIN),
    .run = run,
};
