#include "reading.h"

#include "body.h"
#include "cutting.h"
#include "roles.h"
#include "stated_size.h"

#include "fifteen/base/memory.h"

#include <ctype.h>
#include <stdlib.h>

// Weighing passages.

static int weight_of(Rows body) {
    Tally tally = tally_of(body);
    return tally.distinct + min_int(tally.of[BLANK], 1);
}

Reading reading_open(const Text *tidy, Spelling spelling, Request request) {
    spelling.expects_moves = request.kind != TEXT_LAYOUT;
    Reading reading = {
        .request = request, .fields = fields_cut(tidy, spelling), .largest = UNKNOWN};
    roles_assign(reading.fields, spelling);
    reading.passages = passages_cut(reading.fields, request.kind == TEXT_SOLVE);
    reading.bodies = memory_allocate((size_t)reading.passages.count + 1, sizeof(Rows));
    for (int i = 0; i < reading.passages.count; i++) {
        Rows body = body_of(reading.passages.items[i]);
        reading.bodies[i] = body;
        int weight = weight_of(body);
        bool is_first = reading.largest == UNKNOWN && span_numbers(rows_span(body)) > 0;
        if (is_first || weight > reading.weight) {
            reading.largest = i;
            reading.weight = weight;
        }
    }
    return reading;
}

void reading_free(Reading *reading) {
    fields_free(reading->fields);
    passages_free(&reading->passages);
    free(reading->bodies);
    free(reading->boards);
}

static bool leads_to_board(const Field *field) {
    return field->role == ROLE_LINK || field->role == ROLE_GOAL_LABEL ||
           field->role == ROLE_START_LABEL;
}

// Whether a label or a link says that the passage is a start or a goal, and it is more than a
// figure.
static bool is_announced(const Reading *reading, int passage) {
    Span cells = rows_span(reading->passages.items[passage]);
    const Field *before = fields_original(reading->fields, cells.first) - 1;
    const Field *after = fields_original(reading->fields, cells.end - 1) + 1;
    if (!leads_to_board(before) && after->role != ROLE_LINK)
        return false;
    bool is_long_number = cells.first->length >= SIDE_MIN * SIDE_MIN && span_words(cells) == 0;
    return is_long_number || count_tiles(cells, reading->weight) >= 2;
}

static bool has_row_of_tiles(Rows body, int highest) {
    for (int row = 0; row < body.count; row++)
        if (count_tiles(body.items[row], highest) >= SIDE_MIN)
            return true;
    return false;
}

static bool is_meant_as_board(const Reading *reading, int passage) {
    enum { MANY_TILES = 6 };
    Rows body = reading->bodies[passage];
    int weight = weight_of(body);
    bool is_nearly_as_large =
        has_row_of_tiles(body, reading->weight) && 3 * weight >= 2 * reading->weight;
    bool is_large = is_nearly_as_large || weight >= MANY_TILES;
    bool is_caption = span_words(rows_span(body)) > span_numbers(rows_span(body));
    return passage == reading->largest || (is_large && !is_caption) ||
           is_announced(reading, passage);
}

static bool has_board_after(const Reading *reading, int passage) {
    for (int later = passage + 1; later < reading->passages.count; later++)
        if (weight_of(reading->bodies[later]) == weight_of(reading->bodies[passage]))
            return true;
    return false;
}

// After the first board of a solve, only the other of a start and a goal is read. The rest is
// moves.
static bool completes_solve(const Reading *reading, int passage) {
    if (reading->count != 1)
        return false;
    const Field *before =
        fields_original(reading->fields, reading->bodies[passage].items->first) - 1;
    const Field *before_first = fields_original(reading->fields, reading->boards->cells.first) - 1;
    if (before->role == ROLE_LINK && !has_board_after(reading, passage))
        return true;
    return reading->request.is_goal_second || before->role == ROLE_GOAL_LABEL ||
           before_first->role == ROLE_GOAL_LABEL;
}

static bool is_to_be_read(const Reading *reading, int passage) {
    if (!is_meant_as_board(reading, passage))
        return false;
    return reading->request.kind != TEXT_SOLVE || reading->count == 0 ||
           completes_solve(reading, passage);
}

// What comes before a body.

// A list may start with its side, once or twice, as a word of its own.
static int side_prefix_length(Span list) {
    Tally tally = tally_of((Rows){&list, 1});
    int side = list.first->value;
    if (!could_be_tile(list.first) || list.first->is_packed || side < SIDE_MIN)
        return 0;
    int boards = tally_boards(&tally);
    int prefix = span_length(list) - boards * side * side;
    bool is_side_twice = prefix == 2 && list.first[1].value == side;
    return (prefix == 1 || is_side_twice) && tally.of[side] == boards + prefix ? prefix : 0;
}

// The size that the line above a list gives. "3 4" may be either way round, and so is a fault.
static bool take_size_above(Reading *reading, int passage, Size *size) {
    Rows body = reading->bodies[passage];
    if (body.count > 1 || body.items == reading->passages.items[passage].items)
        return true;
    Span above = body.items[-1];
    *size = stated_by_row(above);
    if (span_length(above) != 2 || span_numbers(above) != 2)
        return true;
    Size sides = {above.first[0].value, above.first[1].value};
    if (!size_valid(sides) || sides.width == sides.height)
        return true;
    int spare_cells = size_cells(sides) - span_numbers(body.items[0]);
    reading->fault = (Fault){.kind = FAULT_OBLONG_LIST,
                             .line = above.first->line,
                             .count = size_cells(sides),
                             .size = sides};
    return spare_cells != 0 && spare_cells != 1;
}

// Lines of bare numbers above a board are a count and a size. If the last is not the size, it says
// something that is not understood, such as where the goal has its blank.
static bool has_plain_header(Reading *reading, int passage, Size size) {
    Rows rows = reading->passages.items[passage];
    Span *end = reading->bodies[passage].items;
    Span *first = end;
    while (first > rows.items && span_numbers(first[-1]) == span_length(first[-1]) &&
           first[-1].first->joint == JOINT_LINE)
        first--;
    if (end - first < 2)
        return true;
    int last = end[-1].first->value;
    return last == size.width || last == size.height ||
           fault_quoting(&reading->fault, FAULT_HEADER, (Span){first->first, end[-1].end});
}

// Reading passages.

// In a packed text, a few cells that touch are a missing space, and not a way of writing.
static bool is_partly_packed(Span cells) {
    int packed = 0;
    for (const Field *cell = cells.first; cell < cells.end; cell++)
        if (cell->is_packed && cell->kind == FIELD_NUMBER)
            packed++;
    return packed > 0 && packed <= 2 * (span_numbers(cells) - packed);
}

static void mark_as_board(Reading *reading, Found *found) {
    Rows rows = draft_rows(&found->draft);
    for (const Span *row = rows.items; row < rows.items + rows.count; row++)
        for (const Field *cell = row->first; cell < row->end; cell++)
            fields_original(reading->fields, cell)->role = ROLE_BOARD;
}

static bool read_passage(Reading *reading, int passage, Size stated) {
    Rows body = reading->bodies[passage];
    if (is_partly_packed(rows_span(reading->passages.items[passage]))) {
        reading->weight = 0;
        return fault_quoting(&reading->fault, FAULT_NO_LAYOUT, rows_span(body));
    }
    if (body.count == 1)
        body.items[0].first += side_prefix_length(body.items[0]);
    Size wanted = size_valid(reading->request.size) ? reading->request.size : stated;
    if (size_equal(wanted, ANY_SIZE) && !take_size_above(reading, passage, &wanted))
        return false;
    if (size_equal(wanted, ANY_SIZE) && reading->count > 0)
        wanted = reading->boards[0].board.size;
    Arrangement arrangement = arrangement_of(body);
    int boards =
        reading->request.kind == TEXT_SOLVE && arrangement.boards > 2 ? 1 : arrangement.boards;
    for (int board = 0; board < boards; board++) {
        Found found;
        if (!draft_read(arrangement_draft(&arrangement, board), wanted, &found, &reading->fault))
            return false;
        found.body = body;
        found.is_side_by_side = arrangement.order == ARRANGED_SIDE_BY_SIDE;
        mark_as_board(reading, &found);
        APPEND(reading->boards, reading->count, reading->capacity, found);
    }
    return has_plain_header(reading, passage, reading->boards[reading->count - 1].board.size);
}

// Rows show their own shape, so a size beside them may be either way round.
static bool agrees(Size stated, const Found *found) {
    Size size = found->board.size;
    if (!found->is_list && size_equal(stated, (Size){size.height, size.width}))
        return true;
    return (stated.width == 0 || stated.width == size.width) &&
           (stated.height == 0 || stated.height == size.height);
}

static bool has_right_size(Reading *reading, const Found *found, Size wanted, Size stated) {
    Size first = reading->boards[0].board.size;
    Fault fault = {.line = found->cells.first->line, .size = found->board.size};
    if (size_valid(wanted) && !size_equal(wanted, fault.size)) {
        fault.kind = FAULT_UNWANTED_SIZE;
        fault.wanted = wanted;
    } else if (!size_equal(first, fault.size)) {
        fault.kind = FAULT_UNEQUAL_SIZES;
        fault.wanted = first;
    } else if (!agrees(stated, found)) {
        fault.kind = FAULT_STATED_SIZE;
        fault.wanted = stated;
    } else {
        return true;
    }
    reading->fault = fault;
    return false;
}

static bool fail_for_no_layout(Reading *reading) {
    reading->fault = (Fault){.kind = FAULT_NO_LAYOUT};
    if (span_length(reading->fields) > 0)
        reading->fault.text = span_excerpt(reading->fields);
    for (const Field *field = reading->fields.first; field < reading->fields.end; field++)
        reading->fault.has_letters |=
            field->role != ROLE_COMMENT && isalpha((unsigned char)*field->text);
    return false;
}

bool reading_find_boards(Reading *reading) {
    if (reading->largest == UNKNOWN)
        return fail_for_no_layout(reading);
    Size stated = stated_size(reading->fields);
    for (int passage = 0; passage < reading->passages.count; passage++)
        if (is_to_be_read(reading, passage) && !read_passage(reading, passage, stated)) {
            reading->failed = rows_span(reading->passages.items[passage]);
            return false;
        }
    return true;
}

bool reading_check_sizes(Reading *reading) {
    Size stated = stated_size(reading->fields);
    for (int i = 0; i < reading->count; i++)
        if (!has_right_size(reading, &reading->boards[i], reading->request.size, stated))
            return false;
    return true;
}
