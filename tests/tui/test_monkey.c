// Random keys, clicks, pastes and resizes. MONKEY_EVENTS and MONKEY_SEED choose the run.
#include "../support/pty.h"

#include "fifteen/base/clock.h"
#include "fifteen/base/numbers.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#define DIGITS "0123456789"

static Random dice;

#define ANY_OF(choices) ((choices)[random_below(&dice, COUNT_OF(choices))])

static Message random_paste(void) {
    static const char *const PIECES[] = {"1 2 3/4 5 0", "loyd", "\r",   "\t",   "7",
                                         " ",           ",",    "é│漢", "\xff", "q\003\032",
                                         "\033[A",      "[",    "0x"};
    Message text = {""};
    for (int count = random_below(&dice, 12); count > 0; count--)
        text = message("%s%s", text.text, ANY_OF(PIECES));
    return message("\033[200~%s\033[201~", text.text);
}

static void random_event(Pty *pty) {
    static const char *const KEYS[] = {"\033[A",    "\033[B",  "\033[C", "\033[D",    "\033[1;2A",
                                       "\033[1;2D", "\r",      "\r",     "\t",        " ",
                                       "\177",      "\033[3~", "\033[H", "\033[F",    "\033[5~",
                                       "\033[6~",   "\001",    "\013",   "\014",      "\025",
                                       "\027",      "\033\r",  "\033x",  "\033[9;9z", "\xc3"};
    // Whole sequences, without which a monkey would seldom win a game or reach a verdict.
    static const char *const SEQUENCES[] = {"c1 2 3/0 4 5\r\rll",
                                            "c0 1/3 2\r\r\t\t\t",
                                            "cworksheet\re",
                                            "z2\rs\t\t\t\t\t\t\t\t",
                                            "z4\rs",
                                            "vn",
                                            "R\r",
                                            "t5y",
                                            "t\r\ra",
                                            "tkkkkkk\r\r",
                                            "m\r",
                                            "mjj\r\r",
                                            "ojj\r",
                                            "ed\t",
                                            "sgG\177",
                                            "Rxun\t",
                                            "R\rd",
                                            "?\t"};
    int kind = random_below(&dice, 100);
    char letter = (char)(' ' + random_below(&dice, '~' - ' '));
    if (kind < 35) {
        pty_send(pty, message("%c", letter == 'q' ? 'u' : letter).text);
    } else if (kind < 73) {
        pty_send(pty, ANY_OF(KEYS));
    } else if (kind < 83) {
        pty_send(pty, "\033\033x"); // Esc, known at once by what follows it
    } else if (kind < 87) {
        pty_send(pty, ANY_OF(SEQUENCES));
    } else if (kind < 91) {
        for (int column = 5 + random_below(&dice, 50), row = random_below(&dice, 20), count = 0;
             count < 12; count++)
            pty_send(pty, message("\033[<35;%d;%dM", column += random_below(&dice, 19) - 9,
                                  row += random_below(&dice, 9) - 4)
                              .text);
    } else if (kind < 94) {
        int column = 1 + random_below(&dice, 90);
        pty_send(pty, message("\033[<0;%d;%dM", column, 1 + random_below(&dice, 30)).text);
    } else if (kind < 97) {
        pty_send(pty, random_paste().text);
    } else {
        int columns = 1 + random_below(&dice, 130);
        pty_resize(pty, columns, 1 + random_below(&dice, 45));
    }
}

static Pty start_game(void) {
    Pty pty = pty_start("exec fifteen --mouse hover 2>> ~/errors");
    pty_expect(&pty, "quit");
    return pty;
}

// The monkey never types q, but it can find Quit in the menu. Returns whether it had.
static bool restart_if_quit(Pty *pty) {
    siginfo_t ended = {0};
    waitid(P_PID, (id_t)pty->process, &ended, WEXITED | WNOHANG | WNOWAIT);
    if (ended.si_pid == 0)
        return false;
    assert_int_equal(pty_wait(pty), 0);
    pty_close(pty);
    *pty = start_game();
    return true;
}

// The numbers on tiles in a full repaint, in reading order. Only the board has a coloured
// background.
static Text numbers_in(const char *output) {
    Text numbers = {0};
    bool is_on_board = false;
    text_add(&numbers, " ");
    for (const char *at = output; *at;) {
        size_t digits = strspn(at, DIGITS);
        if (strncmp(at, "\033[48;", 5) == 0 || strncmp(at, "\033[m", 3) == 0 ||
            strncmp(at, "\033[39;49", 7) == 0)
            is_on_board = at[2] == '4';
        if (*at == '\033')
            at += strcspn(at, "ABCDGHJKXbdhlmr");
        else if (digits > 0 && is_on_board &&
                 strncmp(at + digits, " here", 5) != 0) // the guide's note
            text_add(&numbers, "%.*s ", (int)digits, at);
        else if (digits == 0)
            at++;
        at += digits;
    }
    return numbers;
}

// The saved game is read only if its moves are valid ones from a whole set of tiles.
static bool shows_saved_board(Pty *pty) {
    Save save;
    if (!scratch_read_save(&save))
        return false;
    Message tiles = {" "};
    for (int cell = 0; cell < size_cells(save.game.board.size); cell++)
        if (cell != save.game.board.blank)
            tiles = message("%s%d ", tiles.text, save.game.board.tiles[cell]);
    save_free(&save);
    pty_forget(pty);
    pty_send(pty, "\014");
    // The footer's last letter may be in the corner, and drawn apart.
    for (int64_t deadline = clock_now() + PATIENCE; !strstr(text_string(&pty->output), " hel");
         pty_read(pty, 10))
        if (restart_if_quit(pty) || clock_now() > deadline)
            return false;
    Text numbers = numbers_in(pty->output.data);
    bool is_shown = strstr(numbers.data, tiles.text);
    text_free(&numbers);
    return is_shown;
}

static void assert_board_is_legal(Pty *pty) {
    pty_resize(pty, 36, 24); // room for any board
    for (int screen = 0; screen < 8; screen++)
        pty_send(pty, "\033\033x");
    for (int64_t deadline = clock_now() + PATIENCE; !shows_saved_board(pty); rest(50))
        if (clock_now() > deadline)
            stop_test("the board is not the one that its moves lead to:\n%s", pty->output.data);
    pty_resize(pty, 80, 24);
}

static uint64_t setting(const char *name, uint64_t number) {
    if (getenv(name) && !text_to_number(getenv(name), UINT64_MAX, &number))
        stop_test("%s is not a number", name);
    return number;
}

TEST(a_monkey_cannot_break_the_game) {
    uint64_t events = setting("MONKEY_EVENTS", 3000);
    dice = (Random){setting("MONKEY_SEED", 1)};
    Pty pty = start_game();
    for (uint64_t event = 1; event <= events; event++) {
        restart_if_quit(&pty);
        random_event(&pty);
        pty_read(&pty, 1); // so that most events get a frame of their own
        pty_forget(&pty);
        if (event % 100 == 0)
            assert_string_equal(shell("cat ~/errors").out, "");
        if (event % 1000 == 0 || event == events)
            assert_board_is_legal(&pty);
    }
    pty_send(&pty, "qq"); // a timed solve may ask twice
    int status = pty_wait(&pty);
    assert_string_equal(shell("cat ~/errors").out, "");
    assert_int_equal(status, 0);
    pty_assert_restored(&pty);
    pty_close(&pty);
    print_message("%s\n", shell_line("echo $(($(fifteen stats --csv | wc -l) - 1)) solves").text);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_monkey_cannot_break_the_game),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
