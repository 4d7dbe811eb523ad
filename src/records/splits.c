#include "fifteen/records/splits.h"

#include "fifteen/solver/stages.h"

#include <stdlib.h>

// The usual time of a stage is its mean over this many counted solves, among the latest records.
enum { USUAL_SOLVES = 12, USUAL_SEARCH_MAX = 200 };

static int64_t time_between(const int64_t *times, int first, int last) {
    if (!times)
        return UNKNOWN;
    int64_t began = first > 0 ? times[first - 1] : 0;
    return last > first ? times[last - 1] - began : 0;
}

// A stage ends at the first move after which it, and every stage before it, is finished. So that a
// move costs little, a count is kept of each stage's tiles that are not home.
static Splits divide(const GoalMap *map, const Board *start, const Moves *line,
                     const int64_t *times) {
    Splits splits = {.order = map->order};
    Board board = *start;
    int homes[CELLS_MAX];
    int stages[CELLS_MAX];
    int away[STAGES_MAX] = {0};
    for (int label = 1; label < size_cells(board.size); label++) {
        int tile = map->labels[label];
        homes[tile] = goal_map_cell(map, label - 1);
        stages[tile] = stage_of_tile(map->order, board.size, label);
        if (board.tiles[homes[tile]] != tile)
            away[stages[tile]]++;
    }
    int last = stage_count(board.size) - 1;
    // This many tiles of the present stage, and of those before it, are not home.
    int unfinished = 0;
    int played = 0;
    for (int index = 0; index <= last; index++) {
        int first = played;
        unfinished += away[index];
        while (played < line->count && (unfinished > 0 || index == last)) {
            int to = board.blank;
            board_move(&board, line->steps[played]);
            played++;
            int tile = board.tiles[to];
            int *tiles_away = stages[tile] <= index ? &unfinished : &away[stages[tile]];
            if (to == homes[tile])
                *tiles_away -= 1;
            else if (board.blank == homes[tile])
                *tiles_away += 1;
        }
        splits.stages[splits.count++] = (Split){.end = played,
                                                .moves = played - first,
                                                .time = time_between(times, first, played),
                                                .usual_time = UNKNOWN};
        if (unfinished > 0 && !board_equal(&board, &map->goal))
            break;
    }
    return splits;
}

static int stages_with_moves(const Splits *splits) {
    int count = 0;
    for (int index = 0; index < splits->count; index++)
        if (splits->stages[index].moves > 0)
            count++;
    return count;
}

// In the wrong order, some stages seem to take no moves, because they were finished along with an
// earlier one. After the second row by fringe, for example, 9 and 13 are home already.
// Of two orders that fit equally well, the earlier is taken. The guide goes by rows.
Splits splits_divide(const Attempt *attempt, const Moves *line, const int64_t *times) {
    const Puzzle *puzzle = &attempt->puzzle;
    GoalMap map = goal_map_for(&puzzle->goal);
    Splits best = divide(&map, &puzzle->start, line, times);
    if (attempt->marks[MARK_ASSISTED])
        return best;
    for (map.order = BY_FRINGE; map.order < STAGE_ORDERS; map.order++) {
        Splits splits = divide(&map, &puzzle->start, line, times);
        if (stages_with_moves(&splits) > stages_with_moves(&best))
            best = splits;
    }
    return best;
}

static void find_fewest(const GoalMap *map, const Board *start, const Moves *line, Splits *splits) {
    Board end = *start;
    moves_play(line, line->count, &end);
    bool is_solved = board_equal(&end, &map->goal);
    for (int index = 0; index < splits->count; index++) {
        Split *split = &splits->stages[index];
        Board board = *start;
        Moves moves = {0};
        moves_play(line, split->end - split->moves, &board);
        stages_finish(map, index, &board, &moves);
        if (index == stage_count(start->size) - 1)
            stages_walk_home(map, &board, &moves);
        bool is_cut_short = index == splits->count - 1 && !is_solved;
        split->fewest = is_cut_short ? moves.count : min_int(moves.count, split->moves);
        split->is_fewest_proven = stages_is_shortest(map->order, start->size, index);
        moves_free(&moves);
    }
}

// Returns false, and adds nothing, if the solve went in another order.
static bool add_times_of(const Attempt *attempt, StageOrder order, int64_t totals[STAGES_MAX]) {
    int64_t *times;
    Moves line = attempt_line(attempt, &times);
    Splits splits = splits_divide(attempt, &line, times);
    for (int index = 0; index < splits.count && splits.order == order; index++)
        totals[index] += splits.stages[index].time;
    moves_free(&line);
    free(times);
    return splits.order == order;
}

static bool is_timed_solve_that_counts(const Record *record) {
    return entry_is_solve(&record->entry) && record->standing == STANDING_COUNTED &&
           !record->entry.attempt.marks[MARK_UNTIMED];
}

static void find_usual(const Puzzle *puzzle, const Records *records, Splits *splits) {
    const Category *category = records_category(records, &(Contest){.goal = puzzle->goal});
    int64_t totals[STAGES_MAX] = {0};
    int count = 0;
    for (int back = 0; count < USUAL_SOLVES && back < USUAL_SEARCH_MAX; back++) {
        const Record *record = records_result(records, category, back);
        if (!record)
            break;
        const Attempt *attempt = &record->entry.attempt;
        if (!is_timed_solve_that_counts(record) || puzzle_same_boards(&attempt->puzzle, puzzle))
            continue;
        if (add_times_of(attempt, splits->order, totals))
            count++;
    }
    for (int index = 0; count > 0 && index < splits->count; index++)
        splits->stages[index].usual_time = totals[index] / count;
}

// The milliseconds that a stage lost to needless moves, or in an untimed solve their number.
static int64_t loss_in(const Split *split) {
    int needless = split->moves - split->fewest;
    return split->time > 0 ? split->time * needless / split->moves : needless;
}

Splits splits_measure(const Attempt *attempt, const Moves *line, const int64_t *times,
                      const Records *records) {
    const Puzzle *puzzle = &attempt->puzzle;
    Splits splits = splits_divide(attempt, line, times);
    GoalMap map = goal_map_in_order(&puzzle->goal, splits.order);
    find_fewest(&map, &puzzle->start, line, &splits);
    if (records)
        find_usual(puzzle, records, &splits);
    for (int index = 1; index < splits.count; index++)
        if (loss_in(&splits.stages[index]) > loss_in(&splits.stages[splits.weakest]))
            splits.weakest = index;
    return splits;
}

Message splits_stage_name(const Splits *splits, const Board *goal, int index) {
    GoalMap map = goal_map_in_order(goal, splits->order);
    return stage_name(&map, index);
}
