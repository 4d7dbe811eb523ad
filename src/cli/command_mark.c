#include "marks.h"

static Status run(const Options *options) {
    if (options->operand_count == 0)
        return cli_refuse(
            message("mark takes a sheet and answers, as in: fifteen mark sheet.txt answers.csv"));
    return marks_print(options, VIEW_PUPILS);
}

const Command COMMAND_MARK = {
    .name = "mark",
    .operands = "SHEET ANSWERS...",
    .most_files = ANY_NUMBER_OF_FILES,
    .summary = "mark a class, with a row and a total for each pupil",
    .details =
        "Prints a grade book as CSV. SHEET comes from scramble --sheet, or is any file of\n"
        "boards. ANSWERS is a spreadsheet saved as CSV, with a column for each board or a\n"
        "row for each answer. It may also be a file for each pupil, with lines such as\n"
        "\"7. UULL\" and \"8. unsolvable\". A result is right, wrong, missing or unreadable.",
    .options = OPTION(SIZE) | OPTION(GOAL) | OPTION(NOTATION) | OPTION(SHORTEST),
    .run = run,
};
