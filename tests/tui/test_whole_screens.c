// Each screen against its picture in tests/data/screens, which has its characters, any cursor and
// its colours. To change a picture, run this with REDRAW=1, and look at what differs.
#include "../support/output.h"
#include "../support/pen.h"
#include "../support/scratch_files.h"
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
#define SETTING(line) "mkdir -p ~/.config/fifteen; echo " line " >> " SETTINGS_FILE "; "
#define HISTORY(name) "mkdir -p " STATE "; cp tests/data/" name "/history-v4 " STATE "; "
#define FAR_BOARD "\"$(fifteen scramble --size 6x6 --seed 1 --blank-home)\""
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
    {"review-timed", 80, 24,
     "fifteen import tests/data/practice; " SETTING("style speed") COLOUR "review --open", "w"},
    {"review-far", 80, 24, PLAIN "review --open " FAR_BOARD " LU", ""},
    {"review-chart-partial", 80, 24,
     "fifteen scramble --size 5x5 --seed 1 > ~/board; "
     "fifteen solve --method hand --batch ~/board > ~/moves; " PLAIN
     "review --open ~/board ~/moves",
     "Tab"},
    {"review-chart-low", 40, 10, PLAIN "review --open '1 2 3/4 5 6/0 7 8' RUDR", "Tab"},
    {"records", 80, 24, HISTORY("practice") PLAIN "--size 3x3", "R Down Down Down"},
    {"records-cut", 60, 10, HISTORY("practice") PLAIN "--size 3x3", "R Tab"},
    {"records-progress", 80, 24, HISTORY("practice") PLAIN "--size 3x3", "R Tab"},
    {"records-paused", 80, 24, HISTORY("version-4") PLAIN "--size 3x2", "R End"},
    {"records-no-progress", 80, 24, HISTORY("practice") PLAIN "--size 3x3 --marathon 2", "R Tab"},
    {"records-none", 80, 24, PLAIN, "R"},
    {"undo", 80, 24, SETTING("clock off") SETTING("colours plain") COLOUR "--seed 7", "Down u"},
    {"ascii", 80, 24, SETTING("characters ascii") PLAIN "--seed 7", "g"},
    {"guide-loop", 80, 24, COLOUR "'1 2 3 4/5 6 7 8/9 14 11 15/13 10 0 12'", "g"},
    {"guide-locked", 80, 24, COLOUR "'1 2 3 4/15 13 5 6/0 12 8 7/10 14 9 11'", "g"},
    {"large-board", 80, 24, COLOUR "--size 10x10", ""},
    {"large-board-small", 40, 16, COLOUR "--size 8x8", ""},
    {"no-room", 30, 10, PLAIN "--size 10x10", ""},
    {"lesson-demo", 80, 24, PLAIN, "t Up Up Enter g"},
    {"checker-ascii", 80, 24, SETTING("characters ascii") PLAIN, "c é"},
    {"menu-unused-key", 80, 24, PLAIN, "m w"},
    {"help-unused-key", 80, 24, PLAIN, "F1 w"},
    {"size-typed", 80, 24, PLAIN, "z 5"},
    {"help-scrolled", 40, 12, PLAIN, "F1 Tab Down Down"},
    {"lesson-way", 80, 24, PLAIN, "t Enter"},
    {"lesson-keys", 80, 24, PLAIN, "t Enter Enter g + F1 F1"},
    {"checker-empty", 80, 24, COLOUR, "c"},
    {"checker-wrong", 80, 24, COLOUR, "c 1 Space 2 Space 2 Space 9 9 Space é"},
    {"checker-whole", 80, 24, PLAIN, "c 1 Tab 2 C-n 0 Space 3 Up Down"},
    {"checker-solve", 30, 10, PLAIN, "c '1 2/0 3 R'"},
    {"verdict-goal", 80, 24, PLAIN, "c '1 2/4 3 to spiral' Enter"},
    {"verdict-solved", 80, 24, PLAIN, "e"},
    {"verdict-par", 80, 24, PLAIN "'1 2 3/4 5 6/0 7 8'", "e"},
};

static const char *picture_of(const Screen *screen) {
    Text picture = {0};
    text_add(&picture, "%s", screen_text(false));
    Message cursor = window_fact("#{?cursor_flag,cursor in row #{cursor_y} column #{cursor_x},}");
    if (*cursor.text)
        text_add(&picture, "%s\n", cursor.text);
    if (!strstr(screen->command, PLAIN))
        pen_map(screen_text(true), &picture);
    return keep_text(picture);
}

static void expect_picture(const Screen *screen) {
    Message path = message("tests/data/screens/%s.txt", screen->name);
    if (getenv("REDRAW")) {
        rest(1500);
        write_file(path.text, picture_of(screen));
    }
    const char *expected = contents_of(path.text);
    int64_t deadline = clock_now() + PATIENCE;
    while (strcmp(picture_of(screen), expected) != 0) {
        if (clock_now() > deadline)
            stop_test("this is not %s:\n%s", path.text, picture_of(screen));
        rest(10);
    }
}

static void the_screen_is_as_its_picture(void **state) {
    const Screen *screen = *state;
    open_window(screen->columns, screen->rows);
    start(screen->command);
    if (*screen->keys) {
        // A history is read in the background, and the best time shows that it has come.
        expect(strstr(screen->command, "history") ? "Best" : "fifteen");
        press(screen->keys);
    }
    expect_picture(screen);
    press("C-c");
    expect_status(SIGNALLED(SIGINT));
}

int main(int argc, char **argv) {
    struct CMUnitTest tests[COUNT_OF(SCREENS)];
    for (int i = 0; i < COUNT_OF(SCREENS); i++)
        tests[i] = (struct CMUnitTest){SCREENS[i].name, the_screen_is_as_its_picture, scratch_begin,
                                       tmux_end, (void *)&SCREENS[i]};
    setenv("TZ", "UTC", true);
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
