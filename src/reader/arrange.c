#include "arrange.h"

Rows draft_rows(Draft *draft) {
    return (Rows){draft->rows, min_int(draft->height, SIDE_MAX)};
}

static void add_row(Draft *draft, Span row) {
    if (draft->height < SIDE_MAX)
        draft->rows[draft->height] = row;
    draft->height++;
}

static Span equal_part(Span cells, int part, int parts) {
    ptrdiff_t length = span_length(cells) / parts;
    return (Span){cells.first + part * length, cells.first + (part + 1) * length};
}

// Boards side by side.

// Takes the cells of the next line, however many rows they are in.
static Span take_line(Rows body, int *row) {
    Span line = body.items[*row];
    while (*row < body.count && body.items[*row].first->line == line.first->line) {
        line.end = body.items[*row].end;
        *row += 1;
    }
    return line;
}

static Span longest_line(Rows body) {
    Span longest = body.items[0];
    for (int row = 0; row < body.count;) {
        Span line = take_line(body, &row);
        if (span_length(line) > span_length(longest))
            longest = line;
    }
    return longest;
}

// The first cell of the line that is past the gap before this cell of the longest line.
static Field *first_past(Span line, Span longest, const Field *cell) {
    if (cell == longest.first)
        return line.first;
    if (cell == longest.end)
        return line.end;
    int middle = (field_end_column(cell - 1) + cell->column) / 2;
    while (line.first < line.end && field_end_column(line.first) <= middle)
        line.first++;
    return line.first;
}

// A line that lacks a cell is divided where the longest line has its gaps.
static Draft side_by_side_draft(Rows body, int board, int boards) {
    Span longest = longest_line(body);
    Span above = equal_part(longest, board, boards);
    Draft draft = {0};
    for (int row = 0; row < body.count;) {
        Span line = take_line(body, &row);
        if (span_length(line) == span_length(longest))
            add_row(&draft, equal_part(line, board, boards));
        else
            add_row(&draft, (Span){first_past(line, longest, above.first),
                                   first_past(line, longest, above.end)});
    }
    return draft;
}

static bool has_gutter(Rows body, int boards) {
    Span longest = longest_line(body);
    const Field *second_board = equal_part(longest, 1, boards).first;
    ptrdiff_t gutter = second_board->text - field_end(second_board - 1);
    ptrdiff_t gap = longest.first[1].text - field_end(longest.first);
    return gutter > gap + 1;
}

// Choosing.

Draft arrangement_draft(const Arrangement *arrangement, int board) {
    Rows body = arrangement->body;
    Draft draft = {0};
    int height = body.count / arrangement->boards;
    switch (arrangement->order) {
    case ARRANGED_IN_TURN:
        for (int row = 0; row < height; row++)
            add_row(&draft, body.items[board * height + row]);
        break;
    case ARRANGED_IN_ONE_LIST:
        add_row(&draft, equal_part(body.items[0], board, arrangement->boards));
        break;
    case ARRANGED_SIDE_BY_SIDE:
        return side_by_side_draft(body, board, arrangement->boards);
    }
    return draft;
}

static bool can_be_arranged(const Arrangement *arrangement) {
    Rows body = arrangement->body;
    int boards = arrangement->boards;
    int lines = 0;
    for (int row = 0; row < body.count; lines++)
        take_line(body, &row);
    int longest = span_length(longest_line(body));
    switch (arrangement->order) {
    case ARRANGED_IN_TURN:
        return body.count % boards == 0;
    case ARRANGED_IN_ONE_LIST:
        return body.count == 1 && longest % boards == 0;
    case ARRANGED_SIDE_BY_SIDE:
        return lines >= SIDE_MIN && lines <= SIDE_MAX && longest % boards == 0 &&
               longest >= SIDE_MIN * boards;
    }
    return false;
}

// How many different tiles the first board gets, or 0 if the rows cannot be arranged so.
static int tiles_of_first(const Arrangement *arrangement) {
    if (!can_be_arranged(arrangement))
        return 0;
    Draft draft = arrangement_draft(arrangement, 0);
    Rows rows = draft_rows(&draft);
    return tally_of(rows).distinct;
}

Arrangement arrangement_of(Rows body) {
    Tally tally = tally_of(body);
    int boards = tally_boards(&tally);
    Arrangement one = {body, 1, ARRANGED_IN_TURN};
    if (boards == 1)
        return one;
    Arrangement in_turn = {body, boards, body.count == 1 ? ARRANGED_IN_ONE_LIST : ARRANGED_IN_TURN};
    Arrangement side_by_side = {body, boards, ARRANGED_SIDE_BY_SIDE};
    int tiles_in_turn = tiles_of_first(&in_turn);
    int tiles_side_by_side = tiles_of_first(&side_by_side);
    if (tiles_in_turn == 0 && tiles_side_by_side == 0)
        return one;
    // A typo can cost a board one tile, so only a larger lead decides.
    if (tiles_in_turn > tiles_side_by_side + 1 || tiles_side_by_side == 0)
        return in_turn;
    if (tiles_side_by_side > tiles_in_turn + 1 || tiles_in_turn == 0)
        return side_by_side;
    return has_gutter(body, boards) ? side_by_side : in_turn;
}
