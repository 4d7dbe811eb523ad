// A text is lexed once (lexer.c). The finder takes the largest board out of its tokens, and then
// any others of the same size (find.c). What is left must be harmless (leftovers.c). If anything
// fails, the nearest board says why (nearest.c).
#include "fifteen/reader/layout.h"

#include "fast_path.h"
#include "leftovers.h"
#include "nearest.h"

#include "fifteen/base/unicode.h"
#include "fifteen/board/goal.h"

#include <stdlib.h>
#include <string.h>

enum { NUMBERS_MAX = 1000 }; // in one text, which bounds the finder's work

static const char *named_layout(const Tokens *tokens, Size size, Message *solved) {
    Board goal = goal_standard(size_or_default(size));
    *solved = board_write(&goal);
    if (tokens->count != 1 || tokens->items->kind != TOKEN_WORD)
        return NULL;
    if (token_is_among(tokens->items, "worksheet"))
        return "13 10 11 6/5 7 4 8/1 12 14 9/3 15 2 0";
    return token_is_among(tokens->items, "loyd")     ? LAYOUT_EXAMPLE
           : token_is_among(tokens->items, "solved") ? solved->text
                                                     : NULL;
}

static void add_note(LayoutResult *result, Message note) {
    if (*note.text)
        message_append(&result->note, "; ", note.text);
}

// Rows show their own shape, so a size beside them may be either way round.
static bool agrees(Size stated, const Found *found) {
    Size size = found->board.size;
    if (!size_valid(stated))
        return (!stated.width || stated.width == size.width) &&
               (!stated.height || stated.height == size.height);
    return size_equal(stated, size) ||
           (!found->is_list && size_equal(stated, (Size){size.height, size.width}));
}

static void release_tokens(Tokens *tokens) {
    for (int i = 0; i < tokens->count; i++)
        tokens->items[i].is_used = false;
}

// If the text has a label for a goal, then the trouble is with the other board. Otherwise what was
// found is part of the mistake.
static bool explain_leftovers(Tokens *tokens, const Found *found, Size size, LayoutResult *result) {
    int label = UNKNOWN;
    for (int i = 0; i < tokens->count; i++)
        if (tokens->items[i].depth == 0 &&
            (leftovers_is_goal_word(&tokens->items[i]) ||
             (i > found->last && tokens->items[i].before & BREAK_ARROW)))
            label = i;
    if (label == UNKNOWN) {
        release_tokens(tokens);
        return nearest_explain(tokens, size, result);
    }
    nearest_explain(tokens, found->board.size, result);
    bool is_goal_found =
        label < found->first && tokens->items[found->first].line - tokens->items[label].line <= 1;
    return fail(&result->error, "in the %s, %s", is_goal_found ? "start" : "goal",
                result->error.text);
}

static bool settle_pair(const Tokens *tokens, const Found boards[2], LayoutOptions options,
                        LayoutResult *result) {
    int goal = leftovers_goal_among(tokens, boards);
    if (goal == UNKNOWN && !options.is_goal_second) {
        result->advice =
            message(", or use --goal second; for an answer to each, use --grids, or --batch");
        return fail(&result->error,
                    "there is more than one layout: if one is the goal, write Goal: before it");
    }
    result->has_goal = true;
    result->board = boards[goal == 0].board;
    result->goal = boards[goal != 0].board;
    return true;
}

static bool read_tokens(Tokens *tokens, LayoutOptions options, LayoutResult *result) {
    Wanted wanted = {options.size, leftovers_size(tokens), options.may_be_numbered};
    Size likely = size_valid(options.size) ? options.size : wanted.stated;
    Found boards[3];
    int count = 0;
    while (count < 3 && find_board(tokens, wanted, &boards[count]))
        wanted.size = boards[count++].board.size;
    if (count == 0)
        return nearest_explain(tokens, likely, result);
    if (count == 3) {
        result->advice = message("; for an answer to each, use --grids, or --batch");
        return fail(&result->error, "there are more than two layouts");
    }
    if (count == 2 && boards[1].first < boards[0].first) {
        boards[2] = boards[0];
        boards[0] = boards[1];
        boards[1] = boards[2];
    }
    Size stated = leftovers_size(tokens);
    if (!leftovers_are_harmless(tokens, &boards[0]))
        return explain_leftovers(tokens, &boards[0], likely, result);
    if (!agrees(stated, &boards[0]))
        return fail(&result->error, "the text says it is %s, but this is a %s board",
                    size_valid(stated) ? size_write(stated).text : "of another size",
                    size_write(wanted.size).text);
    if (count == 1 && options.is_goal_second)
        return fail(&result->error, "--goal second takes two layouts, but there is only one");
    result->board = boards[0].board;
    result->number = boards[0].number;
    if (!(count == 2 ? settle_pair(tokens, boards, options, result)
                     : leftovers_read_goal(tokens, boards, options.is_goal_given, result)))
        return false;
    if (!options.expects_prose)
        add_note(result, leftovers_note(tokens, result));
    add_note(result, boards[0].note);
    return true;
}

bool layout_read(const char *text, size_t length, LayoutOptions options, LayoutResult *result) {
    result->note.text[0] = result->error.text[0] = result->advice.text[0] = '\0';
    result->has_goal = false;
    result->number = UNKNOWN;
    if (length > LAYOUT_BYTES_MAX)
        return fail(&result->error, "too long: a layout is at most 64 KiB of text");
    if (!options.is_goal_second && fast_path_read(text, length, options.size, &result->board)) {
        result->goal = goal_standard(result->board.size);
        return true;
    }
    Tokens tokens = lexer_read(text, length);
    Message solved;
    const char *named = named_layout(&tokens, options.size, &solved);
    if (named) {
        free(tokens.items);
        tokens = lexer_read(named, strlen(named));
    }
    int numbers = 0;
    for (int i = 0; i < tokens.count; i++)
        numbers += token_has_digits(&tokens.items[i]) && tokens.items[i].depth == 0;
    bool ok =
        numbers <= NUMBERS_MAX
            ? read_tokens(&tokens, options, result)
            : fail(&result->error, "too many numbers: a layout's text has at most %d", NUMBERS_MAX);
    free(tokens.items);
    return ok;
}

bool layout_read_goal(const char *text, Size size, LayoutResult *result) {
    GoalKind kind = goal_kind_named(text);
    if (kind != GOAL_CUSTOM) {
        *result = (LayoutResult){.board = goal_named(kind, size_or_default(size))};
        return true;
    }
    return layout_read(text, strlen(text), (LayoutOptions){.size = size}, result) ||
           (!strpbrk(text, "0123456789") &&
            fail(&result->error, "%s is not standard, blank-first, spiral, snake or a layout",
                 text_quoted(text).text));
}

bool layout_read_canonical(const char *string, Board *board) {
    return fast_path_read(string, strlen(string), ANY_SIZE, board) &&
           strcmp(board_write(board).text, string) == 0;
}

// A spreadsheet's #N/A is a cell that has failed, and not a comment.
bool layout_is_empty_or_comment(const char *line, size_t length) {
    const char *at = line;
    char first = ' ';
    while (at < line + length && strchr((char[]){' ', '\t', FOLD_INVISIBLE, '\0'}, first))
        first = unicode_fold(utf8_next(&at, line + length));
    if (first != '#')
        return length <= LAYOUT_BYTES_MAX &&
               strchr((char[]){' ', '\t', FOLD_INVISIBLE, '\0'}, first);
    Message start = message("%.*s", (int)min_int64(line + length - at, 16), at);
    size_t capitals = strspn(start.text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    return strncmp(start.text, "N/A", 3) != 0 &&
           !(capitals > 2 && start.text[capitals] && strchr("!?", start.text[capitals]));
}
