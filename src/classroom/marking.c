#include "fifteen/classroom/marking.h"

#include "fifteen/board/explain.h"
#include "fifteen/board/goal.h"
#include "fifteen/classroom/pupils.h"
#include "fifteen/reader/move_text.h"

const char *const GRADE_NAMES[GRADES] = {"right", "wrong", "missing", "unreadable"};

static void examine(SetBoard *set, Solver *solver) {
    enum { PATIENCE = 2000 };
    if (set->is_examined)
        return;
    Solution best = {0};
    SolveOptions options = {.method = METHOD_AUTOMATIC, .time_limit = PATIENCE};
    set->is_examined = true;
    set->is_solvable = solver_solve(solver, &set->board, &set->goal, &options, &best) == SOLVE_DONE;
    set->best_known = best.moves.count;
    set->lower_bound = best.lower_bound;
    moves_free(&best.moves);
}

int set_board_shortest(SetBoard *set, Solver *solver) {
    examine(set, solver);
    return set->is_solvable && set->best_known == set->lower_bound ? set->best_known : UNKNOWN;
}

// How a solution compares with the shortest.
static Message praise(SetBoard *set, int length, Solver *solver) {
    examine(set, solver);
    int extra = length - set->best_known;
    if (length == set->lower_bound)
        return message(", which is the shortest");
    if (set->best_known == set->lower_bound)
        return message(", which is %d more than the shortest, %d", extra, set->best_known);
    return extra > 0 ? message(", which is at least %d more than the shortest", extra) : NO_MESSAGE;
}

// Why moves that end elsewhere may have seemed right to the pupil, or else how far they fall short.
static Message shortfall(const SetBoard *set, const Marking *marking, Notation notation,
                         Solver *solver) {
    Board turned = set->board;
    Notation other = notation == NOTATION_BLANK ? NOTATION_TILE : NOTATION_BLANK;
    int played = 0;
    while (played < marking->moves.count &&
           board_move(&turned, direction_opposite(marking->moves.steps[played])))
        played++;
    if (played == marking->moves.count && board_equal(&turned, &set->goal))
        return message(", but they solve it as the %s moves: try --notation %s",
                       other == NOTATION_TILE ? "tiles'" : "blank's", NOTATION_NAMES[other]);
    if (goal_kind(&marking->end) != GOAL_CUSTOM && marking->moves.count > 0)
        return message(", but they reach the %s goal: try --goal %s",
                       goal_write(&marking->end).text, goal_write(&marking->end).text);
    SetBoard rest = {.board = marking->end, .goal = set->goal};
    int distance = set_board_shortest(&rest, solver);
    if (!rest.is_solvable)
        return message(", and no moves can solve this layout");
    return distance == UNKNOWN ? NO_MESSAGE
                               : message(", and the goal is still %s away",
                                         text_count((size_t)distance, "move").text);
}

bool marking_solves(const SetBoard *set, const Text *answer, Notation notation) {
    Moves moves = {0};
    Message error;
    Board board = set->board;
    if (moves_read_answer(answer->data, answer->length, notation, &board, &set->goal, &moves,
                          &error) == ANSWER_READ)
        moves_play(&moves, moves.count, &board);
    moves_free(&moves);
    return board_equal(&board, &set->goal);
}

Marking marking_of(SetBoard *set, const char *answer, size_t length, Notation notation,
                   Solver *solver) {
    Marking marking = {.grade = GRADE_WRONG, .end = set->board};
    if (words_say_unsolvable(answer, length)) {
        bool is_solvable = solvability_reachable(&set->board, &set->goal);
        marking.grade = is_solvable ? GRADE_WRONG : GRADE_RIGHT;
        marking.reason = message("it is %s: %s", explain_verdict(is_solvable),
                                 explain_reason(&set->board, &set->goal).text);
        return marking;
    }
    AnswerResult result = moves_read_answer(answer, length, notation, &set->board, &set->goal,
                                            &marking.moves, &marking.reason);
    if (result != ANSWER_READ) {
        marking.grade = result == ANSWER_IMPOSSIBLE ? GRADE_WRONG : GRADE_UNREADABLE;
        return marking;
    }
    Message note = marking.reason;
    marking.has_moves = true;
    moves_play(&marking.moves, marking.moves.count, &marking.end);
    bool is_solved = board_equal(&marking.end, &set->goal);
    marking.grade = is_solved ? GRADE_RIGHT : GRADE_WRONG;
    marking.reason = message("%s: %s%s", is_solved ? "solved" : "not solved",
                             text_count((size_t)marking.moves.count, "move").text,
                             is_solved ? praise(set, marking.moves.count, solver).text
                                       : shortfall(set, &marking, notation, solver).text);
    if (*note.text)
        message_append(&marking.reason, "; ", note.text);
    return marking;
}
