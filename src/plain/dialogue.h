// A conversation about the game, or about a lesson: it takes the player's turns, and says what came
// of them. Each reply has the marks of base/text.h in it.
#ifndef FIFTEEN_DIALOGUE_H
#define FIFTEEN_DIALOGUE_H

#include "host/host.h"

#include "fifteen/learn/lesson_run.h"

// Start from {host}.
typedef struct {
    Host *host;
    bool is_paused;
    bool is_in_lesson;
    LessonRun lesson;
} Dialogue;

// These three are of the lesson while there is one, and otherwise of the game.
Place dialogue_place(const Dialogue *dialogue);
const AidedGame *dialogue_aided(const Dialogue *dialogue);
bool dialogue_can(const Dialogue *dialogue, Action action);

Notation dialogue_arrows(const Dialogue *dialogue);

void dialogue_act(Dialogue *dialogue, Action action, Text *reply);
// Makes the moves. `trouble` is what stopped any more, and is said unless the game was won by then.
void dialogue_move(Dialogue *dialogue, const Moves *moves, Message trouble, Text *reply);
// Turns the guide on, and says its step with the tiles to slide.
void dialogue_say_step(Dialogue *dialogue, Text *reply);
// Reads out the game that an outcome has led to.
void dialogue_say_game(const Dialogue *dialogue, Outcome outcome, Text *reply);

void dialogue_open_lesson(Dialogue *dialogue, const Lesson *lesson, Text *reply);
void dialogue_leave_lesson(Dialogue *dialogue);

#endif
