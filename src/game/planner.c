#include "planner.h"

enum { PAR_PATIENCE = 3000, HINT_PATIENCE = 600 }; // milliseconds

Planner planner_for(const Game *game, Worker *worker) {
    bool has_par = game_is_puzzle(game) && game_is_solvable(game);
    return (Planner){.worker = worker, .par = {.moves = UNKNOWN, .is_settled = !has_par}};
}

static void improve_par(Par *par, const Solution *solution) {
    if (par->moves != UNKNOWN && solution->moves.count > par->moves)
        return;
    par->moves = solution->moves.count;
    par->is_proven |= solution_is_shortest(solution);
    par->is_settled |= par->is_proven;
}

// Returns whether there is an answer yet, whose moves the caller frees. Any solution from the start
// of a puzzle says something about its par.
static bool consult(Planner *planner, const Game *game, const Request *request, Reply *reply) {
    if (!worker_consult(planner->worker, request, reply))
        return false;
    planner->lacked_memory |= reply->solution.lacked_memory;
    if (game_is_puzzle(game) && board_equal(&request->board, &game->attempt.puzzle.start))
        improve_par(&planner->par, &reply->solution);
    return true;
}

// A plan gives way only to a shorter one, so following hints cannot go round in circles.
static void improve_plan(Planner *planner, AidedGame *aided) {
    Request request = {aided->game.board, aided->map.goal, HINT_PATIENCE, .goes_on = true};
    Plan *plan = &aided->plan;
    Reply reply;
    if (!consult(planner, &aided->game, &request, &reply))
        return;
    Solution *solution = &reply.solution;
    if (!plan->is_ready || solution->moves.count < plan->moves.count)
        aided_set_plan(aided, (Plan){.is_ready = true, .moves = solution->moves});
    else
        moves_free(&solution->moves);
    plan->is_final = reply.is_final;
    plan->lower_bound = max_int(plan->lower_bound, solution->lower_bound);
}

static bool needs_plan(const AidedGame *aided) {
    return aided->aid != AID_NONE && !aided_follows_guide(aided) && !aided->plan.is_final;
}

static void settle_par(Planner *planner, const Game *game) {
    const Puzzle *puzzle = &game->attempt.puzzle;
    Request request = {puzzle->start, puzzle->goal, PAR_PATIENCE, .goes_on = false};
    Reply reply;
    if (consult(planner, game, &request, &reply)) {
        planner->par.is_settled = true;
        moves_free(&reply.solution.moves);
    }
}

void planner_consult(Planner *planner, AidedGame *aided) {
    if (needs_plan(aided))
        improve_plan(planner, aided);
    if (needs_plan(aided))
        return;
    if (!planner->par.is_settled)
        settle_par(planner, &aided->game);
    if (planner->par.is_settled)
        worker_drop_question(planner->worker);
}
