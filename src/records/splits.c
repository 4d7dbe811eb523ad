#include "fifteen/records/splits.h"

#include "fifteen/solver/stages.h"

#include <stdlib.h>

// The usual time of a stage is its mean over this many counted solves, among the latest records.
enum { USUAL_SOLVES = 12, USUAL_SEARCH_MAX = 200 };

// A stage ends at the first move after which it, and every stage before it, is finished.
static Splits divide(const GoalMap *map, const Board *start, const Moves *line,
                     const int64_t *times) {
    Splits splits = {.count = stage_count(start->size)};
    Board board = *start;
    int played = 0;
    for (int index = 0; index < splits.count; index++) {
        int first = played;
        while (played < line->count && stage_current(map, &board) <= index)
            board_move(&board, line->steps[played++]);
        int64_t time = 0;
        if (times && played > first)
            time = times[played - 1] - (first > 0 ? times[first - 1] : 0);
        splits.stages[index] = (Split){.end = played,
                                       .moves = played - first,
                                       .time = times ? time : UNKNOWN,
                                       .usual_time = UNKNOWN};
    }
    return splits;
}

static void find_fewest(const GoalMap *map, const Board *start, const Moves *line, Splits *splits) {
    for (int index = 0; index < splits->count; index++) {
        Split *split = &splits->stages[index];
        Board board = *start;
        Moves moves = {0};
        moves_play(line, split->end - split->moves, &board);
        stages_finish(map, index, &board, &moves);
        if (index == splits->count - 1)
            stages_walk_home(map, &board, &moves);
        split->fewest = min_int(moves.count, split->moves);
        split->is_fewest_proven = stages_is_shortest(start->size, index);
        moves_free(&moves);
    }
}

static void add_times_of(const GoalMap *map, const Attempt *attempt, int64_t totals[STAGES_MAX]) {
    int64_t *times;
    Moves line = attempt_line(attempt, &times);
    Splits splits = divide(map, &attempt->puzzle.start, &line, times);
    for (int index = 0; index < splits.count; index++)
        totals[index] += splits.stages[index].time;
    moves_free(&line);
    free(times);
}

static void find_usual(const GoalMap *map, const Puzzle *puzzle, const Records *records,
                       Splits *splits) {
    int64_t totals[STAGES_MAX] = {0};
    int count = 0;
    const Record *record = NULL;
    for (int looked = 0; count < USUAL_SOLVES && looked < USUAL_SEARCH_MAX &&
                         (record = records_previous(records, &map->goal, record));
         looked++) {
        const Attempt *attempt = &record->entry.attempt;
        if (!entry_is_solve(&record->entry) || record->standing != STANDING_COUNTED ||
            attempt->marks[MARK_UNTIMED] || puzzle_same_boards(&attempt->puzzle, puzzle))
            continue;
        add_times_of(map, attempt, totals);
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

Splits splits_measure(const Puzzle *puzzle, const Moves *line, const int64_t *times,
                      const Records *records) {
    GoalMap map = goal_map_for(&puzzle->goal);
    Splits splits = divide(&map, &puzzle->start, line, times);
    find_fewest(&map, &puzzle->start, line, &splits);
    if (records)
        find_usual(&map, puzzle, records, &splits);
    for (int index = 1; index < splits.count; index++)
        if (loss_in(&splits.stages[index]) > loss_in(&splits.stages[splits.weakest]))
            splits.weakest = index;
    return splits;
}
