// A solve, move by move, with its splits.
#include "host/judging.h"
#include "screens.h"
#include "tui/widgets/chart.h"
#include "tui/widgets/rich_text.h"

#include "fifteen/base/date.h"
#include "fifteen/board/goal.h"
#include "fifteen/records/review.h"

#include <inttypes.h>

enum { CHART_ROWS = 8, TABLE_WIDTH = 31 };

typedef struct {
    Attempt boards[MARATHON_MAX]; // There are several if the solve was a race.
    int board_count;
    int board;
    Review review;
    bool shows_chart; // The chart then takes the place of the splits.
} ReviewScreen;

static void add_end(const Review *review, const Settings *settings, Text *text) {
    text_add(text, STRONG("After %s") "\n%s", text_count((size_t)review->line.count, "move").text,
             review->is_solved ? GOOD("Solved") : "Not solved");
    if (review->elapsed > 0)
        text_add(text, " in %s", settings_write_time(settings, review->elapsed).text);
    text_add(text, ".\n\n");
}

// It always takes three lines, so that nothing jumps from one move to the next.
static void add_move(const Review *review, BoardView *view, Text *text) {
    int position = review->position;
    Direction played = review->line.steps[position];
    bool has_better = review_has_better(review, position);
    board_view_light_move(view, &review->board, has_better ? review->best_moves[position] : played);
    text_add(text, STRONG("Move %d of %d"), position + 1, review->line.count);
    if (review->times)
        text_add(text,
                 review_is_long_pause(review, position) ? "  " BAD("after %.1f s")
                                                        : QUIET("  after %.1f s"),
                 (double)review_delay(review, position) / 1000);
    text_add(text, "\nYou: %s. ", move_words(&review->board, played).text);
    if (review_is_mistake(review, position))
        text_add(text, BAD("Wasted"));
    else if (position >= review->judged_from)
        text_add(text, GOOD("Closer"));
    text_add(text, "\n");
    if (has_better)
        text_add(text, "Better: " STRONG("%s"),
                 move_words(&review->board, review->best_moves[position]).text);
    else if (*review_scope(review).text && position < review->judged_from)
        text_add(text, QUIET("%s"),
                 review->judged_from < review->line.count
                     ? message("Judged from move %d.", review->judged_from + 1).text
                     : "Too far from the goal to judge.");
    text_add(text, "\n");
}

static Message seconds(int64_t time) {
    return time == UNKNOWN ? NO_MESSAGE : message("%.1f", (double)time / 1000);
}

// The drills are all for the standard goal.
static bool has_drill(const Review *review) {
    return review_has_weakness(review) && goal_is_standard(&review->puzzle.goal);
}

static void add_splits(const Review *review, bool shows_times, Text *text) {
    const Splits *splits = &review->splits;
    const Board *goal = &review->puzzle.goal;
    bool has_unproven = false;
    bool has_usual = splits->stages[0].usual_time != UNKNOWN;
    if (shows_times)
        text_add(text, QUIET("%16s %5s %s") "\n", "Time", has_usual ? "Usual" : "", "Moves");
    for (int i = 0; i < splits->count; i++) {
        const Split *split = &splits->stages[i];
        bool is_here =
            review->position >= split->end - split->moves && review->position < split->end;
        Message figures =
            message("%d (%s%d)", split->moves, split->is_fewest_proven ? "" : "~", split->fewest);
        if (shows_times)
            figures = message("%4s %5s %s", seconds(split->time).text,
                              seconds(split->usual_time).text, figures.text);
        has_unproven |= !split->is_fewest_proven;
        text_add(text, is_here ? STRONG("%-11.11s %s") "\n" : "%-11.11s %s\n",
                 splits_stage_name(splits, goal, i).text, figures.text);
    }
    text_add(text, QUIET("(Fewest for that stage alone%s)") "\n",
             has_unproven ? "; ~ if not proven" : "");
    if (review_has_weakness(review))
        text_add(text, "Weakest: " STRONG("%s") ".%s\n",
                 splits_stage_name(splits, goal, splits->weakest).text,
                 has_drill(review) ? " " KEY("drill") " drills it." : "");
}

// The chart has only the positions that are judged.
static void draw_chart(Page *page, const Review *review, Rect pane, const char *caption) {
    Rect area = page_caption_in(page, pane, 1 + CHART_ROWS, caption);
    int first = review->judged_from;
    Message heading = message(QUIET("Moves to go"));
    if (review->position >= first)
        heading = message("%s %" PRId64, heading.text, review->distances[review->position]);
    if (first > 0 && first < review->line.count)
        heading = message("%s" QUIET(", from move %d"), heading.text, first + 1);
    rich_text_draw(rect_row(area, 0), heading.text);
    Chart chart = {.values = review->distances + first,
                   .count = review->line.count + 1 - first,
                   .marked = review->position - first,
                   .unit = 1};
    chart_draw(rect_below(area, 1), &chart);
}

static Message corner_of(const ReviewScreen *screen, const Settings *settings) {
    const Review *review = &screen->review;
    Message corner = NO_MESSAGE;
    if (screen->board_count > 1)
        corner = message("board %d of %d", review->puzzle.series.index + 1,
                         review->puzzle.series.length);
    if (settings_are_speed(settings))
        message_append(&corner, "  ",
                       message(QUIET("by %s"), STAGE_ORDER_NAMES[review->splits.order]).text);
    message_append(&corner, "  ", size_write(review->board.size).text);
    return corner;
}

static void draw(Page *page, const void *state) {
    const ReviewScreen *screen = state;
    const Review *review = &screen->review;
    BoardView view = app_board_view(page->app, &review->board, &review->puzzle.goal);
    Text caption = {0};
    if (review->position == review->line.count)
        add_end(review, page->view.settings, &caption);
    else
        add_move(review, &view, &caption);
    text_add(&caption, "%s", review_summary(review).text);
    Rect pane = page_board(page, &view);
    if (screen->shows_chart) {
        draw_chart(page, review, pane, text_string(&caption));
    } else {
        Text text = {0};
        add_splits(review, review->times && pane.width >= TABLE_WIDTH, &text);
        if (review->pause_count > 0)
            text_add(&text, "Longest pauses: %s.\n", review_pauses(review).text);
        page_words(page, pane, &text, text_string(&caption));
    }
    text_free(&caption);
    page->corner = corner_of(screen, page->view.settings);
    Footer *footer = &page->footer;
    footer_add_pair(footer, ACTION_PREVIOUS, ACTION_NEXT, "step");
    footer_add_pair(footer, ACTION_PREVIOUS_BOARD, ACTION_NEXT_BOARD, "board");
    footer_add(footer, ACTION_REPLAY, "replay");
    footer_add(footer, ACTION_NEXT_MISTAKE, "mistake");
    footer_add(footer, ACTION_SHARE, "copy");
    footer_add(footer, ACTION_SWITCH_VIEW, screen->shows_chart ? "splits" : "chart");
    footer_add(footer, ACTION_NEXT_PAUSE, "long pause");
    footer_add(footer, ACTION_PLAY_BOARD, "play on");
}

static bool can(const App *app, const void *state, Action action) {
    (void)app;
    const ReviewScreen *screen = state;
    const Review *review = &screen->review;
    if (action == ACTION_NEXT_BOARD || action == ACTION_PREVIOUS_BOARD)
        return screen->board_count > 1;
    if (action == ACTION_DRILL)
        return has_drill(review);
    return action != ACTION_PLAY_BOARD || !board_equal(&review->board, &review->puzzle.goal);
}

static void turn_to_board(App *app, ReviewScreen *screen, int board) {
    screen->board = board;
    review_free(&screen->review);
    review_open(&screen->review, &screen->boards[board], play_view(app->play).records);
    play_note_review(app->play, &screen->boards[board]);
    app_forget_board(app);
}

static bool act(App *app, void *state, Action action) {
    ReviewScreen *screen = state;
    Review *review = &screen->review;
    if (action == ACTION_REPLAY) {
        review_toggle_replay(review, app->host.now);
        return true;
    }
    review_go_to(review, action_step(action, review->position, review->line.count));
    if (action == ACTION_NEXT_MISTAKE || action == ACTION_PREVIOUS_MISTAKE) {
        app->notice = review_find_mistake(review, action == ACTION_NEXT_MISTAKE ? 1 : -1);
    } else if (action == ACTION_NEXT_PAUSE) {
        app->notice = review_find_pause(review);
    } else if (action == ACTION_SWITCH_VIEW) {
        screen->shows_chart = !screen->shows_chart;
    } else if (action == ACTION_NEXT_BOARD || action == ACTION_PREVIOUS_BOARD) {
        int step = action == ACTION_NEXT_BOARD ? 1 : -1;
        turn_to_board(app, screen, cycle_int(screen->board, step, screen->board_count));
    } else if (action == ACTION_SHARE) {
        share_open_on_solve(app, &screen->boards[screen->board]);
    } else if (action == ACTION_DRILL) {
        Lesson lesson = lesson_for_drill(
            (Drill){review->board.size, review->splits.weakest, DRILL_STAGE, review->splits.order});
        lesson_open(app, &lesson);
    } else if (action == ACTION_PLAY_BOARD) {
        app_hear(app,
                 play_begin_midway(app->play, &review->puzzle, &review->line, review->position));
        app_close_all(app);
    }
    return !action_is(action, KIND_COMMON);
}

static int64_t update(App *app, void *state) {
    Review *review = &((ReviewScreen *)state)->review;
    int64_t replay_due = review_replay(review, app->host.now);
    return judging_go_on(review, app->host.worker) ? app->host.now : replay_due;
}

static void close_review(void *state) {
    ReviewScreen *screen = state;
    review_free(&screen->review);
    for (int i = 0; i < screen->board_count; i++)
        attempt_free(&screen->boards[i]);
}

void review_screen_open(App *app, const Attempt *attempt) {
    static const Screen SCREEN = {.title = "Review",
                                  .place = IN_REVIEW,
                                  .state_size = sizeof(ReviewScreen),
                                  .can = can,
                                  .act = act,
                                  .update = update,
                                  .close = close_review,
                                  .draw = draw,
                                  .has_caption = true};
    ReviewScreen *screen = app_open(app, &SCREEN);
    const Attempt *boards[MARATHON_MAX];
    int earlier = records_earlier_boards(play_view(app->play).records, &attempt->puzzle, boards);
    boards[earlier] = attempt;
    screen->board_count = earlier + 1;
    for (int i = 0; i < screen->board_count; i++)
        screen->boards[i] = attempt_copy(boards[i]);
    turn_to_board(app, screen, earlier);
    app_show_board(app, &screen->review.board);
}

void review_open_on_last(App *app) {
    const Attempt *last = play_last_solve(app->play);
    if (last)
        review_screen_open(app, last);
    else
        app->notice = message("Review comes after a win, and there is none yet.");
}
