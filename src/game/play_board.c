#include "play_board.h"

#include "fifteen/game/play_history.h"

void play_follow_guide(Play *play) {
    const Game *game = &play->save.game;
    if (play->save.is_guide_on || play->guide.has_step ||
        (play->aid != AID_NONE && !play_is_solvable(play)))
        guide_follow(&play->guide, &play->map, &game->board, game->played);
}

void play_follow_board(Play *play) {
    play->slip.is_open = false;
    assist_follow(&play->assist, &play->save.game.board);
    play_follow_guide(play);
    if (game_is_at_goal(&play->save.game))
        play->aid = AID_NONE;
    if (game_is_won(&play->save.game))
        play_record_win(play);
}

bool play_move(Play *play, Direction direction) {
    bool has_moved = game_move(&play->save.game, direction, play->now);
    if (has_moved)
        play_follow_board(play);
    return has_moved;
}
