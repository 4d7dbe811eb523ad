// Each screen, character for character, against its picture in tests/data/screens. To change a
// picture, run this with REDRAW=1, and look at what differs.
#include "../support/tmux.h"

#include "fifteen/base/clock.h"

typedef struct {
    const char *name;
    int columns;
    int rows;
    const char *command;
    const char *keys;
} Screen;

#define PLAIN "NO_COLOR=1 exec fifteen "
#define COLOUR "exec fifteen "
#define TO_LONG_SNAKE "t Down Down Down Down Down Down Down Enter"

// None of them has a clock that has run, or a board that is left to chance.
static const Screen SCREENS[] = {
    {"start", 80, 24, COLOUR, ""},
    {"start-narrow", 30, 16, PLAIN, "Left"},
    {"hint", 80, 24, PLAIN "--seed 7", "Tab"},
    {"guide", 80, 24, PLAIN "--seed 7", "g"},
    {"guide-small", 40, 16, COLOUR "--seed 7", "g"},
    {"guide-large", 160, 50, COLOUR "--seed 7", "g"},
    {"guide-low", 40, 10, PLAIN "--seed 7", "g"},
    {"spiral", 60, 20, COLOUR "--size 3x3 --goal spiral --seed 1", ""},
    {"marathon", 80, 24, COLOUR "--size 3x3 --marathon 5 --seed 1 --mouse hover", ""},
    {"marathon-small", 40, 16, PLAIN "--size 3x3 --marathon 5 --seed 1", ""},
    {"menu-large", 160, 50, COLOUR, "m"},
    {"speed", 80, 24, COLOUR "--seed 7", ", Right Escape"},
    {"unsolvable", 80, 24, PLAIN "loyd", "n"},
    {"menu", 80, 24, COLOUR, "m"},
    {"game-menu", 80, 24, COLOUR "--seed 7", "m Down Down Enter"},
    {"race-menu", 80, 24, COLOUR "--size 3x2", "m Down Down Down Down Down Down Enter"},
    {"goals", 80, 24, PLAIN, "o Down Down"},
    {"size", 40, 16, COLOUR, "z Right Up"},
    {"pause", 80, 24, PLAIN "--seed 7", "p"},
    {"share", 80, 24, COLOUR "--size 3x3 --goal snake --seed 1", "f"},
    {"help", 80, 24, COLOUR, "F1 Tab"},
    {"lessons", 80, 24, COLOUR, "t"},
    {"long-snake", 80, 24, PLAIN, TO_LONG_SNAKE},
    {"long-snake-joined", 80, 24, COLOUR, TO_LONG_SNAKE " Up"},
    {"lesson-unguided", 80, 24, PLAIN, "t Down Enter Enter Tab"},
    {"checker", 80, 24, PLAIN, "c 1 Space 2 Space 2 Space 9 9 Space x"},
    {"verdict", 80, 24, PLAIN "worksheet", "e"},
    {"inversions", 80, 24, PLAIN "worksheet", "e e Right Right"},
    {"swaps", 80, 24, PLAIN "worksheet", "e e e Right"},
    {"desk", 80, 24, PLAIN "'1 2 3/5 4 6/8 7 0'", "e d Tab Right"},
    {"review", 80, 24, PLAIN "review --open '1 2 3/4 5 6/0 7 8' RUDR", "Right"},
    {"review-chart", 80, 24, PLAIN "review --open '1 2 3/4 5 6/0 7 8' RUDR", "Tab End"},
};

static void redraw(const char *path) {
    rest(1500);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(screen_text(false), file);
    fclose(file);
}

static void expect_picture(const char *path) {
    Text picture = file_text(path);
    int64_t deadline = clock_now() + PATIENCE;
    while (strcmp(screen_text(false), text_string(&picture)) != 0) {
        if (clock_now() > deadline)
            stop_test("this is not %s:\n%s", path, screen_text(false));
        rest(10);
    }
    text_free(&picture);
}

static void the_screen_is_as_its_picture(void **state) {
    const Screen *screen = *state;
    Message path = message("tests/data/screens/%s.txt", screen->name);
    open_window(screen->columns, screen->rows);
    start(screen->command);
    if (*screen->keys) {
        expect("fifteen");
        press(screen->keys);
    }
    if (getenv("REDRAW"))
        redraw(path.text);
    expect_picture(path.text);
    press("C-c");
    expect_status(SIGNALLED(SIGINT));
}

int main(int argc, char **argv) {
    struct CMUnitTest tests[COUNT_OF(SCREENS)];
    for (int i = 0; i < COUNT_OF(SCREENS); i++)
        tests[i] = (struct CMUnitTest){SCREENS[i].name, the_screen_is_as_its_picture, scratch_begin,
                                       tmux_end, (void *)&SCREENS[i]};
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
