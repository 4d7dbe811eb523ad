#include "cli.h"

#include "fifteen/base/clock.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static Message subject;

void cli_set_subject(const char *path) {
    subject = path ? message("%s: ", text_path(path).text) : NO_MESSAGE;
}

void cli_say(const char *format, ...) {
    char line[2 * sizeof(Message)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(stderr, "fifteen: %s%s\n", subject.text, line);
}

void cli_say_lines(Text *text) {
    for (const char *line = text_string(text); *line;) {
        size_t length = strcspn(line, "\n");
        // A line with tabs is data to be copied, and so stands alone.
        fprintf(stderr, "%s%.*s\n", memchr(line, '\t', length) ? "" : "fifteen: ", (int)length,
                line);
        line += length;
        if (*line == '\n')
            line++;
    }
    text_free(text);
}

Status cli_refuse(Message error) {
    cli_say("%s", error.text);
    return STATUS_FAILED;
}

bool cli_fail(Message error) {
    cli_refuse(error);
    return false;
}

void cli_note_ignored(const Options *options, OptionSet ignored, const char *reason) {
    for (Option option = 0; option < OPTIONS; option++)
        if (option_set_has(options->given & ignored, option))
            cli_say("note: %s has no effect %s", OPTION_INFO[option].name, reason);
}

void cli_note_idle_options(const Options *options) {
    if (method_goes_by_stages(options->method))
        cli_note_ignored(options, OPTION(THREADS) | OPTION(TIME_LIMIT), "on that method");
    if (options->style == MOVES_AS_NUMBERS)
        cli_note_ignored(options, OPTION(NOTATION), "on --style numbers");
}

Status cli_end_game(Ending ending) {
    cli_say_lines(&ending.farewell);
    if (ending.signal)
        return STATUS_SIGNALLED + ending.signal;
    return ending.failed ? STATUS_FAILED : STATUS_OK;
}

void cli_print(Text *text) {
    fputs(text_string(text), stdout);
    text_free(text);
}

void output_moves(const Options *options, const Board *board, const Moves *moves, Text *text) {
    text_add(text, "%d%s", moves->count, moves->count > 0 ? " " : "");
    moves_write_styled(moves, board, options->style, options->notation, text);
    text_add(text, "\n");
}

void output_steps(const Board *board, const Moves *moves, Text *text) {
    Board played = *board;
    for (int i = 0; i < moves->count; i++) {
        board_move(&played, moves->steps[i]);
        text_add(text, "%s\n", board_write(&played).text);
    }
}

enum { DELAY = 500, INTERVAL = 100, BAR_WIDTH = 20 };

Progress progress_begin(void) {
    int64_t now = clock_now();
    return (Progress){.on_terminal = isatty(STDERR_FILENO), .began = now, .next = now + DELAY};
}

bool progress_is_due(const Progress *progress) {
    return progress->on_terminal && clock_now() >= progress->next;
}

void progress_show(Progress *progress, Message line) {
    progress->width = max_int(progress->width, (int)strlen(line.text));
    fprintf(stderr, "\r%-*s\r", progress->width, line.text);
    progress->next = clock_now() + INTERVAL;
}

void progress_clear(Progress *progress) {
    if (progress->width > 0)
        fprintf(stderr, "\r%*s\r", progress->width, "");
    progress->width = 0;
}

Message progress_bar(int percent) {
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < percent * BAR_WIDTH / 100 ? '#' : '.';
    return message("[%s] %d%%", bar, percent);
}
