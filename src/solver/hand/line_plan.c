// A plan is a list of steps: a tile joins the snake, the snake waits at the far end of its line, or
// it is driven home. Each step takes the fewest moves for its own aim, so that a person can find
// them. Branch and bound then chooses among the plans. For 1 2 3 4 it weighs "1, 2, 3-4" against
// "1-2, 3-4", "1, 2-3-4" and "1-2-3-4", with the snake joined where it lies or where it waits.
//
// What is left of the best plan is still a plan, and is cheaper. So planning afresh after each step
// cannot go round in circles.
#include "line_plan.h"

#include <assert.h>

// A step costs this many moves more than it takes, since it is one more thing to take in.
enum { STEP_COST = 3 };

enum { CHOICES_MAX = 2 * SNAKE_MAX + DIRECTIONS, NO_PLAN = 1000 };

// The tiles of a stage, in the order in which they go in. A column can be led by either.
static Stage line_of(const HandStep *step, bool is_led_from_below) {
    Stage line = stage_get(BY_ROWS, step->start.size, step->stage);
    if (line.kind == STAGE_COLUMN && is_led_from_below)
        return (Stage){line.kind, {line.tiles[1], line.tiles[0]}, 2};
    return line;
}

Pair line_pair(const HandStep *step) {
    Stage line = line_of(step, true);
    int leader = line.tiles[line.count - 2];
    int outward = line.kind == STAGE_ROW ? step->start.size.width : 1;
    return (Pair){leader, line.tiles[line.count - 1], leader - 1 + outward,
                  leader - 1 + 2 * outward};
}

// With the leader waiting, its home is a dead end. The follower is stuck if it is in there, or if
// the blank is in there and can only get out by pulling the follower in.
bool line_is_stuck(const HandStep *step) {
    const Board *board = &step->start;
    Pair pair = line_pair(step);
    HandStep locking = *step;
    int at = board_find(board, pair.follower);
    int leader_home = pair.leader - 1;
    int follower_home = pair.follower - 1;
    bool is_leader_waiting =
        line_lock_finished(&locking) == 2 && board->tiles[follower_home] == pair.leader;
    bool would_be_pulled_in = at == pair.mouth && board->blank == leader_home;
    return is_leader_waiting && (at == leader_home || would_be_pulled_in);
}

int line_lock_finished(HandStep *step) {
    Stage line = line_of(step, true);
    int home = 0;
    while (home < line.count && step->start.tiles[line.tiles[home] - 1] == line.tiles[home])
        home++;
    int finished = home == line.count ? home : min_int(home, line.count - 2);
    for (int i = 0; i < finished; i++)
        step->locked[line.tiles[i] - 1] = true;
    return line.count - finished;
}

// The steps that could come next, for the tiles of the line that are left.
typedef struct {
    HandStep base;
    const int *tiles;
    int count;
    int moves_max;
    HandStep steps[CHOICES_MAX];
    int step_count;
} Choices;

static Snake first_tiles(const Choices *choices, int length) {
    Snake snake = {.length = length};
    for (int i = 0; i < length; i++)
        snake.tiles[i] = choices->tiles[i];
    return snake;
}

static void offer(Choices *choices, HandStep step) {
    if (hand_step_route(&step, choices->moves_max))
        choices->steps[choices->step_count++] = step;
}

// A snake that waits has its tail in the home of the line's last tile.
static void offer_drive(Choices *choices, int length, bool waits) {
    HandStep step = choices->base;
    int shift = waits ? choices->count - length : 0;
    step.kind = length == 1 ? STEP_PLACE : STEP_DRIVE;
    step.snake = first_tiles(choices, length);
    if (waits) {
        step.kind = STEP_WAIT;
        step.pair = (Swap){choices->tiles[length - 1], choices->tiles[length]};
    }
    for (int i = 0; i < length; i++)
        step.targets[i] = (TileTarget){choices->tiles[i], choices->tiles[i + shift] - 1};
    step.target_count = length;
    offer(choices, step);
}

static void offer_joins(Choices *choices, int length) {
    HandStep step = choices->base;
    step.kind = STEP_JOIN;
    step.snake = first_tiles(choices, length);
    step.pair = (Swap){choices->tiles[length - 1], choices->tiles[length]};
    step.target_count = 1;
    for (int i = 0; i < length; i++)
        step.locked[board_find(&step.start, choices->tiles[i])] = true;
    for (Direction side = UP; side < DIRECTIONS; side++) {
        int cell = cell_neighbour(step.start.size, board_find(&step.start, step.pair.first), side);
        step.targets[0] = (TileTarget){step.pair.second, cell};
        if (cell != NO_CELL && !step.locked[cell])
            offer(choices, step);
    }
}

// Plans are weighed only for the last tiles of a line, since before that the far end is too far to
// go. On a large board the tiles are also too far apart to be worth joining, but for the last two.
// Until then, a snake is driven only if it is there already.
static bool is_worth_weighing(const Choices *choices) {
    enum { SMALL_CELLS = 42 };
    Size size = choices->base.start.size;
    int cells_left = size.width * (size.height - choices->base.stage);
    return choices->count <= (cells_left <= SMALL_CELLS ? SNAKE_MAX : 2);
}

// No step may leave one tile to go in alone, or use fewer than `least` of them.
static void list_choices(Choices *choices, int least) {
    Snake longest = first_tiles(choices, min_int(choices->count, SNAKE_MAX));
    int joined = snake_joined(&longest, &choices->base.start);
    bool is_near_end = is_worth_weighing(choices);
    for (int length = longest.length; length >= max_int(least, 1); length--) {
        if (choices->count - length != 1)
            offer_drive(choices, length, false);
        if (is_near_end && length < choices->count)
            offer_drive(choices, length, true);
    }
    if (is_near_end && joined < choices->count && joined + 1 >= least)
        offer_joins(choices, joined);
}

// Returns the cost of the best plan that costs less than `bound`, and sets its first step. Without
// one it returns `bound`.
// NOLINTNEXTLINE(misc-no-recursion)
static int cheapest(const Stage *line, const HandStep *from, int least, int bound,
                    HandStep *first) {
    Choices choices = {.base = *from, .moves_max = bound - STEP_COST - 1};
    choices.count = line_lock_finished(&choices.base);
    choices.tiles = line->tiles + line->count - choices.count;
    if (choices.count == 0)
        return 0;
    if (choices.moves_max > 0 && !line_is_stuck(from))
        list_choices(&choices, least);
    if (!is_worth_weighing(&choices)) {
        assert(choices.step_count > 0);
        *first = choices.steps[0]; // The longest snake is listed first.
        return 0;
    }
    for (const HandStep *step = choices.steps; step < choices.steps + choices.step_count; step++) {
        HandStep next = choices.base;
        int cost = step->move_count + STEP_COST;
        next.start = hand_step_board(step, step->move_count);
        if (cost < bound)
            cost +=
                cheapest(line, &next, hand_step_begun(step).length, bound - cost, &(HandStep){0});
        if (cost < bound) {
            bound = cost;
            *first = *step;
        }
    }
    return bound;
}

bool line_plan(HandStep *step, const Snake *begun) {
    HandStep from = *step;
    int cost = NO_PLAN;
    bool is_column = line_of(step, true).kind == STAGE_COLUMN;
    int orders = is_column ? 2 : 1;
    for (int order = 0; order < orders; order++) {
        Stage line = line_of(&from, order == 0);
        if (!is_column || begun->length == 0 || begun->tiles[0] == line.tiles[0])
            cost = cheapest(&line, &from, begun->length, cost, step);
    }
    return cost < NO_PLAN;
}
