#include "lexer.h"

#include "fifteen/base/memory.h"
#include "fifteen/base/unicode.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { NUMBER_MAX = 999999999 };

typedef struct {
    Tokens tokens;
    const char *at;
    const char *end;
    Token next; // whose place and breaks are being gathered
} Lexer;

Tokens tokens_new(const char *text, size_t length) {
    enum { CAPACITY = 32 };
    return (Tokens){text, length, memory_allocate(CAPACITY, sizeof(Token)), 0, CAPACITY};
}

void tokens_add(Tokens *tokens, Token token) {
    APPEND(tokens->items, tokens->count, tokens->capacity, token);
}

bool token_has_digits(const Token *token) {
    return token->kind == TOKEN_NUMBER || token->kind == TOKEN_GARBLED;
}

bool token_is_among(const Token *token, const char *words) {
    size_t length = strlen(token->text);
    for (const char *at = words; length > 0 && (at = strstr(at, token->text)); at++)
        if ((at == words || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return true;
    return false;
}

Message token_excerpt(const Tokens *tokens, const Token *first, const Token *last) {
    return text_excerpt(tokens->text + first->first, (size_t)(last->end - first->first), 24);
}

// The ASCII twin of the next character that takes any room, or '\0' at the end.
static char take(const char **at, const char *end) {
    while (*at < end) {
        char ascii = (uint8_t) * *at < 0x80 ? *(*at)++ : unicode_fold(utf8_next(at, end));
        if (ascii != '\0' && ascii != FOLD_INVISIBLE)
            return (char)tolower((unsigned char)ascii);
    }
    return '\0';
}

static char peek(const Lexer *lexer) {
    const char *at = lexer->at;
    return take(&at, lexer->end);
}

// Steps past the next characters if they match. In the pattern, a * is any number of the character
// before it, 9 is a digit, and ? is a letter.
static bool accept(Lexer *lexer, const char *pattern) {
    const char *at = lexer->at;
    int columns = 0;
    while (*pattern) {
        const char *after = at;
        int next = (unsigned char)take(&after, lexer->end);
        bool is_match = *pattern == '9'   ? isdigit(next)
                        : *pattern == '?' ? isalpha(next)
                                          : next == *pattern;
        bool repeats = pattern[1] == '*';
        if (!is_match && !repeats)
            return false;
        at = is_match ? after : at;
        columns += is_match;
        pattern += !repeats ? 1 : is_match ? 0 : 2;
    }
    lexer->at = at;
    lexer->next.column += columns;
    return true;
}

static void classify(Token *token) {
    const char *text = token->text;
    size_t digits = strspn(text, "0123456789");
    const char *fraction = text + digits + (text[digits] == '.');
    token->value = UNKNOWN;
    bool ends_sentence = !text[digits + strspn(text + digits, "?!")];
    if (digits > 0 && (ends_sentence || !fraction[strspn(fraction, "0")])) {
        token->kind = TOKEN_NUMBER;
        token->value = digits > 9 ? NUMBER_MAX : (int)strtol(text, NULL, 10);
    } else if (token_is_among(token, "_ __ ___ [] none null nil nan na gap blank empty space")) {
        token->kind = TOKEN_BLANK;
    } else if (token->length == 1 || token_is_among(token, "-1 #f xx .. -- **")) {
        token->kind = TOKEN_SYMBOL;
    } else {
        token->kind = strpbrk(text, "0123456789") || *text == '#' ? TOKEN_GARBLED : TOKEN_WORD;
    }
}

// Adds the token that began at `start`, and ends where the lexer is.
static void emit(Lexer *lexer, const char *start, const char *text, int length) {
    Token *token = &lexer->next;
    snprintf(token->text, sizeof token->text, "%s", text);
    token->length = length;
    token->first = (int)(start - lexer->tokens.text);
    token->end = (int)(lexer->at - lexer->tokens.text);
    token->source = lexer->tokens.count;
    token->column -= length;
    classify(token);
    tokens_add(&lexer->tokens, *token);
    *token = (Token){.line = token->line, .column = token->column + length, .depth = token->depth};
}

static Token *last_on_line(const Lexer *lexer) {
    Token *last = lexer->tokens.count > 0 ? &lexer->tokens.items[lexer->tokens.count - 1] : NULL;
    return last && last->line == lexer->next.line ? last : NULL;
}

static void begin_row(Lexer *lexer, Break kind) {
    lexer->next.before |= kind;
    lexer->next.spaces = lexer->next.delimiters = 0;
}

static void delimit(Lexer *lexer, Break kind) {
    lexer->next.before |= kind;
    lexer->next.delimiters++;
}

// A number is a label only where no number comes just before it, so "7 8 0: stuck" keeps its 0.
static void mark_label(Lexer *lexer) {
    Token *last = last_on_line(lexer);
    bool follows_cell =
        last && last->source > 0 && last[-1].kind == TOKEN_NUMBER && last[-1].line == last->line;
    if (last && !(lexer->next.before & BREAK_GROUP))
        last->is_label = last->kind != TOKEN_NUMBER || !follows_cell;
    lexer->next.before |= BREAK_WORDS;
}

static bool ends_token(char next) {
    return next == '\0' || next == FOLD_ARROW || strchr(" \t\r\n\f\v,;|&/\\()[]{}<>:=#\"'`$", next);
}

static bool is_cell_text(const char *text) {
    Token token = {.length = (int)strlen(text)};
    snprintf(token.text, sizeof token.text, "%s", text);
    classify(&token);
    return token.kind == TOKEN_NUMBER ? token.length <= 2
                                      : token.kind == TOKEN_BLANK || token.kind == TOKEN_SYMBOL;
}

// In "1-2-3" and "7-_-8" the hyphens part cells. They do not in "-1", "78-", "+--+" or
// "2026-10-09".
static bool is_hyphen_between_cells(const Lexer *lexer, const char *before, unsigned breaks) {
    Lexer ahead = *lexer;
    char after[8] = "";
    accept(&ahead, "-");
    bool is_sign_next = peek(&ahead) && strchr("-#[", peek(&ahead));
    for (int i = 0; i < COUNT_OF(after) - 1 && !ends_token(peek(&ahead)) && peek(&ahead) != '-';
         i++)
        after[i] = take(&ahead.at, ahead.end);
    bool is_after_cell = is_cell_text(before) && *before != '+' &&
                         (*before != '-' || before[1] == '1' || breaks & BREAK_HYPHEN);
    return is_after_cell && (is_sign_next || is_cell_text(after));
}

static void read_token(Lexer *lexer) {
    const char *start = lexer->at;
    char text[sizeof lexer->next.text] = "";
    int length = 0;
    Lexer ahead = *lexer;
    for (; !ends_token(peek(lexer)) && !accept(&ahead, "->"); ahead = *lexer, length++) {
        if (peek(lexer) == '-' && length > 0 &&
            is_hyphen_between_cells(lexer, text, lexer->next.before))
            break;
        text[min_int(length, (int)sizeof text - 2)] = take(&lexer->at, lexer->end);
        lexer->next.column++;
    }
    size_t stars = strspn(text, "*");
    bool is_bold = stars > 0 && (int)(2 * stars) < length && text[strlen(text) - 1] == '*';
    bool is_rule = length > 2 && !text[strspn(text, "-+*.~")];
    while (isalpha((unsigned char)*text) && accept(lexer, "[9*]")) // as in board[4][4]
        continue;
    if (is_bold)
        text[strlen(text) - stars] = '\0';
    if (!is_rule)
        emit(lexer, start, text + (is_bold ? stars : 0), length - (is_bold ? 2 * (int)stars : 0));
}

static void read_hash(Lexer *lexer) {
    static const char *const CELLS[] = {"#n/a", "#??*!", "#div/0!", "#name", "#f"};
    const char *start = lexer->at;
    for (int i = 0; i < COUNT_OF(CELLS); i++) {
        Lexer ahead = *lexer;
        if (accept(&ahead, CELLS[i]) && !isalpha((unsigned char)peek(&ahead))) {
            *lexer = ahead;
            emit(lexer, start, CELLS[i], (int)(lexer->at - start));
            return;
        }
    }
    accept(lexer, "#");
    lexer->next.depth += DEPTH_OF_HASH;
    emit(lexer, start, "#", 1);
}

static bool read_tag(Lexer *lexer) {
    Lexer ahead = *lexer;
    bool ends_row = accept(&ahead, "</tr") || accept(&ahead, "<br") || accept(&ahead, "</p");
    bool ends_cell = accept(&ahead, "</td") || accept(&ahead, "</th>");
    if (!ends_row && !ends_cell && !accept(&ahead, "</*?"))
        return false;
    for (int length = 0; length < 200 && !strchr(">\n", peek(&ahead)); length++)
        take(&ahead.at, ahead.end);
    if (!accept(&ahead, ">"))
        return false;
    lexer->at = ahead.at;
    if (ends_row)
        begin_row(lexer, BREAK_GROUP);
    else if (ends_cell)
        delimit(lexer, BREAK_BAR);
    return true;
}

// Whatever is several characters long and not a token of the usual kind. False if none is next.
static bool read_sequence(Lexer *lexer) {
    const char *start = lexer->at;
    int column = lexer->next.column;
    const Token *last = last_on_line(lexer);
    if (accept(lexer, "//")) {
        lexer->next.depth += DEPTH_OF_SLASHES;
    } else if (accept(lexer, "--*>") || accept(lexer, "==*>")) {
        lexer->next.before |= BREAK_ARROW;
    } else if (last && !lexer->next.before && peek(lexer) == '-' &&
               is_hyphen_between_cells(lexer, last->text, last->before)) {
        accept(lexer, "-");
        delimit(lexer, BREAK_HYPHEN);
    } else if (accept(lexer, "<-")) {
        lexer->next.before |= BREAK_WORDS;
    } else if (accept(lexer, "[ *]") || accept(lexer, "( *)")) {
        emit(lexer, start, "[]", lexer->next.column - column);
    } else if (accept(lexer, "&nbsp;") || accept(lexer, "\\???*{?*}{?*}") ||
               accept(lexer, "\\begin{?*}") || accept(lexer, "\\end{?*}") ||
               accept(lexer, "\\???*")) {
        lexer->next.before |= BREAK_SPACE;
    } else {
        return read_tag(lexer);
    }
    return true;
}

static void end_line(Lexer *lexer) {
    begin_row(lexer, BREAK_LINE);
    lexer->next.line++;
    lexer->next.column = lexer->next.depth = 0;
}

// "1)" at the start of a line numbers it, but "(1)" is a group.
static void close_bracket(Lexer *lexer, char sign) {
    Token *last = last_on_line(lexer);
    if (sign == ')' && last && last->column == last->spaces && !lexer->next.before)
        mark_label(lexer);
    begin_row(lexer, BREAK_GROUP);
}

static void read_sign(Lexer *lexer) {
    static const char DELIMITERS[] = ",;|&\t";
    static const Break KINDS[] = {BREAK_COMMA, BREAK_SEMICOLON, BREAK_BAR, BREAK_BAR, BREAK_TAB};
    bool is_spaced = lexer->next.spaces > 0;
    char sign = take(&lexer->at, lexer->end);
    lexer->next.column++;
    if (sign == ' ') {
        lexer->next.before |= BREAK_SPACE;
        lexer->next.spaces++;
    } else if (strchr("\r\n\f\v", sign)) {
        if (sign == '\r')
            accept(lexer, "\n");
        end_line(lexer);
    } else if (strchr(DELIMITERS, sign)) {
        delimit(lexer, KINDS[strchr(DELIMITERS, sign) - DELIMITERS]);
    } else if (sign == '/' || sign == '\\') {
        begin_row(lexer, BREAK_GROUP);
        if (is_spaced) // the second space of " / " does not indent the row
            accept(lexer, " ");
    } else if (strchr(")]}", sign)) {
        close_bracket(lexer, sign);
    } else if (strchr("([{", sign)) {
        begin_row(lexer, 0);
    } else if (sign == ':' || sign == '=') {
        mark_label(lexer);
    } else if (sign == FOLD_ARROW) {
        lexer->next.before |= BREAK_ARROW;
    }
}

// Takes the sign of comment off the start of each line. On a lone line a # stays, as it may be the
// blank.
static void uncomment(Tokens *tokens) {
    bool is_one_line =
        tokens->count > 0 && tokens->items->line == tokens->items[tokens->count - 1].line;
    int kept = 0;
    unsigned before = 0;
    for (int i = 0, depth = 0; i < tokens->count; i++) {
        Token token = tokens->items[i];
        bool is_first = token.before & BREAK_LINE;
        depth = is_first ? token.depth : depth;
        token.depth -= depth;
        token.before |= before;
        token.source = kept;
        before = is_first && depth == DEPTH_OF_HASH && !is_one_line ? token.before : 0;
        if (!before)
            tokens->items[kept++] = token;
    }
    tokens->count = kept;
}

// "1." numbers its line, unless the next number has a point too, as in "1. 2. 3.".
static void mark_prose(Tokens *tokens) {
    for (Token *first = tokens->items, *end = first; first < tokens->items + tokens->count;
         first = end) {
        bool has_prose = false;
        while (end < tokens->items + tokens->count && end->line == first->line)
            end++;
        first->is_label |= end - first > 1 && first->kind == TOKEN_NUMBER && first->length <= 4 &&
                           first->text[first->length - 1] == '.' && !strchr(first[1].text, '.');
        for (const Token *token = first; token < end; token++)
            has_prose |= token->depth == 0 &&
                         ((token->kind == TOKEN_WORD && strcmp(token->text + 1, ".") != 0) ||
                          token->is_label);
        for (Token *token = first; token < end; token++)
            token->is_in_prose = has_prose;
    }
}

Tokens lexer_read(const char *text, size_t length) {
    Lexer lexer = {.tokens = tokens_new(text, length),
                   .at = text,
                   .end = text + length,
                   .next.before = BREAK_LINE};
    for (char next; (next = peek(&lexer));) {
        if (strchr("/-=[(&\\<", next) && read_sequence(&lexer))
            continue;
        if (next == '#')
            read_hash(&lexer);
        else
            (ends_token(next) ? read_sign : read_token)(&lexer);
    }
    bool has_open_digits = false;
    for (int i = 0; i < lexer.tokens.count; i++)
        has_open_digits |=
            lexer.tokens.items[i].depth == 0 && token_has_digits(&lexer.tokens.items[i]);
    if (!has_open_digits)
        uncomment(&lexer.tokens);
    mark_prose(&lexer.tokens);
    return lexer.tokens;
}
