// The lessons, as data. lesson_run.h runs them.
#ifndef FIFTEEN_LESSONS_H
#define FIFTEEN_LESSONS_H

#include "fifteen/game/progress.h"
#include "fifteen/game/settings.h"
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

// The guide that a page opens with.
typedef enum { OPENS_UNGUIDED, OPENS_WITH_WAY, OPENS_WITH_AIM } PageGuide;

// Every page but a drill's needs `text`. The fields from `layout` on spell an Exercise.
typedef struct {
    const char *text;
    const char *success; // This is said when the task is done.
    Panel panel;         // A quiz or a drill makes its own boards, and its page repeats.
    PageGuide guide;
    const char *layout; // Without one, the board is a fresh scramble of `wanted`.
    const char *wanted;
    const char *demo;
    Task task;
    Trap trap;
    uint8_t home[16];
    uint8_t lit[4];
} LessonPage;

typedef struct {
    int number; // Saved games have this, so it never changes. A drill has 0.
    const char *title;
    const char *summary;
    const LessonPage *pages;
    int page_count;
    Drill drill;
} Lesson;

#define PAGES(list) .pages = (list), .page_count = COUNT_OF(list)

enum { SOLVING_LESSON_COUNT = 8, DRILL_COUNT = 12, PARITY_LESSON_COUNT = 5 };

extern const Lesson SOLVING_LESSONS[SOLVING_LESSON_COUNT];
extern const Lesson DRILLS[DRILL_COUNT];
extern const Lesson PARITY_LESSONS[PARITY_LESSON_COUNT];

// The lessons in the order in which they are taken, from 0. NULL after the last.
const Lesson *lesson_at(int index);
// The drills, likewise.
const Lesson *drill_at(int index);
// The drills by fringe come last, and are listed only in the speed style.
int drills_listed(const Settings *settings);
bool lesson_is_done(const Lesson *lesson, const LessonProgress *progress);
// The first lesson that is not done, or the very first if all are.
const Lesson *lesson_next(const LessonProgress *progress);
// A drill of any stage on any size.
Lesson lesson_for_drill(Drill drill);

#endif
