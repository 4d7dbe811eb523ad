#include "readings.h"

#include "draft.h"
#include "rewrite.h"

#include "fifteen/base/unicode.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Whether the text is just this name, in either case, and perhaps a comment.
static bool is_named(const char *text, size_t length, const char *name) {
    for (const char *end = text + length; text < end;) {
        char folded = unicode_fold(utf8_next(&text, end));
        if (folded == '#')
            break;
        if (*name && tolower((unsigned char)folded) == *name)
            name++;
        else if (!isspace((unsigned char)folded) && folded != FOLD_INVISIBLE)
            return false;
    }
    return !*name;
}

GoalKind readings_goal_name(const char *text, size_t length) {
    GoalKind kind = 0;
    while (kind < NAMED_GOALS && !is_named(text, length, GOAL_NAMES[kind]))
        kind++;
    return is_named(text, length, "snail") ? GOAL_SPIRAL : kind;
}

// The layout that a name stands for; empty if the text is no name.
static Message named_layout(const char *text, size_t length, Size size) {
    Board solved = goal_standard(size_or_default(size));
    if (is_named(text, length, "solved"))
        return board_write(&solved);
    if (is_named(text, length, "worksheet"))
        return message("13 10 11 6/5 7 4 8/1 12 14 9/3 15 2 0");
    return message("%s", is_named(text, length, "loyd") ? LAYOUT_EXAMPLE : "");
}

static bool refuse_empty(const Draft *draft, Message *error) {
    Message found = {""};
    if (span_length(draft->first_words) > 0)
        found = message(" in \"%s\"", draft_excerpt(draft, draft->first_words).text);
    if (draft->skipped_count > 0 && draft->skipped[0].is_comment)
        found = message(" outside the comments");
    return fail(
        error, "no layout%s: give %s like %s, or a name: solved, loyd or worksheet", found.text,
        span_length(draft->first_words) > 0 ? "numbers and not letters," : "one", LAYOUT_EXAMPLE);
}

static bool read_in_dialect(const char *text, size_t length, Size size, Dialect dialect,
                            Draft *draft, LayoutResult *result) {
    result->note.text[0] = result->error.text[0] = '\0';
    if (!scan_values(text, length, dialect, draft))
        return fail(&result->error, "out of memory");
    return draft->count > 0 ? fill_board(draft, size, result) : refuse_empty(draft, &result->error);
}

typedef struct {
    int count; // of different boards, up to 2
    LayoutResult found[2];
    Draft draft; // room to work in
} Readings;

// The other dialects are about letters, or about several lines.
static bool could_apply(Dialect dialect, const char *text) {
    if (dialect == DIALECT_USUAL || dialect == DIALECT_REMARKS)
        return true;
    return strpbrk(text, dialect == DIALECT_HEX ? "abcdefABCDEF"
                                                : (dialect == DIALECT_FIELDS ? ":=" : "\r\n"));
}

static void try_dialects(const char *text, size_t length, Size size, Dialect first,
                         const char *rewriting, Readings *readings) {
    static const char *const NOTES[DIALECTS] = {
        [DIALECT_HEX] = "the letters a to f are read as 10 to 15",
        [DIALECT_AXES] = "the numbers along the edges are skipped"};
    for (Dialect dialect = first; dialect < DIALECTS && readings->count < 2; dialect++) {
        LayoutResult *result = &readings->found[readings->count];
        if (!could_apply(dialect, text) ||
            !read_in_dialect(text, length, size, dialect, &readings->draft, result))
            continue;
        if (dialect == DIALECT_HEX && size_cells(result->board.size) != 16)
            continue;
        if (rewriting)
            layout_note(result, message("%s", rewriting));
        if (NOTES[dialect])
            layout_note(result, message("%s", NOTES[dialect]));
        readings->count +=
            readings->count == 0 || !board_equal(&result->board, &readings->found[0].board);
    }
}

static void try_other_readings(const char *text, size_t length, Size size, char *copy,
                               Readings *readings) {
    enum { AS_IT_IS, UNDECORATED = 1, HASH_AS_BLANK = 2, BOTH = 3 };
    bool has_changed[BOTH + 1] = {[AS_IT_IS] = true};
    for (int rewriting = AS_IT_IS; rewriting <= BOTH; rewriting++) {
        memcpy(copy, text, length);
        copy[length] = '\0';
        if (rewriting & HASH_AS_BLANK)
            rewrite_hash_as_blank(copy, length);
        if (rewriting & UNDECORATED)
            rewrite_decoration(copy, length);
        has_changed[rewriting] |= memcmp(copy, text, length) != 0;
        const char *note = rewriting & HASH_AS_BLANK
                               ? "# is read as the blank"
                               : "markup and punctuation around the cells are skipped";
        if (rewriting == BOTH ? has_changed[HASH_AS_BLANK] : has_changed[rewriting])
            try_dialects(copy, length, size,
                         rewriting == AS_IT_IS ? DIALECT_USUAL + 1 : DIALECT_USUAL,
                         rewriting == AS_IT_IS ? NULL : note, readings);
    }
}

// It has passed over numbers, and either has no blank of its own or has taken a # for a comment.
static bool is_in_doubt(const Draft *draft) {
    bool is_doubtful = false;
    for (const Skipped *skipped = draft->skipped; skipped < draft->skipped + draft->skipped_count;
         skipped++)
        is_doubtful |= draft->is_blank_inferred ||
                       (skipped->is_comment && skipped->tokens > 1 && draft->row_count > 1);
    return is_doubtful;
}

// Every board has these tiles, however it is written.
static bool has_first_tiles(const char *text, size_t length) {
    return memchr(text, '1', length) && memchr(text, '2', length) && memchr(text, '3', length);
}

bool readings_may_be_board(const char *text, size_t length, Size size) {
    Draft draft;
    LayoutResult result;
    return has_first_tiles(text, length) &&
           read_in_dialect(text, length, size, DIALECT_USUAL, &draft, &result);
}

bool readings_find_board(const char *text, size_t length, Size size, LayoutResult *result) {
    Readings readings;
    readings.count = read_in_dialect(text, length, size, DIALECT_USUAL, &readings.draft, result);
    if (readings.count > 0 && !is_in_doubt(&readings.draft))
        return true;
    Message named = named_layout(text, length, size);
    if (*named.text)
        return read_in_dialect(named.text, strlen(named.text), size, DIALECT_USUAL, &readings.draft,
                               result);
    if (!has_first_tiles(text, length))
        return readings.count > 0;
    char *copy = malloc(length + 1);
    if (!copy)
        return fail(&result->error, "out of memory");
    readings.found[0] = readings.found[1] = *result;
    try_other_readings(text, length, size, copy, &readings);
    free(copy);
    if (readings.count == 1)
        *result = readings.found[0];
    if (readings.count == 2)
        fail(&result->error, "this could be %.120s or %.120s: give the one that you mean",
             board_write(&readings.found[0].board).text,
             board_write(&readings.found[1].board).text);
    return readings.count == 1;
}
