// Runs a lesson: pages of text, each beside a live board.
#include "screens.h"
#include "tui/lessons.h"
#include "tui/widgets/invariant.h"
#include "tui/widgets/page.h"

#include "fifteen/base/clock.h"
#include "fifteen/puzzle/explain.h"
#include "fifteen/puzzle/scramble.h"
#include "fifteen/reader/move_text.h"

#include <string.h>

enum { DEMO_PACE = 350, ORDERS = 6 };

static const char ORDER_NAMES[ORDERS][4] = {"123", "312", "231", "132", "213", "321"};

static struct {
    const Lesson *lesson;
    int index;
    const LessonPage *page;
    Board start;
    Board board;
    Moves demo;
    int shown; // moves of the demo
    int64_t next_step;
    bool is_showing;
    bool seen[ORDERS];
    bool is_answered;
    bool was_right;
    int asked;
    int right;
} run;

static void note_order(void) {
    const uint8_t *tiles = run.board.tiles;
    for (int i = 0; i < ORDERS; i++)
        run.seen[i] |=
            strcmp(message("%d%d%d", tiles[0], tiles[1], tiles[2]).text, ORDER_NAMES[i]) == 0;
}

static void slide(Direction direction, int count) {
    while (count-- > 0 && board_move(&run.board, direction))
        note_order();
}

static void reset(App *app) {
    (void)app;
    run.board = run.start;
    memset(run.seen, 0, sizeof run.seen);
    note_order();
}

static void turn_to(App *app, int index) {
    const LessonPage *page = run.page = &run.lesson->pages[index];
    LayoutResult reading;
    run.index = index;
    run.is_answered = run.is_showing = false;
    run.demo.count = app->scroll = 0;
    if (page->demo)
        moves_read(page->demo, strlen(page->demo), NOTATION_BLANK, &run.demo, &reading.error);
    if (page->layout && layout_read(page->layout, strlen(page->layout), ANY_SIZE, &reading))
        run.start = reading.board;
    else // the small board comes first, because it is quicker to count
        run.start = scramble_by_dropping(run.asked < 3 ? (Size){3, 3} : DEFAULT_SIZE,
                                         &(Random){clock_fresh_seed()});
    reset(app);
}

static void add_orders(Text *text) {
    for (int made = 1; made >= 0; made--) {
        text_add(text, made ? QUIET("Made    ") : QUIET("Missing "));
        for (int i = 0; i < ORDERS; i++)
            if (run.seen[i] == made)
                text_add(text, made ? " " GOOD("%s") : " %s", ORDER_NAMES[i]);
        text_add(text, "\n");
    }
}

static void add_swaps(Text *text) {
    Board solved = goal_standard(run.board.size);
    Swaps swaps = solvability_swaps(&run.board, &solved);
    text_add(text, "%s + blank's distance %d: " STRONG("%s") "\n",
             text_count((size_t)swaps.count, "swap").text, swaps.distance,
             explain_parity(swaps.count + swaps.distance));
}

static void add_quiz(Text *text) {
    Board solved = goal_standard(run.board.size);
    if (run.is_answered) {
        text_add(text, "%s It is %s.\n\n", run.was_right ? GOOD("Right!") : BAD("Wrong."),
                 explain_verdict(parity_solvable(&run.board)));
        explain_counts(&run.board, size_cells(run.board.size), text);
        text_add(text, "%s.\n\n", explain_reason(&run.board, &solved).text);
    } else {
        text_add(text, QUIET("%s") "\n\n", explain_rule(&solved).text);
    }
    text_add(text, STRONG("Score: %d of %d") "\n", run.right, run.asked);
}

static bool has_succeeded(void) {
    Board end = run.start;
    moves_play(&run.demo, run.demo.count, &end);
    return run.page->success && board_equal(&run.board, &end);
}

static bool draw(App *app, Rect body) {
    const LessonPage *page = run.page;
    BoardView view = board_view_of(&run.board);
    for (int i = 0; i < COUNT_OF(page->lit) && page->lit[i]; i++)
        board_view_light(&view, page->lit[i]);
    Text text = {0};
    if (!run.is_answered)
        text_add(&text, "%s\n\n", page->text);
    if (page->panel == PANEL_INVARIANT)
        invariant_write(&run.board, &text);
    else if (page->panel == PANEL_ORDERS)
        add_orders(&text);
    else if (page->panel == PANEL_SWAPS)
        add_swaps(&text);
    else if (page->panel == PANEL_QUIZ)
        add_quiz(&text);
    page_board_and_text(app, body, &view, &text);
    return true;
}

static void caption(const App *app, Text *text) {
    (void)app;
    if (has_succeeded())
        text_add(text, GOOD("%s"), run.page->success);
}

static Message corner(const App *app) {
    (void)app;
    if (run.lesson->page_count == 1)
        return message(STRONG("%s"), run.lesson->title);
    return message(STRONG("%s") "  %d/%d", run.lesson->title, run.index + 1,
                   run.lesson->page_count);
}

static void update(App *app) {
    if (run.is_showing && app->now >= run.next_step) {
        slide(run.demo.steps[run.shown++], 1);
        run.next_step = app->now + DEMO_PACE;
        run.is_showing = run.shown < run.demo.count;
    }
    if (run.is_showing)
        app_wake_at(app, run.next_step);
}

static bool stop_showing(App *app) {
    (void)app;
    run.is_showing = false;
    return false;
}

static void show_demo(App *app) {
    reset(app);
    run.shown = 0;
    run.is_showing = true;
    run.next_step = app->now + DEMO_PACE;
}

static void move_once(App *app) {
    slide(app_direction(app), 1);
}

static void move_to_click(App *app) {
    Direction direction = UP;
    int count = app_clicked_moves(app, &run.board, &direction);
    slide(direction, count);
}

static void turn_on(App *app) {
    int next = run.index + (run.page->layout != NULL);
    if (next < run.lesson->page_count)
        turn_to(app, next);
    else
        lessons_move_on(app);
}

static void turn_back(App *app) {
    if (run.index > 0)
        turn_to(app, run.index - 1);
}

static void answer(App *app) {
    run.is_answered = true;
    run.was_right = (app->key.code == 'y') == parity_solvable(&run.board);
    run.asked++;
    run.right += run.was_right;
    app->scroll = 0;
}

static bool is_asking(const App *app) {
    (void)app;
    return run.page->panel == PANEL_QUIZ && !run.is_answered;
}

static bool can_turn(const App *app) {
    return !is_asking(app);
}

static bool has_demo(const App *app) {
    (void)app;
    return run.demo.count > 0;
}

static const Binding KEYS[] = {
    {{'y'}, "y", "solvable", "quiz: it can be solved", answer, is_asking},
    {{'n'}, "n", "not", "quiz: it cannot", answer, is_asking},
    {{PRESS_ENTER, ' '}, "Enter", "next", "next page", turn_on, can_turn},
    {{'a'}, "a", "show me", "watch the moves", show_demo, has_demo},
    {{ARROW_KEYS}, "←↑↓→", "move blank", "move", move_once, app_arrows_move_blank},
    {{ARROW_KEYS}, "←↑↓→", "move tile", NULL, move_once, app_arrows_move_tile},
    {{PRESS_CLICK}, "click", NULL, "slide tiles to the blank", move_to_click, NULL},
    {{'r'}, "r", "reset", "put the tiles back", reset, NULL},
    {{PRESS_BACKSPACE}, "Backspace", NULL, "previous page", turn_back, NULL},
    END_OF_KEYS,
};

static void close_lesson(void) {
    moves_free(&run.demo);
}

static const Screen SCREEN = {.keys = KEYS,
                              .intercept = stop_showing,
                              .update = update,
                              .draw = draw,
                              .caption = caption,
                              .corner = corner,
                              .close = close_lesson};

void lesson_open(App *app, int index) {
    run.lesson = &LESSONS[index];
    run.asked = run.right = 0;
    app_open(app, &SCREEN);
    turn_to(app, 0);
}
