#include "assist.h"

#include "fifteen/puzzle/explain.h"
#include "fifteen/puzzle/stage.h"
#include "fifteen/solver/guided.h"
#include "fifteen/solver/solver.h"

#include <string.h>

Assist assist_new(const Game *game) {
    return (Assist){.par = UNKNOWN,
                    .is_par_settled = game->origin == ORIGIN_FREE ||
                                      !solver_always_proves(game->start.size) ||
                                      !parity_solvable(&game->start)};
}

static bool has_plan(const Assist *assist) {
    return assist->has_plan;
}

void assist_free(Assist *assist) {
    moves_free(&assist->plan.solution.moves);
    assist->has_plan = false;
}

void assist_begin(Assist *assist, Aid aid, App *app) {
    if (aid == AID_STAGE || assist->aid == AID_STAGE) // a stage is not a whole solution
        assist_free(assist);
    assist->aid = aid;
    assist->owed = 0;
    assist->next_step = app->now;
    if (aid != AID_NONE)
        app->session.game.marks[MARK_ASSISTED] = true;
}

void assist_follow(Assist *assist, const Board *board) {
    Moves *moves = &assist->plan.solution.moves;
    if (moves->count > 0 && board_move(&assist->planned, moves->steps[0]) &&
        board_equal(&assist->planned, board)) {
        memmove(moves->steps, moves->steps + 1, (size_t)--moves->count);
        assist->plan.solution.lower_bound--;
    } else
        assist_free(assist);
}

static void seek_par(Assist *assist, App *app) {
    Answer answer;
    const Board *start = &app->session.game.start;
    if (!worker_consult(app->worker, &(Request){*start, goal_standard(start->size), 3000, false},
                        &answer))
        return;
    assist->is_par_settled = true;
    assist->par = answer.status == SOLVE_DONE && solution_is_shortest(&answer.solution)
                      ? answer.solution.moves.count
                      : UNKNOWN;
    if (answer.solution.lacked_memory)
        app->notice = message(
            "There is no memory for the solver's tables: no par, and hints by the guided method.");
    moves_free(&answer.solution.moves);
}

// A plan gives way only to a better one, so following hints cannot go round in circles.
static void seek_plan(Assist *assist, App *app) {
    const Game *game = &app->session.game;
    Answer answer;
    Board goal = goal_standard(game->board.size);
    if (assist->aid == AID_STAGE || !parity_solvable(&game->board)) {
        GoalMap map = goal_map_for(&goal);
        Board end = game->board;
        answer = (Answer){.is_final = true};
        bool ok = assist->aid == AID_STAGE
                      ? guided_stage(&map, stage_current(&map, &end), &end, &answer.solution.moves)
                      : guided_solve(&map, &end, &answer.solution.moves);
        answer.status = ok ? SOLVE_DONE : SOLVE_NO_MEMORY;
    } else if (!worker_consult(app->worker, &(Request){game->board, goal, 550, true}, &answer)) {
        return;
    }
    if (answer.status != SOLVE_DONE) {
        app->notice = message("There is no memory to work out a solution.");
        assist_begin(assist, AID_NONE, app);
    } else if (!has_plan(assist) || solution_is_shortest(&answer.solution) ||
               answer.solution.moves.count < assist->plan.solution.moves.count) {
        assist_free(assist);
        assist->plan = answer;
        assist->has_plan = true;
        assist->planned = game->board;
        answer.solution.moves = (Moves){0};
    }
    moves_free(&answer.solution.moves);
    if (solution_is_shortest(&assist->plan.solution) && game->origin != ORIGIN_FREE &&
        board_equal(&game->board, &game->start)) {
        assist->par = assist->plan.solution.moves.count;
        assist->is_par_settled = true;
    }
}

static bool wants_plan(const Assist *assist) {
    return assist->aid != AID_NONE && (!has_plan(assist) || !assist->plan.is_final);
}

void assist_update(Assist *assist, App *app) {
    if (wants_plan(assist))
        seek_plan(assist, app);
    if (wants_plan(assist))
        return;
    if (assist->is_par_settled)
        worker_drop_question(app->worker);
    else
        seek_par(assist, app);
}

static void finish(Assist *assist, App *app) {
    Board mended = app->session.game.board;
    Board goal = goal_standard(mended.size);
    GoalMap map = goal_map_for(&goal);
    Swap left = stage_dead_end(&map);
    swap_apply(left, &mended);
    if (goal_is_standard(&mended))
        app->notice = explain_dead_end(left);
    assist_begin(assist, AID_NONE, app);
}

bool assist_move_due(Assist *assist, App *app, Direction *move) {
    if (assist->aid == AID_NONE || !has_plan(assist))
        return false;
    if (assist->plan.solution.moves.count == 0) {
        finish(assist, app);
        return false;
    }
    *move = assist->plan.solution.moves.steps[0];
    if (assist->aid == AID_HINT) {
        bool is_owed = assist->owed > 0;
        assist->owed -= is_owed;
        return is_owed;
    }
    bool is_due = app->now >= assist->next_step;
    if (is_due) // larger boards take many more moves, and go faster
        assist->next_step = app->now + clamp_int(3600 / size_cells(assist->planned.size), 50, 300);
    app_wake_at(app, assist->next_step);
    return is_due;
}

bool assist_hint(const Assist *assist, Direction *move) {
    bool is_shown = assist->aid == AID_HINT && assist->plan.solution.moves.count > 0;
    if (is_shown)
        *move = assist->plan.solution.moves.steps[0];
    return is_shown;
}

static Message moves_to_go(const Assist *assist, const Board *board) {
    Message count = text_count((size_t)assist->plan.solution.moves.count, "move");
    if (assist->aid == AID_STAGE || solution_is_shortest(&assist->plan.solution))
        return message("%s to go", count.text);
    if (!parity_solvable(board))
        return message("It is unsolvable: %s to the nearest you can get", count.text);
    if (assist->plan.solution.lacked_memory)
        return message("%s to go by the guided method: no memory for the tables", count.text);
    return message("%s to go, not proven shortest", count.text);
}

void assist_caption(const Assist *assist, const Board *board, Text *text) {
    Direction move;
    if (!has_plan(assist))
        text_add(text, "Thinking...");
    else if (assist_hint(assist, &move))
        text_add(text, STRONG("Hint: %s.") " %s. " ACCENT("Tab") " plays it.",
                 board_view_move_words(board, move).text, moves_to_go(assist, board).text);
    else
        text_add(text, STRONG("%s.") " %s. Any key stops.",
                 assist->aid == AID_AUTO ? "Auto-solve" : "Showing the stage",
                 moves_to_go(assist, board).text);
}
