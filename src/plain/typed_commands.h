// The commands that plain mode has in place of the full screen's other screens.
#ifndef FIFTEEN_TYPED_COMMANDS_H
#define FIFTEEN_TYPED_COMMANDS_H

#include "dialogue.h"

// One use of a command.
typedef struct {
    Dialogue *dialogue;
    Play *play;
    const Game *game;     // This is the lesson's game while there is one.
    const char *argument; // This is the rest of the line, and may be empty.
    Text *reply;
} Call;

typedef struct {
    const char *name;
    Place places;
    const char *help;
    void (*run)(const Call *call);
} TypedCommand;

// The list ends with a command that has no name.
extern const TypedCommand TYPED_COMMANDS[];

#endif
