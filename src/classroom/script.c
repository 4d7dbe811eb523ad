#include "fifteen/classroom/script.h"

#include <stdlib.h>

typedef struct {
    const Paper *paper;
    const PupilAnswer *answers;
    int count;
    int *solved;        // For each answer, this is the board that it solves, or UNKNOWN.
    bool counts_boards; // Its numbers run on through the pages, and do not start from 1 on each.
    Script script;
} Matcher;

// The page.

// Start from {0}.
typedef struct {
    HashMap counts;
    int leader; // This is UNKNOWN in a tie.
    int most;
} Poll;

static void vote(Poll *poll, int page) {
    int count = (int)hash_map_get(&poll->counts, (uint64_t)page) + 1;
    hash_map_put(&poll->counts, (uint64_t)page, count);
    if (count > poll->most) {
        poll->leader = page;
        poll->most = count;
    } else if (count == poll->most) {
        poll->leader = UNKNOWN;
    }
}

static int close_poll(Poll *poll) {
    hash_map_free(&poll->counts);
    return poll->most > 0 ? poll->leader : UNKNOWN;
}

static bool is_board_number(const Matcher *matcher, const PupilAnswer *answer) {
    return answer->given == GIVEN_BY_NUMBER && answer->number >= 1 &&
           answer->number <= matcher->paper->count;
}

// A solution counts only in its own place, unless its place is not known.
static int page_of_solutions(const Matcher *matcher) {
    const Paper *paper = matcher->paper;
    Poll poll = {0};
    for (int i = 0; i < matcher->count; i++) {
        const PupilAnswer *answer = &matcher->answers[i];
        int board = matcher->solved[i];
        if (board == UNKNOWN)
            continue;
        bool is_in_place =
            answer->number == board || answer->number == paper_place_of(paper, board);
        if (is_in_place || answer->given == GIVEN_IN_DOUBT)
            vote(&poll, paper_page_of(paper, board));
    }
    return close_poll(&poll);
}

// Low numbers may count within any page, so they vote for page 1 but do not prove it. One high
// number may be a slip, so it decides only if it is all there is to go by.
static int page_of_numbers(const Matcher *matcher, int solved_page) {
    Poll poll = {0};
    for (int i = 0; i < matcher->count; i++)
        if (is_board_number(matcher, &matcher->answers[i]))
            vote(&poll, paper_page_of(matcher->paper, matcher->answers[i].number));
    int page = close_poll(&poll);
    bool is_firm = poll.most > 1 || solved_page == UNKNOWN;
    return page > 1 && is_firm ? page : UNKNOWN;
}

// The page is the only one, or else the one that the pupil gave, that the numbers of the boards
// show, or that the solutions solve, in that order.
static void find_page(Matcher *matcher, int stated) {
    Script *script = &matcher->script;
    script->solved_page = page_of_solutions(matcher);
    int numbered = page_of_numbers(matcher, script->solved_page);
    matcher->counts_boards = numbered != UNKNOWN;
    if (matcher->paper->pages == 1)
        script->page = 1;
    else if (stated >= 1 && stated <= matcher->paper->pages)
        script->page = stated;
    else
        script->page = numbered != UNKNOWN ? numbered : script->solved_page;
}

// The boards.

static int board_at(const Matcher *matcher, int place) {
    int page = matcher->script.page;
    return page == UNKNOWN ? UNKNOWN : (page - 1) * matcher->paper->per_page + place;
}

// The place of a board on the pupil's page, or UNKNOWN if it is not there.
static int place_on_page(const Matcher *matcher, int board) {
    bool is_on_paper = board >= 1 && board <= matcher->paper->count;
    if (!is_on_paper || paper_page_of(matcher->paper, board) != matcher->script.page)
        return UNKNOWN;
    return paper_place_of(matcher->paper, board);
}

// An answer with only its turn is placed by the board that it solves. So are all before one that
// solves the board of its own turn, since none of those can have been left out.
static int last_turn_proved(const Matcher *matcher) {
    int last = 0;
    for (int i = 0; i < matcher->count; i++)
        if (place_on_page(matcher, matcher->solved[i]) == matcher->answers[i].number)
            last = matcher->answers[i].number;
    return last;
}

// UNKNOWN if the answer has no place.
static int place_of(const Matcher *matcher, int index, int last_proved) {
    const PupilAnswer *answer = &matcher->answers[index];
    bool is_low = answer->number >= 1 && answer->number <= matcher->paper->per_page;
    switch (answer->given) {
    case GIVEN_BY_PLACE:
        return answer->number;
    case GIVEN_BY_NUMBER:
        return is_low && !matcher->counts_boards ? answer->number
                                                 : place_on_page(matcher, answer->number);
    case GIVEN_IN_DOUBT:
        return answer->number <= last_proved ? answer->number
                                             : place_on_page(matcher, matcher->solved[index]);
    case GIVEN_ADRIFT:
        break;
    }
    return UNKNOWN;
}

static void add_stray(Matcher *matcher, const PupilAnswer *answer, int board, Doubt doubt) {
    Script *script = &matcher->script;
    APPEND(script->slots, script->count, script->capacity, (Slot){answer->text, board, doubt});
}

static void add_unplaced(Matcher *matcher, const PupilAnswer *answer) {
    static const Doubt DOUBTS[] = {[GIVEN_BY_NUMBER] = DOUBT_NUMBER,
                                   [GIVEN_IN_DOUBT] = DOUBT_TURN,
                                   [GIVEN_ADRIFT] = DOUBT_ADRIFT};
    bool lacks_page = matcher->script.page == UNKNOWN && answer->given != GIVEN_ADRIFT;
    int board = answer->given == GIVEN_BY_NUMBER ? answer->number : UNKNOWN;
    add_stray(matcher, answer, board, lacks_page ? DOUBT_PAGE : DOUBTS[answer->given]);
}

// If there are as many answers as boards, and just one is not at its own place, returns its index.
// Otherwise UNKNOWN.
static int only_one_out_of_turn(const Matcher *matcher, const int *places) {
    int odd = UNKNOWN;
    for (int i = 0; i < matcher->count; i++) {
        if (places[i] == i + 1)
            continue;
        if (odd != UNKNOWN)
            return UNKNOWN;
        odd = i;
    }
    return matcher->count == matcher->paper->per_page ? odd : UNKNOWN;
}

// Whether the answer solves another board of the page, which no answer is given for.
static bool solves_unanswered(const Matcher *matcher, int index, const bool *is_answered) {
    int place = place_on_page(matcher, matcher->solved[index]);
    return matcher->answers[index].given == GIVEN_BY_NUMBER && place != UNKNOWN &&
           !is_answered[place];
}

static void put_in_place(Matcher *matcher, const PupilAnswer *answer, int place) {
    Slot *slot = &matcher->script.slots[place - 1];
    Doubt doubt = matcher->script.page == UNKNOWN ? DOUBT_PAGE : DOUBT_NONE;
    if (!slot->text) {
        slot->text = answer->text;
        slot->doubt = doubt;
        return;
    }
    if (doubt == DOUBT_NONE && !cells_are_same(slot->text, answer->text))
        slot->doubt = DOUBT_TWICE;
    add_stray(matcher, answer, slot->board, slot->doubt);
}

// Returns whether any answer has been left without a place.
static bool place_answers(Matcher *matcher) {
    int *places = memory_allocate((size_t)matcher->count + 1, sizeof *places);
    bool *is_answered = memory_allocate((size_t)matcher->paper->per_page + 1, sizeof *is_answered);
    int last_proved = last_turn_proved(matcher);
    for (int i = 0; i < matcher->count; i++) {
        places[i] = place_of(matcher, i, last_proved);
        if (places[i] != UNKNOWN)
            is_answered[places[i]] = true;
    }
    int out_of_turn = only_one_out_of_turn(matcher, places);
    bool has_stray = false;
    for (int i = 0; i < matcher->count; i++) {
        const PupilAnswer *answer = &matcher->answers[i];
        int strays = matcher->script.count;
        if (places[i] == UNKNOWN)
            add_unplaced(matcher, answer);
        else if (solves_unanswered(matcher, i, is_answered))
            add_stray(matcher, answer, answer->number, DOUBT_OTHER_BOARD);
        else if (i == out_of_turn)
            add_stray(matcher, answer, board_at(matcher, places[i]), DOUBT_TWICE);
        else
            put_in_place(matcher, answer, places[i]);
        has_stray |=
            matcher->script.count > strays && matcher->script.slots[strays].doubt != DOUBT_NONE;
    }
    free(is_answered);
    free(places);
    return has_stray;
}

Script script_of(const Class *class, const Pupil *pupil, const Paper *paper) {
    Matcher matcher = {.paper = paper, .count = pupil->answer_count};
    matcher.answers = matcher.count > 0 ? &class->answers[pupil->first_answer] : NULL;
    matcher.solved = memory_allocate((size_t)matcher.count + 1, sizeof *matcher.solved);
    for (int i = 0; i < matcher.count; i++)
        matcher.solved[i] = paper_board_solved_by(paper, matcher.answers[i].text);
    find_page(&matcher, pupil->page);
    Script *script = &matcher.script;
    for (int place = 1; place <= paper->per_page; place++)
        APPEND(script->slots, script->count, script->capacity,
               (Slot){.board = board_at(&matcher, place)});
    bool has_stray = place_answers(&matcher);
    for (int place = 0; has_stray && place < paper->per_page; place++)
        if (!script->slots[place].text)
            script->slots[place].doubt = DOUBT_STRAY;
    free(matcher.solved);
    return *script;
}

void script_free(Script *script) {
    free(script->slots);
}

Message doubt_words(const Slot *slot) {
    switch (slot->doubt) {
    case DOUBT_NONE:
        break;
    case DOUBT_PAGE:
        return message("the page is not known: give it, or the boards' own numbers");
    case DOUBT_NUMBER:
        return slot->board == UNKNOWN
                   ? message("it has no number of a board")
                   : message("there is no board %d on this pupil's page", slot->board);
    case DOUBT_OTHER_BOARD:
        return message("it solves another board, so its number may be mistyped");
    case DOUBT_TWICE:
        return message("this board is answered twice");
    case DOUBT_TURN:
        return message("the board is not known: number the answers, or give one for each board");
    case DOUBT_ADRIFT:
        return message(
            "its row has too many cells: put quotes round a cell that has the separator in it");
    case DOUBT_STRAY:
        return message("an answer that could not be placed may be for this board");
    }
    return NO_MESSAGE;
}
