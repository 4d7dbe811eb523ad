#include "fifteen/game/aids.h"

#include <string.h>

// Milliseconds.
enum { PAR_PATIENCE = 3000, HINT_PATIENCE = 600, STEP_PACE = 350 };

// A plan this short is quick to prove, so an unproven one is worth asking about again.
enum { EASY_PROOF_MOVES = 30 };

static void follow_with_guide(Aids *aids) {
    const Game *game = &aids->save->game;
    if (aids->save->is_guide_on || aids->guide.has_step ||
        (aids->running != AID_NONE && aids_go_by_hand(aids)))
        guide_follow(&aids->guide, &aids->map, &game->board, game->played);
}

Aids aids_new(const Save *save, Worker *worker) {
    const Game *game = &save->game;
    bool has_par = game_is_puzzle(game) && game_is_solvable(game);
    return (Aids){.save = save,
                  .worker = worker,
                  .map = goal_map_for(&game->attempt.puzzle.goal),
                  .par = {.moves = UNKNOWN, .is_settled = !has_par}};
}

void aids_free(Aids *aids) {
    moves_free(&aids->plan.solution.moves);
    aids->has_plan = false;
}

// A move along the plan shortens it, and any other move drops it.
static void follow_with_plan(Aids *aids) {
    Solution *solution = &aids->plan.solution;
    Moves *moves = &solution->moves;
    if (moves->count > 0 && board_move(&aids->planned, moves->steps[0]) &&
        board_equal(&aids->planned, &aids->save->game.board)) {
        memmove(moves->steps, moves->steps + 1, (size_t)--moves->count);
        solution->lower_bound--;
        aids->plan.is_final &= solution_is_shortest(solution) || moves->count > EASY_PROOF_MOVES;
    } else {
        aids_free(aids);
    }
}

void aids_follow(Aids *aids) {
    if (!board_equal(&aids->planned, &aids->save->game.board))
        follow_with_plan(aids);
    follow_with_guide(aids);
    if (game_is_at_goal(&aids->save->game))
        aids->running = AID_NONE;
}

void aids_begin(Aids *aids, Aid aid, int64_t now) {
    aids->owed = aid == AID_HINT && aids->running == AID_HINT ? aids->owed + 1 : 0;
    aids->running = aid;
    aids->next_move = now;
    follow_with_guide(aids);
    guide_note_help(&aids->guide);
}

// Returns whether there is an answer yet, whose moves the caller frees. Any solution from the start
// of a puzzle says something about its par.
static bool consult(Aids *aids, const Board *board, int64_t patience, bool goes_on,
                    Answer *answer) {
    const Game *game = &aids->save->game;
    Par *par = &aids->par;
    if (!worker_consult(aids->worker, &(Request){*board, aids->map.goal, patience, goes_on},
                        answer))
        return false;
    const Solution *solution = &answer->solution;
    aids->lacked_memory |= solution->lacked_memory;
    if (game_is_puzzle(game) && board_equal(board, &game->attempt.puzzle.start) &&
        (par->moves == UNKNOWN || solution->moves.count <= par->moves)) {
        par->moves = solution->moves.count;
        par->is_proven |= solution_is_shortest(solution);
        par->is_settled |= par->is_proven;
    }
    return true;
}

// A plan gives way only to a shorter one, so following hints cannot go round in circles.
static void improve_plan(Aids *aids) {
    Solution *planned = &aids->plan.solution;
    Answer answer;
    if (!consult(aids, &aids->save->game.board, HINT_PATIENCE, true, &answer))
        return;
    if (!aids->has_plan || answer.solution.moves.count < planned->moves.count) {
        aids_free(aids);
        aids->plan = answer;
        aids->planned = aids->save->game.board;
        aids->has_plan = true;
    } else {
        aids->plan.is_final = answer.is_final;
        planned->lower_bound = max_int(planned->lower_bound, answer.solution.lower_bound);
        moves_free(&answer.solution.moves);
    }
}

static bool needs_plan(const Aids *aids) {
    return aids->running != AID_NONE && !aids_go_by_hand(aids) &&
           !(aids->has_plan && aids->plan.is_final);
}

void aids_consult_solver(Aids *aids) {
    Answer answer;
    if (needs_plan(aids))
        improve_plan(aids);
    if (needs_plan(aids))
        return;
    if (!aids->par.is_settled &&
        consult(aids, &aids->save->game.attempt.puzzle.start, PAR_PATIENCE, false, &answer)) {
        aids->par.is_settled = true;
        moves_free(&answer.solution.moves);
    }
    if (aids->par.is_settled)
        worker_drop_question(aids->worker);
}

bool aids_take_move(Aids *aids, int64_t now, Direction *move) {
    Moves path = aids_path(aids);
    bool is_due = aids->running == AID_HINT ? aids->owed > 0
                                            : aids_play_themselves(aids) && now >= aids->next_move;
    if (!is_due || path.count == 0)
        return false;
    *move = path.steps[0];
    // Larger boards take many more moves, so auto-solve goes faster on them.
    int pace = clamp_int(3600 / size_cells(aids->map.goal.size), 50, 300);
    aids->next_move = now + (aids->running == AID_STEP ? STEP_PACE : pace);
    aids->owed -= aids->running == AID_HINT;
    if (aids->running == AID_STEP && path.count == 1)
        aids->running = AID_NONE;
    return true;
}

bool aids_play_themselves(const Aids *aids) {
    return aids->running == AID_AUTO || aids->running == AID_STEP;
}

// The solver has nothing to say about an unsolvable board, but the hand method goes as far as any
// moves can.
bool aids_go_by_hand(const Aids *aids) {
    return (aids->save->is_guide_on && aids->running != AID_AUTO) ||
           !game_is_solvable(&aids->save->game);
}

Moves aids_path(const Aids *aids) {
    return aids_go_by_hand(aids) ? guide_path(&aids->guide) : aids->plan.solution.moves;
}

bool aids_hint(const Aids *aids, Direction *move) {
    Moves path = aids_path(aids);
    if (path.count > 0)
        *move = path.steps[0];
    return aids->running == AID_HINT && path.count > 0;
}

const HandStep *aids_step(const Aids *aids) {
    return aids->save->is_guide_on && !game_is_at_goal(&aids->save->game) ? &aids->guide.step
                                                                          : NULL;
}
