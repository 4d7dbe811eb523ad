#include "nearest.h"

#include "fifteen/base/unicode.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

// Whether the run continues the stretch, as a row of it or as more of a list of a number to a line.
static bool add_run(Nearest *nearest, Run run) {
    Run *last = &nearest->rows[max_int(nearest->row_count - 1, 0)];
    bool is_list = nearest->row_count == 1 && run.count == 1 &&
                   run.cells == last->cells + last->count &&
                   (last->count == 1 || last->cells[1].before & (BREAK_LINE | BREAK_GROUP));
    if (!is_list && nearest->row_count == COUNT_OF(nearest->rows))
        return false;
    if (is_list)
        last->count++;
    else
        nearest->rows[nearest->row_count++] = run;
    nearest->count += run.count;
    return true;
}

// Lone numbers above longer rows are a count or a size, and so is "3 4" above a list of twelve.
static void drop_header(Nearest *nearest) {
    const Run *first = nearest->rows;
    bool is_lone = first->count == 1 || first->cells[1].before & BREAK_LINE;
    bool is_size = first->count == 2 && nearest->row_count == 2 && first[1].count > SIDE_MAX / 2;
    if (nearest->row_count > 1 && first->count <= 2 && (is_lone || is_size) && first[1].count > 2) {
        nearest->count -= first->count;
        memmove(nearest->rows, nearest->rows + 1, (size_t)--nearest->row_count * sizeof *first);
    }
}

static Nearest nearest_in(const Tokens *tokens, unsigned view) {
    Nearest best = {.cells = cells_of(tokens, view | VIEW_TYPOS)};
    Nearest stretch = best;
    Run run;
    for (int at = 0, line = 0; run_next(&best.cells, BREAK_LINE | BREAK_GROUP, &at, &run);
         line = run.cells->line) {
        run = run_widened(run);
        if (run.cells->is_in_prose && run.count == 1)
            continue;
        if ((run.cells->before & BREAK_WORDS && run.cells->line > line + 1) ||
            !add_run(&stretch, run)) {
            stretch = (Nearest){.cells = best.cells};
            add_run(&stretch, run);
        }
        if (stretch.count > best.count)
            best = stretch;
    }
    if (best.row_count > 1)
        drop_header(&best);
    return best;
}

// A text whose rows are each one long token is packed.
Nearest nearest_find(const Tokens *tokens) {
    Nearest usual = nearest_in(tokens, VIEW_USUAL);
    bool is_packed = usual.row_count <= 1 && usual.count <= SIDE_MAX / 2;
    int longest = 0;
    for (int i = 0; i < usual.cells.count; i++)
        longest = max_int(longest, usual.cells.items[i].length);
    for (int i = 0; i < usual.count && is_packed; i++)
        is_packed = usual.rows[0].cells[i].length > 2;
    if (!is_packed || (usual.count <= 1 && longest < 8))
        return usual;
    free(usual.cells.items);
    return nearest_in(tokens, VIEW_PACKED);
}

// How often each tile comes, on a board of some size.
typedef struct {
    int cells;
    int counts[CELLS_MAX + 1];
    const Token *stray; // the first number that is no tile, or NULL
} Tally;

static Tally tally_of(const Nearest *nearest, int cells) {
    Tally tally = {.cells = cells};
    for (const Run *row = nearest->rows; row < nearest->rows + nearest->row_count; row++)
        for (const Token *cell = row->cells; cell < row->cells + row->count; cell++)
            if (cell->value < cells)
                tally.counts[max_int(cell->value, BLANK)]++;
            else if (!tally.stray)
                tally.stray = cell;
    return tally;
}

// "3, 4 and 5": the tiles that come from `least` to `most` times. Sets `count` to how many.
static Message tiles_counted(const Tally *tally, int least, int most, int *count) {
    enum { NAMED_MAX = 6 };
    Message list = {""};
    int total = 0;
    for (int tile = 1; tile < tally->cells; tile++)
        total += tally->counts[tile] >= least && tally->counts[tile] <= most;
    *count = 0;
    for (int tile = 1; tile < tally->cells && *count < NAMED_MAX; tile++)
        if (tally->counts[tile] >= least && tally->counts[tile] <= most)
            message_append(&list, ++*count == total ? " and " : ", ", message("%d", tile).text);
    if (total > *count)
        message_append(&list, " and ", message("%d more", total - *count).text);
    return list;
}

static Message missing_words(const Tally *tally) {
    int count;
    Message missing = tiles_counted(tally, 0, 0, &count);
    if (count == 0)
        return tally->counts[BLANK] == 0 ? message("there is no blank") : NO_MESSAGE;
    return message("%s %s missing", missing.text, count == 1 ? "is" : "are");
}

static Message surplus_words(const Tally *tally) {
    int count;
    Message repeated = tiles_counted(tally, 2, INT_MAX, &count);
    int times = tally->counts[strtol(repeated.text, NULL, 10)];
    if (count > 1)
        return message("%s are repeated", repeated.text);
    if (count == 0)
        return times > 1 ? message("%s blanks,", times == 2 ? "two" : message("%d", times).text)
                         : NO_MESSAGE;
    return times == 2 ? message("%s appears twice", repeated.text)
                      : message("%s appears %d times", repeated.text, times);
}

// "10 appears twice and 11 is missing", or as much of that as is so.
static Message tally_words(const Tally *tally) {
    Message words = surplus_words(tally);
    if (*missing_words(tally).text)
        message_append(&words, " and ", missing_words(tally).text);
    else if (*words.text && words.text[strlen(words.text) - 1] == ',')
        words.text[strlen(words.text) - 1] = '\0';
    return words;
}

static int count_blanks(const Nearest *nearest) {
    int count = 0;
    for (const Run *row = nearest->rows; row < nearest->rows + nearest->row_count; row++)
        for (const Token *cell = row->cells; cell < row->cells + row->count; cell++)
            count +=
                cell->kind == TOKEN_SYMBOL || cell->kind == TOKEN_BLANK || cell->value == BLANK;
    return count;
}

static Message describe_typo(const Nearest *nearest, int row, int index) {
    const Token *cell = &nearest->rows[row].cells[index];
    Message text = cell->length == 1 && cell->end - cell->first > UTF8_MAX
                       ? text_excerpt(cell->text, 1, 1)
                       : token_excerpt(&nearest->cells, cell, cell);
    if (*cell->text == '-' && isdigit((unsigned char)cell->text[1]))
        return message("%s is not a tile", text.text);
    bool has_letters = count_blanks(nearest) > 2 && isalpha((unsigned char)*cell->text);
    return message("\"%s\" %s %d is not a number%s", text.text,
                   nearest->row_count > 1 ? "in row" : "at place",
                   (nearest->row_count > 1 ? row : index) + 1,
                   has_letters ? ": give numbers in place of letters" : "");
}

// The first cell that is no number; or else an odd symbol, if another cell could be the blank.
static Message typo_words(const Nearest *nearest) {
    Message odd_symbol = NO_MESSAGE;
    for (int row = 0; row < nearest->row_count; row++)
        for (int i = 0; i < nearest->rows[row].count; i++) {
            const Token *cell = &nearest->rows[row].cells[i];
            if (cell->kind >= TOKEN_GARBLED)
                return describe_typo(nearest, row, i);
            if (!*odd_symbol.text && cell->kind == TOKEN_SYMBOL &&
                !token_is_among(cell, USUAL_BLANK_SYMBOLS))
                odd_symbol = describe_typo(nearest, row, i);
        }
    return count_blanks(nearest) >= 2 ? odd_symbol : NO_MESSAGE;
}

// "1011" is two tiles that are both missing, with no space between them.
static Message joined_words(const Nearest *nearest, const Tally *tally) {
    for (const Run *row = nearest->rows; row < nearest->rows + nearest->row_count; row++)
        for (const Token *cell = row->cells; cell < row->cells + row->count; cell++)
            for (int cut = max_int(cell->length - 2, 1);
                 cut <= 2 && cut < cell->length && cell->kind == TOKEN_NUMBER &&
                 nearest->count < tally->cells;
                 cut++) {
                int a = (int)strtol(message("%.*s", cut, cell->text).text, NULL, 10);
                int b = (int)strtol(cell->text + cut, NULL, 10);
                bool is_spare =
                    cell->value >= tally->cells || tally->counts[cell->value] > 1 || a == BLANK;
                if (is_spare && a != b && max_int(a, b) < tally->cells && tally->counts[a] == 0 &&
                    (tally->counts[b] == 0 || (a == BLANK && tally->counts[b] == 1)))
                    return message("a space is missing: %s should be %d %d", cell->text, a, b);
            }
    return NO_MESSAGE;
}

// The commonest length of the rows, or the longer of two as common.
static int usual_width(const Nearest *nearest) {
    int width = 0;
    for (int i = 0, most = 0; i < nearest->row_count; i++) {
        int count = 0;
        for (int other = 0; other < nearest->row_count; other++)
            count += nearest->rows[other].count == nearest->rows[i].count;
        if (count > most || (count == most && nearest->rows[i].count > width)) {
            most = count;
            width = nearest->rows[i].count;
        }
    }
    return width;
}

static Size nearest_square(int count) {
    int side = SIDE_MIN;
    while (side < SIDE_MAX && count > side * side + side)
        side++;
    return (Size){side, side};
}

static bool explain_rows(const Nearest *nearest, const Tally *tally, int width,
                         LayoutResult *result) {
    int short_rows = 0;
    int empty_fields = 0;
    for (const Run *row = nearest->rows; row < nearest->rows + nearest->row_count; row++) {
        short_rows += row->count < width;
        for (int i = 1; i < row->count; i++)
            empty_fields += row->cells[i].before & BREAK_COMMA && row->cells[i].delimiters > 1;
    }
    if (empty_fields > 0 && *missing_words(tally).text && tally->counts[BLANK] == 0)
        return fail(&result->error, "%s: only one cell of a board may be empty",
                    missing_words(tally).text);
    for (int row = 0; row < nearest->row_count; row++) {
        int count = nearest->rows[row].count;
        Message why = tally_words(tally);
        if (short_rows == 1 && count == width - 1 && strcmp(why.text, "there is no blank") == 0)
            why = message("mark the blank with 0 or _");
        if (count != width)
            return fail(&result->error, "row %d has %s where the others have %d%s%s", row + 1,
                        text_count((size_t)count, "cell").text, width, *why.text ? ": " : "",
                        why.text);
    }
    return true;
}

// A list with every tile once is whole, but of a number of cells that is no square.
static bool explain_oblong(int count, LayoutResult *result) {
    Message shapes = {""};
    for (int width = SIDE_MAX; width >= SIDE_MIN; width--)
        if (count % width == 0 && size_valid((Size){width, count / width}))
            message_append(&shapes, " or ", size_write((Size){width, count / width}).text);
    Size square = size_square(count + 1);
    Message missing = message("%d is missing for %s", count, size_write(square).text);
    if (!*shapes.text)
        return true;
    result->advice = message(" or --size");
    return fail(&result->error, "%s%s%d numbers could be %s: give rows",
                size_valid(square) ? missing.text : "",
                size_valid(square) ? ", or else these " : "", count, shapes.text);
}

static bool explain_list(const Nearest *nearest, const Tally *tally, Size size, bool is_size_known,
                         LayoutResult *result) {
    Tally own = tally_of(nearest, min_int(nearest->count, CELLS_MAX));
    Message why = tally_words(tally);
    int count = nearest->count;
    if (count == tally->cells)
        return true;
    if (!is_size_known && !own.stray && !*tally_words(&own).text && !explain_oblong(count, result))
        return false;
    if (count == tally->cells - 1 && strcmp(why.text, "there is no blank") == 0)
        return fail(
            &result->error,
            "the blank could be at a wider space, or left off the end: mark it with 0 or _");
    if (is_size_known)
        return fail(&result->error, "a %s board takes %d numbers, not %d%s%s",
                    size_write(size).text, tally->cells, count, *why.text ? ": " : "", why.text);
    bool is_near = count > 2 && abs(count - tally->cells) <= size.width && *why.text;
    if (is_near && count < tally->cells && !tally->stray)
        return fail(&result->error, "%s, for a %s board", why.text, size_write(size).text);
    return fail(&result->error, "%s make%s no board%s%s", text_count((size_t)count, "number").text,
                count == 1 ? "s" : "", is_near ? ": " : "", is_near ? why.text : "");
}

static bool explain_tiles(const Nearest *nearest, const Tally *tally, Size size,
                          LayoutResult *result) {
    Message why = tally_words(tally);
    if (tally->counts[BLANK] == 2 && tally->counts[tally->cells - 1] == 0 &&
        nearest->rows[0].cells->kind == TOKEN_NUMBER && !tally->stray)
        why = message("%s; tiles are counted from 1", why.text);
    if (tally->stray)
        return fail(&result->error, "%s is not a tile of a %s board%s%s",
                    token_excerpt(&nearest->cells, tally->stray, tally->stray).text,
                    size_write(size).text, *why.text ? ", and " : "", why.text);
    return fail(
        &result->error, "%s",
        *why.text
            ? why.text
            : "the numbers round this board, or in a comment, could be more of it: take them out");
}

static bool explain_none(const Tokens *tokens, LayoutResult *result) {
    Message found =
        tokens->count > 0
            ? message(" in \"%s\"",
                      token_excerpt(tokens, tokens->items, &tokens->items[tokens->count - 1]).text)
            : NO_MESSAGE;
    return fail(&result->error,
                "no layout%s: give %s like " LAYOUT_EXAMPLE
                ", or a name: solved, loyd or worksheet",
                found.text, tokens->count > 0 ? "numbers and not letters," : "one");
}

static bool explain_nearest(const Nearest *nearest, Size wanted, LayoutResult *result) {
    bool is_list = nearest->row_count == 1;
    Size size = is_list ? (size_valid(wanted) ? wanted : nearest_square(nearest->count))
                        : (Size){usual_width(nearest), nearest->row_count};
    Message typo = typo_words(nearest);
    if (*typo.text)
        return fail(&result->error, "%s", typo.text);
    if (!size_valid(size))
        return fail(&result->error, "the rows make a %s board, but each side is %d to %d",
                    size_write(size).text, SIDE_MIN, SIDE_MAX);
    Tally tally = tally_of(nearest, size_cells(size));
    Message joined = joined_words(nearest, &tally);
    if (*joined.text)
        return fail(&result->error, "%s", joined.text);
    if (!(is_list ? explain_list(nearest, &tally, size, size_valid(wanted), result)
                  : explain_rows(nearest, &tally, size.width, result)))
        return false;
    if (size_valid(wanted) && !size_equal(wanted, size))
        return fail(&result->error, "the rows make a %s board, not %s", size_write(size).text,
                    size_write(wanted).text);
    return explain_tiles(nearest, &tally, size, result);
}

bool nearest_explain(const Tokens *tokens, Size size, LayoutResult *result) {
    Nearest nearest = nearest_find(tokens);
    if (nearest.count == 0)
        explain_none(tokens, result);
    else
        explain_nearest(&nearest, size, result);
    free(nearest.cells.items);
    return false;
}
