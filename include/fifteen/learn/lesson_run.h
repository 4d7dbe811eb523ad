// A lesson in progress: its page, its live board, and whether the page's task is done.
#ifndef FIFTEEN_LESSON_RUN_H
#define FIFTEEN_LESSON_RUN_H

#include "fifteen/game/action.h"
#include "fifteen/game/guide.h"
#include "fifteen/learn/lessons.h"

typedef struct {
    Lesson lesson;
    Random random;
    int index; // of the page
    const LessonPage *page;
    bool is_over; // the last page has been turned

    GoalMap map;
    Board start;
    Board board;
    int moves;
    bool has_moved_vertically;
    unsigned orders_made; // on 2x2, as a set
    Guide guide;          // where the page has no demo of its own
    Moves demo;
    bool is_showing;
    bool was_shown;
    int64_t next_move;

    bool is_answered; // the quiz's question, or the drill's position
    bool was_right;
    int fewest_moves; // for the drill's position
    int rounds;       // of the quiz or the drill
    int right;        // answers, or positions done in the fewest moves
    int total_moves;
    int total_fewest;
} LessonRun;

void lesson_run_start(LessonRun *run, const Lesson *lesson, uint64_t seed);
void lesson_run_free(LessonRun *run);

bool lesson_run_can(const LessonRun *run, Action action);
void lesson_run_act(LessonRun *run, Action action, Notation arrows, int64_t now);
void lesson_run_slide_to(LessonRun *run, int cell);
// Plays the demo. Returns when it next needs to be called, or NEVER.
int64_t lesson_run_update(LessonRun *run, int64_t now);

bool lesson_run_is_done(const LessonRun *run);
bool lesson_run_lights(const LessonRun *run, int tile);
// The step of the hand method that the page is showing, or NULL.
const HandStep *lesson_run_step(const LessonRun *run);
// The blank's way on, if the page shows it. It lasts until the run next changes.
Moves lesson_run_path(const LessonRun *run);
// The page's text and its panel.
void lesson_run_write(const LessonRun *run, Text *text);
// The success, or else the step that is being shown.
void lesson_run_write_status(const LessonRun *run, Text *text);

#endif
