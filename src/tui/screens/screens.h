// The screens. A new one needs a file with its Screen and a function that opens it, a line here,
// and its place and actions in action.h.
#ifndef FIFTEEN_SCREENS_H
#define FIFTEEN_SCREENS_H

#include "tui/page.h"

#include "fifteen/learn/lessons.h"

// The screens that the game opens by an action.
#define SCREEN_LIST(X)                                                                             \
    X(ACTION_MENU, main_menu_open)                                                                 \
    X(ACTION_PAUSE, pause_open)                                                                    \
    X(ACTION_SIZE, size_open)                                                                      \
    X(ACTION_GOAL, goal_menu_open)                                                                 \
    X(ACTION_CHECK, checker_open)                                                                  \
    X(ACTION_EXPLAIN, verdict_open_on_game)                                                        \
    X(ACTION_SHARE, share_open)                                                                    \
    X(ACTION_LESSONS, lessons_menu_open)                                                           \
    X(ACTION_REVIEW, review_open_on_last)                                                          \
    X(ACTION_RECORDS, records_open)                                                                \
    X(ACTION_SETTINGS, settings_menu_open)

#define DECLARE_OPENER(action, open) void open(App *app);
SCREEN_LIST(DECLARE_OPENER)

void play_screen_open(App *app);
void help_open(App *app);
void verdict_open(App *app, const Board *board, const Board *goal, Message note);
void desk_open(App *app, const Board *board, const Board *goal);
void lesson_open(App *app, const Lesson *lesson);
// The attempt must last as long as the screen.
void share_open_on_solve(App *app, const Attempt *attempt);
// If the attempt is a board of a race, the earlier boards are reviewed too.
void review_screen_open(App *app, const Attempt *attempt);

// Closes every other screen, and does an action of the game's own without asking first.
void play_screen_choose(App *app, Action action);
// Closes a lesson, and points at the next.
void menu_move_on(App *app);

#endif
