// A board has each tile once and one blank, which very few runs of numbers have by chance. So the
// finder needs no knowledge of formats. It tries each view of the tokens with each kind of break as
// the end of a row, and keeps the largest arrangement that passes that check. In "[1 2; 3 0]" it
// finds a list of four, and then two rows that end at the semicolon; rows win over a list.
#include "find.h"

#include "holes.h"

#include <ctype.h>
#include <stdlib.h>

// Of two boards with as many cells, the later kind wins.
enum { LIST, BESIDE_ANOTHER, ROWS, KINDS };

// Rows or a list, as they might make a board.
typedef struct {
    Size size;
    Run rows[SIDE_MAX];
    int row_count;
    int short_row;                  // that lacks the blank, or UNKNOWN
    const Token *numbers[SIDE_MAX]; // in front of each row, or of a list; else NULL
    bool is_beside;                 // its rows are the starts of longer ones
} Trial;

typedef struct {
    const Tokens *tokens;
    Wanted wanted;
    Tokens cells;
    unsigned view;
    unsigned breaks;
    Found best;
    int rank; // of the best, by the cells that are written and then by its kind; or 0
    int sources[CELLS_MAX + SIDE_MAX];
    int source_count;
} Finder;

// Packed cells all touch, but for one hole, or none of them do. So "07 8" is not three cells.
static bool is_evenly_packed(const Trial *trial) {
    int counts[2] = {0, 0};
    for (int row = 0; row < trial->row_count; row++)
        for (int i = 1; i < trial->rows[row].count; i++)
            counts[trial->rows[row].cells[i].before != 0] += row == trial->short_row ? 1 : 2;
    return counts[0] == 0 || counts[1] <= 1;
}

// The l of "l3" is part of a mistyped tile, and no bullet. A full stop may end a row.
static bool splits_token(const Trial *trial, const Token *blank) {
    for (const Run *row = trial->rows; row < trial->rows + trial->row_count; row++)
        if ((row->lead && row->lead != blank && row->lead->source == row->cells->source) ||
            (row->trail && row->trail != blank && *row->trail->text != '.' &&
             row->trail->source == row->trail[-1].source))
            return true;
    return false;
}

// In "1 2 3/4 5 6/07 8" the blank has run into the 7, and was not left out.
static bool has_stray_zero(const Token *const cells[], int count) {
    int counts[2] = {0, 0};
    for (int i = 0; i < count; i++)
        if (cells[i] && cells[i]->value > 0 && cells[i]->value < 10)
            counts[cells[i]->text[0] == '0']++;
    return counts[0] > 0 && counts[1] > 0;
}

// The number after the last tile, as 16 on 4x4, is the blank only where nothing else could be.
static bool could_hide_blank(const Trial *trial) {
    for (const Run *row = trial->rows; row < trial->rows + trial->row_count; row++)
        for (int i = 1; i < row->count; i++)
            if (row->cells[i].delimiters > 1 && !(row->cells[i].before & BREAK_BAR))
                return true;
    return trial->row_count == 1 && (trial->rows[0].lead || trial->rows[0].trail);
}

// The permutation check. A NULL cell is a hole.
static bool fill_board(const Token *const cells[], Board *board) {
    int count = size_cells(board->size);
    bool is_taken[CELLS_MAX] = {false};
    for (int i = 0; i < count; i++) {
        bool is_blank = !cells[i] || cells[i]->kind == TOKEN_BLANK ||
                        cells[i]->kind == TOKEN_SYMBOL || cells[i]->value == count;
        int tile = is_blank ? BLANK : cells[i]->value;
        if (tile < 0 || tile >= count || is_taken[tile])
            return false;
        is_taken[tile] = true;
        board->tiles[i] = (uint8_t)tile;
        board->blank = tile == BLANK ? i : board->blank;
    }
    return true;
}

static Message blank_note(const Finder *finder, const Token *blank, Hole hole, const Board *board) {
    Size size = board->size;
    if (blank && (blank->kind == TOKEN_BLANK || blank->value == BLANK ||
                  token_is_among(blank, USUAL_BLANK_SYMBOLS)))
        return NO_MESSAGE;
    if (blank)
        return message(
            blank->kind == TOKEN_NUMBER ? "%s is read as the blank" : "\"%s\" is read as the blank",
            finder->view & VIEW_PACKED ? text_excerpt(blank->text, 1, 1).text
                                       : token_excerpt(finder->tokens, blank, blank).text);
    if (hole.is_left_out)
        return message("the blank was left out, so it is last");
    return hole.is_empty_field
               ? NO_MESSAGE
               : message("the empty place in row %d, column %d is read as the blank",
                         board->blank / size.width + 1, board->blank % size.width + 1);
}

// A view with # as a cell is for a board whose blank is a #, and not for one in a comment.
static bool suits_view(const Finder *finder, const Trial *trial, const Token *blank) {
    const Tokens *tokens = finder->tokens;
    if (finder->view & VIEW_HASH) {
        const Token *next =
            blank && blank->source + 1 < tokens->count ? &tokens->items[blank->source + 1] : NULL;
        bool is_in_last_row = blank && blank->line == trial->rows[trial->row_count - 1].cells->line;
        if (!blank || *blank->text != '#' ||
            (is_in_last_row && next && next->line == blank->line &&
             isalpha((unsigned char)*next->text) && next->spaces > 0))
            return false;
    }
    // Letters above a whole board head its columns, and are not the tiles 10 and up.
    if (finder->rank > 0 && !finder->best.is_packed && trial->row_count > 1 &&
        isalpha((unsigned char)*trial->rows[0].cells->text) &&
        trial->rows[1].cells->source == finder->best.first)
        return false;
    bool is_slight = size_cells(trial->size) == 4 && (!blank || trial->rows[0].cells->is_in_prose);
    return !(finder->view & VIEW_PACKED) ||
           (is_evenly_packed(trial) && !splits_token(trial, blank) &&
            !(is_slight && (trial->row_count == 1 || finder->breaks == BREAK_SPACE)));
}

static void keep(Finder *finder, const Trial *trial, const Token *const cells[], Found found) {
    finder->source_count = 0;
    for (int i = 0; i < size_cells(trial->size); i++)
        if (cells[i])
            finder->sources[finder->source_count++] = cells[i]->source;
    found.first = finder->sources[0];
    found.last = finder->sources[finder->source_count - 1];
    for (int row = 0; row < SIDE_MAX && trial->numbers[row]; row++)
        finder->sources[finder->source_count++] = trial->numbers[row]->source;
    finder->best = found;
}

// Lists the cells in order, with the hole of a short row among them. Returns how many there are,
// which is 0 if the hole's place is not known.
static int gather_cells(const Finder *finder, const Trial *trial, const Token *cells[],
                        Hole *hole) {
    int count = 0;
    *hole = (Hole){0};
    if (trial->short_row != UNKNOWN)
        *hole = trial->row_count == 1 ? hole_in_list(trial->rows, trial->size.width)
                                      : hole_in_rows(finder->tokens, trial->rows, trial->row_count,
                                                     trial->short_row, finder->breaks);
    for (int row = 0; row < trial->row_count && hole->index != UNKNOWN; row++)
        for (int i = 0; i <= trial->rows[row].count; i++) {
            if (row == trial->short_row && i == hole->index)
                cells[count++] = hole->mark;
            if (i < trial->rows[row].count)
                cells[count++] = &trial->rows[row].cells[i];
        }
    return count;
}

static void try_trial(Finder *finder, const Trial *trial) {
    const Token *cells[CELLS_MAX];
    bool is_list = trial->row_count == 1;
    int rank = KINDS * size_cells(trial->size) + (is_list            ? LIST
                                                  : trial->is_beside ? BESIDE_ANOTHER
                                                                     : ROWS);
    if (rank <= finder->rank ||
        (size_valid(finder->wanted.size) && !size_equal(finder->wanted.size, trial->size)))
        return;
    Hole hole;
    int count = gather_cells(finder, trial, cells, &hole);
    Board board = {.size = trial->size};
    if (count != size_cells(trial->size) || !fill_board(cells, &board))
        return;
    const Token *blank = cells[board.blank];
    bool is_highest = blank && blank->value == count;
    rank -= trial->short_row != UNKNOWN && (!blank || finder->view & VIEW_PACKED) ? KINDS : 0;
    if (rank <= finder->rank || !suits_view(finder, trial, blank) ||
        (is_highest && could_hide_blank(trial)) || (!blank && has_stray_zero(cells, count)))
        return;
    finder->rank = rank;
    keep(finder, trial, cells,
         (Found){.board = board,
                 .is_list = is_list,
                 .is_packed = finder->view & VIEW_PACKED,
                 .has_axes = !is_list && trial->numbers[0],
                 .has_own_blank = blank && !is_highest,
                 .number = is_list && trial->numbers[0] ? trial->numbers[0]->value : UNKNOWN,
                 .note = blank_note(finder, blank, hole, &board)});
}

// Lists.

static Size size_of_list(const Finder *finder, int count) {
    if (size_valid(finder->wanted.size) || size_cells(finder->wanted.stated) == count)
        return size_valid(finder->wanted.size) ? finder->wanted.size : finder->wanted.stated;
    return size_square(count);
}

// Rows of unequal lengths are a mistake and not a list, unless a line is too long to be a row.
static bool is_one_list(const Run *run) {
    int rows = 1;
    int longest = 1;
    for (int i = 1, length = 1; i < run->count; i++) {
        bool starts_row = run->cells[i].before & (BREAK_LINE | BREAK_GROUP);
        rows += starts_row;
        length = starts_row ? 1 : length + 1;
        longest = max_int(longest, length);
    }
    return rows == 1 || longest == 1 || longest > SIDE_MAX;
}

static void try_list(Finder *finder, Run list, const Token *first_number,
                     const Token *second_number) {
    for (int holes = 0; holes <= !first_number && list.count >= 3 && is_one_list(&list); holes++) {
        Trial trial = {size_of_list(finder, list.count + holes),
                       {list},
                       1,
                       holes ? 0 : UNKNOWN,
                       {first_number, second_number},
                       false};
        if (size_valid(trial.size) && size_cells(trial.size) == list.count + holes)
            try_trial(finder, &trial);
    }
}

// Part of a run. It keeps the symbol at an end only if it reaches that end.
static Run part_of(Run run, int first, int count) {
    return (Run){run.cells + first, count, first == 0 ? run.lead : NULL,
                 first + count == run.count ? run.trail : NULL, run.follows_words && first == 0};
}

// A list may have its side in front, once or twice, or its line's number. Two may share a line.
static void try_lists(Finder *finder, Run run) {
    const Token *first = run.cells;
    try_list(finder, run, NULL, NULL);
    for (int skipped = 1; skipped <= 2 && !(finder->view & VIEW_PACKED); skipped++) {
        Run rest = part_of(run, skipped, run.count - skipped);
        bool is_side = rest.count > 0 && first->value == size_square(rest.count).width &&
                       first[skipped - 1].value == first->value;
        if (is_side ||
            (skipped == 1 && finder->wanted.may_be_numbered && first->kind == TOKEN_NUMBER))
            try_list(finder, rest, first, skipped == 2 ? first + 1 : NULL);
    }
    if (run.count % 2 == 0 && run.count >= 8)
        try_list(finder, part_of(run, 0, run.count / 2), NULL, NULL);
}

// Rows.

// Where a delimiter or a space ends rows, so does a line end or a bracket.
static bool next_run(const Finder *finder, int *at, Run *run) {
    enum { STRONG = BREAK_LINE | BREAK_GROUP };
    bool is_weak = finder->breaks && !(finder->breaks & STRONG);
    return run_next(&finder->cells, finder->breaks | (is_weak ? STRONG : 0U), at, run);
}

// How the runs on successive lines are cut into rows.
typedef struct {
    int length; // of a full run
    int first;  // 1 if each starts with its row's number
    int width;  // less than the rest of the run, if boards stand side by side
} Cut;

// Adds a run as the next row, if it has the length and brings no number for the second time.
static bool add_row(Trial *trial, Run run, Cut cut, bool is_taken[CELLS_MAX + 1]) {
    bool is_short = run.count == cut.length - 1 && cut.first + cut.width == cut.length &&
                    trial->short_row == UNKNOWN;
    int expected = trial->row_count > 0 && cut.first ? trial->numbers[0]->value + trial->row_count
                                                     : run.cells->value == 1;
    if (cut.width < cut.length - cut.first && run.count < cut.length)
        run = run_widened(run);
    if ((run.count != cut.length && !is_short) || (cut.first && run.cells->value != expected))
        return false;
    Run row = part_of(run, cut.first, cut.width - is_short);
    if (trial->row_count > 0 && row.count > 1 && trial->rows->count > 1 &&
        (row.cells[1].before ^ trial->rows->cells[1].before) & BREAK_HYPHEN)
        return false; // hyphens part the cells of all the rows or of none
    for (int i = 0; i < row.count; i++) {
        int value = row.cells[i].value;
        if (value > CELLS_MAX || row.cells[i].kind == TOKEN_GARBLED ||
            (value >= 0 && is_taken[value]))
            return false;
    }
    for (int i = 0; i < row.count; i++)
        is_taken[max_int(row.cells[i].value, BLANK)] = true;
    trial->numbers[trial->row_count] = cut.first ? run.cells : NULL;
    trial->short_row = is_short ? trial->row_count : trial->short_row;
    trial->rows[trial->row_count++] = row;
    return true;
}

// In "1 2 3 4 ten 5 7 6 0" the word is a mistyped cell, and not the end of a row.
static bool is_list_with_typo(const Trial *trial) {
    const Token *end = &trial->rows[0].cells[trial->rows[0].count - 1];
    const Token *start = trial->rows[1].cells;
    return trial->row_count == 2 && !(start->before & (BREAK_LINE | BREAK_GROUP)) &&
           start->before & BREAK_WORDS && start->source - end->source == 2;
}

// Numbers in prose, such as a score beside the board, may lie between its rows.
static void try_rows(Finder *finder, Run run, int at, Cut cut) {
    enum { SKIPPED_MAX = 3 * SIDE_MAX };
    Trial trial = {.short_row = UNKNOWN, .is_beside = cut.first + cut.width < cut.length};
    bool is_taken[CELLS_MAX + 1] = {false};
    if (cut.width < SIDE_MIN || cut.width > SIDE_MAX || !add_row(&trial, run, cut, is_taken))
        return;
    for (int skipped = 0;
         trial.row_count < SIDE_MAX && skipped < SKIPPED_MAX && next_run(finder, &at, &run);) {
        bool is_caption = run.follows_words && run.count == 1 && !run.lead && !run.trail &&
                          !trial.rows[trial.row_count - 1].follows_words;
        if (!is_caption && add_row(&trial, run, cut, is_taken)) {
            trial.size = (Size){cut.width, trial.row_count};
            if (!is_list_with_typo(&trial))
                try_trial(finder, &trial);
        } else if (run.cells->is_in_prose && run.count < max_int(cut.length - 1, 2)) {
            skipped++;
        } else {
            return;
        }
    }
}

static void try_runs(Finder *finder) {
    Run run;
    for (int at = 0; next_run(finder, &at, &run);) {
        if (finder->breaks & BREAK_LINE || finder->breaks == BREAK_GROUP || finder->breaks == 0 ||
            finder->view & VIEW_PACKED)
            try_lists(finder, run);
        for (int length = run.count; length <= run.count + 1 && finder->breaks; length++) {
            try_rows(finder, run, at, (Cut){length, 0, length});
            try_rows(finder, run, at, (Cut){length, 1, length - 1});
            for (int boards = 2; boards * SIDE_MIN <= length && boards <= SIDE_MAX; boards++)
                if (length % boards == 0)
                    try_rows(finder, run, at, (Cut){length, 0, length / boards});
        }
    }
}

// A delimiter may end rows too, as in "1,2|3,0".
static void try_breaks(Finder *finder) {
    static const unsigned ROW_ENDS[] = {BREAK_LINE | BREAK_GROUP,
                                        BREAK_LINE | BREAK_GROUP | BREAK_ARROW,
                                        BREAK_LINE,
                                        BREAK_GROUP,
                                        BREAK_SEMICOLON,
                                        BREAK_BAR,
                                        BREAK_COMMA,
                                        BREAK_TAB,
                                        BREAK_SPACE,
                                        0};
    unsigned present = 0;
    for (int i = 1; i < finder->cells.count; i++)
        present |= finder->cells.items[i].before;
    for (int i = 0; i < COUNT_OF(ROW_ENDS); i++) {
        finder->breaks = ROW_ENDS[i];
        if (i == 0 || ROW_ENDS[i] == 0 ||
            present & (ROW_ENDS[i] & BREAK_ARROW ? BREAK_ARROW : ROW_ENDS[i]))
            try_runs(finder);
    }
}

bool find_board(Tokens *tokens, Wanted wanted, Found *found) {
    Finder finder = {.tokens = tokens, .wanted = wanted};
    bool has_hash = false;
    for (int i = 0; i < tokens->count; i++)
        has_hash |= tokens->items[i].depth == DEPTH_OF_HASH;
    for (finder.view = VIEW_USUAL;
         finder.view <= (has_hash ? VIEW_HASH | VIEW_PACKED : VIEW_PACKED); finder.view++) {
        if (finder.view & VIEW_PACKED && finder.rank >= KINDS * 16) // no packed board is larger
            continue;
        finder.cells = cells_of(tokens, finder.view);
        try_breaks(&finder);
        free(finder.cells.items);
    }
    for (int i = 0; i < finder.source_count; i++)
        tokens->items[finder.sources[i]].is_used = true;
    *found = finder.best;
    return finder.rank > 0;
}
