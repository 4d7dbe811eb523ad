#include "questions.h"

#include "tui/tui.h"

#include <string.h>

static bool is_mistyped_command(const Options *options) {
    LayoutResult reading;
    const char *word = options->operands[0];
    return strlen(word) > 1 && word[strspn(word, "abcdefghijklmnopqrstuvwxyz")] == '\0' &&
           !layout_read(word, strlen(word), ANY_SIZE, &reading);
}

static Status run(const Options *options) {
    Board layout;
    Start start = {.size = options->size,
                   .seed = options->given & OPTION(SEED) ? &options->seed : NULL,
                   .daily = options->given & OPTION(DAILY),
                   .arrows = options->given & OPTION(ARROWS) ? &options->arrows : NULL};
    if (options->operand_count > 0) {
        if (is_mistyped_command(options))
            return cli_refuse(message("%s is not a command or a layout; try fifteen --help",
                                      text_quoted(options->operands[0]).text));
        if (start.seed || start.daily)
            return cli_refuse(
                message("give a layout or %s, not both", start.daily ? "--daily" : "--seed"));
        if (!questions_read_operands(options, options->operand_count, &layout))
            return STATUS_FAILED;
        start.layout = &layout;
    }
    Ending ending = tui_run(&start);
    if (*ending.message.text)
        cli_say("%s", ending.message.text);
    if (ending.signal)
        return 128 + ending.signal; // as a shell reports it
    return ending.failed ? STATUS_FAILED : STATUS_OK;
}

const Command COMMAND_PLAY = {
    .name = "play",
    .operands = "[LAYOUT]",
    .summary = "play in the terminal (the default)",
    .details = "Opens the game where you left it, or on the layout, seed or size that you give.\n"
               "Arrow keys move, s scrambles, c checks a layout, and ? lists every key.",
    .options = OPTION(SIZE) | OPTION(SEED) | OPTION(DAILY) | OPTION(ARROWS),
    .run = run,
};
