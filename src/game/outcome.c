#include "fifteen/game/outcome.h"

void outcome_add(Outcome *outcome, Outcome later) {
    if (later.is_new_board) {
        outcome->is_new_board = true;
        outcome->is_won = false;
        outcome->moves = 0;
    }
    outcome->moves += later.moves;
    outcome->is_won |= later.is_won;
    outcome->has_guide_news |= later.has_guide_news;
    outcome->quits |= later.quits;
    outcome_say(outcome, later.notice);
}

void outcome_say(Outcome *outcome, Message sentence) {
    if (*sentence.text)
        message_append(&outcome->notice, " ", sentence.text);
}
