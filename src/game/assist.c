#include "fifteen/game/assist.h"

#include "fifteen/board/solvability.h"

#include <string.h>

// Milliseconds.
enum { PAR_PATIENCE = 3000, HINT_PATIENCE = 600 };

// Near its end, an unproven plan is worth asking about again.
enum { EASY_PROOF_MOVES = 30 };

Assist assist_new(const Puzzle *puzzle) {
    return (Assist){.par = UNKNOWN,
                    .has_par_settled = puzzle->origin == ORIGIN_FREE ||
                                       !solvability_reachable(&puzzle->start, &puzzle->goal)};
}

void assist_free(Assist *assist) {
    moves_free(&assist->plan.solution.moves);
    assist->has_plan = false;
}

void assist_follow(Assist *assist, const Board *board) {
    Solution *solution = &assist->plan.solution;
    Moves *moves = &solution->moves;
    if (moves->count > 0 && board_move(&assist->planned, moves->steps[0]) &&
        board_equal(&assist->planned, board)) {
        memmove(moves->steps, moves->steps + 1, (size_t)--moves->count);
        solution->lower_bound--;
        assist->plan.is_final &= solution_is_shortest(solution) || moves->count > EASY_PROOF_MOVES;
    } else {
        assist_free(assist);
    }
}

static void note_par(Assist *assist, const Solution *solution) {
    if (assist->par == UNKNOWN || solution->moves.count <= assist->par) {
        assist->is_par_proven |= solution_is_shortest(solution);
        assist->par = solution->moves.count;
    }
    assist->has_par_settled |= assist->is_par_proven;
}

static void seek_par(Assist *assist, Worker *worker, const Puzzle *puzzle) {
    Answer answer;
    if (!worker_consult(worker, &(Request){puzzle->start, puzzle->goal, PAR_PATIENCE, false},
                        &answer))
        return;
    assist->has_par_settled = true;
    assist->lacked_memory |= answer.solution.lacked_memory;
    note_par(assist, &answer.solution);
    moves_free(&answer.solution.moves);
}

// A plan gives way only to a shorter one, so following hints cannot go round in circles.
static void seek_plan(Assist *assist, Worker *worker, const Game *game) {
    const Puzzle *puzzle = &game->attempt.puzzle;
    Answer answer;
    if (!worker_consult(worker, &(Request){game->board, puzzle->goal, HINT_PATIENCE, true},
                        &answer))
        return;
    assist->lacked_memory |= answer.solution.lacked_memory;
    if (puzzle->origin != ORIGIN_FREE && board_equal(&game->board, &puzzle->start))
        note_par(assist, &answer.solution);
    if ((!assist->has_plan || answer.solution.moves.count < assist->plan.solution.moves.count)) {
        assist_free(assist);
        assist->plan = answer;
        assist->planned = game->board;
        assist->has_plan = true;
        return;
    }
    assist->plan.is_final = answer.is_final;
    assist->plan.solution.lower_bound =
        max_int(assist->plan.solution.lower_bound, answer.solution.lower_bound);
    moves_free(&answer.solution.moves);
}

static bool has_final_plan(const Assist *assist) {
    return assist->has_plan && assist->plan.is_final;
}

void assist_update(Assist *assist, Worker *worker, const Game *game, bool wants_plan) {
    if (wants_plan && !has_final_plan(assist))
        seek_plan(assist, worker, game);
    if (wants_plan && !has_final_plan(assist))
        return;
    if (!assist->has_par_settled)
        seek_par(assist, worker, &game->attempt.puzzle);
    if (assist->has_par_settled)
        worker_drop_question(worker);
}
