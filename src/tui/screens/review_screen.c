// A solve, move by move, against perfect play.
#include "screens.h"
#include "tui/widgets/chart.h"
#include "tui/widgets/page.h"

#include "fifteen/solver/solver.h"

#include <stdlib.h>

enum { PACE = 250 };

static struct {
    const Game *game; // stays as it is while this screen is open
    int position;
    int64_t *distances; // to the goal, by position, from `known_from` on
    uint8_t *best_moves;
    int known_from;
    bool can_analyse;
    bool is_playing;
    int64_t next_step;
} review;

static Board board_at(int position) {
    Board board = review.game->start;
    moves_play(&review.game->moves, position, &board);
    return board;
}

static bool is_wasted(int position) {
    return position >= review.known_from && position < review.game->played &&
           review.distances[position + 1] > review.distances[position];
}

// From the end, where the positions are quickest to solve.
static void analyse(App *app) {
    while (review.can_analyse && review.known_from > 0) {
        Board board = board_at(review.known_from - 1);
        Answer answer;
        if (!worker_consult(app->worker,
                            &(Request){board, goal_standard(board.size), NO_TIME_LIMIT, false},
                            &answer))
            return;
        review.can_analyse = answer.status == SOLVE_DONE && solution_is_shortest(&answer.solution);
        if (review.can_analyse) {
            review.distances[--review.known_from] = answer.solution.moves.count;
            review.best_moves[review.known_from] =
                answer.solution.moves.count > 0 ? answer.solution.moves.steps[0] : UP;
        }
        moves_free(&answer.solution.moves);
    }
}

static void update(App *app) {
    analyse(app);
    if (review.is_playing && app->now >= review.next_step) {
        review.next_step = app->now + PACE;
        review.is_playing = ++review.position < review.game->played;
    }
    if (review.is_playing)
        app_wake_at(app, review.next_step);
}

static void add_judgement(const Board *board, BoardView *view, Text *text) {
    int position = review.position;
    if (position == review.game->played) {
        text_add(text, GOOD("Solved") " in %s.\n\n\n", time_write(review.game->elapsed, 3).text);
        return;
    }
    Direction played = review.game->moves.steps[position];
    bool has_better = is_wasted(position) && review.distances[position] > 0;
    board_view_show_move(view, board, has_better ? review.best_moves[position] : played);
    text_add(text, "You: %s\n", board_view_move_words(board, played).text);
    if (position >= review.known_from)
        text_add(text, is_wasted(position) ? BAD("Wasted") : GOOD("Closer"));
    text_add(text, "\n");
    if (has_better)
        text_add(text, "Better: " STRONG("%s"),
                 board_view_move_words(board, review.best_moves[position]).text);
    text_add(text, "\n");
}

static void add_totals(Text *text) {
    int wasted = 0;
    for (int position = 0; position < review.game->played; position++)
        wasted += is_wasted(position);
    if (review.known_from == 0)
        text_add(text, "Par %d, %d wasted\n", (int)review.distances[0], wasted);
    else if (review.can_analyse)
        text_add(text, QUIET("Working: %d left") "\n", review.known_from);
    else if (solver_always_proves(review.game->start.size))
        text_add(text, QUIET("No memory for the solver's tables.") "\n");
    else
        text_add(text, QUIET("Moves are judged up to 4x4.") "\n");
}

static bool draw(App *app, Rect body) {
    enum { CHART_ROWS = 8 };
    Board board = board_at(review.position);
    BoardView view = board_view_of(&board);
    Text text = {0};
    if (review.position < review.game->played)
        text_add(&text, STRONG("Move %d of %d") "\n", review.position + 1, review.game->played);
    else
        text_add(&text, STRONG("After %s") "\n", text_count((size_t)review.position, "move").text);
    add_totals(&text);
    text_add(&text, "%s", body.height > 12 ? "\n" : "");
    add_judgement(&board, &view, &text);
    if (review.position >= review.known_from)
        text_add(&text, QUIET("Distance to goal") " %d", (int)review.distances[review.position]);
    else
        text_add(&text, " ");
    int columns = page_pane_width(body);
    int rows = rich_text_height(text_string(&text), columns);
    Rect pane = page_board_and_pane(app, body, &view, columns, rows + CHART_ROWS);
    rich_text_draw(pane, text_string(&text));
    text_free(&text);
    if (review.can_analyse)
        chart_draw(
            (Rect){pane.top + rows, pane.left, min_int(pane.height - rows, CHART_ROWS), pane.width},
            review.distances, review.game->played + 1, review.position);
    return true;
}

static Message corner(const App *app) {
    (void)app;
    return page_size_words(review.game->start.size);
}

static bool stop_playing(App *app) {
    bool was_playing = review.is_playing;
    review.is_playing = false;
    return was_playing && app->key.code == ' ';
}

static void step(App *app) {
    review.position = clamp_int(review.position + app_step(app), 0, review.game->played);
}

static void jump_to_end(App *app) {
    review.position = app_step(app) < 0 ? 0 : review.game->played;
}

static void play_through(App *app) {
    review.position %= review.game->played;
    review.is_playing = true;
    review.next_step = app->now + PACE;
}

static void find_mistake(App *app) {
    int count = review.game->played + 1;
    for (int away = 1; away <= count; away++) {
        int position = (review.position + count + away * app_step(app)) % count;
        if (is_wasted(position)) {
            review.position = position;
            return;
        }
    }
    app->notice =
        message(review.known_from == 0 ? "Not one move was wasted." : "No wasted move is known.");
}

static void play_on(App *app) {
    Game game = game_from(&review.game->start, review.game->origin);
    game.seed = review.game->seed;
    game.marks[MARK_RETRY] = true;
    for (int i = 0; i < review.position; i++)
        game_move(&game, review.game->moves.steps[i], app->now);
    game_pause(&game, app->now);
    game.marks[MARK_PAUSED] = false;
    play_begin(app, game);
}

static bool is_unsolved(const App *app) {
    (void)app;
    Board board = board_at(review.position);
    return !goal_is_standard(&board);
}

static const Binding KEYS[] = {
    {{STEP_KEYS}, "←→", "step", "a move back or on", step, NULL},
    {{'N', 'n'}, "n", "next mistake", "next mistake; N previous", find_mistake, NULL},
    {{' '}, "Space", "replay", "replay, or stop", play_through, NULL},
    {{PRESS_ENTER}, "Enter", "play on", "play on from here", play_on, is_unsolved},
    {{PRESS_HOME, PRESS_END}, "Home End", NULL, "the start or the end", jump_to_end, NULL},
    END_OF_KEYS,
};

static void close_review(void) {
    free(review.distances);
    free(review.best_moves);
}

static const Screen SCREEN = {.title = "Review",
                              .keys = KEYS,
                              .intercept = stop_playing,
                              .update = update,
                              .draw = draw,
                              .corner = corner,
                              .close = close_review};

void review_open(App *app, const Game *game) {
    review.game = game;
    review.position = 0;
    review.known_from = game->played;
    review.can_analyse = solver_always_proves(game->start.size);
    review.distances = calloc((size_t)game->played + 1, sizeof *review.distances);
    review.best_moves = calloc((size_t)game->played + 1, 1);
    if (review.distances && review.best_moves) {
        app_open(app, &SCREEN);
    } else {
        close_review();
        app->notice = message("There is no memory for a review.");
    }
}
