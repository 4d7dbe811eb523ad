#include "fifteen/game/play_state.h"

void play_free(Play *play) {
    assist_free(&play->assist);
    moves_free(&play->scramble_moves);
    save_free(&play->save);
}

const Puzzle *play_puzzle(const Play *play) {
    return &play->save.game.attempt.puzzle;
}

bool play_is_solvable(const Play *play) {
    return solvability_reachable(&play->save.game.board, &play_puzzle(play)->goal);
}

bool play_is_guiding(const Play *play) {
    return play->save.is_guide_on && play->guide.has_step && !game_is_at_goal(&play->save.game);
}

// The solver has nothing to say about an unsolvable board, but the hand method goes as far as it
// can.
bool play_aid_is_by_hand(const Play *play) {
    return (play->save.is_guide_on && play->aid != AID_AUTO) || !play_is_solvable(play);
}

const Record *play_win_record(const Play *play) {
    return play->records && play->win ? records_find(play->records, play->win) : NULL;
}
