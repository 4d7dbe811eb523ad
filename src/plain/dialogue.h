// One line of input, and the reply to it.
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

// Says where things stand, as the game opens.
void dialogue_greet(Dialogue *dialogue, Text *reply);
// The reply has the marks of base/text.h in it. `line` may be changed.
void dialogue_answer(Dialogue *dialogue, char *line, Text *reply);
// The word to type for the action of this name.
const char *dialogue_command_for(const char *action);
void dialogue_end(Dialogue *dialogue);

#endif
