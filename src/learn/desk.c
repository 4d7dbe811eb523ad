#include "fifteen/learn/desk.h"

#include <assert.h>
#include <stdlib.h>

enum { GROUP_MOVES = 5, PATIENCE = 600 };

Desk desk_new(const Board *board, const Board *goal) {
    Desk desk = {.start = *board,
                 .map = goal_map_for(goal),
                 .is_mended = !solvability_reachable(board, goal)};
    if (desk.is_mended) {
        desk.mend = solvability_mend(board, goal);
        swap_apply(desk.mend, &desk.start);
    }
    return desk;
}

void desk_free(Desk *desk) {
    moves_free(&desk->moves);
    free(desk->steps);
    free(desk->groups);
}

static void clear(Desk *desk) {
    desk->moves.count = 0;
    desk->step_count = 0;
    desk->group_count = 0;
    desk->position = 0;
    desk->is_ready = false;
    desk->is_final = false;
    desk->is_shortest = false;
}

static void add_moves(Desk *desk, const Moves *moves, int step) {
    for (int done = 0; done < moves->count; done += GROUP_MOVES)
        APPEND(
            desk->groups, desk->group_count, desk->group_capacity,
            (MoveGroup){desk->moves.count + done, min_int(moves->count - done, GROUP_MOVES), step});
    moves_append(&desk->moves, moves);
}

static void solve_by_hand(Desk *desk) {
    for (HandStep step = hand_next_step(&desk->map, &desk->start, NULL); step.move_count > 0;
         step = hand_step_after(&desk->map, &step)) {
        Moves moves = hand_step_moves(&step, 0);
        add_moves(desk, &moves, desk->step_count);
        APPEND(desk->steps, desk->step_count, desk->step_capacity, step);
    }
}

// Once the player has begun to follow a solution, a better one would only confuse.
void desk_update(Desk *desk, Worker *worker) {
    Reply reply;
    if (desk->is_final || desk->position > 0) {
        desk->is_final = true;
        worker_drop_question(worker);
    } else if (desk->is_by_hand) {
        solve_by_hand(desk);
        desk->is_ready = true;
        desk->is_final = true;
    } else if (worker_consult(worker,
                              &(Request){desk->start, desk->map.goal, PATIENCE, .goes_on = true},
                              &reply)) {
        clear(desk);
        add_moves(desk, &reply.solution.moves, UNKNOWN);
        desk->is_ready = true;
        desk->is_final = reply.is_final;
        desk->is_shortest = solution_is_shortest(&reply.solution);
        moves_free(&reply.solution.moves);
    }
}

void desk_act(Desk *desk, Action action) {
    if (action == ACTION_SWITCH_VIEW) {
        desk->is_mended &= desk->position == 0;
        desk->start = desk_board(desk, desk->position); // The real puzzle has got this far.
        desk->is_by_hand = !desk->is_by_hand;
        clear(desk);
    }
    desk->position = action_step(action == ACTION_ACCEPT ? ACTION_NEXT : action, desk->position,
                                 desk->group_count);
}

Board desk_board(const Desk *desk, int groups) {
    Board board = desk->start;
    moves_play(&desk->moves,
               groups < desk->group_count ? desk->groups[groups].first : desk->moves.count, &board);
    return board;
}

Message desk_tiles(const Desk *desk, int group) {
    assert(group < desk->group_count);
    Board board = desk_board(desk, group);
    Message tiles = {""};
    for (int i = 0; i < desk->groups[group].count; i++) {
        Direction move = desk->moves.steps[desk->groups[group].first + i];
        message_append(&tiles, " ", message("%d", board_next_tile(&board, move)).text);
        board_move(&board, move);
    }
    return tiles;
}
