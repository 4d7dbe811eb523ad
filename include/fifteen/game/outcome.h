// What came of an action. A front end learns all its news from this.
#ifndef FIFTEEN_OUTCOME_H
#define FIFTEEN_OUTCOME_H

#include "fifteen/base/text.h"

typedef struct {
    int moves;           // This many tiles slid. They are the game's latest events.
    bool is_new_board;   // Another game, or another page of a lesson, is on show.
    bool is_won;         // A race is won with its last board.
    bool has_guide_news; // The guide has a new step, level or remark.
    bool quits;
    Message notice; // This is what to say of it, and may be empty.
} Outcome;

#define NO_OUTCOME ((Outcome){0})

// Adds what happened next.
void outcome_add(Outcome *outcome, Outcome later);
void outcome_say(Outcome *outcome, Message sentence);

#endif
