#include "terminal.h"

#include "theme.h"

#include "fifteen/base/clock.h"
#include "fifteen/base/memory.h"
#include "fifteen/base/signals.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <term.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

// Choosing the description of the terminal that curses is to use.

typedef enum { ENTRY_USABLE, ENTRY_TOO_SIMPLE, ENTRY_MISSING, DATABASE_MISSING } Lookup;

// A string capability of the terminal in use, or "".
static const char *terminfo_string(const char *name) {
    const char *string = tigetstr((char *)name);
    return string ? string : "";
}

static Lookup look_up(const char *type) {
    int status;
    if (setupterm((char *)type, STDOUT_FILENO, &status) != OK) {
        // A positive status means a terminal that prints on paper.
        if (status > 0)
            return ENTRY_TOO_SIMPLE;
        return status == 0 ? ENTRY_MISSING : DATABASE_MISSING;
    }
    bool can_move_cursor = *terminfo_string("cup");
    del_curterm(cur_term);
    return can_move_cursor ? ENTRY_USABLE : ENTRY_TOO_SIMPLE;
}

// Newer terminals are often unknown at the far end of ssh. All of these understand xterm's codes.
static const char *stand_in_for(const char *type) {
    static const char *const LIKE_XTERM[] = {"xterm",     "256color", "ghostty", "kitty", "foot",
                                             "alacritty", "wezterm",  "contour", "rio",   "konsole",
                                             "vte",       "mintty",   "rxvt"};
    if (strncmp(type, "tmux", 4) == 0 || strncmp(type, "screen", 6) == 0)
        return "screen";
    for (int i = 0; i < COUNT_OF(LIKE_XTERM); i++)
        if (strstr(type, LIKE_XTERM[i]))
            return "xterm";
    return NULL;
}

// COLORTERM can tell of more colours than a plain TERM such as xterm has.
static bool has_unlisted_colours(const char *type) {
    const char *claim = getenv("COLORTERM");
    return claim && (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0) &&
           !strchr(type, '-');
}

// Sets `type` to $TERM, or to a common kind that is safe in its place. Otherwise `error` says what
// is wrong, and what to do about it.
static bool terminfo_choose(Message *type, Message *error) {
    const char *wanted = getenv("TERM");
    if (!wanted || !*wanted)
        return fail(error, "TERM is not set; try TERM=xterm-256color");
    *type = message("%s", wanted);
    Lookup lookup = look_up(wanted);
    if (lookup == ENTRY_USABLE && has_unlisted_colours(wanted) &&
        look_up(message("%s-256color", wanted).text) == ENTRY_USABLE)
        *type = message("%s-256color", wanted);
    if (lookup == ENTRY_TOO_SIMPLE)
        return fail(error, "TERM is %s, which cannot move its cursor", text_quoted(wanted).text);
    for (int tries = 0; lookup != ENTRY_USABLE && stand_in_for(wanted) && tries < 2; tries++) {
        *type = message("%s%s", stand_in_for(wanted), tries == 0 ? "-256color" : "");
        lookup = look_up(type->text);
    }
    if (lookup == DATABASE_MISSING)
        return fail(error, "there is no terminfo database; install ncurses-base, or set TERMINFO");
    return lookup == ENTRY_USABLE ||
           fail(error, "TERM is %s, which this system does not know; try TERM=xterm-256color",
                text_quoted(wanted).text);
}

enum { ESCDELAY_MAX = 60000 }; // This is in milliseconds.

// Curses keeps sizes in shorts, and no board needs more than this.
enum { WINDOW_SIDE_MAX = 1000 };

static SCREEN *screen;
static bool is_taken;
static bool tracks_pointer;
static struct termios shell_modes;
// These leave the full screen. They are made in advance, in case memory runs out.
static Message farewell_codes;
static int wake_pipe[2] = {-1, -1};
static volatile sig_atomic_t ending, suspend_asked, continued, resized;

static KeyDecoder decoder;
static int64_t polled_at; // At this time, no more input was waiting.
static int typed_signal;  // A key such as Ctrl-C has asked for this signal, unless it is 0.

void terminal_wake(void) {
    int saved = errno;
    // The write fails if the pipe is full, but that wakes the reader too.
    if (write(wake_pipe[1], "", 1) < 0)
        errno = saved;
}

static void on_signal(int number) {
    if (number == SIGWINCH)
        resized = true;
    else if (number == SIGTSTP)
        suspend_asked = true;
    else if (number == SIGCONT)
        continued = true;
    else
        ending = number;
    terminal_wake();
}

// This comes before ncurses starts, or that would install handlers that exit without saving.
static bool catch_signals(void) {
    static const int CAUGHT[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
    if (pipe(wake_pipe) != 0)
        return false;
    fcntl(wake_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(wake_pipe[1], F_SETFL, O_NONBLOCK);
    // These two are caught even if they were being ignored, since the game needs their news.
    signal(SIGCONT, SIG_DFL);
    signal(SIGWINCH, SIG_DFL);
    for (int i = 0; i < COUNT_OF(CAUGHT); i++)
        signal_handle(CAUGHT[i], on_signal, true);
    return true;
}

// Asks the terminal to report clicks, movements of the pointer and pastes, or to stop.
static Message reporting_codes(bool on) {
    char state = on ? 'h' : 'l';
    // A terminal that does not speak ANSI would print the codes.
    if (strncmp(terminfo_string("cup"), "\033[", 2) != 0)
        return NO_MESSAGE;
    Message mouse = message("\033[?1003l\033[?1000%c\033[?1006%c%s", state, state,
                            on && tracks_pointer ? "\033[?1003h" : "");
    return message("%s\033[?2004%c", *terminfo_string("kmous") ? mouse.text : "", state);
}

static void set_reporting(bool on) {
    fputs(reporting_codes(on).text, stdout);
    fflush(stdout);
}

void terminal_expect_text(void) {
    decoder.was_escape = false;
}

void terminal_track_pointer(bool on) {
    bool has_changed = on != tracks_pointer;
    tracks_pointer = on;
    if (has_changed && is_taken)
        set_reporting(true);
}

// Curses takes its first size from these variables, if they are set.
static void limit_first_size(void) {
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    if (size.ws_row > WINDOW_SIDE_MAX)
        setenv("LINES", message("%d", WINDOW_SIDE_MAX).text, true);
    if (size.ws_col > WINDOW_SIDE_MAX)
        setenv("COLUMNS", message("%d", WINDOW_SIDE_MAX).text, true);
}

static bool is_in_background(void) {
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

// Setting the terminal's modes from the background stops a process, and curses tries again for
// ever. So the game stops itself here, where a signal can end it. False if one has.
static bool await_foreground(void) {
    // If SIGTTOU is being ignored, the game is not stopped, and polls at this interval.
    enum { POLL_NANOSECONDS = 20000000 };
    while (!ending && is_in_background()) {
        raise(SIGTTOU);
        nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
    }
    return !ending;
}

static void follow_size(void) {
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(min_int(size.ws_row, WINDOW_SIDE_MAX), min_int(size.ws_col, WINDOW_SIDE_MAX));
    clearok(curscr, true);
}

static void take(void) {
    reset_prog_mode();
    follow_size();
    set_reporting(true);
    is_taken = true;
}

static void give_back(void) {
    if (!is_taken)
        return;
    set_reporting(false);
    // In the background, the terminal has the shell's modes already.
    if (!is_in_background())
        endwin();
    is_taken = false;
}

// The allocator may end the program on any thread, where curses cannot be called.
static void give_back_at_once(void) {
    if (is_taken) {
        fputs(farewell_codes.text, stdout);
        fflush(stdout);
        tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
    }
}

static bool refuse(Message *error, const char *cause) {
    return fail(error,
                "the game needs a terminal%s%s; fifteen --plain plays without one, and check, "
                "scramble, apply, solve and stats work too",
                *cause ? ", and " : "", cause);
}

bool terminal_open(int *signal, Message *error) {
    Message type;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return refuse(error, "");
    limit_first_size();
    if (!terminfo_choose(&type, error))
        return refuse(error, error->text);
    if (!catch_signals())
        return fail(error, "cannot start: %s", strerror(errno));
    if (!await_foreground()) {
        *signal = ending;
        return false;
    }
    setlocale(LC_CTYPE, "");
    tcgetattr(STDIN_FILENO, &shell_modes);
    screen = newterm(type.text, stdout, stdin);
    if (!screen)
        return refuse(error, "this one cannot be set up");
    use_env(false); // From now on only follow_size sets the size.
    uint64_t patience = ESCAPE_PATIENCE;
    if (getenv("ESCDELAY"))
        text_to_number(getenv("ESCDELAY"), INT64_MAX, &patience);
    decoder.escape_patience = (int)min_int64((int64_t)patience, ESCDELAY_MAX);
    decoder.is_vt52 = strcmp(terminfo_string("kcuu1"), "\033A") == 0;
    continued = 0;
    raw(); // A Ctrl-C in pasted text must be only text.
    noecho();
    nonl();
    typeahead(-1);
    def_prog_mode();
    theme_start();
    farewell_codes = message("%s%s%s%s", reporting_codes(false).text, terminfo_string("sgr0"),
                             terminfo_string("cnorm"), terminfo_string("rmcup"));
    memory_on_exhaustion(give_back_at_once);
    take();
    return true;
}

void terminal_close(void) {
    give_back();
    clearerr(stdout); // A terminal that has closed is no failure of the game.
    delscreen(screen);
}

// A key such as Ctrl-Z signals the whole job, as the terminal would have.
static bool is_for_whole_job(int number) {
    return typed_signal == number && tcgetpgrp(STDIN_FILENO) == getpgrp();
}

void terminal_pass_on_interrupt(void) {
    if (is_for_whole_job(SIGINT) && !signal_is_ignored(SIGINT))
        kill(0, SIGINT);
}

int terminal_suspend(void) {
    give_back();
    signal_handle(SIGTSTP, SIG_DFL, true);
    kill(is_for_whole_job(SIGTSTP) ? 0 : getpid(), SIGTSTP);
    signal_handle(SIGTSTP, on_signal, true);
    typed_signal = 0;
    if (await_foreground()) {
        def_shell_mode(); // The user may have run stty meanwhile.
        take();
    }

    continued = 0;
    return ending;
}

static void read_input(void) {
    char bytes[KEY_FEED_MAX];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count > 0)
        key_feed(&decoder, bytes, (size_t)count, clock_now());
    else if (count == 0 || (errno != EINTR && errno != EAGAIN))
        ending = SIGHUP;
}

TerminalEvents terminal_wait(int64_t deadline) {
    deadline = min_int64(deadline, key_deadline(&decoder));
    int64_t left = max_int64(deadline - clock_now(), 0);
    struct timeval timeout = {(time_t)(left / 1000), (suseconds_t)(left % 1000 * 1000)};
    fd_set ready;
    FD_ZERO(&ready);
    FD_SET(STDIN_FILENO, &ready);
    FD_SET(wake_pipe[0], &ready);
    int count = select(wake_pipe[0] + 1, &ready, NULL, NULL, deadline == NEVER ? NULL : &timeout);
    if (count == 0)
        polled_at = clock_now();
    if (count > 0 && FD_ISSET(STDIN_FILENO, &ready))
        read_input();
    for (char drained[64]; read(wake_pipe[0], drained, sizeof drained) > 0;)
        continue;
    TerminalEvents events = {ending, suspend_asked, continued};
    bool is_stale = (resized || events.continued) && !events.ending;
    resized = 0;
    continued = 0;
    suspend_asked = 0;
    if (is_stale && await_foreground())
        take();
    events.ending = ending;
    return events;
}

// The keys that the terminal itself would act on, were it not raw.
static bool is_for_terminal(int code) {
    if (code == CONTROL('L')) {
        clearok(curscr, true);
        return true;
    }
    if (code == CONTROL('C'))
        typed_signal = SIGINT;
    else if (code == CONTROL('Z'))
        typed_signal = SIGTSTP;
    else if (code == CONTROL('\\'))
        typed_signal = SIGQUIT;
    else
        return false;
    on_signal(typed_signal);
    decoder.first = decoder.end; // What was typed next was meant for the shell.
    return true;
}

bool terminal_key(Key *key) {
    while (key_take(&decoder, polled_at, key))
        if (!is_for_terminal(key->code))
            return true;
    return false;
}
