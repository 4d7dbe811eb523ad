// The lessons, as data. lesson_run.h runs them.
#ifndef FIFTEEN_LESSONS_H
#define FIFTEEN_LESSONS_H

#include "fifteen/learn/drill.h"

// A live read-out under the text.
typedef enum {
    PANEL_NONE,
    PANEL_INVARIANT,
    PANEL_ORDERS,
    PANEL_SWAPS,
    PANEL_QUIZ,
    PANEL_DRILL
} Panel;

// What a page asks for. It is judged on the board, however that was reached.
typedef enum {
    TASK_NONE,
    TASK_HOME,       // every tile in `home` is there
    TASK_LAYOUT,     // the board is `wanted`
    TASK_SIDEWAYS,   // the blank has left its cell, by sideways moves alone
    TASK_VERTICAL,   // the blank has moved up or down
    TASK_ALL_ORDERS, // on 2x2, three orders have been made with the blank in its corner
    TASK_DRILL,
} Task;

// All but `text` is optional.
typedef struct {
    const char *text;
    const char *layout; // without one the board is random, and the page repeats
    const char *wanted;
    const char *demo;    // moves to show on request; without them, the hand method does the task
    const char *success; // said when the task is done
    Task task;
    Panel panel;
    bool shows_path; // of the demo or the hand method, drawn on the board
    uint8_t home[16];
    uint8_t lit[4];
} LessonPage;

typedef struct {
    const char *title;
    const char *summary;
    const LessonPage *pages;
    int page_count;
    Drill drill; // for a drill
} Lesson;

#define PAGES(list) .pages = (list), .page_count = COUNT_OF(list)

enum { SOLVING_LESSON_COUNT = 6, DRILL_COUNT = 8, PARITY_LESSON_COUNT = 5 };

extern const Lesson SOLVING_LESSONS[SOLVING_LESSON_COUNT];
extern const Lesson DRILLS[DRILL_COUNT];
extern const Lesson PARITY_LESSONS[PARITY_LESSON_COUNT];

// A drill of any stage on any size.
Lesson lesson_for_drill(Drill drill);

#endif
