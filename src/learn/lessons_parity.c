// The lessons on why half of all layouts cannot be solved.
#include "fifteen/learn/lessons.h"

// clang-format would break the sentences at each STRONG.
// clang-format off
static const LessonPage STORY[] = {
    {.text = "By about 1874 Noyes Palmer Chapman, a postmaster in New York State, had made a "
             "puzzle of numbered blocks. In 1880 it swept America and Europe.\n\nThere is only "
             "one rule: slide a tile into the empty cell, called the blank, and never lift one "
             "out. Try a few moves.",
     .layout = "solved"},
    {.text = "Sam Loyd later claimed the puzzle as his own, which it was not. He offered "
             STRONG("$1,000") " to anyone who could solve this board, where only 14 and 15 are "
             "the wrong way round.\n\nGo on: try for the prize.",
     .layout = "loyd", .lit = {14, 15}},
    {.text = "His money was safe. You can put 14 and 15 right, but then others are wrong. Try "
             "it, or watch.\n\nHalf of all layouts can never be solved. The next lesson shows "
             "how to tell.",
     .layout = "loyd", .task = TASK_HOME, .home = {14, 15}, .demo = "ULDLURRDLLURDR",
     .lit = {14, 15},
     .success = "14 and 15 are home, and the trouble has only moved."},
};

static const LessonPage INVARIANT[] = {
    {.text = "An " STRONG("invariant") " is something that no move can change. We shall find "
             "one.\n\nRead the tiles row by row. Each time a tile comes before a smaller one, "
             "that is an " STRONG("inversion") ". Move sideways, and see whether any appear.",
     .layout = "solved", .panel = PANEL_INVARIANT, .task = TASK_SIDEWAYS, .demo = "LLL",
     .success = "The tiles still read in the same order, so there are still no inversions."},
    {.text = "Now move up or down. The tile jumps past three others, so the inversions change "
             "by 1 or 3. The blank's row changes by 1.\n\nOdd and odd make even. So "
             STRONG("the total stays even") ", and that is the invariant.",
     .layout = "solved", .panel = PANEL_INVARIANT, .task = TASK_VERTICAL, .demo = "ULULU",
     .success = "The total is still even."},
    {.text = "Loyd's board has one inversion, so its total is odd. It stays odd, move as you "
             "will.\n\nThe solved board's total is even, so no moves lead from one to the other.",
     .layout = "loyd", .panel = PANEL_INVARIANT, .lit = {14, 15}},
    {.text = "On a board of " STRONG("odd width") " the rule is simpler. Move up or down here. "
             "The tile jumps past two others, so the inversions change by 0 or 2.\n\nThe "
             "blank's row plays no part. The inversions alone must be even.",
     .layout = "1 2 3/4 5 6/7 8 0", .panel = PANEL_INVARIANT, .task = TASK_VERTICAL,
     .demo = "ULU",
     .success = "The inversions are still even."},
};

static const LessonPage TWO_BY_TWO[] = {
    {.text = "On the smallest board the blank can only go round. Take it a full lap, back to "
             "its corner, and read the tiles. Then do it again.\n\nThree tiles have six orders. "
             "How many can you make?",
     .layout = "1 2/3 0", .panel = PANEL_ORDERS, .task = TASK_ALL_ORDERS, .demo = "ULDRULDR",
     .success = "A lap rotates the tiles, so you can make these three. The other three never "
                "appear."},
    {.text = "Here two tiles were lifted out and swapped. Do your laps again.\n\nThe 24 layouts "
             "fall into two loops of 12, and no move crosses between them.",
     .layout = "2 1/3 0", .panel = PANEL_ORDERS, .task = TASK_ALL_ORDERS, .demo = "ULDRULDR",
     .success = "These are the three that were missing, and now 123 is out of reach."},
};

static const LessonPage EXCURSION[] = {
    {.text = "An " STRONG("excursion") " takes the blank out, once round a 2x2 square, and home "
             "the same way. The way back undoes the way out.\n\nSend the blank left 2 and up 2; "
             "then right, up, left, down; then down 2 and right 2.",
     .layout = "solved", .task = TASK_LAYOUT, .wanted = "1 7 2 4/5 6 3 8/9 10 11 12/13 14 15 0",
     .demo = "LLUURULDDDRR", .lit = {7, 3, 2},
     .success = "7, 3 and 2 have rotated, and nothing else has moved."},
    {.text = "There is a second test: " STRONG("count the swaps") " that would sort the board "
             "if you could lift tiles out. Swap 1 into its place, then 2, and so on.\n\nThis "
             "board takes two: 2 with 7, then 3 with 7. Now solve it by sliding, with the lap "
             "the other way.",
     .layout = "1 7 2 4/5 6 3 8/9 10 11 12/13 14 15 0", .panel = PANEL_SWAPS, .task = TASK_LAYOUT,
     .wanted = "solved", .demo = "LLUUURDLDDRR", .lit = {7, 3, 2},
     .success = "The lap the other way undoes it."},
    {.text = "Every move is itself a swap, of one tile with the blank. So it changes the count "
             "of swaps by 1.\n\nIt also changes the " STRONG("blank's distance") " by 1. That "
             "is how many rows plus columns the blank is from its corner. Move, and watch their "
             "sum stay even.",
     .layout = "solved", .panel = PANEL_SWAPS, .task = TASK_VERTICAL, .demo = "LULU",
     .success = "The sum is still even."},
    {.text = "Colour the cells like a chessboard. Each move changes the blank's colour, so it "
             "takes an even number of moves to come home. Each move is a swap, so that is an "
             "even number of swaps.\n\nLoyd's board needs just one swap, and so it is out of "
             "reach.",
     .layout = "loyd", .panel = PANEL_SWAPS, .lit = {14, 15}},
    {.text = "An " STRONG("even layout") " has the blank home and takes an even number of "
             "swaps. Swapping 14 and 15 pairs each with an odd one, so they are half. "
             "Excursions reach them all (Johnson and Story, 1879).\n\nThe same holds for each "
             "of the blank's 16 places. So " STRONG("exactly half") " of all layouts can be "
             "solved: 10,461,394,944,000.",
     .layout = "loyd", .panel = PANEL_SWAPS, .lit = {14, 15}},
};

static const LessonPage QUIZ[] = {
    {.text = "These tiles were dropped in at random. Can the board be solved? Slide them first "
             "if it helps.",
     .panel = PANEL_QUIZ},
};
// clang-format on

const Lesson PARITY_LESSONS[PARITY_LESSON_COUNT] = {
    {8, "The story", "A craze, and a $1,000 prize.", PAGES(STORY)},
    {9, "The invariant", "What no move can change.", PAGES(INVARIANT)},
    {10, "The 2x2 puzzle", "Small enough to see it all.", PAGES(TWO_BY_TWO)},
    {11, "The excursion", "Counting swaps, and why exactly half are solvable.", PAGES(EXCURSION)},
    {12, "Quiz", "Solvable or not?", PAGES(QUIZ)},
};
