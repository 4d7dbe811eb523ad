// The list of lessons.
#include "screens.h"
#include "tui/lessons.h"
#include "tui/widgets/page.h"

static int chosen;

static void choose(App *app) {
    chosen = clamp_int(chosen + app_step(app), 0, LESSON_COUNT - 1);
}

static void open_chosen(App *app) {
    lesson_open(app, chosen);
}

static void open_numbered(App *app) {
    chosen = app->choice;
    open_chosen(app);
}

void lessons_move_on(App *app) {
    app_close(app);
    chosen = min_int(chosen + 1, LESSON_COUNT - 1);
}

static bool draw(App *app, Rect body) {
    bool is_roomy = body.height >= 3 * LESSON_COUNT;
    Text text = {0};
    for (int i = 0; i < LESSON_COUNT; i++) {
        text_add(&text, i == chosen ? ACCENT("→ %d  %s") "\n" : "  %d  %s\n", i + 1,
                 LESSONS[i].title);
        if (is_roomy)
            text_add(&text, "     " QUIET("%s") "\n\n", LESSONS[i].summary);
    }
    page_text(app, body, &text);
    return true;
}

static const Binding KEYS[] = {
    {{LIST_KEYS}, "↑↓", "choose", "choose a lesson", choose, NULL},
    {{PRESS_ENTER, ' '}, "Enter", "open", "open it", open_chosen, NULL},
    {{'1', '2', '3', '4', '5'}, "1-5", NULL, "open that one", open_numbered, NULL},
    END_OF_KEYS,
};

static const Screen SCREEN = {.title = "Lessons", .keys = KEYS, .draw = draw};

void lessons_open(App *app) {
    app_open(app, &SCREEN);
}
