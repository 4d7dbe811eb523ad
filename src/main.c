// Finds the command that was asked for, and runs it.
#include "cli/cli.h"

#include "fifteen/base/signals.h"
#include "fifteen/reader/layout.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static const Command *const COMMANDS[] = {&COMMAND_PLAY,   &COMMAND_CHECK, &COMMAND_SCRAMBLE,
                                          &COMMAND_APPLY,  &COMMAND_SOLVE, &COMMAND_REVIEW,
                                          &COMMAND_MARK,   &COMMAND_STATS, &COMMAND_IMPORT,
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

// Takes the first operand if it names a command. Otherwise the command is to play.
static const Command *take_command(Options *options, bool *is_named) {
    *is_named = true;
    for (int i = 0; options->operand_count > 0 && i < COUNT_OF(COMMANDS); i++)
        if (strcmp(COMMANDS[i]->name, options->operands[0]) == 0) {
            options_drop_operand(options);
            return COMMANDS[i];
        }
    *is_named = false;
    return &COMMAND_PLAY;
}

// What can come as a command's operand with this index, going by the operands in its help.
static void complete_operand(const Command *command, int index, const char *typed) {
    const char *operands = command->operands ? command->operands : "";
    bool takes_layout = strstr(operands, "LAYOUT");
    bool takes_files = strstr(operands, "PATH") || strstr(operands, "SHEET");
    int count = 1 + (strstr(operands, "MOVES") != NULL);
    if (index == 0)
        options_complete_words(takes_layout  ? "solved|loyd|worksheet"
                               : takes_files ? ""
                                             : operands,
                               "", typed);
    if ((takes_layout || takes_files) && (index < count || strstr(operands, "...")))
        puts(COMPLETE_FILES);
}

// The shells' completions call this with the words so far, of which the last is being typed.
static Status complete(int count, char **words) {
    const char *typed = words[count - 1];
    const char *before = count > 1 ? words[count - 2] : "";
    const char *equals = *typed == '-' ? strchr(typed, '=') : NULL;
    Options options;
    words[count - 1] = NULL;
    options_read(count - 1, words, &options, &(Message){""});
    bool is_named;
    const Command *command = take_command(&options, &is_named);
    OptionSet allowed = command->options | OPTION(HELP) | (is_named ? 0 : OPTION(VERSION));
    if (equals) {
        options_complete_value(typed, allowed,
                               message("%.*s", (int)(equals + 1 - typed), typed).text, equals + 1);
    } else if (strchr(before, '=') || !options_complete_value(before, allowed, "", typed)) {
        for (int i = 0; !is_named && options.operand_count == 0 && i < COUNT_OF(COMMANDS); i++)
            options_complete_words(COMMANDS[i]->name, "", typed);
        if (*typed == '-' || !command->operands)
            options_complete_name(&options, allowed, typed);
        else
            complete_operand(command, options.operand_count, typed);
    }
    return STATUS_OK;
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
    bool is_named;
    const Command *command = take_command(&options, &is_named);
    if (options.given & OPTION(VERSION))
        puts("fifteen " FIFTEEN_VERSION);
    else if (options.given & OPTION(HELP) && is_named)
        print_help(command);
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

// A file that took the place of a closed stream would get its output. The stand-in can be neither
// read nor written as that stream, so using it still fails.
static void fill_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int main(int argc, char **argv) {
    fill_closed_streams();
    Status status = argc > 2 && strcmp(argv[1], "--complete") == 0 ? complete(argc - 2, argv + 2)
                                                                   : dispatch(argc - 1, argv + 1);
    if (status <= STATUS_FAILED && (fflush(stdout) != 0 || ferror(stdout)))
        return cli_refuse(message("cannot write the output: %s", strerror(errno)));
    if (status == STATUS_SIGNALLED + SIGINT) { // a shell stops a loop only if its child died of it
        signal_handle(SIGINT, SIG_DFL, true);
        raise(SIGINT);
    }
    return status;
}
