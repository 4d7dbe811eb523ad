#include "assist.h"

#include "fifteen/puzzle/explain.h"
#include "fifteen/puzzle/stage.h"
#include "fifteen/solver/solver.h"

#include <string.h>

Assist assist_new(const Game *game) {
    return (Assist){.par = UNKNOWN,
                    .is_par_settled = game->origin == ORIGIN_FREE ||
                                      !solver_handles(game->start.size) ||
                                      !parity_solvable(&game->start)};
}

static bool has_plan(const Assist *assist) {
    return assist->plan.quality != QUALITY_NONE;
}

void assist_free(Assist *assist) {
    moves_free(&assist->plan.moves);
    assist->plan.quality = QUALITY_NONE;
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
    Moves *moves = &assist->plan.moves;
    if (moves->count > 0 && board_move(&assist->planned, moves->steps[0]) &&
        board_equal(&assist->planned, board))
        memmove(moves->steps, moves->steps + 1, (size_t)--moves->count);
    else
        assist_free(assist);
}

static void seek_par(Assist *assist, App *app) {
    Answer answer;
    if (!worker_consult(app->worker, REQUEST_PAR, &app->session.game.start, &answer))
        return;
    assist->is_par_settled = true;
    assist->par = answer.quality == QUALITY_SHORTEST ? answer.moves.count : UNKNOWN;
    if (answer.lacks_memory)
        app->notice = message(
            "There is no memory for the solver's tables: no par, and hints by the guided method.");
    moves_free(&answer.moves);
}

// A plan gives way only to a better one, so following hints cannot go round in circles.
static void seek_plan(Assist *assist, App *app) {
    const Game *game = &app->session.game;
    Answer answer;
    if (!worker_consult(app->worker, assist->aid == AID_STAGE ? REQUEST_STAGE : REQUEST_HINT,
                        &game->board, &answer))
        return;
    if (answer.quality == QUALITY_NONE) {
        app->notice = message("There is no memory to work out a solution.");
        assist_begin(assist, AID_NONE, app);
    } else if (!has_plan(assist) || answer.quality == QUALITY_SHORTEST ||
               answer.moves.count < assist->plan.moves.count) {
        assist_free(assist);
        assist->plan = answer;
        assist->planned = game->board;
        answer.moves = (Moves){0};
    }
    moves_free(&answer.moves);
    if (assist->plan.quality == QUALITY_SHORTEST && game->origin != ORIGIN_FREE &&
        board_equal(&game->board, &game->start)) {
        assist->par = assist->plan.moves.count;
        assist->is_par_settled = true;
    }
}

static bool wants_plan(const Assist *assist) {
    return assist->aid != AID_NONE &&
           (!has_plan(assist) || assist->plan.quality == QUALITY_UNPROVEN);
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
    Swap left = stage_dead_end(mended.size);
    swap_apply(left, &mended);
    if (goal_is_standard(&mended))
        app->notice = explain_dead_end(left);
    assist_begin(assist, AID_NONE, app);
}

bool assist_move_due(Assist *assist, App *app, Direction *move) {
    if (assist->aid == AID_NONE || !has_plan(assist))
        return false;
    if (assist->plan.moves.count == 0) {
        finish(assist, app);
        return false;
    }
    *move = assist->plan.moves.steps[0];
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
    bool is_shown = assist->aid == AID_HINT && assist->plan.moves.count > 0;
    if (is_shown)
        *move = assist->plan.moves.steps[0];
    return is_shown;
}

static Message moves_to_go(const Assist *assist, const Board *board) {
    Message count = text_count((size_t)assist->plan.moves.count, "move");
    if (assist->aid == AID_STAGE || assist->plan.quality == QUALITY_SHORTEST)
        return message("%s to go", count.text);
    if (!parity_solvable(board))
        return message("It is unsolvable: %s to the nearest you can get", count.text);
    if (assist->plan.lacks_memory)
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
