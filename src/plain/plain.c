#include "plain.h"

#include "describe.h"
#include "typed_keys.h"
#include "typed_line.h"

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
    return message("\"%s\"", typed_line_word_for(action));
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

static void add_notice(Outcome outcome, Text *reply) {
    text_add(reply, "%s", outcome.notice.text);
    end_line(reply);
}

// Returns false if the conversation is over.
static bool answer_line(Dialogue *dialogue, Text *reply) {
    Host *host = dialogue->host;
    Text line = {0};
    Text words = {0};
    bool goes_on = !ending_signal && !ferror(stdout) && read_line(&line);
    if (goes_on) {
        host_read_clock(host);
        host->is_unsaved = true;
        add_notice(host_update(host), reply);
        typed_keys_spell(line.data, &words);
        if (line.length > LAYOUT_BYTES_MAX)
            text_add(reply, "That line is too long.\n");
        else if (words.length == 0 && line.length > 0)
            text_add(reply, "That key does nothing here.\n");
        else
            goes_on = typed_line_answer(dialogue, words.data, reply);
    }
    text_free(&words);
    text_free(&line);
    return goes_on;
}

static void converse(Host *host, const Opening *opening) {
    Text reply = {0};
    Dialogue dialogue = {.host = host};
    dialogue_say_game(&dialogue, play_open(host->play, opening), &reply);
    text_add(&reply, "Type a way for the %s to go, such as up or left, a tile's number, or help.\n",
             NOTATION_NAMES[dialogue_arrows(&dialogue)]);
    do {
        add_notice(host_update(host), &reply);
        print_reply(host, &reply);
        if (!is_input_waiting()) {
            host_save(host);
            print_reply(host, &reply); // This tells of any failure to save.
        }
    } while (answer_line(&dialogue, &reply));
    print_reply(host, &reply);
    dialogue_leave_lesson(&dialogue);
}

Ending plain_run(const Opening *opening) {
    Host host;
    Ending ending = {.failed = !host_start(&host, ignore_waking)};
    if (ending.failed) {
        text_add(&ending.farewell, "cannot start: there is no thread to be had\n");
        return ending;
    }
    catch_signals();
    converse(&host, opening);
    host_read_clock(&host);
    host_stop(&host, &ending.farewell);
    ending.signal = ending_signal;
    return ending;
}
