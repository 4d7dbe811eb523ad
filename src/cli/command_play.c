#include "board_input.h"
#include "plain/plain.h"
#include "tui/keymap.h"
#include "tui/tui.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

static bool is_mistyped_command(const Options *options) {
    LayoutResult result;
    const char *word = options->operands[0];
    return strlen(word) > 1 && word[strspn(word, "abcdefghijklmnopqrstuvwxyz")] == '\0' &&
           !layout_read(word, strlen(word), (LayoutOptions){0}, &result) && access(word, F_OK) != 0;
}

static bool settle_series(const Options *options, Opening *opening, Message *error) {
    if (!(options->given & (OPTION(MARATHON) | OPTION(RELAY))))
        return true;
    opening->series = options->given & OPTION(RELAY) ? SERIES_RELAY : SERIES_MARATHON;
    opening->series_length = options->marathon;
    if (opening->layout)
        return fail(error, "give a layout or --%s, not both", SERIES_NAMES[opening->series]);
    Board goal = opening->goal ? *opening->goal : goal_standard(size_or_default(options->size));
    return opening->series != SERIES_RELAY || contest_can_relay(&goal, error);
}

static Status run(const Options *options) {
    LayoutResult layout;
    Board goal;
    Opening opening = {.size = options->size,
                       .seed = options->given & OPTION(SEED) ? &options->seed : NULL,
                       .daily = options->given & OPTION(DAILY),
                       .changed_settings = &options->settings};
    if (options->operand_count > 0 && options->file)
        return cli_refuse(message("give a layout or --file, not both"));
    if (options->operand_count > 0 || options->file) {
        if (!options->file && is_mistyped_command(options))
            return cli_refuse(message("%s is not a command or a layout; try fifteen --help",
                                      text_quoted(options->operands[0]).text));
        if (opening.seed || opening.daily)
            return cli_refuse(
                message("give a layout or %s, not both", opening.daily ? "--daily" : "--seed"));
        if (!board_input_read_one(options, options->operand_count, &layout))
            return STATUS_FAILED;
        if (options->operand_count == 1 && strcasecmp(options->operands[0], "worksheet") == 0)
            cli_say("note: this plays the layout of that name; for a sheet to hand out, use "
                    "fifteen scramble --sheet");
        opening.layout = &layout.board;
        opening.goal = &layout.goal;
    } else if (options->given & OPTION(GOAL)) {
        if (!board_input_read_goal(options, options->size, &goal))
            return STATUS_FAILED;
        opening.goal = &goal;
    }
    Message error;
    if (!settle_series(options, &opening, &error))
        return cli_refuse(error);
    return cli_end_game(options->given & OPTION(PLAIN) ? plain_run(&opening)
                                                       : tui_run(&opening, NULL));
}

const Command COMMAND_PLAY = {
    .name = "play",
    .operands = "[LAYOUT]",
    .operand_names = LAYOUT_NAMES,
    .most_files = 1,
    .summary = "play in the terminal (the default)",
    .details = "Opens the game where you left it, or on the layout, seed or size that you give.\n"
               "Arrow keys move, s scrambles, c checks a layout, and m opens the menu.",
    .options = OPTION(SIZE) | OPTION(SEED) | OPTION(DAILY) | OPTION(GOAL) | OPTION(FILE) |
               OPTION(MARATHON) | OPTION(RELAY) | OPTION(ARROWS) | OPTION(MOUSE) | OPTION(PLAIN),
    .run = run,
};

static Status list_keys(const Options *options) {
    (void)options;
    Keymap own = {0};
    Keymap keymap;
    Text complaints = {0};
    Text text = {0};
    keymap_load(&own, &complaints);
    cli_say_lines(&complaints);
    keymap_build(&keymap, &own, LETTERS_HJKL);
    keymap_write(&keymap, &text);
    cli_print(&text);
    return STATUS_OK;
}

const Command COMMAND_KEYS = {
    .name = "keys",
    .summary = "list the game's keys, in the form that rebinds them",
    .details = "Prints each key and its action. To change some, put lines like these in\n"
               "$XDG_CONFIG_HOME/fifteen/keys. The action none frees a key.",
    .run = list_keys,
};
