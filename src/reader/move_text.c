#include "fifteen/reader/move_text.h"

#include "move_forms.h"
#include "path.h"
#include "tidy.h"

#include <ctype.h>
#include <string.h>

static bool read_items(const char *text, size_t length, Items *items, Message *error) {
    Text tidy = tidy_copy(text, length);
    bool is_read = items_read(&tidy, items, error);
    text_free(&tidy);
    return is_read;
}

static bool fail_for_no_move(const char *text, size_t length, Message *error) {
    size_t start = strspn(text, " \t\r\n");
    while (length > start && isspace((unsigned char)text[length - 1]))
        length--;
    return fail(error, "\"%s\" is not a move: use U, D, L or R, or the words",
                text_excerpt(text + start, length - start, 20).text);
}

// Directions alone.

static void add_directions(const Items *items, Notation notation, Moves *moves) {
    for (const Item *item = items->items; item < items->items + items->count; item++)
        if (item_is_direction(item))
            moves_add(moves, item_move(item, notation));
}

bool moves_read(const char *text, size_t length, Notation notation, Moves *moves, Message *error) {
    Items items;
    bool is_read = read_items(text, length, &items, error);
    if (is_read && items.has_text)
        is_read = fail_for_no_move(text, length, error);
    if (is_read && items.count > items.directions)
        is_read = fail(error, "a number can only count the move before it, as in R3");
    if (is_read)
        add_directions(&items, notation, moves);
    items_free(&items);
    return is_read;
}

bool text_is_moves(const char *text, size_t length) {
    Moves moves = {0};
    bool is_moves =
        moves_read(text, length, NOTATION_BLANK, &moves, &NO_MESSAGE) && moves.count > 0;
    moves_free(&moves);
    return is_moves;
}

int text_count_directions(const char *text, size_t length) {
    Items items;
    bool is_read = read_items(text, length, &items, &NO_MESSAGE);
    int directions = is_read && !*items.doubt.text ? items.directions : 0;
    items_free(&items);
    return directions;
}

// Moves without their board.

static void add_start_of_directions(const Items *items, Notation notation, Board board,
                                    Starts *starts) {
    for (int i = items->count - 1; i >= 0; i--) {
        const Item *item = &items->items[i];
        if (item_is_direction(item) &&
            !board_move(&board, direction_opposite(item_move(item, notation))))
            return;
    }
    starts->boards[starts->count++] = board;
}

static void add_start_of_tiles(const Items *items, int first, Board board, Starts *starts) {
    Mover mover = {.board = board};
    for (int i = items->count - 1; i >= first; i--)
        if (items->items[i].kind == ITEM_NUMBER || items->items[i].kind == ITEM_LISTED ||
            items->items[i].kind == ITEM_LONE_NUMBER)
            mover_slide(&mover, items->items[i].value, 1, NULL, NOTATION_TILE);
    if (mover.stop.kind == STOP_NONE && mover.moves.count > 0)
        starts->boards[starts->count++] = mover.board;
    moves_free(&mover.moves);
}

Starts moves_find_starts(const char *text, size_t length, Notation notation, const Board *goal) {
    Starts starts = {0};
    Items items;
    if (read_items(text, length, &items, &NO_MESSAGE) && items.count > 0) {
        bool has_tiles = items.count >= 2 * items.directions;
        if (has_tiles)
            add_start_of_tiles(&items, 0, *goal, &starts);
        if (items.directions > 0)
            add_start_of_directions(&items, notation, *goal, &starts);
        else if (items.items[0].value == items.count - 1)
            add_start_of_tiles(&items, 1, *goal, &starts);
    }
    items_free(&items);
    return starts;
}

// Moves in play.

Stop moves_read_typed(const char *line, Notation notation, const Board *board, Moves *moves) {
    Items items;
    Mover mover = {.board = *board, .notation = notation, .moves = *moves};
    if (!read_items(line, strlen(line), &items, &NO_MESSAGE) || items.has_text || items.count == 0)
        mover.stop.kind = STOP_NOT_MOVES;
    for (int i = 0; i < items.count; i++) {
        const Item *item = &items.items[i];
        if (item_is_direction(item)) {
            mover_go(&mover, item);
            continue;
        }
        bool has_direction = i + 1 < items.count && item[1].kind == ITEM_DIRECTION;
        mover_slide(&mover, item->value, SIDE_MAX, has_direction ? item + 1 : NULL, NOTATION_TILE);
        if (has_direction)
            i++;
    }
    items_free(&items);
    *moves = mover.moves;
    return mover.stop;
}

// Answers.

typedef struct {
    const Board *board;
    const Board *goal;
    Notation notation;
} Task;

// One way to take an answer.
typedef struct {
    AnswerResult result;
    Moves moves;
    Message error;
} Sense;

static bool reaches_goal(const Sense *sense, const Task *task) {
    Board end = *task->board;
    moves_play(&sense->moves, sense->moves.count, &end);
    return sense->result == ANSWER_READ && board_equal(&end, task->goal);
}

static Message stop_words(const Mover *mover, const Items *items, const Task *task) {
    Stop stop = mover->stop;
    Message move = message("move %d (tile %d) is impossible", mover->moves.count + 1, stop.tile);
    if (stop.kind == STOP_NO_SUCH_TILE)
        return message("%d, at move %d, is not a tile of this board", stop.tile,
                       mover->moves.count + 1);
    if (stop.kind == STOP_OUT_OF_REACH)
        return message("%s: that tile is not next to the blank", move.text);
    if (stop.kind == STOP_WRONG_WAY)
        return message("%s: that tile can only slide %s", move.text, direction_name(stop.way));
    Moves all = {0};
    Message error = NO_MESSAGE;
    Board board = *task->board;
    add_directions(items, task->notation, &all);
    moves_apply(&all, task->notation, &board, &error);
    moves_free(&all);
    return error;
}

static int count_tiles_named(const Items *items) {
    int count = 0;
    for (int i = 0; i < items->count; i++)
        if (items->items[i].kind == ITEM_NUMBER || items->items[i].kind == ITEM_LISTED)
            count++;
    return count;
}

// False if the items are not in this form.
static bool sense_in_form(MoveForm form, const Items *items, const Task *task, Sense *sense) {
    Mover mover = {.board = *task->board, .notation = task->notation};
    bool is_in_form = form_play(form, items, &mover);
    *sense = (Sense){.result = ANSWER_READ, .moves = mover.moves};
    if (is_in_form && mover.stop.kind != STOP_NONE) {
        // Beside directions, numbers are surely tiles only if there is one for each.
        bool may_be_no_tile = form != FORM_DIRECTIONS && items->directions > 0 &&
                              count_tiles_named(items) != items->directions;
        sense->result = mover.stop.kind == STOP_NO_SUCH_TILE || may_be_no_tile ? ANSWER_UNREADABLE
                                                                               : ANSWER_IMPOSSIBLE;
        sense->error = stop_words(&mover, items, task);
    }
    return is_in_form;
}

static Message stray_number_words(const Items *items) {
    if (items->count == items->directions + 1 && items->items[0].kind == ITEM_NUMBER)
        return message("the moves start with the length %d, but there %s %d", items->items[0].value,
                       items->directions == 1 ? "is" : "are", items->directions);
    return message(
        "a number here is no length, tile or index; a count goes after its move, as in R3");
}

// A form that reaches the goal wins, and then the first that can be played, and then the first.
static Sense best_sense(const Items *items, const Task *task) {
    Sense best = {.result = ANSWER_UNREADABLE, .error = stray_number_words(items)};
    bool has_form = false;
    for (MoveForm form = 0; form < FORMS; form++) {
        Sense sense;
        bool fits = sense_in_form(form, items, task, &sense);
        bool wins = fits && reaches_goal(&sense, task);
        bool is_plainer = !has_form || (sense.result == ANSWER_READ && best.result != ANSWER_READ &&
                                        form != FORM_FIGURES);
        bool has_counts = form == FORM_COUNTS_IN_FRONT || form == FORM_COUNTS_BEHIND;
        bool is_best_so_far = fits && is_plainer && !has_counts;
        if (!wins && !is_best_so_far) {
            moves_free(&sense.moves);
            continue;
        }
        moves_free(&best.moves);
        best = sense;
        has_form = true;
        if (wins)
            break;
    }
    return best;
}

// Boards stand in for directions only if they are as many moves.
static bool take_path(const Text *tidy, const Items *items, const Task *task, Sense *sense) {
    Path path = path_read(tidy, task->board);
    Sense boards = {path.result, path.moves, path.error};
    bool agrees = path.result == ANSWER_READ && path.moves.count == items->directions &&
                  (reaches_goal(&boards, task) || sense->result == ANSWER_READ);
    bool is_taken = items->directions > 0 ? agrees : path.has_boards || reaches_goal(&boards, task);
    if (!is_taken) {
        moves_free(&path.moves);
        return false;
    }
    moves_free(&sense->moves);
    *sense = boards;
    return true;
}

// Text that might hold a move is skipped only if the moves reach the goal without it.
static Sense read_sense(const Text *tidy, const Task *task) {
    Items items;
    Sense sense = {.result = ANSWER_UNREADABLE};
    bool has_items = items_read(tidy, &items, &sense.error);
    if (has_items && items.count > 0)
        sense = best_sense(&items, task);
    else if (has_items && items.has_text)
        fail_for_no_move(tidy->data, tidy->length, &sense.error);
    else if (has_items)
        sense.result = ANSWER_READ;
    bool is_solved = reaches_goal(&sense, task);
    bool is_in_doubt = *items.doubt.text && items.count > 0;
    bool may_be_path = has_items && (is_in_doubt || !is_solved);
    if (may_be_path && take_path(tidy, &items, task, &sense))
        is_in_doubt = false;
    if (is_in_doubt && is_solved) {
        sense.error = message("\"%s\" is skipped as text", items.doubt.text);
    } else if (is_in_doubt && has_items) {
        sense.result = ANSWER_UNREADABLE;
        sense.error =
            message("\"%s\" may hold a move: mend it, or put # before it", items.doubt.text);
    }
    items_free(&items);
    return sense;
}

static Sense sense_of_part(const char *start, const char *end, const Task *task) {
    Text part = tidy_copy(start, (size_t)(end - start));
    Sense sense = read_sense(&part, task);
    text_free(&part);
    return sense;
}

// A solve may be followed by another, such as "Optimal: ...". Then each reaches the goal by itself.
static void try_first_of_two(const Text *tidy, const Task *task, Sense *sense) {
    enum { BYTES_MAX = 64 * 1024, TRIES_MAX = 8 };
    const char *end = tidy->data + tidy->length;
    const char *line = end;
    for (int tries = 0; tidy->length <= BYTES_MAX && tries < TRIES_MAX && line > tidy->data + 1;
         tries++) {
        do
            line--;
        while (line[-1] != '\n');
        if (line[strcspn(line, ":\n")] != ':')
            continue;
        Sense first = sense_of_part(tidy->data, line, task);
        Sense second = sense_of_part(line, end, task);
        bool are_two =
            second.moves.count > 0 && reaches_goal(&first, task) && reaches_goal(&second, task);
        moves_free(&second.moves);
        if (are_two) {
            moves_free(&sense->moves);
            *sense = first;
            sense->error = message("a second solution is skipped");
            return;
        }
        moves_free(&first.moves);
    }
}

// `solve` prints the length and the moves on one line, and may go on to stages or boards.
static void drop_lines_after_solution(Text *tidy) {
    char *first_line = tidy->data + 1;
    size_t digits = strspn(first_line, "0123456789");
    char *second_line = strchr(first_line, '\n');
    if (digits == 0 || !isspace((unsigned char)first_line[digits]) || !second_line)
        return;
    Items items;
    Text line = {.data = tidy->data, .length = (size_t)(second_line - tidy->data)};
    bool is_more =
        strchr(":/", second_line[1 + strcspn(second_line + 1, ":/\n")]) && second_line[1];
    *second_line = '\0';
    bool is_solution = items_read(&line, &items, &NO_MESSAGE) && items.count > 1 &&
                       items.items[0].value == items.count - 1;
    items_free(&items);
    if (is_more && is_solution)
        tidy->length = line.length;
    else
        *second_line = '\n';
}

AnswerResult moves_read_answer(const char *text, size_t length, Notation notation,
                               const Board *board, const Board *goal, Moves *moves,
                               Message *remark) {
    Text tidy = tidy_copy(text, length);
    drop_lines_after_solution(&tidy);
    Task task = {board, goal, notation};
    Sense sense = read_sense(&tidy, &task);
    if (!reaches_goal(&sense, &task))
        try_first_of_two(&tidy, &task, &sense);
    text_free(&tidy);
    moves_free(moves);
    *moves = sense.moves;
    *remark = sense.error;
    return sense.result;
}
