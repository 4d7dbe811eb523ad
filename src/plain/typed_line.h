// Works out what a typed line asks for: a command, an action, moves or help.
#ifndef FIFTEEN_TYPED_LINE_H
#define FIFTEEN_TYPED_LINE_H

#include "dialogue.h"

// `line` may be changed. Returns false if it asks to quit.
bool typed_line_answer(Dialogue *dialogue, char *line, Text *reply);
// The word to type for the action of this name.
const char *typed_line_word_for(const char *action);

#endif
