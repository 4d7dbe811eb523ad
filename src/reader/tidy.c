#include "tidy.h"

#include "move_word.h"

#include "fifteen/base/unicode.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

// Characters.

static void add_twin(const char *start, const char *end, uint32_t character, Text *tidy) {
    char twin = unicode_fold(character);
    if (twin == FOLD_LETTER || move_of_arrow(character) != DIRECTIONS)
        text_add_bytes(tidy, start, (size_t)(end - start));
    else if (twin == FOLD_ARROW)
        text_add_bytes(tidy, "->", 2);
    else if (twin == '\r')
        text_add_bytes(tidy, "\n", 1);
    else if (twin != FOLD_INVISIBLE && !strchr("\f\v", twin))
        text_add_bytes(tidy, &twin, 1);
}

Text tidy_characters(const char *text, size_t length) {
    const char *at = text;
    const char *end = text + length;
    Text tidy = {0};
    text_add_bytes(&tidy, "\n", 1);
    uint32_t previous = 0;
    while (at < end) {
        const char *start = at;
        while (at < end && *at >= ' ' && *at <= '~')
            at++;
        if (at > start) {
            text_add_bytes(&tidy, start, (size_t)(at - start));
            previous = ' ';
            continue;
        }
        uint32_t character = utf8_next(&at, end);
        if (character != '\n' || previous != '\r')
            add_twin(start, at, character, &tidy);
        // A file in UTF-16 with no byte-order mark has a NUL between \r and \n.
        if (character != '\0')
            previous = character;
    }
    return tidy;
}

// Markup.

enum { TAG_BYTES_MAX = 200 };

typedef enum {
    REACH_EXACT,
    REACH_SPACES,    // The spaces and line ends after it go too.
    REACH_TAG,       // It goes on to the next >.
    REACH_STYLE,     // It goes on to the end of a style sheet that is on one line.
    REACH_ARGUMENTS, // Any groups in braces after it go too.
    REACH_TOUCHING,  // It is markup only where it touches a letter or a digit.
} Reach;

typedef struct {
    const char *start;
    Reach reach;
    const char *meaning; // This is never longer than `start`, so it can be written in its place.
} Replacement;

// The first that matches is used. A ] ends a row, and a | ends a cell.
static const Replacement MARKUP[] = {
    {"</td>", REACH_SPACES, "|"},    {"</th>", REACH_SPACES, "|"},
    {"<tr", REACH_TAG, "[|"},        {"</tr>", REACH_EXACT, "]"},
    {"</p>", REACH_EXACT, "]"},      {"</li>", REACH_EXACT, "]"},
    {"<br", REACH_TAG, "]"},         {"<style>", REACH_STYLE, ""},
    {"<-", REACH_EXACT, "  "},       {"<", REACH_TAG, ""},
    {"&nbsp;", REACH_EXACT, " "},    {"\\begin", REACH_ARGUMENTS, "["},
    {"\\end", REACH_ARGUMENTS, "]"}, {"\\hline", REACH_EXACT, ""},
    {"\\left", REACH_EXACT, ""},     {"\\right", REACH_EXACT, ""},
    {"\\\\", REACH_EXACT, "]"},      {"\\n", REACH_EXACT, "]"},
    {"\\t", REACH_EXACT, "\t"},      {"\\", REACH_EXACT, " "},
    {"$$", REACH_EXACT, "  "},       {"```", REACH_EXACT, ""},
    {":**", REACH_EXACT, ":  "},     {"**", REACH_TOUCHING, "  "},
    {"$", REACH_TOUCHING, " "},      {"`", REACH_TOUCHING, " "},
    {"\n>", REACH_EXACT, "\n "},
};

// The place after the next `sign`, if that is near and on this line, or else NULL.
static const char *past(const char *at, char sign) {
    for (int i = 0; i < TAG_BYTES_MAX && at[i] && at[i] != '\n'; i++)
        if (at[i] == sign)
            return at + i + 1;
    return NULL;
}

// Where this markup ends if it starts at `at`, or else NULL.
static const char *end_of(const Replacement *markup, const char *at, char before) {
    size_t length = strlen(markup->start);
    if (*at != *markup->start || strncasecmp(at, markup->start, length) != 0)
        return NULL;
    const char *end = at + length;
    switch (markup->reach) {
    case REACH_EXACT:
        break;
    case REACH_SPACES:
        return end + strspn(end, " \t\n");
    case REACH_TAG:
        return isalpha((unsigned char)at[1]) || at[1] == '/' ? past(end, '>') : NULL;
    case REACH_STYLE:
        end += strcspn(end, "<\n");
        return *end == '<' ? end : NULL;
    case REACH_ARGUMENTS:
        while (end && *end == '{')
            end = past(end, '}');
        break;
    case REACH_TOUCHING:
        return isalnum((unsigned char)before) || isalnum((unsigned char)*end) ? end : NULL;
    }
    return end;
}

// The bracket that closes this one, if they have at most one short cell between them; or else NULL.
static char *end_of_box(char *bracket) {
    if (*bracket != '[')
        return NULL;
    char *cell = bracket + 1 + strspn(bracket + 1, " ");
    size_t length = strcspn(cell, " \n,;[]");
    char *closing = cell + length + strspn(cell + length, " ");
    return *closing == ']' && length <= 2 ? closing : NULL;
}

static bool is_empty_box(const char *bracket) {
    return bracket[1 + strspn(bracket + 1, " ")] == ']';
}

static char *after_box(char *closing) {
    return closing + 1 + strspn(closing + 1, " ");
}

// Brackets round each cell, as in [ 5][12][  ], end no row. An empty pair is a sign for the blank.
static void open_boxes(char *bracket) {
    char *closing = end_of_box(bracket);
    if (!closing || !(is_empty_box(bracket) || end_of_box(after_box(closing))))
        return;
    for (; closing; closing = end_of_box(bracket)) {
        bool is_empty = is_empty_box(bracket);
        *bracket = ' ';
        *closing = ' ';
        if (is_empty)
            closing[-1] = '_';
        bracket = after_box(closing);
    }
}

static void replace_markup(Text *text) {
    char *kept = text->data;
    char before = '\n';
    for (char *at = text->data; *at;) {
        if (*at == '[')
            open_boxes(at);
        const char *end = NULL;
        const char *meaning = "";
        bool may_be_markup = !isalnum((unsigned char)*at) && *at != ' ' && *at != ',';
        for (int i = 0; may_be_markup && !end && i < COUNT_OF(MARKUP); i++) {
            end = end_of(&MARKUP[i], at, before);
            meaning = MARKUP[i].meaning;
        }
        before = *at;
        if (end) {
            at += end - at;
            while (*meaning)
                *kept++ = *meaning++;
        } else {
            *kept++ = *at++;
        }
    }
    *kept = '\0';
    text->length = (size_t)(kept - text->data);
}

// Rules.

// A rule, such as +---+ or |:-:|, has only signs, and three of them together.
static bool is_rule(const char *line, size_t length) {
    static const char SIGNS[] = "-=_*~#+:|";
    if (strspn(line, "-=_*~#+:|./ \t") < length)
        return false;
    for (size_t at = 0; at < length; at++)
        if (strspn(line + at, SIGNS) >= 3)
            return true;
    return false;
}

static void blank_rules(Text *text) {
    for (char *line = text->data; *line;) {
        line++;
        size_t length = strcspn(line, "\n");
        if (is_rule(line, length))
            memset(line, ' ', length);
        line += length;
    }
}

Text tidy_copy(const char *text, size_t length) {
    Text tidy = tidy_characters(text, length);
    replace_markup(&tidy);
    blank_rules(&tidy);
    return tidy;
}
