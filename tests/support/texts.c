#include "texts.h"

#include "check.h"

#include "fifteen/board/goal.h"

#include <string.h>

static const Size SIZES[] = {{2, 2}, {3, 2}, {2, 3}, {3, 3}, {3, 3}, {3, 3}, {4, 3}, {3, 4},
                             {2, 5}, {5, 2}, {4, 4}, {4, 4}, {4, 4}, {5, 5}, {7, 6}, {10, 10}};
// NULL is the number after the last tile.
static const char *const BLANKS[] = {"0",    "0",  "0", "_", "x", "*",
                                     "None", "-1", "B", ".", "",  NULL};
static const char *const BEFORE[] = {"",
                                     "",
                                     "My puzzle\n",
                                     "Final exam: part one\n",
                                     "Exercise 7 (10 marks)\n\n",
                                     "Hi all, can this one be done? I have tried for 2 hours.\n",
                                     "# homework, 2026-03-14\n",
                                     "8-puzzle, test case 3:\n"};
static const char *const AFTER[] = {"",
                                    "\n",
                                    "\nThanks!\n",
                                    "\n\nExpected: 26 moves\n",
                                    "\nIs it solvable?",
                                    "\nNodes: 1007\nSeconds: 0.013\n",
                                    "\n// checked on 14 May\n"};
static const char *const PATTERNS[] = {"%S",
                                       "%S",
                                       "%S",
                                       "%S",
                                       "Start:\n%S\nGoal:\n%G",
                                       "goal_state = %G\ninitial_state = %S",
                                       "Initial state\n%S\n\nTarget state\n%G",
                                       "%S\nThe goal is\n%G",
                                       "%S\nGoal: %N",
                                       "Goal: %N\n%S",
                                       "%S\n-->\n%G",
                                       "Can you get from %S to %G?"};

// The blank of each is filled in from BLANKS.
static const Form FORMS[] = {
    {"", "", " ", "", "\n", "", "", 0},
    {"", "", " ", "", "\r\n", "", "", 3},
    {"", "", " ", "", " / ", "", "", 0},
    {"", "", " ", "", "/", "", "", 0},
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
    {"", "", " ", "", " ", "", "", 0},
    {"[", "", ", ", "", ", ", "]", "", 0},
    {"", "", "", "", "\n", "", "", 0},
    {"", "", "", "", "", "", "", 0},
};

// Whether a person could tell the board from it.
static bool is_legible(const Sample *sample) {
    const Form *form = &sample->form;
    Size size = sample->board.size;
    bool is_list = strcmp(form->between, form->between_rows) == 0 && !*form->row_end;
    if (is_list && size.width != size.height)
        return false;
    bool is_packed = !*form->between;
    if (is_packed)
        return size_equal(size, (Size){3, 3}) && form->blank && strlen(form->blank) == 1;
    if (*form->before == '+' && strstr(sample->pattern, " %"))
        return false;
    bool is_empty = form->blank && !*form->blank;
    bool starts_line = !strstr(sample->pattern, " %S") && !strstr(sample->pattern, " %G");
    return !is_empty || (strcmp(form->between, " ") != 0) ||
           (form->width > 0 && starts_line && !*form->row_start);
}

Board often_nearly_solved(Size size, Random *random) {
    if (random_below(random, 4) == 0)
        return scramble_by_dropping(size, random);
    Board board = goal_standard(size);
    for (int moves = random_below(random, 12); moves > 0; moves--)
        board_move(&board, (Direction)random_below(random, DIRECTIONS));
    return board;
}

bool sample_shows_goal(const Sample *sample) {
    return strstr(sample->pattern, "%G") != NULL;
}

Sample random_sample(Random *random) {
    Sample sample;
    do {
        Size size = PICK(random, SIZES);
        sample.board = often_nearly_solved(size, random);
        sample.goal = goal_standard(size);
        sample.form = PICK(random, FORMS);
        sample.form.blank = PICK(random, BLANKS);
        sample.before = PICK(random, BEFORE);
        sample.pattern = PICK(random, PATTERNS);
        sample.after = PICK(random, AFTER);
        if (sample_shows_goal(&sample))
            sample.goal = often_nearly_solved(size, random);
        if (strstr(sample.pattern, "%N"))
            sample.goal = goal_named((GoalKind)random_below(random, NAMED_GOALS), size);
    } while (!is_legible(&sample));
    return sample;
}

static void add_board(const Board *board, const Form *form, const Typo *typo, Text *text) {
    Text written_board =
        typo ? written_with(board, form, typo->cell, typo->text) : written(board, form);
    text_add(text, "%s", text_string(&written_board));
    text_free(&written_board);
}

Text sample_text(const Sample *sample, const Typo *typo) {
    Text text = {0};
    text_add(&text, "%s", sample->before);
    for (const char *at = sample->pattern; *at; at++) {
        if (*at != '%') {
            text_add(&text, "%c", *at);
            continue;
        }
        at++;
        bool is_goal = *at == 'G';
        bool has_typo = typo && typo->is_in_goal == is_goal;
        if (*at == 'N')
            text_add(&text, "%s", goal_write(&sample->goal).text);
        else
            add_board(is_goal ? &sample->goal : &sample->board, &sample->form,
                      has_typo ? typo : NULL, &text);
    }
    text_add(&text, "%s", sample->after);
    return text;
}
