#include "spellings.h"

#include "skipped.h"

#include <ctype.h>
#include <string.h>

static const Spelling SPELLINGS[] = {
    {0},
    {.has_hash_cells = true},
    {.is_packed = true},
    {.is_packed = true, .has_hash_cells = true},
    {.has_hyphens = true},
    {.is_commented_out = true},
};

// A board in a comment is read only if there is no other number.
static bool is_worth_trying(Spelling spelling, const Text *tidy, bool has_numbers) {
    if (spelling.is_commented_out)
        return !has_numbers;
    if (spelling.has_hash_cells && !strchr(tidy->data, '#'))
        return false;
    return !spelling.has_hyphens || strchr(tidy->data, '-');
}

// A spelling counts only if a board's own cells are written in it. Otherwise it has only changed
// the text round a board, as when a # that starts a comment is taken for a sign beside a row.
static bool is_used(Spelling spelling, const Reading *reading) {
    bool has_hash = false;
    bool has_packed = false;
    for (const Field *field = reading->fields.first; field < reading->fields.end; field++) {
        if (field->role != ROLE_BOARD)
            continue;
        bool is_hex_digit = field->kind == FIELD_NUMBER && isalpha((unsigned char)*field->text);
        has_hash |= *field->text == '#';
        has_packed |= field->is_packed || is_hex_digit;
    }
    bool cuts_words = spelling.is_packed || spelling.has_hyphens;
    return has_hash == spelling.has_hash_cells && has_packed == cuts_words;
}

static bool read_as(const Text *tidy, Spelling spelling, Request request, Reading *reading) {
    *reading = reading_open(tidy, spelling, request);
    return reading_find_boards(reading) && skipped_is_harmless(reading) &&
           reading_check_sizes(reading);
}

// A typo can be one more tile in another spelling, so that must find two more to be nearer.
static bool is_nearer(const Reading *other, const Reading *best) {
    return other->weight > best->weight + 1;
}

bool spellings_read(const Text *tidy, Request request, Reading *reading) {
    if (read_as(tidy, SPELLINGS[0], request, reading))
        return true;
    if (!strpbrk(tidy->data, "0123456789"))
        return false;
    bool has_numbers = reading->largest != UNKNOWN;
    for (int i = 1; i < COUNT_OF(SPELLINGS); i++) {
        if (!is_worth_trying(SPELLINGS[i], tidy, has_numbers))
            continue;
        Reading other;
        bool is_read = read_as(tidy, SPELLINGS[i], request, &other);
        bool is_better = is_read ? is_used(SPELLINGS[i], &other) : is_nearer(&other, reading);
        if (!is_better) {
            reading_free(&other);
            continue;
        }
        reading_free(reading);
        *reading = other;
        if (is_read)
            return true;
    }
    return false;
}
