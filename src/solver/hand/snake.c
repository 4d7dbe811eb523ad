#include "fifteen/solver/snake.h"

#include "tile_bfs.h"

bool snake_has(const Snake *snake, int tile) {
    for (int i = 0; i < snake->length; i++)
        if (snake->tiles[i] == tile)
            return true;
    return false;
}

static bool are_touching(const Board *board, int tile, int other) {
    return cell_distance(board->size, board_find(board, tile), board_find(board, other)) == 1;
}

int snake_joined(const Snake *snake, const Board *board) {
    int count = min_int(snake->length, 1);
    while (count < snake->length &&
           are_touching(board, snake->tiles[count - 1], snake->tiles[count]))
        count++;
    return count;
}

// Whether all of its tiles follow one another, but for the blank, which may be on its way through.
static bool is_unbroken(const Snake *snake, const Board *board) {
    int joined = snake_joined(snake, board);
    for (int i = joined + 1; i < snake->length; i++)
        if (!are_touching(board, snake->tiles[i - 1], snake->tiles[i]))
            return false;
    return joined == snake->length || (are_touching(board, snake->tiles[joined - 1], BLANK) &&
                                       are_touching(board, BLANK, snake->tiles[joined]));
}

Message snake_write(const Snake *snake) {
    Message words = {""};
    for (int i = 0; i < snake->length; i++)
        message_append(&words, "-", message("%d", snake->tiles[i]).text);
    return words;
}

bool snake_walk_round(const Snake *snake, const bool locked[CELLS_MAX], int cell, Board *board,
                      Moves *moves) {
    bool walls[CELLS_MAX];
    for (int at = 0; at < size_cells(board->size); at++)
        walls[at] = locked[at] || snake_has(snake, board->tiles[at]);
    return !walls[cell] && tile_bfs(board, walls, &(BfsTask){.blank = cell}, moves);
}

// Slides each tile from `first` to the tail into the blank.
static void pass_through(const Snake *snake, int first, Board *board, Moves *moves) {
    for (int i = first; i < snake->length; i++) {
        Direction direction = UP;
        board_line_to(board, board_find(board, snake->tiles[i]), &direction);
        board_move(board, direction);
        moves_add(moves, direction);
    }
}

typedef struct {
    const Snake *snake;
    const TileTarget *targets;
    const bool *locked;
    int moves_max; // This falls as better drives are found.
    Moves trial;
    Moves best;
} Drive;

// Branch and bound, a lap at a time. The head can go on in at most three ways, and each lap takes
// at least one move for each tile and one to get round.
// NOLINTNEXTLINE(misc-no-recursion)
static void try_laps(Drive *drive, const Board *board) {
    const Snake *snake = drive->snake;
    int head = board_find(board, snake->tiles[0]);
    int laps = cell_distance(board->size, head, drive->targets[0].cell);
    int so_far = drive->trial.count;
    int least_to_come = laps > 0 ? laps * (snake->length + 1) - 1 : 0;
    if (so_far + least_to_come > drive->moves_max)
        return;
    if (targets_are_met(drive->targets, snake->length, board)) {
        drive->best.count = 0;
        moves_append(&drive->best, &drive->trial);
        drive->moves_max = so_far - 1;
        return;
    }
    for (Direction direction = UP; direction < DIRECTIONS; direction++) {
        Board next = *board;
        int front = cell_neighbour(board->size, head, direction);
        if (front != NO_CELL &&
            snake_walk_round(snake, drive->locked, front, &next, &drive->trial)) {
            pass_through(snake, 0, &next, &drive->trial);
            try_laps(drive, &next);
        }
        drive->trial.count = so_far;
    }
}

bool snake_drive(const Snake *snake, const TileTarget targets[], const bool locked[CELLS_MAX],
                 const Board *board, int moves_max, Moves *moves) {
    Drive drive = {snake, targets, locked, moves_max, {0}, {0}};
    Board closed_up = *board;
    if (!is_unbroken(snake, board))
        return false;
    pass_through(snake, snake_joined(snake, board), &closed_up, &drive.trial);
    try_laps(&drive, &closed_up);
    moves_append(moves, &drive.best);
    moves_free(&drive.trial);
    moves_free(&drive.best);
    return drive.moves_max < moves_max;
}
