// Running the real program, with a scratch folder as HOME. The tests start in the project's root,
// and FIFTEEN_BUILD names the folder of the build under test.
#ifndef TESTS_SHELL_H
#define TESTS_SHELL_H

#include "check.h"

#include "fifteen/game/save.h"

// In scripts, the folder of the saved game and the history.
#define STATE "\"$HOME\"/.local/state/fifteen"

#define SETTINGS_FILE "\"$HOME\"/.config/fifteen/settings"
#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_begin, scratch_end)

// A test that waits this many milliseconds for something has failed. It is a minute, unless the
// environment variable PATIENCE says otherwise.
#define PATIENCE patience()
int patience(void);

int scratch_begin(void **state);
int scratch_end(void **state);
Message scratch_path(const char *name);
// False if no game has been saved yet. One that has must be whole.
bool scratch_read_save(Save *save);

// The strings last until the next script is run.
typedef struct {
    int status;
    const char *out;
    const char *err;
} Run;

// Runs a script with sh; `fifteen` is on its PATH.
Run shell(const char *format, ...) PRINTF_LIKE(1, 2);
// The first line of the output of a script, which must succeed.
Message shell_line(const char *format, ...) PRINTF_LIKE(1, 2);
// The whole output of a script, which must succeed. It lasts until the test ends.
const char *shell_output(const char *format, ...) PRINTF_LIKE(1, 2);
// Runs the script again and again until it succeeds.
void shell_await(const char *format, ...) PRINTF_LIKE(1, 2);
void assert_prints(const char *script, int status, const char *output);
// With status 2, no output, and one line that has the cause in it.
void assert_refuses(const char *script, const char *cause);

bool can_limit_memory(void);

// Between two looks at something that is awaited.
void rest(int milliseconds);

#endif
