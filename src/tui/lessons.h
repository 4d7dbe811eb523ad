// The lessons, as data. lesson.c runs them.
#ifndef FIFTEEN_LESSONS_H
#define FIFTEEN_LESSONS_H

#include "fifteen/puzzle/board.h"

// A live read-out under the text.
typedef enum { PANEL_NONE, PANEL_INVARIANT, PANEL_ORDERS, PANEL_SWAPS, PANEL_QUIZ } Panel;

// All but `text` is optional.
typedef struct {
    const char *text;
    const char *layout; // without one the tiles are dropped in at random, and the page repeats
    Panel panel;
    const char *demo;    // moves to show on request
    const char *success; // said when the board is where the demo leads
    int lit[3];
} LessonPage;

typedef struct {
    const char *title;
    const char *summary;
    const LessonPage *pages;
    int page_count;
} Lesson;

enum { LESSON_COUNT = 5 };

extern const Lesson LESSONS[LESSON_COUNT];

#endif
