#include "cells.h"

#include "fifteen/board/board.h"

#include <string.h>

static const char HEXADECIMAL[] = "0123456789abcdef";

// 1234, 9abc, edf_ and 4132z6758 are, but not a word with other letters.
static bool is_packable(const Token *token) {
    return token->length < (int)sizeof token->text - 1 && token->kind != TOKEN_BLANK &&
           !(token->kind == TOKEN_GARBLED && *token->text == '#') &&
           (token->kind != TOKEN_WORD || !token->text[strspn(token->text, "abcdef_.*-x")]);
}

static void add_character(Tokens *cells, Token cell, char character) {
    const char *digit = strchr(HEXADECIMAL, character);
    cell.kind = digit ? TOKEN_NUMBER : character == '_' ? TOKEN_BLANK : TOKEN_SYMBOL;
    cell.value = digit ? (int)(digit - HEXADECIMAL) : UNKNOWN;
    cell.length = 1;
    cell.text[0] = character;
    cell.text[1] = '\0';
    tokens_add(cells, cell);
}

// A number in C drops its leading zero, so 0x and fifteen digits has the blank first. A full stop
// after a whole board ends the sentence, and a hyphen is the blank.
static void add_characters(Tokens *cells, Token token) {
    Message text = message("%s%s", token.before & BREAK_HYPHEN ? "-" : "", token.text);
    if (strncmp(token.text, "0x", 2) == 0 && token.length >= 17)
        text = message("%s%s", token.length == 17 ? "0" : "", token.text + 2);
    int length = (int)strlen(text.text);
    length -= text.text[length - 1] == '.' && length > 5 && size_valid(size_square(length - 1));
    if (token.before & BREAK_HYPHEN) {
        token.before = 0;
        token.delimiters = 0;
        token.column--;
    }
    for (int i = 0; i < length; i++, token.column++) {
        add_character(cells, token, text.text[i]);
        token.before = 0;
        token.spaces = token.delimiters = 0;
    }
}

// In "9 ten 11" the word stands where a cell would, which is not so in "step 9 of 12".
static bool is_typo(const Tokens *tokens, const Token *token, const Tokens *cells,
                    unsigned before) {
    if (before & (BREAK_WORDS | BREAK_LINE) || cells->count == 0 || token->is_label)
        return false;
    const Token *first = token;
    while (!(first->before & BREAK_LINE) && first > tokens->items && first[-1].kind != TOKEN_WORD &&
           !first[-1].is_used && token - first < CELLS_MAX)
        first--;
    const Token *next = token + 1 < tokens->items + tokens->count ? token + 1 : NULL;
    return (first->before & (BREAK_LINE | BREAK_WORDS | BREAK_GROUP)) && next &&
           next->line == token->line &&
           (next->kind == TOKEN_NUMBER || strcmp(next->text, "_") == 0);
}

Tokens cells_of(const Tokens *tokens, unsigned view) {
    Tokens cells = tokens_new(tokens->text, tokens->length);
    unsigned before = 0;
    for (const Token *token = tokens->items; token < tokens->items + tokens->count; token++) {
        bool is_packed = view & VIEW_PACKED && is_packable(token);
        bool is_cell =
            !token->is_used && !token->is_label &&
            (token->kind != TOKEN_WORD || is_packed ||
             (view & VIEW_TYPOS && is_typo(tokens, token, &cells, before | token->before)));
        before |= token->before;
        if (token->depth > (view & VIEW_HASH ? DEPTH_OF_HASH : 0))
            continue;
        Token cell = *token;
        cell.before = before;
        before = is_cell ? 0 : before | BREAK_WORDS;
        if (is_cell && is_packed)
            add_characters(&cells, cell);
        else if (is_cell)
            tokens_add(&cells, cell);
    }
    return cells;
}

bool run_next(const Tokens *cells, unsigned breaks, int *at, Run *run) {
    while (*at < cells->count) {
        const Token *start = &cells->items[*at];
        const Token *first = start;
        bool has_digits = token_has_digits(start);
        while (++*at < cells->count && !(cells->items[*at].before & (breaks | BREAK_WORDS)))
            has_digits |= token_has_digits(&cells->items[*at]);
        const Token *end = cells->items + *at;
        const Token *last = end - 1;
        if (!has_digits)
            continue;
        while (first->kind == TOKEN_SYMBOL)
            first++;
        while (last->kind == TOKEN_SYMBOL)
            last--;
        *run = (Run){first, (int)(last - first) + 1, first > start ? first - 1 : NULL,
                     last + 1 < end ? last + 1 : NULL,
                     start->before & BREAK_WORDS && start->is_in_prose &&
                         start->column > start->spaces};
        return true;
    }
    return false;
}

Run run_widened(Run run) {
    return (Run){run.lead ? run.lead : run.cells, run.count + !!run.lead + !!run.trail, NULL, NULL,
                 run.follows_words};
}
