// Finds the command that was asked for, and runs it.
#include "cli/cli.h"
#include "cli/completion.h"

#include "fifteen/base/signals.h"
#include "fifteen/reader/layout.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static void print_overview(void) {
    puts("The 15 puzzle: play it, scramble it, check a layout and solve it.\n\n"
         "usage: fifteen [COMMAND] [LAYOUT] [OPTIONS]\n");
    for (int i = 0; i < COMMAND_COUNT; i++)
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

static Status dispatch(int count, char **arguments) {
    if (count > 1 && strcmp(arguments[0], "--complete") == 0) {
        completion_print(count - 1, arguments + 1);
        return STATUS_OK;
    }
    Options options;
    Message error;
    if (!options_read(count, arguments, &options, &error))
        return cli_refuse(error);
    if (options.operand_count > 0 && strcmp(options.operands[0], "help") == 0) {
        options.given |= OPTION(HELP);
        options_drop_operand(&options);
    }
    const Command *named = cli_take_command(&options);
    const Command *command = named ? named : &COMMAND_PLAY;
    if (options.given & OPTION(VERSION))
        puts("fifteen " FIFTEEN_VERSION);
    else if (options.given & OPTION(HELP) && named)
        print_help(command);
    else if (options.given & OPTION(HELP))
        print_overview();
    else if (!options_allowed(options.given, command->options, command->name, &error))
        return cli_refuse(error);
    else if (options.operand_count > 0 && !command->operands)
        return cli_refuse(message("%s takes only options, not %s", command->name,
                                  text_quoted(options.operands[0]).text));
    else
        return command->run(&options);
    return STATUS_OK;
}

// A file that took the place of a closed stream would get its output. The stand-in can be neither
// read nor written as that stream, so using it still fails.
static void fill_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int main(int argc, char **argv) {
    fill_closed_streams();
    Status status = dispatch(argc - 1, argv + 1);
    if (status <= STATUS_FAILED && (fflush(stdout) != 0 || ferror(stdout)))
        return cli_refuse(message("cannot write the output: %s", strerror(errno)));
    // A shell stops a loop only if its child died of the signal.
    if (status == STATUS_SIGNALLED + SIGINT) {
        signal_handle(SIGINT, SIG_DFL, true);
        raise(SIGINT);
    }
    return status;
}
