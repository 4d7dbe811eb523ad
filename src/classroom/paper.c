#include "fifteen/classroom/paper.h"

#include "fifteen/classroom/worksheet.h"
#include "fifteen/reader/grids.h"
#include "fifteen/reader/move_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static uint64_t hash_of(const Board *board) {
    return hash_bytes((uint64_t)board->size.width, board->tiles, (size_t)size_cells(board->size));
}

// Reading.

typedef struct {
    Paper *paper;
    LayoutOptions options;
    const char *goal;
    long last_number; // This is the number that a sheet gives its last board, or 0.
    Message error;    // This is the first one.
} PaperReader;

static void note_error(PaperReader *reader, uint64_t line, const char *cause) {
    if (!*reader->error.text)
        reader->error = message("line %" PRIu64 ": %s", line, cause);
}

static void add_board(void *context, const Grid *grid) {
    PaperReader *reader = context;
    Paper *paper = reader->paper;
    LayoutResult layout;
    if (!layout_read(text_string(&grid->text), grid->text.length, reader->options, &layout)) {
        note_error(reader, grid_line_of(grid, &layout), layout.error.text);
        return;
    }
    LayoutResult goal = {.board = layout.goal};
    if (reader->goal && !layout_read_goal(reader->goal, layout.board.size, &goal)) {
        note_error(reader, grid->first_row_line, message("--goal: %s", goal.error.text).text);
        return;
    }
    APPEND(paper->boards, paper->count, paper->capacity,
           (SetBoard){.board = layout.board, .goal = goal.board});
    hash_map_put(&paper->numbers, hash_of(&layout.board), paper->count);
}

// Each page of a sheet has a line for the pupil's name, and says whose moves the letters are.
static void read_wording(PaperReader *reader, const char *line, uint64_t number) {
    Paper *paper = reader->paper;
    const char *name = strstr(line, WORKSHEET_NAME);
    if (name && name > line && name[-1] != '>')
        name = NULL;
    const char *page = name ? strstr(name, "Page ") : NULL;
    if (name)
        paper->pages++;
    if (page && strtol(page + strlen("Page "), NULL, 10) != paper->pages)
        note_error(reader, number,
                   message("page %d should come here: give the whole sheet", paper->pages).text);
    for (const char *board = strstr(line, "Board "); board && paper->pages > 0;
         board = strstr(board + 1, "Board "))
        reader->last_number = strtol(board + strlen("Board "), NULL, 10);
    for (Notation notation = 0; notation < NOTATIONS; notation++) {
        if (!strstr(line, WORKSHEET_MOVERS[notation]))
            continue;
        if (paper->states_notation && paper->notation != notation)
            note_error(reader, number, "the pages do not agree on whose moves the letters are");
        paper->notation = notation;
        paper->states_notation = true;
    }
}

static void read_lines(PaperReader *reader, const char *text) {
    GridSplitter *splitter = grids_start(reader->options.size, add_board, reader);
    Text line = {0};
    for (uint64_t number = 1; *text; number++) {
        const char *start = text;
        line.length = 0;
        text_add_bytes(&line, start, text_take_line(&text));
        read_wording(reader, text_string(&line), number);
        if (!reader->options.is_goal_second)
            grids_feed(splitter, text_string(&line), line.length);
        else if (!layout_is_empty_or_comment(text_string(&line), line.length))
            add_board(reader, &(Grid){line, number, number});
    }
    grids_finish(splitter);
    text_free(&line);
}

bool paper_read(const char *text, LayoutOptions options, const char *goal, Paper *paper,
                Message *error) {
    *paper = (Paper){0};
    PaperReader reader = {.paper = paper, .options = options, .goal = goal};
    read_lines(&reader, text);
    paper->pages = max_int(paper->pages, 1);
    paper->per_page = paper->count / paper->pages;
    if (*reader.error.text)
        return fail(error, "%s", reader.error.text);
    if (paper->count == 0)
        return fail(error, "there is no board");
    if (reader.last_number > 0 && reader.last_number != paper->count)
        return fail(error, "the last board is number %ld, but there are %d", reader.last_number,
                    paper->count);
    if (paper->count % paper->pages != 0)
        return fail(error, "%d boards cannot be shared evenly among %d pages", paper->count,
                    paper->pages);
    return true;
}

void paper_free(Paper *paper) {
    free(paper->boards);
    hash_map_free(&paper->numbers);
}

// Finding boards.

int paper_page_of(const Paper *paper, int board) {
    return (board - 1) / paper->per_page + 1;
}

int paper_place_of(const Paper *paper, int board) {
    return (board - 1) % paper->per_page + 1;
}

// Moves solve only one board, which is found by playing them backwards from the goal.
int paper_board_solved_by(const Paper *paper, const char *answer) {
    const Board *goal = &paper->boards[0].goal;
    Starts starts = moves_find_starts(answer, strlen(answer), paper->notation, goal);
    for (int i = 0; i < starts.count; i++) {
        int board = (int)hash_map_get(&paper->numbers, hash_of(&starts.boards[i]));
        if (board > 0 && board_equal(&paper->boards[board - 1].goal, goal))
            return board;
    }
    return UNKNOWN;
}
