#include "fifteen/solver/hand_words.h"

#include "fifteen/board/explain.h"

// "7 home" or "3 to where 4 belongs".
static Message target_words(const GoalMap *map, TileTarget target) {
    int owner = map->goal.tiles[target.cell];
    Message subject = target.tile == BLANK ? message("the blank") : message("%d", target.tile);
    if (owner == target.tile)
        return message("%s home", subject.text);
    return owner == BLANK ? message("%s to where the blank belongs", subject.text)
                          : message("%s to where %d belongs", subject.text, owner);
}

// Names the stuck case: "4 and 3 are the wrong way round", "13 is above 9".
static Message stuck_words(const HandStep *step) {
    Swap pair = step->pair;
    Size size = step->start.size;
    int leader = board_find(&step->chosen_on, pair.first);
    int follower = board_find(&step->chosen_on, pair.second);
    if (cell_distance(size, leader, follower) > 1)
        return message("%d is shut in beside %d", pair.second, pair.first);
    if (step->kind == STEP_TAKE_AWAY && leader % size.width == follower % size.width)
        return message("%d is %s %d", pair.first, leader < follower ? "above" : "below",
                       pair.second);
    return message("%d and %d are the wrong way round", min_int(pair.first, pair.second),
                   max_int(pair.first, pair.second));
}

// Where each tile of the stage's end lands: "3 home, 4 home".
static Message landing_words(const GoalMap *map, const HandStep *step, const int *tiles,
                             int count) {
    Board end = hand_step_board(step, step->move_count);
    Message words = {""};
    for (int i = 0; i < count; i++)
        message_append(&words, ", ",
                       target_words(map, (TileTarget){tiles[i], board_find(&end, tiles[i])}).text);
    return words;
}

static Message snake_landing_words(const GoalMap *map, const HandStep *step) {
    return landing_words(map, step, step->snake.tiles, step->snake.length);
}

Message hand_step_title(const GoalMap *map, const HandStep *step) {
    Message first = target_words(map, step->targets[0]);
    Message pair = landing_words(map, step, (int[]){step->pair.first, step->pair.second}, 2);
    Swap ends = stage_dead_end(map);
    switch (step->kind) {
    case STEP_CARRY:
        return message("%s, on its way", first.text);
    case STEP_WAIT:
        return message("%s%s", step->snake.length > 1 ? "drive the snake to wait, " : "",
                       snake_landing_words(map, step).text);
    case STEP_JOIN:
        return message("%s, behind %d", first.text, step->pair.first);
    case STEP_DRIVE:
        return message("%s, %s", step->snake.length > 2 ? "drive the snake" : "turn both in",
                       snake_landing_words(map, step).text);
    case STEP_TAKE_AWAY:
        return message("%s, so %s", stuck_words(step).text, first.text);
    case STEP_OPEN_LOOP:
        return message("%s, so %s", stuck_words(step).text,
                       target_words(map, step->targets[1]).text);
    case STEP_LOOP:
        return message("%s, so a simple loop", stuck_words(step).text);
    case STEP_EIGHT:
        return message("a figure of eight");
    case STEP_EIGHT_BACK:
        return message("a second figure of eight, %s", pair.text);
    case STEP_LAST_THREE:
        return message("turn the last three, %s, %s", first.text,
                       landing_words(map, step, (int[]){ends.first, ends.second}, 2).text);
    case STEP_DEAD_END:
        return message("%d and %d are swapped", ends.first, ends.second);
    case STEP_SOLVED:
        return message("solved");
    default:
        return first;
    }
}

// The side of the last 3x2 cells that a lap goes round, and its direction, on the real board.
static Message lap_words(const GoalMap *map, Direction side, bool is_clockwise) {
    bool is_reflected = map->mirrored != map->upside_down;
    return message("%s round the %s square",
                   is_clockwise != is_reflected ? "clockwise" : "anticlockwise",
                   direction_name(goal_map_direction(map, side)));
}

static Message join_advice(const HandStep *step) {
    static const char *const SIDES[DIRECTIONS] = {"above", "left of", "right of", "below"};
    Direction side = UP;
    Board board = step->start;
    board.blank = board_find(&board, step->pair.first);
    board_line_to(&board, step->targets[0].cell, &side);
    return message("Bring %d to the cell %s %d.", step->pair.second, SIDES[side], step->pair.first);
}

static Message wait_advice(const GoalMap *map, const HandStep *step) {
    if (step->snake.length > 1)
        return message("Drive the snake %s to the far end of its row.",
                       snake_write(&step->snake).text);
    return message("Bring %s, to wait for %d.", target_words(map, step->targets[0]).text,
                   step->pair.second);
}

// Under a goal whose blank is not in a corner, some tiles get home only when the blank does.
static Message drive_advice(const GoalMap *map, const HandStep *step) {
    Message snake = snake_write(&step->snake);
    if (targets_are_met(step->targets, step->target_count, &map->goal))
        return message("Drive the snake %s home.", snake.text);
    return message("Drive the snake %s in: %s.", snake.text,
                   target_words(map, step->targets[0]).text);
}

Message hand_step_advice(const GoalMap *map, const HandStep *step) {
    Message first = target_words(map, step->targets[0]);
    Message stuck = stuck_words(step);
    switch (step->kind) {
    case STEP_PLACE:
        return message("Bring %s.", first.text);
    case STEP_CARRY:
        return message("Bring %s, on its way.", first.text);
    case STEP_WAIT:
        return wait_advice(map, step);
    case STEP_JOIN:
        return join_advice(step);
    case STEP_DRIVE:
        return drive_advice(map, step);
    case STEP_TAKE_AWAY:
        return message("%s. Take %s.", stuck.text, first.text);
    case STEP_OPEN_LOOP:
        return message("%s. Move %s.", stuck.text, target_words(map, step->targets[1]).text);
    case STEP_LOOP:
        return message("%s. Take the blank %s.", stuck.text, lap_words(map, LEFT, true).text);
    case STEP_EIGHT:
        return message("Take the blank %s, then %s.", lap_words(map, RIGHT, true).text,
                       lap_words(map, LEFT, false).text);
    case STEP_EIGHT_BACK:
        return message("Take the blank %s, then %s.", lap_words(map, RIGHT, false).text,
                       lap_words(map, LEFT, true).text);
    case STEP_LAST_THREE:
        return message("Turn the last three, to bring %s.", first.text);
    case STEP_BLANK_HOME:
        return message("Walk the blank home.");
    case STEP_DEAD_END:
        return explain_dead_end(stage_dead_end(map));
    default:
        return message("The board is solved.");
    }
}
