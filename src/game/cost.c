#include "cost.h"

#include "recording.h"

// Help costs only a solve's place in the records, and that matters only to a speed-solver.
const char *cost_of(const Play *play, Action action) {
    const Game *game = &play->aided.game;
    if (!game_is_begun(game) || game_is_at_goal(game))
        return NULL;
    bool is_at_stake =
        settings_are_speed(&play->settings) && recording_standing(play) == STANDING_COUNTED;
    switch (action) {
    case ACTION_AUTO_SOLVE:
        return "That would solve the puzzle for you.";
    case ACTION_RESTART:
        return game->attempt.count > 0 ? "That would start this board again." : NULL;
    case ACTION_HINT:
    case ACTION_GUIDE:
    case ACTION_WATCH_STEP:
    case ACTION_PLAY_GUIDED:
    case ACTION_DESK:
        return is_at_stake ? "Help would keep this solve out of the records." : NULL;
    default:
        return NULL;
    }
}
