#include "cost.h"

// Help costs only a solve's place in the records, so a hint in a game that cannot count is free.
// The guide gives the whole way away, and so it always asks the first time.
const char *cost_of(const Game *game, Standing standing, Action action) {
    bool could_count = standing == STANDING_COUNTED;
    bool is_unaided = game_is_puzzle(game) && !game->attempt.marks[MARK_ASSISTED];
    if (!game_is_begun(game) || game_is_at_goal(game))
        return NULL;
    switch (action) {
    case ACTION_HINT:
        return could_count ? "A hint would keep this solve out of the records." : NULL;
    case ACTION_GUIDE:
    case ACTION_WATCH_STEP:
    case ACTION_PLAY_GUIDED:
    case ACTION_DESK:
        return is_unaided ? "That would show the way, and mark this solve as assisted." : NULL;
    case ACTION_AUTO_SOLVE:
        return "That would solve the puzzle for you.";
    case ACTION_RESTART:
        return could_count ? "That would start this board again, and it would no longer count in "
                             "the records."
                           : "That would start this board again.";
    case ACTION_QUIT:
        return could_count ? "The game will be kept, but its time for the records will run on."
                           : NULL;
    case ACTION_ARROWS:
        return game_is_puzzle(game) ? "That would reverse the arrow keys, for every game." : NULL;
    case ACTION_DEPTH:
        return game_is_puzzle(game) ? "That would change how hard every scramble is." : NULL;
    default:
        return NULL;
    }
}
