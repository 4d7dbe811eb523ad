// Finds the command that was asked for, and runs it.
#include "cli/cli.h"

#include "fifteen/reader/layout.h"

#include <errno.h>
#include <string.h>

static const Command *const COMMANDS[] = {&COMMAND_PLAY,   &COMMAND_CHECK, &COMMAND_SCRAMBLE,
                                          &COMMAND_APPLY,  &COMMAND_SOLVE, &COMMAND_STATS,
                                          &COMMAND_TABLES, &COMMAND_KEYS};

static void print_overview(void) {
    puts("The 15 puzzle: play it, scramble it, check a layout and solve it.\n\n"
         "usage: fifteen [COMMAND] [LAYOUT] [OPTIONS]\n");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        printf("  %-10s%s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    puts("\nA LAYOUT is like \"" LAYOUT_EXAMPLE "\", with 0 for the\n"
         "blank, or a name: solved, loyd, worksheet. With no command, fifteen plays.\n"
         "Try fifteen COMMAND --help, and fifteen --version.\n"
         "Exit status: 0 done or solvable, 1 unsolvable, 2 any failure.");
}

static void print_help(const Command *command) {
    printf("usage: fifteen %s %s%s[OPTIONS]\n\n%s\n\n", command->name,
           command->operands ? command->operands : "", command->operands ? " " : "",
           command->details);
    options_print_help(command->options);
}

static const Command *find_command(const char *name) {
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (strcmp(COMMANDS[i]->name, name) == 0)
            return COMMANDS[i];
    return NULL;
}

static Status dispatch(int count, char **arguments) {
    Options options;
    Message error;
    if (!options_read(count, arguments, &options, &error))
        return cli_refuse(error);
    if (options.operand_count > 0 && strcmp(options.operands[0], "help") == 0) {
        options.given |= OPTION(HELP);
        options_drop_operand(&options);
    }
    const Command *named = options.operand_count > 0 ? find_command(options.operands[0]) : NULL;
    const Command *command = named ? named : &COMMAND_PLAY;
    if (named)
        options_drop_operand(&options);
    if (options.given & OPTION(VERSION))
        puts("fifteen " FIFTEEN_VERSION);
    else if (options.given & OPTION(HELP) && named)
        print_help(named);
    else if (options.given & OPTION(HELP))
        print_overview();
    else if (!options_allowed(&options, command->options, command->name, &error))
        return cli_refuse(error);
    else if (options.operand_count > 0 && !command->operands)
        return cli_refuse(message("%s takes only options, not %s", command->name,
                                  text_quoted(options.operands[0]).text));
    else
        return command->run(&options);
    return STATUS_OK;
}

int main(int argc, char **argv) {
    Status status = dispatch(argc - 1, argv + 1);
    if (status <= STATUS_FAILED && (fflush(stdout) != 0 || ferror(stdout)))
        return cli_refuse(message("cannot write the output: %s", strerror(errno)));
    return status;
}
