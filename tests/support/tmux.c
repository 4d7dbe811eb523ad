#include "tmux.h"

#include "output.h"

#include "fifteen/base/clock.h"
#include "fifteen/base/unicode.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    // Without the trap, the shell would skip the rest of the line after Ctrl-C.
    type(message("trap : INT; %s; printf '\\r\\nstatus %%s.\\n' $?\n", command).text);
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

void point_at(int row, int column) {
    type(message("\033[<35;%d;%dM", column + 1, row + 1).text);
}

void locate(const char *text, int *row, int *column) {
    const char *screen = screen_text(false);
    const char *found = strstr(screen, text);
    if (!found)
        stop_test("there is no \"%s\" in:\n%s", text, screen);
    *row = *column = 0;
    for (const char *at = screen; at < found; at++) {
        *row += *at == '\n';
        *column = *at == '\n' ? 0 : *column + !utf8_is_continuation(*at);
    }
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

// "Moves 1" is not in "Moves 12".
static bool has_words(const char *words, const char *text) {
    size_t length = strlen(text);
    for (const char *at = words; (at = strstr(at, text)); at++)
        if (!(isdigit((unsigned char)text[length - 1]) && isdigit((unsigned char)at[length])) &&
            !(isdigit((unsigned char)*text) && at > words && isdigit((unsigned char)at[-1])))
            return true;
    return false;
}

// The words beside a board, with the board's own characters left out, so that a sentence can be
// found however it wraps. The pane starts at the column of its leftmost letter.
static const char *pane_words(void) {
    static Text words;
    const char *screen = screen_text(false);
    const char *body = screen + strcspn(screen, "\n");
    const char *footer = screen + strlen(screen);
    while (footer > body && isspace((unsigned char)footer[-1]))
        footer--;
    while (footer > body && footer[-1] != '\n')
        footer--;
    int left = INT_MAX;
    int column = 0;
    for (const char *at = body; at < footer; at++) {
        if (isalpha((unsigned char)*at))
            left = min_int(left, column);
        column = *at == '\n' ? 0 : column + !utf8_is_continuation(*at);
    }
    text_free(&words);
    for (const char *at = body; at < footer; at++) {
        column = *at == '\n' ? 0 : column + !utf8_is_continuation(*at);
        if (column > left && *at != ' ')
            text_add_bytes(&words, at, 1);
        else if (words.length > 0 && words.data[words.length - 1] != ' ')
            text_add(&words, " ");
    }
    return text_string(&words);
}

static bool shows_text(const char *text) {
    return has_words(screen_words(), text) || has_words(pane_words(), text);
}

static bool lacks_text(const char *text) {
    return !shows_text(text);
}

// Adds the numbers on one line of the screen, up to its first word. `ends` gets the column after
// each, and the result is how many there were.
static int numbers_on_line(const char *line, int *numbers, int *ends) {
    int count = 0;
    for (int column = 0;
         *line && *line != '\n' && !isalpha((unsigned char)*line) && count < SIDE_MAX;) {
        if (!isdigit((unsigned char)*line)) {
            column += !utf8_is_continuation(*line++);
            continue;
        }
        for (numbers[count] = 0; isdigit((unsigned char)*line); column++)
            numbers[count] = 10 * (numbers[count] % 1000) + *line++ - '0';
        ends[count++] = column;
    }
    return isalpha((unsigned char)*line) && count > 0 && isdigit((unsigned char)line[-1]) ? 0
                                                                                          : count;
}

// Each tile must be on its row's line, and end within a column of the other tiles of its column.
static bool shows_board(const char *layout) {
    Board board = board_of(layout);
    int width = board.size.width;
    int column_ends[SIDE_MAX] = {0};
    int row = 0;
    for (const char *line = screen_text(false); line && row < board.size.height;
         line = strchr(line + 1, '\n')) {
        int numbers[SIDE_MAX] = {0};
        int ends[SIDE_MAX] = {0};
        int count = numbers_on_line(line + (*line == '\n'), numbers, ends);
        if (count == 0)
            continue;
        if (count != width - (board.blank / width == row))
            return false;
        for (int column = 0, i = 0; column < width; column++) {
            if (row * width + column == board.blank)
                continue;
            if (numbers[i] != board.tiles[row * width + column] ||
                (column_ends[column] > 0 && abs(ends[i] - column_ends[column]) > 1))
                return false;
            column_ends[column] = ends[i++];
        }
        row++;
    }
    return row == board.size.height;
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

void check_layout(const char *layout) {
    type(message("c%s\r", layout).text);
    expect("Enter play");
}

void play_layout(const char *layout) {
    check_layout(layout);
    press("Enter");
    expect_gone("Verdict");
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
    enum { PACE = 25 };
    const char *moves = nth_field(shell_output("fifteen solve '%s'", layout), ' ', 2);
    for (const char *move = moves; *move; move++, rest(PACE))
        type_moves(message("%c", *move).text);
}
