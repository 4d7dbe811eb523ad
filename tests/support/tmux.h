// The real program in a real terminal: tmux, on a socket of its own, running a shell.
#ifndef TESTS_TMUX_H
#define TESTS_TMUX_H

#include "shell.h"

#include <signal.h>

#define SCREEN_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_begin, tmux_end)

#define SIGNALLED(number) (128 + (number)) // the status that a shell reports

#define SOLVED "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0"
#define SEED_7 "15 0 11 2/13 10 8 1/7 12 14 4/3 9 6 5"

// Opens a window, and later ones beside it. The functions below act on the latest.
void open_window(int columns, int rows);
void use_window(int number);
int tmux_end(void **state);
// Types a command into the window's shell.
void start(const char *command);
// Waits until the command has ended or stopped. The shell's screen is no sign of that: the game
// gives it back before it has finished saving.
void expect_status(int status);
// Starts `fifteen ARGUMENTS` at 80x24, in the window that is open or a new one.
void start_game(const char *arguments);
void quit_game(void);
// Brings a stopped game back to the foreground.
void resume_game(void);
// The process that `start` last started.
int game_process(void);

// Keys by their tmux names, as in "Left Enter C-c".
void press(const char *keys);
void type(const char *text);
void paste(const char *text);
void click(int row, int column);
void point_at(int row, int column);
// Where some text is on the screen.
void locate(const char *text, int *row, int *column);
void resize(int columns, int rows);
// The value of a tmux format, as in "#{cursor_flag}".
Message window_fact(const char *format);

// The screen as it is, with or without its colours; valid until the next call of anything.
const char *screen_text(bool coloured);
// These wait. Any run of spaces and line ends on the screen matches one space, and a sentence may
// wrap beside a board.
void expect(const char *text);
void expect_gone(const char *text);
// Reads the board off the screen, with no help from the program's own reader.
void expect_board(const char *layout);
// The number after a label, as in "Moves".
int number_after(const char *label);

// Types a layout into the checker, and waits until the verdict takes keys.
void check_layout(const char *layout);
// The same, and then plays it.
void play_layout(const char *layout);
// Types the moves, in U D L R, as keys.
void type_moves(const char *moves);
// Types a shortest solution of the layout, no faster than a person could.
void type_solution(const char *layout);

#endif
