// Forms combine: each text crosses a size, a form, a blank, prose before and after, and a way to
// state the goal.
#include "../support/check.h"
#include "../support/forms.h"

#include "fifteen/board/goal.h"

#include <string.h>

#define PICK(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

static const Size SIZES[] = {{2, 2}, {3, 2}, {2, 3}, {3, 3}, {3, 3}, {4, 3},
                             {3, 5}, {4, 4}, {4, 4}, {5, 5}, {7, 6}, {10, 10}};
static const char *const BLANKS[] = {"0", "0", "_", "x", "*", "None", "-1", "B", ".", NULL};
static const char *const BEFORE[] = {"",
                                     "My puzzle\n",
                                     "Exercise 7 (10 marks)\n\n",
                                     "Hi all, can this one be done? I have tried for 2 hours.\n",
                                     "# homework, 2026-03-14\n",
                                     "8-puzzle, test case 3:\n"};
static const char *const AFTER[] = {"",
                                    "\n",
                                    "\nThanks!\n",
                                    "\n\nExpected: 26 moves\n",
                                    "\nIs it solvable?",
                                    "\n// checked on 14 May\n"};
static const Form FORMS[] = {
    {"", "", " ", "", "\n", "", "", 0},
    {"", "", " ", "", "\r\n", "", "", 3},
    {"", "", " ", "", " / ", "", "", 0},
    {"", "", ",", "", "\n", "", "", 0},
    {"", "", ";", "", "\n", "", "", 0},
    {"", "", "\t", "", "\n", "", "", 0},
    {"[", "[", ", ", "]", ", ", "]", "", 0},
    {"[", "[", " ", "]", "\n ", "]", "", 2},
    {"{", "{", ",", "}", ",\n", "};", "", 0},
    {"(", "(", ", ", ")", ", ", ")", "", 0},
    {"[", "", " ", "", "; ", "]", "", 0},
    {"+----+\n", "| ", " | ", " |", "\n+----+\n", "\n+----+", "", 2},
    {"<table>", "<tr><td>", "</td><td>", "</td></tr>", "\n", "</table>", "", 0},
    {"\\begin{bmatrix}", "", " & ", "", " \\\\\n", "\\end{bmatrix}", "", 0},
    {"```\n", "", " ", "", "\n", "\n```", "", 2},
};

// In the pattern, %S stands for the start, %G for the goal as a board, and %N for the goal's name.
static const char *const PATTERNS[] = {"%S",
                                       "%S",
                                       "Start:\n%S\nGoal:\n%G",
                                       "goal_state = %G\ninitial_state = %S",
                                       "Initial state\n%S\n\nTarget state\n%G",
                                       "%S\nGoal: %N",
                                       "Goal: %N\n%S",
                                       "%S\nI want to reach the %N goal.",
                                       "%S\n-->\n%G",
                                       "Can you get from %S to %G?",
                                       "%G\n(a) Goal state\n\n%S\n(b) Initial state"};

typedef struct {
    Board board;
    Board goal;
    Text text;
} Sample;

static Sample random_sample(Random *random) {
    Size size = PICK(random, SIZES);
    GoalKind kind = (GoalKind)random_below(random, NAMED_GOALS);
    const char *pattern = PICK(random, PATTERNS);
    Form form = PICK(random, FORMS);
    form.blank = PICK(random, BLANKS);
    Sample sample = {scramble_by_dropping(size, random), goal_standard(size), {0}};
    if (strstr(pattern, "%G"))
        sample.goal = scramble_by_dropping(size, random);
    if (strstr(pattern, "%N"))
        sample.goal = goal_named(kind, size);
    text_add(&sample.text, "%s", PICK(random, BEFORE));
    for (const char *at = pattern; *at; at++)
        if (*at != '%') {
            text_add(&sample.text, "%c", *at);
        } else if (*++at == 'N') {
            text_add(&sample.text, "%s", GOAL_NAMES[kind]);
        } else {
            Text board = written(*at == 'S' ? &sample.board : &sample.goal, &form);
            text_add(&sample.text, "%s", board.data);
            text_free(&board);
        }
    text_add(&sample.text, "%s", PICK(random, AFTER));
    return sample;
}

TEST(nearly_all_combinations_are_read_and_none_is_misread) {
    enum { SAMPLES = 10000 };
    Random random = {1};
    int read = 0;
    for (int i = 0; i < SAMPLES; i++) {
        Sample sample = random_sample(&random);
        LayoutResult result;
        bool is_read =
            layout_read(sample.text.data, sample.text.length, (LayoutOptions){0}, &result);
        if (is_read &&
            !(board_equal(&result.board, &sample.board) && board_equal(&result.goal, &sample.goal)))
            stop_test("this is misread as %s, goal %s:\n%s", board_write(&result.board).text,
                      goal_write(&result.goal).text, sample.text.data);
        read += is_read;
        text_free(&sample.text);
    }
    print_message("%d of %d were read\n", read, SAMPLES);
    assert_true(read >= SAMPLES * 97 / 100);
}

TEST(a_goal_that_cannot_be_read_is_never_skipped) {
    static const char *const GOALS[] = {"\nGoal: 1 2 3/8 0 4/7 6 6",
                                        " to 1 2 3/8 0 4/7 6",
                                        "\nGoal: [[1,2,3],[8,0,4],[7,6,S]]",
                                        "\nGoal: spirl",
                                        "\nGoal: 1 2 3",
                                        " so that the blank is top left."};
    for (int i = 0; i < COUNT_OF(GOALS); i++) {
        Message text = message("Start: 2 8 3/1 6 4/7 0 5%s", GOALS[i]);
        LayoutResult result;
        if (layout_read(text.text, strlen(text.text), (LayoutOptions){0}, &result))
            stop_test("this is read: %s", text.text);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nearly_all_combinations_are_read_and_none_is_misread),
        cmocka_unit_test(a_goal_that_cannot_be_read_is_never_skipped),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
