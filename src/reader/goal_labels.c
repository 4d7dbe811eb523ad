#include "goal_labels.h"

#include "fifteen/board/goal.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char NOUNS[] = "state configuration config board position layout grid puzzle matrix";
static const char ARTICLES[] = "the a my";

typedef struct {
    const char *word;
    Role role;
    bool stands_alone; // It is a label by itself. "final" and "end" need a noun or a colon.
} Keyword;

static const Keyword KEYWORDS[] = {
    {"goal", ROLE_GOAL_LABEL, true},       {"target", ROLE_GOAL_LABEL, true},
    {"final", ROLE_GOAL_LABEL, false},     {"desired", ROLE_GOAL_LABEL, false},
    {"end", ROLE_GOAL_LABEL, false},       {"start", ROLE_START_LABEL, true},
    {"starting", ROLE_START_LABEL, false}, {"initial", ROLE_START_LABEL, true},
    {"scramble", ROLE_START_LABEL, true},
};

static bool is_followed_by(const Field *field, const char *words) {
    return field[1].joint == JOINT_NONE && field_is_among(field + 1, words);
}

// Names.

// The goal that is named at this field, or GOAL_CUSTOM.
static GoalKind goal_named_at(const Field *field) {
    if (field_is_among(field, "blank") && is_followed_by(field, "first"))
        return GOAL_BLANK_FIRST;
    return goal_kind_named(text_lowered(field->text, (size_t)field->length).text);
}

// The name of a goal that comes straight after this field, or NULL.
static Field *name_after(Field *field) {
    Field *name = field + 1;
    if (name->role == ROLE_CELL && field_is_among(name, ARTICLES))
        name++;
    return name->role == ROLE_CELL && goal_named_at(name) != GOAL_CUSTOM ? name : NULL;
}

static void mark_name(Field *name) {
    name->value = (int)goal_named_at(name);
    name->role = ROLE_GOAL_NAME;
    if (field_is_among(name - 1, ARTICLES))
        name[-1].role = ROLE_ASIDE;
    if (field_is_among(name, "blank"))
        name[1].role = ROLE_ASIDE;
}

// Labels.

// The keyword that this field is, alone or joined to a noun as in goal_state; or else NULL.
static const Keyword *keyword_of(const Field *field, bool *has_noun) {
    for (const Keyword *keyword = KEYWORDS; keyword < KEYWORDS + COUNT_OF(KEYWORDS); keyword++) {
        int length = (int)strlen(keyword->word);
        if (field->length < length || strncasecmp(field->text, keyword->word, (size_t)length) != 0)
            continue;
        *has_noun = field->length > length;
        if (*has_noun && strchr("_-", field->text[length]))
            length++;
        Field noun = {.text = field->text + length, .length = field->length - length};
        if (!*has_noun || field_is_among(&noun, NOUNS))
            return keyword;
    }
    return NULL;
}

static bool follows_other_words(const Field *field) {
    if (field->joint == JOINT_NONE && field_is_among(field - 1, ARTICLES))
        field--;
    const Field *before = field - 1;
    return field->joint == JOINT_NONE && before->role == ROLE_CELL && before->kind == FIELD_WORD;
}

// Whether the words stop here, so that a board or a goal's name could come next.
static bool ends_phrase(Field *field) {
    bool has_noun;
    const Field *next = field + 1;
    if (next->joint != JOINT_NONE || next->kind != FIELD_WORD)
        return true;
    // The next word may be the board's blank.
    bool is_before_cell =
        next[1].joint == JOINT_NONE && (next[1].kind == FIELD_SIGN || next[1].kind == FIELD_NUMBER);
    bool starts_row = is_before_cell && !is_followed_by(next + 1, "and or");
    return name_after(field) || keyword_of(next, &has_noun) || starts_row;
}

// A label is a keyword, perhaps a noun, and perhaps "is". At the end of other words, as in
// "distance to goal: 12", it need not lead to a goal, so it is only a link.
static void mark_label(Field *first) {
    bool has_noun;
    const Keyword *keyword = keyword_of(first, &has_noun);
    if (!keyword)
        return;
    Field *last = first;
    while (is_followed_by(last, NOUNS)) {
        last++;
        has_noun = true;
    }
    if (!keyword->stands_alone && !has_noun && !last->has_colon)
        return;
    bool has_verb = is_followed_by(last, "is");
    if (has_verb)
        last++;
    else if (!ends_phrase(last))
        return;
    Field *name = keyword->role == ROLE_GOAL_LABEL ? name_after(last) : NULL;
    bool is_firm = has_verb || name || !follows_other_words(first);
    Role role = keyword->role == ROLE_GOAL_LABEL && !is_firm ? ROLE_LINK : keyword->role;
    for (Field *field = first; field <= last; field++)
        field->role = role;
    if (name)
        mark_name(name);
}

// A link leads to a goal's name only from a board, so "Welcome to Snake" is a title.
static void mark_link(Field *link, bool follows_numbers) {
    Field *name = follows_numbers ? name_after(link) : NULL;
    if (link->kind == FIELD_ARROW || name || (ends_phrase(link) && !name_after(link)))
        link->role = ROLE_LINK;
    if (name)
        mark_name(name);
}

// A comment such as "# goal: spiral" is meant to be read.
static void open_comments_that_give_goals(Span fields) {
    for (Field *field = fields.first; field < fields.end; field++) {
        bool starts_comment =
            field->role == ROLE_COMMENT && (*field[-1].text == '#' || field_starts_line(field));
        if (!starts_comment || !field_is_among(field, "goal target"))
            continue;
        const Field *last = is_followed_by(field, NOUNS) ? field + 1 : field;
        const Field *next = last + 1;
        bool may_give_goal = next->kind == FIELD_NUMBER || goal_named_at(next) != GOAL_CUSTOM ||
                             field_starts_line(next);
        if (!last->has_colon || !may_give_goal)
            continue;
        for (Field *rest = field; rest->line == field->line; rest++)
            rest->role = ROLE_CELL;
    }
}

void goal_labels_mark(Span fields) {
    open_comments_that_give_goals(fields);
    // The smallest board has two numbers left, even with a typo.
    enum { NUMBERS_MIN = 2 };
    int numbers = 0;
    for (Field *field = fields.first; field < fields.end; field++) {
        if (field->role != ROLE_CELL)
            continue;
        if (field->kind == FIELD_NUMBER)
            numbers++;
        else if (field->kind == FIELD_ARROW ||
                 (numbers >= NUMBERS_MIN && field_is_among(field, "to into")))
            mark_link(field, numbers >= NUMBERS_MIN);
        else if (field->kind == FIELD_WORD)
            mark_label(field);
    }
}

bool goal_labels_name_after(const Field *label) {
    const Field *next = label + 1;
    if (field_is_among(next, ARTICLES))
        next++;
    return next->role == ROLE_GOAL_NAME;
}

static bool fills_line(const Field *name) {
    int words = field_is_among(name, "blank") ? 2 : 1;
    return field_starts_line(name) && field_starts_line(name + words);
}

Field *goal_labels_loose_name(Span fields) {
    Field *name = NULL;
    bool speaks_of_goal = false;
    for (Field *field = fields.first; field < fields.end; field++) {
        if (field_starts_line(field)) {
            name = NULL;
            speaks_of_goal = false;
        }
        if (field->kind != FIELD_WORD)
            continue;
        speaks_of_goal |= field_is_among(field, "goal target");
        GoalKind kind = field->role == ROLE_GOAL_NAME ? GOAL_CUSTOM : goal_named_at(field);
        if (kind != GOAL_CUSTOM && kind != GOAL_STANDARD)
            name = field;
        if (name && (speaks_of_goal || fills_line(name)))
            return name;
    }
    return NULL;
}
