#include "describe.h"

#include <string.h>

void describe_line(const Board *board, bool is_column, int index, Text *text) {
    int width = board->size.width;
    int length = is_column ? board->size.height : width;
    text_add(text, "%s %d:", is_column ? "Column" : "Row", index + 1);
    for (int i = 0; i < length; i++) {
        int tile = board->tiles[is_column ? i * width + index : index * width + i];
        text_add(text, " %s%s", tile == BLANK ? "blank" : message("%d", tile).text,
                 i + 1 < length ? "," : ".\n");
    }
}

void describe_board(const Board *board, Text *text) {
    for (int row = 0; row < board->size.height; row++)
        describe_line(board, false, row, text);
}

Message describe_cell(Size size, int cell) {
    return message("row %d, column %d", cell / size.width + 1, cell % size.width + 1);
}

Message describe_place(const Board *board, int tile) {
    return message("%s is at %s.", tile == BLANK ? "The blank" : message("%d", tile).text,
                   describe_cell(board->size, board_find(board, tile)).text);
}

void describe_slides(const Game *game, int count, Text *text) {
    if (count == 0)
        return;
    const Event *events = game->attempt.events + game->attempt.count - count;
    Board board = game->board;
    for (int i = count - 1; i >= 0; i--)
        board_move(&board, direction_opposite(events[i].direction));
    for (int i = 0; i < count; i++) {
        Direction move = events[i].direction;
        text_add(text, "%d %s%s", board_next_tile(&board, move),
                 direction_name(direction_opposite(move)), i + 1 < count ? ", " : ". ");
        board_move(&board, move);
    }
    text_add(text, "Blank at %s.\n", describe_cell(board.size, board.blank).text);
}

void describe_path(const Board *board, const Moves *path, Text *text) {
    Board played = *board;
    for (int i = 0; i < path->count; i++) {
        text_add(text, "%s%d%s", i == 0 ? "Slide " : "", board_next_tile(&played, path->steps[i]),
                 i + 1 < path->count ? ", " : ".\n");
        board_move(&played, path->steps[i]);
    }
}

// "1 is at row 3, column 3. Its way is up, left, left."
static void describe_way(const Board *board, int tile, const Moves *path, Text *text) {
    Board played = *board;
    Message way = NO_MESSAGE;
    for (int i = 0; i < path->count; i++) {
        Direction move = path->steps[i];
        if (tile == BLANK)
            message_append(&way, ", ", direction_name(move));
        else if (board_next_tile(&played, move) == tile)
            message_append(&way, ", ", direction_name(direction_opposite(move)));
        board_move(&played, move);
    }
    if (*way.text)
        text_add(text, "%s Its way is %s.\n", describe_place(board, tile).text, way.text);
}

void describe_guide(const Guide *guide, const Board *board, Guidance level, Text *text) {
    const HandStep *step = &guide->step;
    Moves path = guide_path(guide);
    bool leads_blank = step->kind >= STEP_OPEN_LOOP;
    end_line(text);
    if (level == GUIDANCE_KEYS)
        describe_path(board, &path, text);
    else if (level == GUIDANCE_WAY)
        describe_way(board, leads_blank ? BLANK : step->targets[0].tile, &path, text);
}

// The full screen lines its figures up, and sets paragraphs apart. Aloud, that is only silence.
void describe_compactly(Text *text, Text *reply) {
    const char *words = text_string(text);
    for (const char *at = words; *at; at++)
        if (at == words || *at != at[-1] || !strchr(" \n", *at))
            text_add_bytes(reply, at, 1);
    end_line(reply);
    text_free(text);
}

void end_line(Text *text) {
    if (text->length > 0 && text->data[text->length - 1] != '\n')
        text_add(text, "\n");
}
