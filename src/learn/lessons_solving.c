// The lessons on solving by hand, and the drills.
#include "fifteen/learn/lessons.h"

#define TOP_ROW 1, 2, 3, 4
#define TWO_ROWS TOP_ROW, 5, 6, 7, 8

// clang-format would break the sentences at each STRONG.
// clang-format off
static const LessonPage ONE_TILE[] = {
    {.text = "Carry 1 to the top left. Put the blank where 1 is to go next, slide 1 into it, "
             "and repeat. Any arrows drawn are the keys to press.",
     .layout = "2 15 0 1/9 3 13 7/8 5 12 10/11 6 14 4", .task = TASK_HOME, .home = {1},
     .lit = {1}, .guide = OPENS_WITH_WAY,
     .success = "1 is home."},
    {.text = STRONG("Now you try.") " Carry 1 home. It is quickest to go up and left by turns.",
     .layout = "2 10 14 9/0 3 8 13/5 11 1 6/15 4 7 12", .task = TASK_HOME, .home = {1},
     .lit = {1},
     .success = "1 is home, and it need never move again."},
    {.text = "Carry 2 to its place beside 1, and leave 1 alone.",
     .layout = "1 5 3 7/0 10 11 12/15 14 13 2/4 6 8 9", .task = TASK_HOME, .home = {1, 2},
     .lit = {2},
     .success = "1 and 2 are home."},
};

static const LessonPage END_OF_ROW[] = {
    {.text = "If 3 goes home first, 4 cannot get in. So 4 follows 3, like a " STRONG("snake")
             ". To " STRONG("drive") " it, take the blank to where 3 belongs, and slide 3, then 4.",
     .layout = "1 2 9 3/7 12 6 4/5 0 10 14/8 15 11 13", .task = TASK_HOME, .home = {TOP_ROW},
     .lit = {3, 4}, .trap = TRAP_HOME_ALONE, .guide = OPENS_WITH_WAY,
     .success = "The top row is finished."},
    {.text = STRONG("Now you try.") "\n1. Carry 3 to where 4 belongs.\n2. Carry 4 below it.\n"
             "3. Drive both home.",
     .layout = "1 2 10 9/13 3 11 7/14 0 15 6/5 4 12 8", .task = TASK_HOME, .home = {TOP_ROW},
     .lit = {3, 4}, .trap = TRAP_HOME_ALONE,
     .success = "The second row goes the same way, with 7 and 8."},
    {.text = "Everyone gets stuck at " STRONG("1 2 4 3") ". Take 4 two cells down, out of the "
             "way, and start again with 3.",
     .layout = "1 2 4 3/7 0 6 10/5 9 14 15/8 12 13 11", .task = TASK_HOME, .home = {TOP_ROW},
     .lit = {3, 4}, .trap = TRAP_HOME_ALONE, .guide = OPENS_WITH_WAY,
     .success = "Taking one away always mends it."},
    {.text = STRONG("Now you try.") " This is the same trap, one move earlier. Take 4 to where 11 "
             "belongs, and start again with 3.",
     .layout = "1 2 0 3/7 6 4 10/5 9 14 15/8 12 13 11", .task = TASK_HOME, .home = {TOP_ROW},
     .lit = {3, 4}, .trap = TRAP_HOME_ALONE,
     .success = "You can finish any row now."},
};

static const LessonPage LAST_TWO_ROWS[] = {
    {.text = "The last two rows go " STRONG("a column at a time") ". 13 and 9 go in together, as "
             "a snake on its side. Drive it home.",
     .layout = "1 2 3 4/5 6 7 8/13 9 15 10/12 14 11 0", .task = TASK_HOME,
     .home = {TWO_ROWS, 9, 13}, .lit = {9, 13}, .trap = TRAP_HOME_ALONE, .guide = OPENS_WITH_WAY,
     .success = "The first column is finished."},
    {.text = STRONG("Now you try.") "\n1. Carry 13 to where 9 belongs.\n2. Carry 9 to its "
             "right.\n3. Drive both home.",
     .layout = "1 2 3 4/5 6 7 8/12 15 13 10/11 0 14 9", .task = TASK_HOME,
     .home = {TWO_ROWS, 9, 13}, .lit = {9, 13}, .trap = TRAP_HOME_ALONE,
     .success = "It works upside down too, with 9 as the head."},
    {.text = "With " STRONG("13 above 9") " you are stuck. Take 9 two cells to the right, and "
             "start again with 13.",
     .layout = "1 2 3 4/5 6 7 8/13 15 12 10/9 0 14 11", .task = TASK_HOME,
     .home = {TWO_ROWS, 9, 13}, .lit = {9, 13}, .trap = TRAP_HOME_ALONE, .guide = OPENS_WITH_WAY,
     .success = "Only six cells are left."},
};

static const LessonPage TEN_AND_FOURTEEN[] = {
    {.text = "The next column goes the same way.\n1. Carry 14 to where 10 belongs.\n2. Carry 10 "
             "to its right.\n3. Drive both home.",
     .layout = "1 2 3 4/5 6 7 8/9 15 12 11/13 14 0 10", .task = TASK_HOME,
     .home = {TWO_ROWS, 9, 13, 10, 14}, .lit = {10, 14}, .trap = TRAP_HOME_ALONE,
     .success = "10 and 14 are home."},
    {.text = "Here they are the wrong way round, with no room to take one away. The last six "
             "cells make " STRONG("two squares") ", and five laps of those mend it.",
     .layout = "1 2 3 4/5 6 7 8/9 14 11 15/13 10 0 12", .task = TASK_HOME,
     .home = {TWO_ROWS, 9, 13, 10, 14}, .lit = {10, 14}, .guide = OPENS_WITH_WAY,
     .success = "10 and 14 have changed places."},
    {.text = STRONG("Now you try.") " Put the blank on the right of 10, and make the laps.\n"
             "Left, clockwise.\nRight, clockwise.\nLeft, anticlockwise.\nRight, anticlockwise.\n"
             "Left, clockwise.",
     .layout = "1 2 3 4/5 6 7 8/9 14 12 0/13 10 15 11", .task = TASK_HOME,
     .home = {TWO_ROWS, 9, 13, 10, 14}, .lit = {10, 14},
     .success = "That was the hardest case of all."},
};

static const LessonPage LAST_THREE[] = {
    {.text = "Run the blank round the last square until 11 is home and the corner is empty.",
     .layout = "1 2 3 4/5 6 7 8/9 10 12 15/13 14 11 0", .task = TASK_LAYOUT, .wanted = "solved",
     .lit = {11}, .guide = OPENS_WITH_WAY,
     .success = "Solved! 12 and 15 look after themselves."},
    {.text = STRONG("Now you try") " on a board where someone has lifted out two tiles and "
             "swapped them. Bring 11 home, with the corner empty.",
     .layout = "1 2 3 4/5 6 7 8/9 10 12 11/13 14 15 0", .task = TASK_LAYOUT,
     .wanted = "1 2 3 4/5 6 7 8/9 10 11 15/13 14 12 0", .lit = {11},
     .success = "12 and 15 are swapped, and no moves can mend that. A scramble never ends so."},
};

static const LessonPage WHOLE_SMALL_BOARD[] = {
    {.text = "Here is a real scramble. Do the top row, then 4 and 7, then the last three.",
     .task = TASK_LAYOUT, .wanted = "1 2 3/4 5 6/7 8 0", .guide = OPENS_WITH_AIM,
     .success = "Solved!"},
};

static const LessonPage WHOLE_BOARD[] = {
    {.text = "Do two rows, then two columns, then the last three.",
     .task = TASK_LAYOUT, .wanted = "solved", .guide = OPENS_WITH_AIM,
     .success = "Solved! You know the whole method now."},
};

static const LessonPage LONG_SNAKE[] = {
    {.text = "A " STRONG("long snake") " saves moves. Each lap of the blank round its loop moves "
             "it on by one cell. Drive 1-2-3-4 home.",
     .layout = "8 6 1 2/0 5 4 3/9 10 11 12/13 14 15 7", .task = TASK_HOME, .home = {TOP_ROW},
     .lit = {TOP_ROW}, .trap = TRAP_BROKEN_SNAKE, .guide = OPENS_WITH_WAY,
     .success = "The top row is finished."},
    {.text = STRONG("Now you try.") " Drive 5-6-7-8 home. After the tail, go round to the front "
             "again. Do not cut through the snake.",
     .layout = "1 2 3 4/15 13 5 6/0 12 8 7/10 14 9 11", .task = TASK_HOME, .home = {TWO_ROWS},
     .lit = {5, 6, 7, 8}, .trap = TRAP_BROKEN_SNAKE,
     .success = "Two rows are finished."},
    {.text = "To " STRONG("join") " a tile to a snake, carry it to a cell beside the tail. Join 4 "
             "below 3, and then drive.",
     .layout = "10 1 2 3/0 11 7 13/12 14 6 15/9 4 8 5", .task = TASK_HOME, .home = {TOP_ROW},
     .lit = {TOP_ROW}, .guide = OPENS_WITH_WAY,
     .success = "The top row is finished."},
    {.text = STRONG("Now you try.") " Join 8 to the snake 5-6-7, in the cell below 7.",
     .layout = "1 2 3 4/10 5 6 7/14 15 13 12/8 9 0 11", .task = TASK_SNAKE, .home = {TOP_ROW},
     .lit = {5, 6, 7, 8},
     .success = "The snake has all four tiles."},
    {.text = "1. Join 7 below 6.\n2. Join 8 on the left of 7.\n3. Drive the snake home.",
     .layout = "1 2 3 4/12 14 5 6/15 7 10 9/8 11 0 13", .task = TASK_HOME, .home = {TWO_ROWS},
     .lit = {5, 6, 7, 8},
     .success = "With this lesson done, the guide makes long snakes too."},
};
// clang-format on

const Lesson SOLVING_LESSONS[SOLVING_LESSON_COUNT] = {
    {1, "One tile", "The move that everything else is made of.", PAGES(ONE_TILE)},
    {3, "The end of a row", "3 and 4 go in together.", PAGES(END_OF_ROW)},
    {4, "The last two rows", "9 and 13 go in together.", PAGES(LAST_TWO_ROWS)},
    {5, "10 and 14", "The next column, and its hard case.", PAGES(TEN_AND_FOURTEEN)},
    {6, "The last three", "The finish.", PAGES(LAST_THREE)},
    {13, "A whole 3x3", "A small scramble, with the guide's aims.", PAGES(WHOLE_SMALL_BOARD)},
    {7, "A whole 4x4", "A full scramble, with the guide's aims.", PAGES(WHOLE_BOARD)},
    {LONG_SNAKE_LESSON, "The long snake", "The way to be quicker.", PAGES(LONG_SNAKE)},
};

static const LessonPage DRILL[] = {{.panel = PANEL_DRILL}};

#define DRILL_OF(stage, kind) PAGES(DRILL), .drill = {{4, 4}, stage, kind, BY_ROWS}
#define FRINGE_DRILL(stage) PAGES(DRILL), .drill = {{4, 4}, stage, DRILL_STAGE, BY_FRINGE}

const Lesson DRILLS[DRILL_COUNT] = {
    {0, "Join", "One more tile on the tail of a snake.", DRILL_OF(0, DRILL_JOIN)},
    {0, "Drive", "A snake of three or four, home.", DRILL_OF(0, DRILL_DRIVE)},
    {0, "Top row", "1, 2, 3 and 4.", DRILL_OF(0, DRILL_STAGE)},
    {0, "Second row", "5, 6, 7 and 8.", DRILL_OF(1, DRILL_STAGE)},
    {0, "9 and 13", "The first column of the last two rows.", DRILL_OF(2, DRILL_STAGE)},
    {0, "10 and 14", "The second column.", DRILL_OF(3, DRILL_STAGE)},
    {0, "Last three", "The finish.", DRILL_OF(4, DRILL_STAGE)},
    {0, "Stuck: 1 2 4 3", "The end of a row, the wrong way round.", DRILL_OF(0, DRILL_STUCK)},
    {0, "Stuck: 13 above 9", "The first column, the wrong way round.", DRILL_OF(2, DRILL_STUCK)},
    {0, "Stuck: 14 above 10", "The case for the figure of eight.", DRILL_OF(3, DRILL_STUCK)},
    {0, "Fringe: left column", "5, 9 and 13, after the top row.", FRINGE_DRILL(1)},
    {0, "Fringe: second row", "6, 7 and 8, after the left column.", FRINGE_DRILL(2)},
};

const Lesson *lesson_at(int index) {
    if (index < SOLVING_LESSON_COUNT)
        return &SOLVING_LESSONS[index];
    index -= SOLVING_LESSON_COUNT;
    return index < PARITY_LESSON_COUNT ? &PARITY_LESSONS[index] : NULL;
}

const Lesson *drill_at(int index) {
    return index < DRILL_COUNT ? &DRILLS[index] : NULL;
}

int drills_listed(const Settings *settings) {
    int count = DRILL_COUNT;
    while (!settings_are_speed(settings) && DRILLS[count - 1].drill.order == BY_FRINGE)
        count--;
    return count;
}

bool lesson_is_done(const Lesson *lesson, const LessonProgress *progress) {
    return progress_is_done(progress, lesson->number);
}

const Lesson *lesson_next(const LessonProgress *progress) {
    for (int index = 0; lesson_at(index); index++)
        if (!lesson_is_done(lesson_at(index), progress))
            return lesson_at(index);
    return lesson_at(0);
}

Lesson lesson_for_drill(Drill drill) {
    return (Lesson){0, "Drill", "", PAGES(DRILL), drill};
}
