#include "cli.h"
#include "tui/keymap.h"

static Status run(const Options *options) {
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
    .run = run,
};
