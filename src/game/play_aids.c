#include "fifteen/game/play_aids.h"

#include "play_board.h"

#include "fifteen/board/explain.h"
#include "fifteen/game/play_history.h"

enum { STEP_PACE = 350 }; // milliseconds a move, slow enough to learn from

void play_switch_guide(Play *play, bool on) {
    bool is_between_games = game_is_at_goal(&play->save.game);
    play->save.is_guide_on = on;
    play->is_guide_for_next = on && is_between_games;
    play->guide = (Guide){0};
    play_follow_guide(play);
    if (is_between_games)
        play->notice = message("The guide is %s.", on ? "on, for your next scramble" : "off");
    else if (on)
        play_mark_assisted(play);
}

void play_begin_aid(Play *play, Aid aid) {
    if (aid == AID_STEP && !play->save.is_guide_on)
        play_switch_guide(play, true);
    play_mark_assisted(play);
    play->aid = aid;
    play->owed = 0;
    play->next_move = play->now;
    play_follow_guide(play);
}

bool play_interrupt(Play *play) {
    bool was_playing = play->aid == AID_AUTO || play->aid == AID_STEP;
    play->aid = AID_NONE;
    return was_playing;
}

void play_ask_hint(Play *play) {
    if (play->aid == AID_HINT)
        play->owed++;
    else
        play_begin_aid(play, AID_HINT);
    play_update(play);
}

void play_take_back(Play *play) {
    Game *game = &play->save.game;
    for (int start = guide_last_start(&play->guide, game->played);
         game->played > start && game_undo(game, play->now);)
        play_follow_board(play);
}

static bool next_move(const Play *play, Direction *move) {
    Moves path =
        play_aid_is_by_hand(play) ? guide_path(&play->guide) : play->assist.plan.solution.moves;
    if (path.count > 0)
        *move = path.steps[0];
    return path.count > 0;
}

bool play_hint(const Play *play, Direction *move) {
    return play->aid == AID_HINT && next_move(play, move);
}

static bool is_move_due(const Play *play) {
    return play->aid == AID_HINT ? play->owed > 0
                                 : play->aid != AID_NONE && play->now >= play->next_move;
}

static void play_due_move(Play *play, Direction move) {
    // Larger boards take many more moves, so they go faster.
    int pace = clamp_int(3600 / size_cells(play->map.goal.size), 50, 300);
    bool ends_step = play->aid == AID_STEP && guide_path(&play->guide).count == 1;
    play->owed -= play->aid == AID_HINT;
    play->next_move = play->now + (play->aid == AID_STEP ? STEP_PACE : pace);
    if (!play_move(play, move) || ends_step)
        play->aid = AID_NONE;
}

static void consult_solver(Play *play) {
    bool had_lacked = play->assist.lacked_memory;
    bool wants_plan = play->aid != AID_NONE && !play_aid_is_by_hand(play);
    assist_update(&play->assist, play->worker, &play->save.game, wants_plan);
    if (play->assist.lacked_memory && !had_lacked) {
        play->notice =
            message("There is no memory for the solver's tables, so its solutions may be longer.");
    }
}

int64_t play_update(Play *play) {
    consult_solver(play);
    for (Direction move; is_move_due(play) && next_move(play, &move);)
        play_due_move(play, move);
    if (play->aid != AID_NONE && play_aid_is_by_hand(play) && guide_path(&play->guide).count == 0) {
        play->aid = AID_NONE;
        play->notice = explain_dead_end(stage_dead_end(&play->map));
    }
    consult_solver(play); // the question may have changed with the board
    bool plays_itself = play->aid == AID_AUTO || play->aid == AID_STEP;
    return plays_itself && play->next_move > play->now ? play->next_move : NEVER;
}

bool play_update_at_once(Play *play) {
    while (play_update(play) != NEVER)
        play->next_move = play->now;
    Direction move;
    return play->aid == AID_NONE || (play->owed == 0 && play_hint(play, &move));
}
