#include "fifteen/classroom/marking.h"

#include "cell_text.h"

#include "fifteen/board/explain.h"
#include "fifteen/board/goal.h"
#include "fifteen/classroom/csv.h"
#include "fifteen/reader/move_text.h"

#include <string.h>

const char *const GRADE_NAMES[GRADES] = {"right", "wrong", "missing", "unreadable"};

// The search has two seconds if only the reason needs the length, and no limit if the mark does. A
// large board may still get no proof.
static void examine(const Marker *marker, SetBoard *set) {
    enum { PATIENCE = 2000 };
    if (set->is_examined)
        return;
    Solution best = {0};
    SolveOptions options = {.method = METHOD_AUTOMATIC,
                            .time_limit = marker->wants_shortest ? NO_TIME_LIMIT : PATIENCE};
    set->is_examined = true;
    set->is_solvable =
        solver_solve(marker->solver, &set->board, &set->goal, &options, &best) == SOLVE_DONE;
    set->best_known = best.moves.count;
    set->lower_bound = best.lower_bound;
    moves_free(&best.moves);
}

int marking_shortest(const Marker *marker, SetBoard *set) {
    examine(marker, set);
    return set->is_solvable && set->best_known == set->lower_bound ? set->best_known : UNKNOWN;
}

// Solutions.

static Message beside_shortest(const SetBoard *set, int length) {
    int extra = length - set->best_known;
    if (length == set->lower_bound)
        return message(", which is the shortest");
    if (set->best_known == set->lower_bound)
        return message(", which is %d more than the shortest, %d", extra, set->best_known);
    return extra > 0 ? message(", which is at least %d more than the shortest", extra) : NO_MESSAGE;
}

static void mark_solution(const Marker *marker, SetBoard *set, Marking *marking) {
    int length = marking->moves.count;
    marking->grade = GRADE_RIGHT;
    marking->reason = message("solved: %s", text_count((size_t)length, "move").text);
    if (!marker->explains && !marker->wants_shortest)
        return;
    examine(marker, set);
    message_append(&marking->reason, "", beside_shortest(set, length).text);
    if (!marker->wants_shortest || length == set->lower_bound)
        return;
    marking->grade = length > set->best_known ? GRADE_WRONG : GRADE_UNREADABLE;
    if (marking->grade == GRADE_UNREADABLE)
        message_append(&marking->reason, ", ", "but it is not known whether that is the shortest");
}

// Moves that end elsewhere.

static bool solves_in_other_notation(const SetBoard *set, const Moves *moves) {
    Board board = set->board;
    for (int i = 0; i < moves->count; i++)
        if (!board_move(&board, direction_opposite(moves->steps[i])))
            return false;
    return board_equal(&board, &set->goal);
}

// Why they may have seemed right to the pupil, or else how far they fall short.
static Message shortfall(const Marker *marker, const SetBoard *set, const Marking *marking) {
    if (solves_in_other_notation(set, &marking->moves))
        return marker->notation == NOTATION_BLANK
                   ? message(", but they solve it as the tiles' moves: try --notation tile")
                   : message(", but they solve it as the blank's moves: try --notation blank");
    Message end = goal_write(&marking->end);
    if (goal_kind(&marking->end) != GOAL_CUSTOM && marking->moves.count > 0)
        return message(", but they reach the %s goal: try --goal %s", end.text, end.text);
    SetBoard rest = {.board = marking->end, .goal = set->goal};
    int distance = marking_shortest(&(Marker){.solver = marker->solver}, &rest);
    if (!rest.is_solvable)
        return message(", and no moves can solve this layout");
    if (distance == UNKNOWN)
        return NO_MESSAGE;
    return message(", and the goal is still %s away", text_count((size_t)distance, "move").text);
}

static void mark_shortfall(const Marker *marker, const SetBoard *set, Marking *marking) {
    marking->grade = GRADE_WRONG;
    marking->reason =
        message("not solved: %s", text_count((size_t)marking->moves.count, "move").text);
    if (marker->explains)
        message_append(&marking->reason, "", shortfall(marker, set, marking).text);
}

// Answers.

static Marking mark_verdict(const SetBoard *set) {
    bool is_solvable = solvability_reachable(&set->board, &set->goal);
    Message reason = explain_reason(&set->board, &set->goal);
    return (Marking){.grade = is_solvable ? GRADE_WRONG : GRADE_RIGHT,
                     .end = set->board,
                     .reason = message("it is %s: %s", explain_verdict(is_solvable), reason.text)};
}

static Marking mark_text(const Marker *marker, SetBoard *set, const char *answer) {
    if (cell_is_verdict(answer))
        return mark_verdict(set);
    if (cell_mentions(answer, "unsolvable impossible"))
        return (Marking){.grade = GRADE_UNREADABLE, .reason = {"a verdict must stand alone"}};
    Marking marking = {.end = set->board};
    Message remark;
    AnswerResult result = moves_read_answer(answer, strlen(answer), marker->notation, &set->board,
                                            &set->goal, &marking.moves, &remark);
    if (result != ANSWER_READ) {
        marking.grade = result == ANSWER_IMPOSSIBLE ? GRADE_WRONG : GRADE_UNREADABLE;
        marking.reason = remark;
        return marking;
    }
    bool says_none = cell_is_empty(answer) || cell_number(answer) == 0;
    if (marking.moves.count == 0 && !says_none && !board_equal(&set->board, &set->goal))
        return (Marking){.grade = GRADE_UNREADABLE, .reason = {"there is no move in it"}};
    marking.has_moves = true;
    moves_play(&marking.moves, marking.moves.count, &marking.end);
    if (board_equal(&marking.end, &set->goal))
        mark_solution(marker, set, &marking);
    else
        mark_shortfall(marker, set, &marking);
    if (*remark.text)
        message_append(&marking.reason, "; ", remark.text);
    return marking;
}

// A last line such as "Initials: DL" may be no part of the answer.
static bool is_solved_before_last_label(const Marker *marker, SetBoard *set, const char *answer) {
    const char *last = strrchr(answer, '\n');
    if (!last || !strchr(last, ':'))
        return false;
    Text rest = {0};
    text_add_bytes(&rest, answer, (size_t)(last - answer));
    Marking marking = mark_text(&(Marker){.notation = marker->notation}, set, text_string(&rest));
    moves_free(&marking.moves);
    text_free(&rest);
    return marking.grade == GRADE_RIGHT;
}

Marking marking_of(const Marker *marker, SetBoard *set, const char *answer) {
    Marking marking = mark_text(marker, set, answer);
    if (marking.grade == GRADE_WRONG && is_solved_before_last_label(marker, set, answer)) {
        marking.grade = GRADE_UNREADABLE;
        marking.reason = message("it is right without its last line");
    }
    return marking;
}
