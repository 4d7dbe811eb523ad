// A lesson in progress: its page, its live board, and the help that the player has asked for.
#ifndef FIFTEEN_LESSON_RUN_H
#define FIFTEEN_LESSON_RUN_H

#include "fifteen/game/play.h"
#include "fifteen/learn/lessons.h"

enum { QUIZ_PASS_MARK = 3 }; // This many right answers finish the quiz.

// The score of a quiz or a drill.
typedef struct {
    int rounds;
    int right; // A drill's position is right if it took no more moves than the demo.
    int moves;
    int demo_moves;
    int64_t best_time;
} Tally;

typedef struct {
    Play *play; // This has the player's settings, and hears when the lesson is done.
    Lesson lesson;
    Random random;
    int page_index;
    const LessonPage *page;
    bool is_over; // The last page has been turned.

    Exercise exercise;
    AidedGame aided;
    int64_t now;
    bool was_shown;  // The moves since the start began with the demo.
    bool was_helped; // The player has had help with this position at some time.
    bool is_scored;  // The quiz's question, or the drill's position, is in the tally.
    bool was_right;
    int trapped_tile; // The player has just led this tile into the page's trap. It may be BLANK.
    Tally tally;
} LessonRun;

// Opens on the page where the lesson was left.
void lesson_run_start(LessonRun *run, const Lesson *lesson, Play *play, uint64_t seed);
void lesson_run_free(LessonRun *run);

bool lesson_run_can(const LessonRun *run, Action action);
Outcome lesson_run_act(LessonRun *run, Action action, int64_t now);
Outcome lesson_run_slide_to(LessonRun *run, int cell, int64_t now);
// Plays the demo's next move, if it is due by aided_due.
Outcome lesson_run_update(LessonRun *run, int64_t now);

bool lesson_run_task_is_done(const LessonRun *run);
// How much of the way is on show.
Guidance lesson_run_level(const LessonRun *run);
// The moves that would go on with the task. There are none if the player has left the path of a
// demo that the guide cannot replace. They last until the run next changes.
Moves lesson_run_path(const LessonRun *run);

// The page's text and its panel.
void lesson_run_write(const LessonRun *run, Text *text);
void lesson_run_write_panel(const LessonRun *run, Text *text);
// The success, a hint, or the guide's words. `names_keys` is as for status_write.
void lesson_run_write_status(const LessonRun *run, bool names_keys, Text *text);

#endif
