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

// For the steps that exchange a pair which is the wrong way round.
static Message exchange_advice(const GoalMap *map, const HandStep *step) {
    Message stuck = stuck_words(step);
    switch (step->kind) {
    case STEP_OPEN_LOOP:
        return message(
            "You are stuck: %s. A loop and two figures of eight mend that. First move %s.",
            stuck.text, target_words(map, step->targets[1]).text);
    case STEP_LOOP:
        return message("%s. Make a simple loop: take the blank %s.", stuck.text,
                       lap_words(map, LEFT, true).text);
    case STEP_EIGHT:
        return message("Make a figure of eight: take the blank %s, then %s.",
                       lap_words(map, RIGHT, true).text, lap_words(map, LEFT, false).text);
    default:
        return message("Make a second figure of eight: take the blank %s, then %s.",
                       lap_words(map, RIGHT, false).text, lap_words(map, LEFT, true).text);
    }
}

static Message join_advice(const HandStep *step) {
    static const char *const SIDES[DIRECTIONS] = {"above", "left of", "right of", "below"};
    Direction side = UP;
    Board board = step->start;
    board.blank = board_find(&board, step->pair.first);
    board_line_to(&board, step->targets[0].cell, &side);
    Message snake = snake_write(&step->snake);
    return message("Bring %d to the cell %s %d, to %s. Leave %s where it is.", step->pair.second,
                   SIDES[side], step->pair.first,
                   step->snake.length > 1 ? "join the snake" : "make a snake", snake.text);
}

// How to get a snake moving, from where the blank is.
static Message lap_advice(const HandStep *step) {
    const Snake *snake = &step->snake;
    int joined = snake_joined(snake, &step->start);
    Message start = joined < snake->length ? message("Slide %d in behind %d. Then take",
                                                     snake->tiles[joined], snake->tiles[joined - 1])
                                           : message("Take");
    if (step->move_count <= snake->length - joined)
        return message("Slide %d in behind %d.", snake->tiles[joined], snake->tiles[joined - 1]);
    return message("%s the blank round to the front of %d, and slide the tiles in turn.",
                   start.text, snake->tiles[0]);
}

static Message wait_advice(const GoalMap *map, const HandStep *step) {
    Message tail = target_words(map, step->targets[step->target_count - 1]);
    if (step->snake.length == 1)
        return message("Bring %s. It waits there for %d, so that they can go in together.",
                       tail.text, step->pair.second);
    return message("Drive the snake %s to wait for %d: %s and %s. %s",
                   snake_write(&step->snake).text, step->pair.second,
                   target_words(map, step->targets[0]).text, tail.text, lap_advice(step).text);
}

// Under a goal whose blank is not in a corner, some tiles get home only when the blank does.
static Message drive_advice(const GoalMap *map, const HandStep *step) {
    bool goes_home = targets_are_met(step->targets, step->target_count, &map->goal);
    return message(
        "Drive the snake %s %s%s. %s", snake_write(&step->snake).text,
        goes_home ? "home" : "in: ", goes_home ? "" : target_words(map, step->targets[0]).text,
        lap_advice(step).text);
}

Message hand_step_advice(const GoalMap *map, const HandStep *step) {
    Message first = target_words(map, step->targets[0]);
    Message stuck = stuck_words(step);
    Swap pair = step->pair;
    switch (step->kind) {
    case STEP_PLACE:
        return message(
            "Bring %s. Walk the blank round to the front of it, slide it one cell, and repeat.",
            first.text);
    case STEP_CARRY:
        return message("Bring %s. It has far to go, so this is only part of the way.", first.text);
    case STEP_WAIT:
        return wait_advice(map, step);
    case STEP_JOIN:
        return join_advice(step);
    case STEP_DRIVE:
        return drive_advice(map, step);
    case STEP_TAKE_AWAY:
        return message("You are stuck: %s. Take %s, out of the way, and then start again with %d.",
                       stuck.text, first.text, pair.first);
    case STEP_OPEN_LOOP:
    case STEP_LOOP:
    case STEP_EIGHT:
    case STEP_EIGHT_BACK:
        return exchange_advice(map, step);
    case STEP_LAST_THREE:
        return message(
            "Run the blank round the last square. Bring %s, and stop with the blank in the corner.",
            first.text);
    case STEP_BLANK_HOME:
        return message("Walk the blank home. The tiles that it passes slide into their places.");
    case STEP_DEAD_END:
        return explain_dead_end(stage_dead_end(map));
    default:
        return message("The board is solved.");
    }
}
