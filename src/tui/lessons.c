#include "lessons.h"

#include "tui/widgets/rich_text.h"

#include "fifteen/base/text.h"

static const LessonPage STORY[] = {
    {.text = "By about 1874 Noyes Palmer Chapman, a postmaster in New York State, had made a "
             "puzzle of numbered blocks. "
             "In 1880 it swept America and Europe.\n\n"
             "The rule is all here: slide a tile into the gap, and never lift one out. Try a few "
             "moves.",
     .layout = "solved"},
    {.text = "Sam Loyd later claimed the puzzle as his own, which it was not. He offered " STRONG(
         "$1,000") " to anyone who could "
                   "solve this board, where only 14 and 15 are the wrong way round.\n\nGo on: try "
                   "for the prize.",
     .layout = "loyd",
     .lit = {14, 15}},
    {.text = "His money was safe. You can put 14 and 15 right, but then others are wrong. "
             "Try it, or watch.\n\n"
             "Half of all layouts can never be solved. The next lesson shows how to tell.",
     .layout = "loyd",
     .demo = "ULDLURRDLLURDR",
     .lit = {14, 15},
     .success = "14 and 15 are home, and the trouble has only moved."},
};

static const LessonPage INVARIANT[] = {
    {.text = "Read the tiles row by row. Each time a tile comes before a smaller one, that is "
             "an " STRONG("inversion") ".\n\n"
                                       "Move sideways. The tiles still read in the same order, so "
                                       "nothing changes.",
     .layout = "solved",
     .panel = PANEL_INVARIANT,
     .demo = "LLL",
     .success = "Still no inversions."},
    {.text = "Now move up or down. The tile jumps past three others, so the inversions change by 1 "
             "or 3. The blank's row changes by 1.\n\n"
             "Odd and odd make even. Whatever you do, " STRONG("the total stays even") ".",
     .layout = "solved",
     .panel = PANEL_INVARIANT,
     .demo = "ULULU",
     .success = "Five moves, and even after each."},
    {.text =
         "Loyd's board has one inversion, so its total is odd. It stays odd, move as you will.\n\n"
         "The solved board's total is even, so no moves lead from one to the other.",
     .layout = "loyd",
     .panel = PANEL_INVARIANT,
     .lit = {14, 15}},
};

static const LessonPage TWO_BY_TWO[] = {
    {.text = "On the smallest board the blank can only go round. Take it a full lap, back to its "
             "corner, and read the tiles. Then do it again.\n\n"
             "Three tiles have six orders. How many can you make?",
     .layout = "1 2/3 0",
     .panel = PANEL_ORDERS,
     .demo = "ULDRULDR",
     .success = "A lap rotates the tiles, so one more brings back 123. The other three orders "
                "never appear."},
    {.text = "Here two tiles were lifted out and swapped. Do your laps again.\n\n"
             "The 24 layouts fall into two loops of 12, and no move crosses between them.",
     .layout = "2 1/3 0",
     .panel = PANEL_ORDERS,
     .demo = "ULDRULDR",
     .success = "These are the three that were missing, and now 123 is out of reach."},
};

static const LessonPage EXCURSION[] = {
    {.text = "An " STRONG("excursion") " takes the blank out, once round a 2x2 square, and home "
                                       "the same way. The way back undoes the way out.\n\n"
                                       "Send the blank left 2 and up 2; then right, up, left, "
                                       "down; then down 2 and right 2.",
     .layout = "solved",
     .demo = "LLUURULDDDRR",
     .lit = {7, 3, 2},
     .success = "7, 3 and 2 have rotated, and nothing else has moved."},
    {.text = "Rotating three tiles is two swaps. Any walk that brings the blank home is an even "
             "number of swaps: colour the cells like a chessboard, "
             "and each move changes the blank's colour.\n\nSo one lone swap is out of reach.",
     .layout = "1 7 2 4/5 6 3 8/9 10 11 12/13 14 15 0",
     .panel = PANEL_SWAPS,
     .demo = "LLUUURDLDDRR",
     .lit = {7, 3, 2},
     .success = "The lap the other way undoes it."},
    {.text = "Pair each layout with its twin, which has 14 and 15 swapped. One is even and one "
             "odd, so at most half are solvable.\n\n"
             "Excursions can rotate any three tiles, and that reaches every even layout (Johnson "
             "and Story, 1879). So " STRONG("exactly half") " are: 10,461,394,944,000.",
     .layout = "loyd",
     .panel = PANEL_SWAPS,
     .lit = {14, 15}},
};

static const LessonPage QUIZ[] = {
    {.text = "These tiles were dropped in at random. Can the board be solved? Slide them first if "
             "it helps.",
     .panel = PANEL_QUIZ},
};

const Lesson LESSONS[LESSON_COUNT] = {
    {"The story", "A craze, and a $1,000 prize", STORY, COUNT_OF(STORY)},
    {"The invariant", "What no move can change", INVARIANT, COUNT_OF(INVARIANT)},
    {"The 2x2 puzzle", "Small enough to see it all", TWO_BY_TWO, COUNT_OF(TWO_BY_TWO)},
    {"The excursion", "Why exactly half are solvable", EXCURSION, COUNT_OF(EXCURSION)},
    {"Quiz", "Solvable or not?", QUIZ, COUNT_OF(QUIZ)},
};
