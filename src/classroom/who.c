// A pupil answers each board of one page once. So the columns that say who are those that sort the
// rows into the fewest groups with the fewest clashes. A name does that, and a score does not.
#include "who.h"

#include "cell_text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Table *table;
    const Paper *paper;
    const Columns *columns;
} Sorter;

static uint64_t key_with(uint64_t key, int number) {
    return hash_bytes(key, &number, sizeof number);
}

// Adds one to the count of a key, and returns what the count was.
static int count_in(HashMap *counts, uint64_t key) {
    int64_t count = hash_map_get(counts, key);
    hash_map_put(counts, key, count + 1);
    return (int)count;
}

// 0 if the row has no number of a board.
static int board_in(const Sorter *sorter, int row) {
    int number = cell_number(table_cell(sorter->table, row, sorter->columns->board_column));
    return number >= 1 && number <= sorter->paper->count ? number : 0;
}

// Letter case does not tell two pupils apart.
static uint64_t hash_of_words(const char *cell, size_t length) {
    Message words = text_lowered(cell, length);
    return hash_bytes(0, words.text, strlen(words.text));
}

// The keys that also tell apart the cells of this column. An empty cell means the one above it.
static uint64_t *keys_with_column(const Sorter *sorter, const uint64_t *keys, int column) {
    uint64_t *finer = memory_allocate((size_t)sorter->table->count, sizeof *finer);
    uint64_t above = 0;
    for (int row = sorter->columns->first_row; row < sorter->table->count; row++) {
        const char *cell = table_cell(sorter->table, row, column);
        cell += strspn(cell, " ");
        size_t length = strlen(cell);
        while (length > 0 && cell[length - 1] == ' ')
            length--;
        if (length > 0)
            above = hash_of_words(cell, length);
        finer[row] = hash_bytes(keys[row], &above, sizeof above);
    }
    return finer;
}

typedef struct {
    int groups;
    int clashes; // These rows are for a place that their group has answered already.
} Sorting;

static Sorting sorting_of(const Sorter *sorter, const uint64_t *keys) {
    HashMap groups = {0};
    HashMap places = {0};
    Sorting sorting = {0};
    for (int row = sorter->columns->first_row; row < sorter->table->count; row++) {
        int board = board_in(sorter, row);
        if (count_in(&groups, keys[row]) == 0)
            sorting.groups++;
        if (board > 0 &&
            count_in(&places, key_with(keys[row], paper_place_of(sorter->paper, board))) > 0)
            sorting.clashes++;
    }
    hash_map_free(&groups);
    hash_map_free(&places);
    return sorting;
}

static bool could_say_who(const Sorter *sorter, int column) {
    const Columns *columns = sorter->columns;
    const char *first = table_cell(sorter->table, columns->first_row, column);
    bool is_other = columns->holds_answers[column] || column == columns->board_column;
    return !is_other && !cell_is_empty(first) && !cell_is_time(first);
}

static bool has_words(const char *cell) {
    return cell[strspn(cell, "0123456789.,/%- ")] != '\0';
}

// Whether the column has words that differ from pupil to pupil, as a first name does.
static bool is_like_name(const Sorter *sorter, int column, int pupils) {
    const char *first = table_cell(sorter->table, sorter->columns->first_row, column);
    if (!has_words(first))
        return false;
    uint64_t *none = memory_allocate((size_t)sorter->table->count, sizeof *none);
    uint64_t *keys = keys_with_column(sorter, none, column);
    int values = sorting_of(sorter, keys).groups;
    free(none);
    free(keys);
    return 2 * values >= pupils;
}

// What is gained by telling rows apart by one more column. Words that part only a few groups are
// likely to be the names of pupils who happen to have answered different boards.
static int gain_from(const Sorter *sorter, const uint64_t *keys, Sorting before, int column) {
    uint64_t *finer = keys_with_column(sorter, keys, column);
    Sorting after = sorting_of(sorter, finer);
    free(finer);
    int new_groups = after.groups - before.groups;
    int gain = before.clashes - after.clashes - new_groups;
    bool parts_few = new_groups > 0 && 4 * new_groups <= before.groups;
    return gain <= 0 && parts_few && is_like_name(sorter, column, before.groups) ? 1 : gain;
}

// UNKNOWN if no column gains anything.
static int best_column(const Sorter *sorter, const uint64_t *keys) {
    enum { TRIED_MAX = 20 };
    Sorting before = sorting_of(sorter, keys);
    int best = UNKNOWN;
    int most = 0;
    int tried = 0;
    for (int column = 0; column < sorter->columns->width && tried < TRIED_MAX; column++) {
        if (!could_say_who(sorter, column))
            continue;
        tried++;
        int gain = gain_from(sorter, keys, before, column);
        if (gain > most) {
            best = column;
            most = gain;
        }
    }
    return best;
}

// Where the rows show nothing, the first column of words says who, or else the first that has
// numbers too long for scores. UNKNOWN if there is neither.
static int likeliest_column(const Sorter *sorter) {
    enum { ID_DIGITS_MIN = 3 };
    int ids = UNKNOWN;
    for (int column = 0; column < sorter->columns->width; column++) {
        const char *first = table_cell(sorter->table, sorter->columns->first_row, column);
        if (!could_say_who(sorter, column))
            continue;
        if (has_words(first))
            return column;
        if (ids == UNKNOWN && strspn(first, "0123456789") >= ID_DIGITS_MIN)
            ids = column;
    }
    return ids;
}

// Rows with the same name are two pupils if each of two pages has at least two of those rows.
static void part_by_pages(const Sorter *sorter, uint64_t *keys) {
    HashMap rows_on_page = {0};
    HashMap first_page = {0};
    for (int pass = 0; pass < 2; pass++)
        for (int row = sorter->columns->first_row; row < sorter->table->count; row++) {
            int board = board_in(sorter, row);
            int page = board > 0 ? paper_page_of(sorter->paper, board) : 0;
            uint64_t key = key_with(keys[row], page);
            if (pass == 0) {
                bool is_second_row = page > 0 && count_in(&rows_on_page, key) == 1;
                if (is_second_row && hash_map_get(&first_page, keys[row]) == 0)
                    hash_map_put(&first_page, keys[row], page);
            } else if (hash_map_get(&rows_on_page, key) > 1 &&
                       hash_map_get(&first_page, keys[row]) != page) {
                keys[row] = key;
            }
        }
    hash_map_free(&rows_on_page);
    hash_map_free(&first_page);
}

// Two names are two pupils, even where they have answered different boards and no cell shows it.
static bool is_headed_as_name(const Sorter *sorter, int column) {
    const char *heading = columns_heading(sorter->columns, sorter->table, column);
    return could_say_who(sorter, column) &&
           cell_has_only(heading, NAME_WORDS " " PUPIL_WORDS " first last full family given");
}

static void take_column(const Sorter *sorter, uint64_t **keys, int column) {
    uint64_t *finer = keys_with_column(sorter, *keys, column);
    free(*keys);
    *keys = finer;
}

uint64_t *who_keys(const Table *table, const Paper *paper, const Columns *columns) {
    enum { WHO_COLUMNS_MAX = 4 };
    Sorter sorter = {table, paper, columns};
    uint64_t *keys = memory_allocate((size_t)table->count, sizeof *keys);
    bool has_names = false;
    for (int column = 0; column < columns->width; column++)
        if (is_headed_as_name(&sorter, column)) {
            take_column(&sorter, &keys, column);
            has_names = true;
        }
    for (int taken = 0; taken < WHO_COLUMNS_MAX; taken++) {
        int column = best_column(&sorter, keys);
        if (column == UNKNOWN && taken == 0 && !has_names)
            column = likeliest_column(&sorter);
        if (column == UNKNOWN)
            break;
        take_column(&sorter, &keys, column);
    }
    if (columns->page_column != UNKNOWN)
        take_column(&sorter, &keys, columns->page_column);
    else
        part_by_pages(&sorter, keys);
    return keys;
}
