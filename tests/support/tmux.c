#include "tmux.h"

#include "fifteen/base/clock.h"

#include <ctype.h>

#define TMUX "tmux -u -f /dev/null -S \"$HOME/tmux\" "

static int windows;
static int window;

void open_window(int columns, int rows) {
    window = ++windows;
    shell_line(TMUX
               "start-server \\; set -g status off \\; set -g default-terminal tmux-256color \\; "
               "new-session -d -s w%d -x %d -y %d env PS1=READY: \"PATH=$PATH\" sh -i",
               window, columns, rows);
    expect("READY:");
}

void use_window(int number) {
    window = number;
}

int tmux_end(void **state) {
    shell(TMUX "kill-server");
    // A game that is still running saves as its terminal closes, so let it finish first.
    shell_await("for file in \"$HOME\"/pid*; do "
                "ps -o stat= -p \"$(cat \"$file\")\" | grep -qv Z && exit 1; done; exit 0");
    windows = 0;
    return scratch_end(state);
}

static void write_scratch(const char *name, const char *text) {
    FILE *file = fopen(scratch_path(name).text, "w");
    if (!file || fputs(text, file) < 0 || fclose(file) != 0)
        stop_test("cannot write %s", name);
}

// A game stopped by force leaves raw mode on and the cursor anywhere, so the command ends with a
// line feed and the status starts a new line.
static void run_for_status(const char *command) {
    type(message("%s; printf '\\r\\nstatus %%s.\\n' $?\n", command).text);
}

void start(const char *command) {
    static int runs;
    Message name = message("run%d", window);
    Text script = {0};
    text_add(&script, "echo $$ > \"$HOME/pid%d\"\n%s\n", window, command);
    write_scratch(name.text, text_string(&script));
    text_free(&script);
    // The number shows that the last run's words have been cleared away.
    type(message("clear; echo run $((%d))\r", ++runs).text);
    expect(message("run %d READY:", runs).text);
    run_for_status(message("sh ~/%s", name.text).text);
}

void expect_status(int status) {
    expect(message("status %d.", status).text);
}

void start_game(const char *arguments) {
    if (windows == 0)
        open_window(80, 24);
    start(message("exec fifteen %s", arguments).text);
    expect("? help");
}

void quit_game(void) {
    type("q");
    expect_status(0);
}

void resume_game(void) {
    run_for_status("clear; fg");
    expect_gone("status"); // until then, the last frame may still be showing
    expect("? help");
}

int game_process(void) {
    int process = (int)strtol(shell_line("cat \"$HOME/pid%d\"", window).text, NULL, 10);
    assert_true(process > 0); // a signal to 0 would go to the tests themselves
    return process;
}

void press(const char *keys) {
    shell_line(TMUX "send-keys -t w%d %s", window, keys);
}

static void send_text(const char *text, const char *flags) {
    write_scratch("typed", text);
    shell_line(TMUX "load-buffer \"$HOME/typed\" \\; paste-buffer -d %s -t w%d", flags, window);
}

void type(const char *text) {
    send_text(text, "-r");
}

void paste(const char *text) {
    send_text(text, "-p");
}

void click(int row, int column) {
    type(message("\033[<0;%d;%dM\033[<0;%d;%dm", column + 1, row + 1, column + 1, row + 1).text);
}

void resize(int columns, int rows) {
    shell_line(TMUX "resize-window -t w%d -x %d -y %d", window, columns, rows);
    shell_await("test \"$(stty size < %s)\" = '%d %d'", window_fact("#{pane_tty}").text, rows,
                columns);
}

Message window_fact(const char *format) {
    return shell_line(TMUX "display-message -p -t w%d '%s'", window, format);
}

const char *screen_text(bool coloured) {
    return shell(TMUX "capture-pane -p %s -t w%d", coloured ? "-e" : "", window).out;
}

static const char *screen_words(void) {
    static char words[64 * 1024];
    size_t length = 0;
    for (const char *at = screen_text(false); *at && length + 1 < sizeof words; at++)
        if (!isspace((unsigned char)*at))
            words[length++] = *at;
        else if (length > 0 && words[length - 1] != ' ')
            words[length++] = ' ';
    words[length] = '\0';
    return words;
}

static bool shows_text(const char *text) {
    return strstr(screen_words(), text);
}

static bool lacks_text(const char *text) {
    return !shows_text(text);
}

static bool shows_board(const char *layout) {
    const char *screen = screen_text(false);
    LayoutResult reading;
    return layout_read(screen, strlen(screen), ANY_SIZE, &reading) &&
           strcmp(board_write(&reading.board).text, layout) == 0;
}

static void await(bool (*is_met)(const char *), const char *wanted, const char *complaint) {
    for (int64_t deadline = clock_now() + PATIENCE; !is_met(wanted); rest(5))
        if (clock_now() > deadline)
            stop_test("%s \"%s\":\n%s", complaint, wanted, screen_text(false));
}

void expect(const char *text) {
    await(shows_text, text, "the screen never showed");
}

void expect_gone(const char *text) {
    await(lacks_text, text, "the screen went on showing");
}

void expect_board(const char *layout) {
    await(shows_board, layout, "the board never was");
}

int number_after(const char *label) {
    const char *found = NULL;
    while (!found) {
        expect(label);
        found = strstr(screen_words(), label);
    }
    return (int)strtol(found + strlen(label), NULL, 10);
}

void type_moves(const char *moves) {
    Text keys = {0};
    Moves steps = moves_of(moves);
    for (int i = 0; i < steps.count; i++)
        text_add(&keys, "%c", "khlj"[steps.steps[i]]);
    type(text_string(&keys));
    moves_free(&steps);
    text_free(&keys);
}

void type_solution(const char *layout) {
    type_moves(shell_line("fifteen solve '%s' | cut -d' ' -f2", layout).text);
}
