// The screens, one to a file. To add one, define its Screen and a function that opens it, declare
// that here, and give it an action in action.h.
#ifndef FIFTEEN_SCREENS_H
#define FIFTEEN_SCREENS_H

#include "tui/page.h"

#include "fifteen/learn/lessons.h"

void play_screen_open(App *app);
// Closes every other screen, and does an action of the game's own as if its key had been pressed.
void play_screen_choose(App *app, Action action);

void main_menu_open(App *app);
void settings_menu_open(App *app);
void goal_menu_open(App *app);
void lessons_menu_open(App *app);
// Closes a lesson, and points at the next.
void menu_move_on(App *app);

void help_open(App *app);
void pause_open(App *app);
void size_open(App *app);
void share_open(App *app);
void checker_open(App *app);
void verdict_open(App *app, const Board *board, const Board *goal, Message note);
void verdict_open_on_game(App *app);
void desk_open(App *app, const Board *board, const Board *goal);
void lesson_open(App *app, const Lesson *lesson);
void records_open(App *app);
void review_screen_open(App *app, const Attempt *attempt);

#endif
