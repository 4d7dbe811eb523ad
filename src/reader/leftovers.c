#include "leftovers.h"

#include "cells.h"

#include "fifteen/board/goal.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const Token *next_on_line(const Tokens *tokens, const Token *token) {
    return token && token + 1 < tokens->items + tokens->count && token[1].line == token->line
               ? token + 1
               : NULL;
}

// Sizes.

// "3x2", or "3 x 2".
static bool reads_as_size(const Tokens *tokens, const Token *token, Size *size) {
    const Token *times = next_on_line(tokens, token);
    const Token *height = next_on_line(tokens, times);
    Message text = message("%.*s", (int)strcspn(token->text, "."), token->text);
    bool is_alone = height && token->before & (BREAK_LINE | BREAK_WORDS) &&
                    !(next_on_line(tokens, height) && height[1].kind == TOKEN_NUMBER);
    if (height && !height->is_used && (is_alone || token->is_in_prose) &&
        strcmp(times->text, "x") == 0)
        text = message("%sx%s", token->text, height->text);
    return size_read(text.text, size);
}

Size leftovers_size(const Tokens *tokens) {
    Size size = ANY_SIZE;
    for (const Token *token = tokens->items; token < tokens->items + tokens->count; token++) {
        if (token->is_used || token->kind == TOKEN_SYMBOL)
            continue;
        const Token *next = next_on_line(tokens, token);
        bool has_side = token->is_label && next && !next->is_used && next->value >= SIDE_MIN &&
                        next->value <= SIDE_MAX;
        if (has_side && token_is_among(token, "width cols columns ncols"))
            size.width = next->value;
        else if (has_side && token_is_among(token, "height rows nrows"))
            size.height = next->value;
        else if (token_has_digits(token) && !size_valid(size) &&
                 (token->kind == TOKEN_GARBLED || (next && *next->text == 'x')))
            reads_as_size(tokens, token, &size);
    }
    return size;
}

// Cells.

// How many of a run's cells a larger board would need and this one lacks. A typo in a run as long
// as a row counts too.
static int count_new(const Run *run, const Found *found, int highest) {
    bool is_counted[CELLS_MAX + 1] = {false};
    int cells = size_cells(found->board.size);
    int count = 0;
    const Token *mark = run->lead ? run->lead : run->trail;
    bool has_typo = mark && !token_is_among(mark, "a i");
    for (const Token *cell = run->cells; cell < run->cells + run->count; cell++) {
        bool is_blank =
            cell->kind == TOKEN_BLANK || cell->kind == TOKEN_SYMBOL || cell->value == BLANK;
        int tile = is_blank ? BLANK : cell->value;
        Size size;
        has_typo |= (cell->kind == TOKEN_GARBLED && !size_read(cell->text, &size)) ||
                    cell->value > CELLS_MAX;
        if (is_blank ? !found->has_own_blank
                     : tile >= cells && tile <= min_int(highest, CELLS_MAX)) {
            count += !is_counted[tile];
            is_counted[tile] = true;
        }
    }
    return count + (has_typo && run->count + !!mark == found->board.size.width);
}

// It has a line to itself, or it touches the board with no prose between.
static bool is_bare(const Tokens *tokens, const Run *run) {
    const Token *first = &tokens->items[run->cells->source];
    const Token *last = &tokens->items[run->cells[run->count - 1].source];
    const Token *next = next_on_line(tokens, last);
    bool is_after_board = first > tokens->items && first[-1].is_used &&
                          first[-1].line == first->line && !(first->before & BREAK_WORDS);
    return !first->is_in_prose ||
           (is_after_board && !(next && next->kind == TOKEN_WORD && run->count == 1)) ||
           (next && next->is_used && !(next->before & BREAK_WORDS));
}

// The board that was found may be only the top of a larger one. So a run is suspect if it holds a
// row of that one's tiles, allowing for one typo. One such tile is enough if the run touches the
// board, or if the board is two cells wide.
static bool could_be_more_cells(const Tokens *tokens, const Run *run, const Found *found) {
    Size size = found->board.size;
    int next_row = size_cells(size) + size.width + found->is_list * (size.width + 1);
    int needed = found->is_list ? size.width : clamp_int(size.width - 1, 2, 3);
    const Token *next = next_on_line(tokens, &tokens->items[run->cells[run->count - 1].source]);
    bool is_above = run->cells->source < found->first;
    bool is_header =
        is_above && run->count == 1 && (size.width > 2 || found->is_list || found->has_own_blank);
    if (is_above && run->count <= 2 && run->follows_words && next && next->kind == TOKEN_WORD)
        return false; // a title, such as "The 14-15 puzzle"
    if (run->cells->depth > 0)
        return !(found->is_list && found->has_own_blank) &&
               count_new(run, found, CELLS_MAX) >= needed;
    if (is_bare(tokens, run) ? !is_header
                             : size.width == 2 && run->count == 2 && !run->follows_words)
        if (count_new(run, found, next_row) >
            (run->count == 1 && run->cells->value == BLANK && found->is_list))
            return true;
    return count_new(run, found, CELLS_MAX) >= needed;
}

// It has nearly every tile of the board, or is as long as a packed board.
static bool could_be_another_board(const Run *run, const Found *found) {
    bool is_counted[CELLS_MAX] = {false};
    int cells = size_cells(found->board.size);
    int count = 0;
    for (const Token *cell = run->cells; cell < run->cells + run->count && cell->depth == 0;
         cell++) {
        if (cell->value >= 0 && cell->value < cells && !is_counted[cell->value]) {
            is_counted[cell->value] = true;
            count++;
        }
        if (token_has_digits(cell) && cells >= 9 && abs(cell->length - cells) <= 1 &&
            !strpbrk(cell->text, "-."))
            return true;
    }
    return count >= max_int(cells - 2, 3);
}

// One number is a count, an index or a side. Several are a size, with perhaps a count; the numbers
// of the columns; or the zeros that end the input of a contest.
static bool is_heading(const Tokens *tokens, const Run *run, const Found *found) {
    Size size = found->board.size;
    const Token *cells = run->cells;
    bool is_axis = run->count == size.width && (found->has_axes || cells->value == 0);
    bool is_zeros = true;
    for (int i = 0; i < run->count; i++) {
        is_axis &= cells[i].value == cells->value + i && cells->value <= 1;
        is_zeros &= cells[i].value == 0;
    }
    bool may_have_blank = !found->has_own_blank && cells->source > found->first;
    bool has_same_hyphens =
        tokens->items[min_int(found->first + 1, found->last)].before & BREAK_HYPHEN &&
        strchr(cells->text, '-');
    if (cells->kind == TOKEN_GARBLED && (may_have_blank || has_same_hyphens))
        return false; // it may be a row with a typo
    if (run->count == 1 || is_zeros)
        return !found->is_packed || cells->length < size.width || cells->source < found->first;
    int second = cells[run->count == 3 && cells[1].kind == TOKEN_SYMBOL ? 2 : 1].value;
    bool is_size = run->count <= 3 && (size_equal(size, (Size){cells->value, second}) ||
                                       size_equal(size, (Size){second, cells->value}));
    return cells->source < found->first && (is_size || is_axis);
}

static bool are_runs_harmless(const Tokens *tokens, const Found *found, unsigned view) {
    Tokens cells = cells_of(tokens, view | VIEW_TYPOS);
    bool is_harmless = true;
    Run run;
    for (int at = 0; is_harmless && run_next(&cells, BREAK_LINE | BREAK_GROUP, &at, &run);) {
        Run whole = run.cells->is_in_prose && run.follows_words ? run : run_widened(run);
        if (view & VIEW_PACKED)
            is_harmless = run.cells->is_in_prose || run.cells->source < found->first ||
                          !could_be_more_cells(tokens, &whole, found);
        else if (view & VIEW_HASH)
            is_harmless = run.cells->depth == 0 || run.follows_words ||
                          !could_be_more_cells(tokens, &run, found);
        else
            is_harmless =
                (is_bare(tokens, &run) && run.count > 1 && is_heading(tokens, &run, found)) ||
                (!could_be_more_cells(tokens, &whole, found) &&
                 (!is_bare(tokens, &run) || is_heading(tokens, &run, found)));
    }
    for (int at = 0; is_harmless && view == VIEW_USUAL && run_next(&cells, 0, &at, &run);)
        is_harmless = !could_be_another_board(&run, found) || is_heading(tokens, &run, found);
    free(cells.items);
    return is_harmless;
}

bool leftovers_are_harmless(const Tokens *tokens, const Found *found) {
    return are_runs_harmless(tokens, found, VIEW_USUAL) &&
           are_runs_harmless(tokens, found, VIEW_HASH) &&
           (!found->is_packed || are_runs_harmless(tokens, found, VIEW_PACKED));
}

// Goals.

// A word may go on, as in goal_state or goalBoard.
static bool starts_with_any(const Token *token, const char *const words[], int count) {
    for (int i = 0; i < count && token->kind == TOKEN_WORD; i++)
        if (strncmp(token->text, words[i], strlen(words[i])) == 0)
            return true;
    return false;
}

bool leftovers_is_goal_word(const Token *token) {
    static const char *const WORDS[] = {"goal",   "target", "desired", "final_",
                                        "finals", "end_",   "endstate"};
    return starts_with_any(token, WORDS, COUNT_OF(WORDS)) || token_is_among(token, "final") ||
           (token->is_label && token_is_among(token, "end finish to"));
}

static bool is_start_word(const Token *token) {
    static const char *const WORDS[] = {"start", "init", "scramble", "input"};
    return starts_with_any(token, WORDS, COUNT_OF(WORDS));
}

// Whether the first line of prose under a board calls it the start, as a figure's caption may.
static bool has_start_caption(const Tokens *tokens, const Found *found) {
    int first = found->last + 1;
    while (first < tokens->count && !tokens->items[first].is_in_prose)
        first++;
    for (const Token *token = first < tokens->count ? &tokens->items[first] : NULL; token;
         token = next_on_line(tokens, token))
        if (token->depth == 0 && is_start_word(token))
            return true;
    return false;
}

// A goal word or an arrow before the second board makes it the goal, and so does "to" just before
// it. Words after both boards, as in "A is the goal and B the start", leave it in doubt.
int leftovers_goal_among(const Tokens *tokens, const Found boards[2]) {
    const Token *items = tokens->items;
    int goal = UNKNOWN;
    int start_line = UNKNOWN;
    for (int i = 0; i < tokens->count; i++) {
        const Token *token = &items[i];
        bool is_between = i > boards[0].first && i <= boards[1].last;
        if (token->depth > 0)
            continue;
        bool is_after = i > boards[1].last;
        if (is_after && token->line == items[boards[1].last].line &&
            (is_start_word(token) || leftovers_is_goal_word(token)))
            return UNKNOWN;
        if (is_between &&
            (token->before & BREAK_ARROW || leftovers_is_goal_word(token) ||
             (i + 1 == boards[1].first && token_is_among(token, "to into end finish"))))
            goal = 1;
        else if (i < boards[0].first && leftovers_is_goal_word(token))
            goal = start_line == token->line; // "Start  Goal" heads boards that are side by side
        else if (i < boards[0].first && is_start_word(token)) {
            goal = goal == 0 && boards[1].first < boards[0].last ? 0 : UNKNOWN;
            start_line = token->line;
        }
    }
    return goal == 1 && start_line == UNKNOWN && has_start_caption(tokens, &boards[1]) ? 0 : goal;
}

// The goal that a word names, or GOAL_CUSTOM. "Blank first" may be two words.
static GoalKind goal_named_at(const Tokens *tokens, const Token *token) {
    const Token *next = next_on_line(tokens, token);
    Message name = message("%.*s", (int)strcspn(token->text, ".!?"), token->text);
    if (next && strcmp(name.text, "blank") == 0 && strncmp(next->text, "first", 5) == 0)
        return GOAL_BLANK_FIRST;
    return goal_kind_named(name.text);
}

// It starts as the name of a goal does, and has all of its letters but two.
static bool is_like_goal_name(const Token *token) {
    for (GoalKind kind = 0; kind < NAMED_GOALS && token->kind == TOKEN_WORD; kind++) {
        int letters[UCHAR_MAX + 1] = {0};
        int difference = 0;
        for (const char *at = GOAL_NAMES[kind]; *at; at++)
            letters[(uint8_t)*at]++;
        for (const char *at = token->text; *at; at++)
            letters[(uint8_t)*at]--;
        for (int letter = 'a'; letter <= 'z'; letter++)
            difference += abs(letters[letter]);
        if (*token->text == *GOAL_NAMES[kind] && difference <= 2)
            return true;
    }
    return false;
}

static bool starts_list(const Tokens *tokens, const Token *token) {
    int count = 0;
    for (; token && !token->is_used && token_has_digits(token); token = next_on_line(tokens, token))
        count++;
    return count >= 3;
}

// Whether the rest of a goal word's line seems to give a goal: a label with a word or two after it,
// a name that is mistyped, a list of numbers, or a place for the blank.
static bool seems_to_give_goal(const Tokens *tokens, const Token *word) {
    int after_label = UNKNOWN;
    for (const Token *token = word; token && !token->is_used && token->depth == 0;
         token = next_on_line(tokens, token)) {
        if (is_like_goal_name(token) || token->kind == TOKEN_BLANK)
            return true;
        if (token_has_digits(token))
            return after_label == 0 && starts_list(tokens, token);
        after_label = token->is_label ? 0 : after_label + (after_label != UNKNOWN);
    }
    return after_label == 1 || after_label == 2;
}

// Whether words such as "so that the blank is top left" begin here.
static bool places_blank(const Tokens *tokens, const Token *word) {
    if (word->depth > 0 || !token_is_among(word, "so until"))
        return false;
    bool has_blank = false;
    bool has_place = false;
    for (const Token *token = word; token && token - word < 12;
         token = next_on_line(tokens, token)) {
        has_blank |= token->kind == TOKEN_BLANK && !token->is_used;
        has_place |=
            token_is_among(token, "top first centre center middle first. centre. center. middle.");
    }
    return has_blank && has_place;
}

// Some courses put the number of tiles on the first line, and on the second the blank's cell in the
// goal, with -1 for the last.
static bool read_goal_cell(const Tokens *tokens, const Found *found, LayoutResult *result) {
    const Token *header = tokens->items;
    int cells = size_cells(found->board.size);
    if (found->first != 2 || header[0].value != cells - 1 || header[1].line == header[0].line ||
        header[1].value < 0 || header[1].value >= cells - 1 ||
        header[1].value == found->board.size.width)
        return false;
    result->goal = goal_standard(found->board.size);
    for (int cell = cells - 1; cell > header[1].value; cell--)
        board_swap(&result->goal, cell, cell - 1);
    return true;
}

static bool refuse_goal(const Tokens *tokens, const Token *first, LayoutResult *result) {
    const Token *last = first;
    while (next_on_line(tokens, last))
        last++;
    return fail(&result->error,
                "\"%s\" gives no goal that is known: name standard, blank-first, spiral or "
                "snake, or give a layout",
                token_excerpt(tokens, first, last).text);
}

bool leftovers_read_goal(const Tokens *tokens, const Found *found, bool is_settled,
                         LayoutResult *result) {
    const Token *goal_word = NULL;
    const Token *unread = NULL;
    const Token *name = NULL;
    bool is_labelled = false;
    for (const Token *token = tokens->items; token < tokens->items + tokens->count; token++) {
        GoalKind kind =
            token->is_used || token->length < 5 ? GOAL_CUSTOM : goal_named_at(tokens, token);
        if (leftovers_is_goal_word(token) ||
            (token_is_among(token, "to") && next_on_line(tokens, token) &&
             goal_named_at(tokens, token + 1) != GOAL_CUSTOM)) {
            goal_word = token;
            unread = seems_to_give_goal(tokens, token) ? token : unread;
            is_labelled |= name && name->line == token->line;
        } else if (places_blank(tokens, token)) {
            unread = token;
        } else if (kind != GOAL_CUSTOM && !is_labelled) {
            is_labelled =
                (goal_word && token->line - goal_word->line <= 1) || token->before & BREAK_ARROW;
            name = token;
        }
    }
    GoalKind kind = name ? goal_named_at(tokens, name) : GOAL_STANDARD;
    result->goal = goal_named(is_labelled ? kind : GOAL_STANDARD, found->board.size);
    result->has_goal = is_labelled || read_goal_cell(tokens, found, result);
    if (is_labelled || is_settled)
        return true;
    if (unread)
        return refuse_goal(tokens, unread, result);
    return kind == GOAL_STANDARD || name->depth > 0 ||
           fail(&result->error,
                "\"%s\" may name the goal: add a line such as Goal: %s, or Goal: standard",
                token_excerpt(tokens, name, name).text, GOAL_NAMES[kind]);
}

Message leftovers_note(const Tokens *tokens, const LayoutResult *result) {
    for (const Token *first = tokens->items, *last = first; first < tokens->items + tokens->count;
         first = ++last) {
        bool is_skipped = first->is_in_prose;
        for (;; last++) {
            is_skipped &=
                !last->is_used &&
                !(result->has_goal && (leftovers_is_goal_word(last) || is_start_word(last)));
            if (!next_on_line(tokens, last))
                break;
        }
        if (is_skipped)
            return message("\"%s\" is skipped as text", token_excerpt(tokens, first, last).text);
    }
    return NO_MESSAGE;
}
