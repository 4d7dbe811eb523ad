// The lessons on solving by hand, and the drills.
#include "fifteen/learn/lessons.h"

#define TOP_ROW 1, 2, 3, 4
#define TWO_ROWS TOP_ROW, 5, 6, 7, 8

// clang-format would break the sentences at each STRONG.
// clang-format off
static const LessonPage CARRYING[] = {
    {.text = "A tile can only slide into the blank. So to carry it, put the blank "
             STRONG("in front") " of it, on the side where it is to go, and slide. Then walk the "
             "blank round it to the front again.\n\nCarry 1 to the top left corner. The guide "
             "shows the way.",
     .layout = "2 15 0 1/9 3 13 7/8 5 12 10/11 6 14 4", .task = TASK_HOME, .home = {1},
     .lit = {1}, .guide = OPENS_WITH_WAY,
     .success = "1 is home. In a straight line, each cell after the first takes five moves."},
    {.text = STRONG("Now you try.") " Carry 1 home from across the board.\n\nIt is quickest to "
             "go up and left by turns, because the blank then has less far to walk.",
     .layout = "2 10 14 9/0 3 8 13/5 11 1 6/15 4 7 12", .task = TASK_HOME, .home = {1},
     .lit = {1},
     .success = "1 is home, and it need never move again."},
    {.text = STRONG("Now you try.") " Carry 2 to its place beside 1.\n\nKeep the blank out of "
             "the corner. A tile that is home is left alone.",
     .layout = "1 5 3 7/0 10 11 12/15 14 13 2/4 6 8 9", .task = TASK_HOME, .home = {1, 2},
     .lit = {2},
     .success = "1 and 2 are home."},
};

static const LessonPage SNAKE[] = {
    {.text = "Here 1, 2, 3 and 4 follow one another like a " STRONG("snake") ", with 1 as its "
             "head. They lie on a loop round the top two rows.\n\nTo " STRONG("drive") " it, take "
             "the blank to the front of the head, and slide each tile in turn. Each lap of the "
             "loop moves the snake on by one cell.",
     .layout = "8 6 1 2/0 5 4 3/9 10 11 12/13 14 15 7", .task = TASK_HOME, .home = {TOP_ROW},
     .lit = {TOP_ROW}, .guide = OPENS_WITH_WAY,
     .success = "The top row is finished."},
    {.text = STRONG("Now you try.") " Drive the snake 5-6-7-8 home, and leave the top row "
             "alone.\n\nAfter the tail, go round to the front again. Do not cut through the "
             "snake.",
     .layout = "1 2 3 4/15 13 5 6/0 12 8 7/10 14 9 11", .task = TASK_HOME, .home = {TWO_ROWS},
     .lit = {5, 6, 7, 8},
     .success = "Two rows are finished."},
    {.text = "A snake is built a tile at a time. To " STRONG("join") " a tile, carry it to a "
             "cell beside the tail, and leave the snake alone.\n\n1-2-3 is waiting at the far end "
             "of its row, out of the way. Join 4 below 3, and then drive.",
     .layout = "10 1 2 3/0 11 7 13/12 14 6 15/9 4 8 5", .task = TASK_HOME, .home = {TOP_ROW},
     .lit = {TOP_ROW}, .guide = OPENS_WITH_WAY,
     .success = "The top row is finished."},
    {.text = STRONG("Now you try.") " The snake 5-6-7 is waiting. Join 8 to its tail, in the cell "
             "below 7.",
     .layout = "1 2 3 4/10 5 6 7/14 15 13 12/8 9 0 11", .task = TASK_SNAKE, .home = {TOP_ROW},
     .lit = {5, 6, 7, 8},
     .success = "The snake has all four tiles."},
    {.text = STRONG("Now you try") " both.\n\n1. Join 7 below 6.\n2. Join 8 on the left of 7.\n"
             "3. Drive the snake home.",
     .layout = "1 2 3 4/12 14 5 6/15 7 10 9/8 11 0 13", .task = TASK_HOME, .home = {TWO_ROWS},
     .lit = {5, 6, 7, 8},
     .success = "Two rows are finished. Join and drive are all that a row needs."},
};

static const LessonPage END_OF_ROW[] = {
    {.text = "If you put 3 home first, 4 cannot get in without pushing it out. So the last two "
             "of a row always go in together, as a snake.\n\n3 waits where 4 belongs, with 4 "
             "behind it. Bring the blank to where 3 belongs, and drive them in.",
     .layout = "1 2 9 3/7 12 6 4/5 0 10 14/8 15 11 13", .task = TASK_HOME, .home = {TOP_ROW},
     .lit = {3, 4}, .guide = OPENS_WITH_WAY,
     .success = "The top row is finished."},
    {.text = STRONG("Now you try.") "\n\n1. Carry 3 to where 4 belongs.\n2. Join 4 below it.\n"
             "3. Drive both home.",
     .layout = "1 2 10 9/13 3 11 7/14 0 15 6/5 4 12 8", .task = TASK_HOME, .home = {TOP_ROW},
     .lit = {3, 4},
     .success = "The second row goes just the same way, with 7 and 8."},
    {.text = "Everyone gets stuck at " STRONG("1 2 4 3") ". The two cannot pass each other in "
             "the corner.\n\nTake 4 two cells down, out of the way. Leave it there, and start "
             "again with 3.",
     .layout = "1 2 4 3/7 0 6 10/5 9 14 15/8 12 13 11", .task = TASK_HOME, .home = {TOP_ROW},
     .lit = {3, 4}, .guide = OPENS_WITH_WAY,
     .success = "Taking one away always mends it."},
    {.text = STRONG("Now you try.") " This is the same trap, one move earlier. While 3 waits, the blank can "
             "only get out by shutting 4 in beside 3.\n\nTake 4 to where 11 belongs, and start "
             "again with 3.",
     .layout = "1 2 0 3/7 6 4 10/5 9 14 15/8 12 13 11", .task = TASK_HOME, .home = {TOP_ROW},
     .lit = {3, 4},
     .success = "You can finish any row now."},
};

static const LessonPage NINE_AND_THIRTEEN[] = {
    {.text = "The last two rows leave no room to work row by row. Do them "
             STRONG("a column at a time") ", with the same snake of two on its side.\n\n13 "
             "waits where 9 belongs, with 9 behind it. Bring the blank under 13, and drive "
             "them in.",
     .layout = "1 2 3 4/5 6 7 8/13 9 15 10/12 14 11 0", .task = TASK_HOME,
     .home = {TWO_ROWS, 9, 13}, .lit = {9, 13}, .guide = OPENS_WITH_WAY,
     .success = "The first column is finished."},
    {.text = STRONG("Now you try.") "\n\n1. Carry 13 to where 9 belongs.\n2. Join 9 on its "
             "right.\n3. Drive both home.\n\nUpside down works too, with 9 as the head.",
     .layout = "1 2 3 4/5 6 7 8/12 15 13 10/11 0 14 9", .task = TASK_HOME,
     .home = {TWO_ROWS, 9, 13}, .lit = {9, 13},
     .success = "9 and 13 are home."},
    {.text = "With " STRONG("13 above 9") " you are stuck, just as with 1 2 4 3.\n\nTake 9 two "
             "cells to the right, out of the way. Then start again with 13.",
     .layout = "1 2 3 4/5 6 7 8/13 15 12 10/9 0 14 11", .task = TASK_HOME,
     .home = {TWO_ROWS, 9, 13}, .lit = {9, 13}, .guide = OPENS_WITH_WAY,
     .success = "Only six cells are left."},
};

static const LessonPage TEN_AND_FOURTEEN[] = {
    {.text = STRONG("Now you try.") " The next column goes the same way.\n\n1. Carry 14 to "
             "where 10 belongs.\n2. Join 10 on its right.\n3. Drive both home.",
     .layout = "1 2 3 4/5 6 7 8/9 15 12 11/13 14 0 10", .task = TASK_HOME,
     .home = {TWO_ROWS, 9, 13, 10, 14}, .lit = {10, 14},
     .success = "10 and 14 are home."},
    {.text = "Here 10 and 14 are the wrong way round, with no room to take one away. The six "
             "cells make two squares.\n\nA "
             STRONG("simple loop") " is one lap of the left square. A " STRONG("figure of eight")
             " is a lap of one square, then a lap of the other the opposite way. One loop and "
             "two eights mend it.",
     .layout = "1 2 3 4/5 6 7 8/9 14 11 15/13 10 0 12", .task = TASK_HOME,
     .home = {TWO_ROWS, 9, 13, 10, 14}, .lit = {10, 14}, .guide = OPENS_WITH_WAY,
     .success = "10 and 14 have changed places."},
    {.text = STRONG("Now you try.") " Start with the blank on the right of 10.\n\nLoop: left square "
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
     .lit = {11}, .guide = OPENS_WITH_WAY,
     .success = "Solved!"},
    {.text = STRONG("Now you try") " on a board where someone has lifted out two tiles and "
             "swapped them. Bring 11 home, with the blank in the corner.",
     .layout = "1 2 3 4/5 6 7 8/9 10 12 11/13 14 15 0", .task = TASK_LAYOUT,
     .wanted = "1 2 3 4/5 6 7 8/9 10 11 15/13 14 12 0", .lit = {11},
     .success = "12 and 15 are swapped, and no moves can mend that. A scramble never ends so."},
};

static const LessonPage WHOLE_BOARD[] = {
    {.text = "Here is a real scramble. The guide gives you each aim, and you find the way.\n\nIt "
             "makes a snake when that saves moves, of any length and wherever the tiles lie. "
             "Carrying them one at a time works too, but for the last two of a row.",
     .task = TASK_LAYOUT, .wanted = "solved", .guide = OPENS_WITH_AIM,
     .success = "Solved! You know the whole method now."},
};
// clang-format on

const Lesson SOLVING_LESSONS[SOLVING_LESSON_COUNT] = {
    {1, "Carrying one tile", "The move that everything else is made of.", PAGES(CARRYING)},
    {2, "The snake", "Join tiles, and drive them home together.", PAGES(SNAKE)},
    {3, "The end of a row", "3 and 4 go in together.", PAGES(END_OF_ROW)},
    {4, "9 and 13", "The last two rows go a column at a time.", PAGES(NINE_AND_THIRTEEN)},
    {5, "10 and 14", "The figure of eight.", PAGES(TEN_AND_FOURTEEN)},
    {6, "The last three", "The finish.", PAGES(LAST_THREE)},
    {7, "A whole board", "A real scramble, with the aim alone.", PAGES(WHOLE_BOARD)},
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

bool lesson_is_done(const Lesson *lesson, uint32_t done) {
    return done >> lesson->number & 1U;
}

const Lesson *lesson_next(uint32_t done) {
    for (int index = 0; lesson_at(index); index++)
        if (!lesson_is_done(lesson_at(index), done))
            return lesson_at(index);
    return lesson_at(0);
}

Lesson lesson_for_drill(Drill drill) {
    return (Lesson){0, "Drill", "", PAGES(DRILL), drill};
}
