// A solve, move by move, with its splits.
#include "host/judging.h"
#include "screens.h"
#include "tui/widgets/chart.h"
#include "tui/widgets/rich_text.h"

#include "fifteen/base/date.h"
#include "fifteen/records/review.h"

#include <inttypes.h>

enum { CHART_ROWS = 8, TABLE_WIDTH = 31 };

typedef struct {
    Review review;
    bool shows_chart; // The chart then takes the place of the splits.
} ReviewScreen;

static void add_judgement(const Review *review, const Settings *settings, BoardView *view,
                          Text *text) {
    int position = review->position;
    if (position == review->line.count) {
        text_add(text, STRONG("After %s") "\n%s%s.\n\n", text_count((size_t)position, "move").text,
                 review->is_solved ? GOOD("Solved") : "Not solved",
                 review->elapsed > 0
                     ? message(" in %s", settings_write_time(settings, review->elapsed).text).text
                     : "");
        return;
    }
    Direction played = review->line.steps[position];
    bool has_better = review_has_better(review, position);
    board_view_light_move(view, &review->board, has_better ? review->best_moves[position] : played);
    text_add(text, STRONG("Move %d of %d"), position + 1, review->line.count);
    if (review->times)
        text_add(text,
                 review_is_long_pause(review, position) ? "  " BAD("long pause, %.2f s")
                                                        : QUIET("  after %.2f s"),
                 (double)review_delay(review, position) / 1000);
    text_add(text, "\nYou: %s. ", move_words(&review->board, played).text);
    if (review_is_mistake(review, position))
        text_add(text, BAD("Wasted"));
    else if (position >= review->judged_from)
        text_add(text, GOOD("Closer"));
    text_add(text, has_better ? "\nBetter: " STRONG("%s") "\n" : "\n%s\n",
             has_better ? move_words(&review->board, review->best_moves[position]).text : "");
}

static Message seconds(int64_t time) {
    return time == UNKNOWN ? message("-") : message("%.1f", (double)time / 1000);
}

static void add_splits(const Review *review, bool shows_times, Text *text) {
    const Splits *splits = &review->splits;
    const Board *goal = &review->puzzle.goal;
    bool has_unproven = false;
    text_add(text, QUIET("%s") "\n",
             shows_times ? "            Time Usual Own/best" : "      Moves: own/best");
    for (int i = 0; i < splits->count; i++) {
        const Split *split = &splits->stages[i];
        bool is_here =
            review->position >= split->end - split->moves && review->position < split->end;
        Message figures =
            message("%d/%s%d", split->moves, split->is_fewest_proven ? "" : "~", split->fewest);
        if (shows_times)
            figures = message("%4s %5s %8s", seconds(split->time).text,
                              seconds(split->usual_time).text, figures.text);
        has_unproven |= !split->is_fewest_proven;
        text_add(text, is_here ? STRONG("%-11.11s %s") "\n" : "%-11.11s %s\n",
                 splits_stage_name(splits, goal, i).text, figures.text);
    }
    if (has_unproven)
        text_add(text, QUIET("~ is the best known.") "\n");
    if (review_has_weakness(review))
        text_add(text, "\nWeakest: " STRONG("%s") ". " KEY("drill") " drills it.\n",
                 splits_stage_name(splits, goal, splits->weakest).text);
}

static void add_pauses(const Review *review, Text *text) {
    for (int i = 0; i < review->pause_count; i++)
        text_add(text, "%s%.1f s at move %d", i == 0 ? "Longest pauses: " : ", ",
                 (double)review_delay(review, review->pauses[i]) / 1000, review->pauses[i] + 1);
    text_add(text, "%s", review->pause_count > 0 ? ".\n" : "");
}

// Takes over the words, which go above the chart.
static void draw_chart(Page *page, const Review *review, Rect pane, Text *text) {
    text_add(text, QUIET("Moves from the goal") " %s",
             review->position >= review->judged_from
                 ? message("%" PRId64, review->distances[review->position]).text
                 : "");
    int rows = rich_text_height(text_string(text), pane.width);
    pane = page_caption_in(page, pane, rows + CHART_ROWS, review_summary(review).text);
    rich_text_draw(pane, text_string(text));
    text_free(text);
    chart_draw(
        (Rect){pane.top + rows, pane.left, min_int(pane.height - rows, CHART_ROWS), pane.width},
        review->distances, review->line.count + 1, review->position);
}

static void draw(Page *page, const void *state) {
    const ReviewScreen *screen = state;
    const Review *review = &screen->review;
    BoardView view = app_board_view(page->app, &review->board, &review->puzzle.goal);
    Text text = {0};
    add_judgement(review, page->view.settings, &view, &text);
    Rect pane = page_board(page, &view);
    text_add(&text, "%s", page->body.height > 12 ? "\n" : "");
    if (screen->shows_chart) {
        draw_chart(page, review, pane, &text);
    } else {
        add_splits(review, review->times && pane.width >= TABLE_WIDTH, &text);
        add_pauses(review, &text);
        page_words(page, pane, &text, review_summary(review).text);
    }
    page->corner = size_write(review->board.size);
    if (settings_are_speed(page->view.settings))
        page->corner = message(QUIET("by %s") "  %s", STAGE_ORDER_NAMES[review->splits.order],
                               page->corner.text);
    footer_add_pair(&page->footer, ACTION_PREVIOUS, ACTION_NEXT, "step");
    footer_add(&page->footer, ACTION_REPLAY, "replay");
    footer_add(&page->footer, ACTION_NEXT_MISTAKE, "mistake");
    footer_add(&page->footer, ACTION_NEXT_PAUSE, "pause");
    footer_add(&page->footer, ACTION_SWITCH_VIEW, screen->shows_chart ? "splits" : "chart");
    footer_add(&page->footer, ACTION_PLAY_BOARD, "play on");
}

static bool can(const App *app, const void *state, Action action) {
    (void)app;
    const Review *review = &((const ReviewScreen *)state)->review;
    return action != ACTION_PLAY_BOARD || !board_equal(&review->board, &review->puzzle.goal);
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
    review_free(&((ReviewScreen *)state)->review);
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
    review_open(&screen->review, attempt, play_view(app->play).records);
    app_show_board(app, &screen->review.board);
    play_note_review(app->play, attempt);
}

void review_open_on_last(App *app) {
    const Attempt *last = play_last_solve(app->play);
    if (last)
        review_screen_open(app, last);
    else
        app->notice = message("Review comes after a win, and there is none yet.");
}
