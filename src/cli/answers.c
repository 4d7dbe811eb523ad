#include "answers.h"

#include "batch.h"

#include <stdio.h>

static Status answer_one(const Options *options, Answerer answer, void *context) {
    LayoutResult result;
    if (!questions_read_one(options, options->operand_count, &result))
        return STATUS_FAILED;
    Status status = answer(&(Question){options, &result.board, &result.goal, 0}, context);
    fflush(stdout); // so that the note comes after it
    if (status == STATUS_UNSOLVABLE)
        questions_note_other_goals(&result, 0);
    return status;
}

Status answers_give(const Options *options, Answerer answer, void *context) {
    bool has_several = options->given & (OPTION(BATCH) | OPTION(GRIDS));
    if (options->operand_count > 0 && has_several)
        return cli_refuse(message("%s reads standard input or --file PATH, not arguments",
                                  options->given & OPTION(BATCH) ? "--batch" : "--grids"));
    if (options->operand_count > 0 && options->file)
        return cli_refuse(message("give a layout or --file, not both"));
    if (questions_goal_is_second(options) && options->given & OPTION(GRIDS))
        return cli_refuse(message("--goal second and --grids do not go together"));
    return (has_several ? batch_answer : answer_one)(options, answer, context);
}
