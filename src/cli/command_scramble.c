#include "cli.h"

#include "fifteen/base/clock.h"
#include "fifteen/puzzle/scramble.h"
#include "fifteen/reader/layout.h"

#include <stdio.h>

static bool print_scramble(const Options *options, Random *random, Moves *moves, Message *error) {
    Board board;
    Board goal = goal_standard(size_or_default(options->size));
    if (!scramble(&goal, options->moves, random, &board, moves, error))
        return false;
    Text text = {0};
    text_add(&text, "%s", board_write(&board).text);
    if (options->given & OPTION(SHOW_MOVES)) {
        text_add(&text, "\t");
        moves_write(moves, options->notation, &text);
    }
    text_add(&text, "\n");
    return cli_print(&text, error);
}

static Status run(const Options *options) {
    Random random = {options->given & OPTION(SEED) ? options->seed : clock_fresh_seed()};
    Moves moves = {0};
    Message error;
    bool ok = true;
    for (uint64_t i = 0; i < options->count && ok && !ferror(stdout); i++)
        ok = print_scramble(options, &random, &moves, &error);
    moves_free(&moves);
    return ok ? STATUS_OK : cli_refuse(error);
}

const Command COMMAND_SCRAMBLE = {
    .name = "scramble",
    .summary = "print scrambled boards",
    .details = "Scrambles the solved board with random valid moves, and prints the layout.\n"
               "Every solvable board but the solved one is equally likely.",
    .options = OPTION(SIZE) | OPTION(SEED) | OPTION(COUNT) | OPTION(MOVES) | OPTION(SHOW_MOVES) |
               OPTION(NOTATION),
    .run = run,
};
