// The lessons on solving by hand, and the drills.
#include "fifteen/learn/lessons.h"

#define TOP_ROW 1, 2, 3, 4
#define TWO_ROWS TOP_ROW, 5, 6, 7, 8

// clang-format would break the sentences at each STRONG.
// clang-format off
static const LessonPage CARRYING[] = {
    {.text = "A tile can only slide into the blank. So to carry it, put the blank "
             STRONG("in front") " of it, and slide. Then walk the blank round it to the front "
             "again.\n\nCarry 1 to the top left corner. Press the arrows that the board shows.",
     .layout = "9 6 0 1/12 7 3 14/2 15 10 5/8 4 13 11", .task = TASK_HOME, .home = {1},
     .lit = {1}, .demo = "RDLLURDLLUR", .shows_path = true,
     .success = "1 is home. Each cell after the first took five moves."},
    {.text = STRONG("Now you try.") " Carry 1 home from across the board.\n\nIt is quickest to "
             "go up and left by turns, because the blank then has less far to walk.",
     .layout = "9 6 12 4/0 7 3 14/2 15 1 5/8 10 13 11", .task = TASK_HOME, .home = {1},
     .lit = {1},
     .success = "1 is home, and it need never move again."},
    {.text = STRONG("Now you try.") " Carry 2 to its place beside 1.\n\nKeep the blank out of "
             "the corner. A tile that is home is left alone.",
     .layout = "1 6 12 4/0 7 3 14/9 15 10 2/8 5 13 11", .task = TASK_HOME, .home = {1, 2},
     .lit = {2},
     .success = "1 and 2 are home."},
};

static const LessonPage SNAKE[] = {
    {.text = "Here 1, 2, 3 and 4 follow one another like a " STRONG("snake") ". They lie on a "
             "loop, which runs round the top two rows.\n\nEach lap of the blank round that loop "
             "moves the whole snake on by one cell. Drive it home.",
     .layout = "8 6 1 2/0 5 4 3/9 10 11 12/13 14 15 7", .task = TASK_HOME, .home = {TOP_ROW},
     .lit = {TOP_ROW}, .demo = "URRRDLLLURRRD", .shows_path = true,
     .success = "Four tiles went home together."},
    {.text = "A tile can " STRONG("join the snake") " on the way. Here 4 is waiting just off "
             "the loop.\n\nStart a lap. When 3 has moved on, go one cell further, and 4 slides "
             "in behind it. Then come round again.",
     .layout = "8 6 1 2/0 5 7 3/9 10 12 4/13 15 14 11", .task = TASK_HOME, .home = {TOP_ROW},
     .lit = {TOP_ROW}, .demo = "URRRDDLLLUURRRD", .shows_path = true,
     .success = "4 joined the tail, and the top row is finished."},
    {.text = STRONG("Now you try.") " The snake is 5, 6, 7 and 8, and the top row must be left "
             "alone.\n\nFind its loop, and pick up 8 on the way.",
     .layout = "1 2 3 4/12 10 5 6/0 9 14 7/11 13 15 8", .task = TASK_HOME, .home = {TWO_ROWS},
     .lit = {5, 6, 7, 8}, .demo = "URRRDDLLLUURRRD",
     .success = "Two rows are finished."},
};

static const LessonPage END_OF_ROW[] = {
    {.text = "If you put 3 home first, 4 cannot get in without pushing it out. So the last two "
             "of a row go in together, as a snake of two.\n\n3 waits where 4 belongs, with 4 "
             "behind it. Bring the blank to where 3 belongs, and turn them in.",
     .layout = "1 2 9 3/7 12 6 4/5 0 10 14/8 15 11 13", .task = TASK_HOME, .home = {TOP_ROW},
     .lit = {3, 4}, .shows_path = true,
     .success = "The top row is finished."},
    {.text = STRONG("Now you try.") "\n\n1. Carry 3 to where 4 belongs.\n2. Carry 4 to the cell "
             "under it.\n3. Turn both in.",
     .layout = "1 2 9 12/7 3 6 10/5 0 14 15/8 4 11 13", .task = TASK_HOME, .home = {TOP_ROW},
     .lit = {3, 4},
     .success = "The second row goes just the same way, with 7 and 8."},
    {.text = "Everyone gets stuck at " STRONG("1 2 4 3") ". The two cannot pass each other in "
             "the corner.\n\nTake 4 two cells down, out of the way. Then start again with 3.",
     .layout = "1 2 4 3/7 0 6 10/5 9 14 15/8 12 13 11", .task = TASK_HOME, .home = {TOP_ROW},
     .lit = {3, 4}, .shows_path = true,
     .success = "Taking one away always mends it."},
    {.text = STRONG("Now you try.") " This is the same trap, one move earlier: the blank can "
             "only get out by shutting 4 in beside 3.\n\nTake 4 away, and start again.",
     .layout = "1 2 0 3/7 6 4 10/5 9 14 15/8 12 13 11", .task = TASK_HOME, .home = {TOP_ROW},
     .lit = {3, 4},
     .success = "You can finish any row now."},
};

static const LessonPage NINE_AND_THIRTEEN[] = {
    {.text = "The last two rows leave no room to work row by row. Do them "
             STRONG("a column at a time") ", with the same snake of two on its side.\n\n13 "
             "waits where 9 belongs, with 9 behind it. Bring the blank under 13, and turn "
             "them in.",
     .layout = "1 2 3 4/5 6 7 8/13 9 15 10/12 14 11 0", .task = TASK_HOME,
     .home = {TWO_ROWS, 9, 13}, .lit = {9, 13}, .shows_path = true,
     .success = "The first column is finished."},
    {.text = STRONG("Now you try.") "\n\n1. Carry 13 to where 9 belongs.\n2. Carry 9 to the cell "
             "on its right.\n3. Turn both in.",
     .layout = "1 2 3 4/5 6 7 8/12 15 13 10/11 0 14 9", .task = TASK_HOME,
     .home = {TWO_ROWS, 9, 13}, .lit = {9, 13},
     .success = "9 and 13 are home."},
    {.text = "With " STRONG("13 above 9") " you are stuck, just as with 1 2 4 3.\n\nTake 9 two "
             "cells to the right, out of the way. Then start again with 13.",
     .layout = "1 2 3 4/5 6 7 8/13 15 12 10/9 0 14 11", .task = TASK_HOME,
     .home = {TWO_ROWS, 9, 13}, .lit = {9, 13}, .shows_path = true,
     .success = "Only six cells are left."},
};

static const LessonPage TEN_AND_FOURTEEN[] = {
    {.text = STRONG("Now you try.") " The next column goes the same way.\n\n1. Carry 14 to "
             "where 10 belongs.\n2. Carry 10 to the cell on its right.\n3. Turn both in.",
     .layout = "1 2 3 4/5 6 7 8/9 12 14 10/13 0 11 15", .task = TASK_HOME,
     .home = {TWO_ROWS, 9, 13, 10, 14}, .lit = {10, 14},
     .success = "10 and 14 are home."},
    {.text = "Here 10 and 14 are the wrong way round. These six cells make two squares.\n\nA "
             STRONG("simple loop") " is one lap of the left square. A " STRONG("figure of eight")
             " is a lap of one square, then a lap of the other the opposite way. One loop and "
             "two eights mend it.",
     .layout = "1 2 3 4/5 6 7 8/9 14 11 15/13 10 0 12", .task = TASK_HOME,
     .home = {TWO_ROWS, 9, 13, 10, 14}, .lit = {10, 14}, .shows_path = true,
     .success = "10 and 14 have changed places."},
    {.text = STRONG("Now you try.") " Start with the blank beside 10.\n\nLoop: left square "
             "clockwise.\nEight: right square clockwise, left square anticlockwise.\nEight: "
             "right square anticlockwise, left square clockwise.",
     .layout = "1 2 3 4/5 6 7 8/9 14 12 0/13 10 15 11", .task = TASK_HOME,
     .home = {TWO_ROWS, 9, 13, 10, 14}, .lit = {10, 14},
     .success = "That was the hardest case of all."},
};

static const LessonPage LAST_THREE[] = {
    {.text = "Three tiles are left, in one square. Run the blank round that square until 11 is "
             "home, and stop with the blank in the corner.\n\n12 and 15 look after themselves.",
     .layout = "1 2 3 4/5 6 7 8/9 10 12 15/13 14 11 0", .task = TASK_LAYOUT, .wanted = "solved",
     .lit = {11}, .shows_path = true,
     .success = "Solved!"},
    {.text = STRONG("Now you try") " on a board where someone has lifted out two tiles and "
             "swapped them. Bring 11 home, with the blank in the corner.",
     .layout = "1 2 3 4/5 6 7 8/9 10 12 11/13 14 15 0", .task = TASK_LAYOUT,
     .wanted = "1 2 3 4/5 6 7 8/9 10 11 15/13 14 12 0", .lit = {11},
     .success = "12 and 15 are swapped, and no moves can mend that. A scramble never ends so."},
    {.text = STRONG("Now you try") " a whole board.\n\nRow one: 1, 2, then 3 with 4.\nRow two: "
             "5, 6, then 7 with 8.\nThen 13 with 9, and 14 with 10.\nThen the last three.",
     .layout = "6 1 8 3/2 13 4 11/9 0 5 15/14 7 10 12", .task = TASK_LAYOUT, .wanted = "solved",
     .success = "Solved! You know the whole method now."},
};
// clang-format on

const Lesson SOLVING_LESSONS[SOLVING_LESSON_COUNT] = {
    {"Carrying one tile", "The move that everything else is made of.", PAGES(CARRYING)},
    {"The snake", "Several tiles at once, lap by lap.", PAGES(SNAKE)},
    {"The end of a row", "3 and 4 go in together.", PAGES(END_OF_ROW)},
    {"9 and 13", "The last two rows go a column at a time.", PAGES(NINE_AND_THIRTEEN)},
    {"10 and 14", "The figure of eight.", PAGES(TEN_AND_FOURTEEN)},
    {"The last three", "The finish, and then a whole board.", PAGES(LAST_THREE)},
};

static const LessonPage DRILL[] = {{.text = "Bring the lit tiles home, in as few moves as you can.",
                                    .task = TASK_DRILL,
                                    .panel = PANEL_DRILL}};

const Lesson DRILLS[DRILL_COUNT] = {
    {"Top row", "1, 2, 3 and 4.", PAGES(DRILL), {{4, 4}, 0, false}},
    {"Second row", "5, 6, 7 and 8.", PAGES(DRILL), {{4, 4}, 1, false}},
    {"9 and 13", "The first column of the last two rows.", PAGES(DRILL), {{4, 4}, 2, false}},
    {"10 and 14", "The second column.", PAGES(DRILL), {{4, 4}, 3, false}},
    {"Last three", "The finish.", PAGES(DRILL), {{4, 4}, 4, false}},
    {"Stuck: 1 2 4 3", "The end of a row, the wrong way round.", PAGES(DRILL), {{4, 4}, 0, true}},
    {"Stuck: 13 above 9",
     "The first column, the wrong way round.",
     PAGES(DRILL),
     {{4, 4}, 2, true}},
    {"Stuck: 14 above 10", "The case for the figure of eight.", PAGES(DRILL), {{4, 4}, 3, true}},
};

Lesson lesson_for_drill(Drill drill) {
    return (Lesson){"Drill", "", PAGES(DRILL), drill};
}
