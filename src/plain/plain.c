#include "plain.h"

#include "dialogue.h"

#include "fifteen/base/signals.h"
#include "fifteen/reader/layout.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static volatile sig_atomic_t ending_signal;

static void on_signal(int number) {
    ending_signal = number;
}

// A signal interrupts the read of a line, so that the game can save before it ends.
static void catch_signals(void) {
    static const int CAUGHT[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    for (int i = 0; i < COUNT_OF(CAUGHT); i++)
        signal_handle(CAUGHT[i], on_signal, false);
}

// Nothing happens here between lines, so there is nothing to wake.
static void ignore_waking(void) {
}

static Message name_command(const void *context, const char *action) {
    (void)context;
    return message("\"%s\"", dialogue_command_for(action));
}

static void print_reply(Host *host, Text *reply) {
    Text words = {0};
    Message notice = store_notice(host->store);
    markup_expand(text_string(reply), name_command, NULL, &words);
    markup_strip(&words);
    printf("%s%s%s", text_string(&words), notice.text, *notice.text ? "\n" : "");
    fflush(stdout);
    text_free(&words);
    text_free(reply);
}

// A line that is too long is cut a little past the limit. False at the end of the input.
static bool read_line(Text *line) {
    int byte;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (line->length <= LAYOUT_BYTES_MAX)
            text_add_bytes(line, &(char){(char)byte}, 1);
    text_add_bytes(line, "", 0);
    return !ending_signal && (byte != EOF || line->length > 0);
}

static bool is_input_waiting(void) {
    return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) > 0;
}

static void converse(Host *host) {
    Text reply = {0};
    Text line = {0};
    Dialogue dialogue = {.host = host};
    dialogue_greet(&dialogue, &reply);
    for (;; line.length = 0) {
        host_update(host);
        print_reply(host, &reply);
        if (!is_input_waiting())
            host_save(host);
        if (play_is_quitting(host->play) || ending_signal || ferror(stdout) || !read_line(&line))
            break;
        host_read_clock(host);
        host->is_unsaved = true;
        host_update(host);
        if (line.length > LAYOUT_BYTES_MAX)
            text_add(&reply, "That line is too long.\n");
        else
            dialogue_answer(&dialogue, line.data, &reply);
    }
    dialogue_end(&dialogue);
    text_free(&line);
}

Ending plain_run(const Opening *opening) {
    Host host;
    Ending ending = {.failed = !host_start(&host, opening, ignore_waking)};
    if (ending.failed) {
        text_add(&ending.farewell, "cannot start: there is no thread to be had\n");
        return ending;
    }
    catch_signals();
    converse(&host);
    host_read_clock(&host);
    host_stop(&host, &ending.farewell);
    ending.signal = ending_signal;
    return ending;
}
