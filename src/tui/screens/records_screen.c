#include "records_screen.h"

#include "screens.h"

static const Record *record_at(const App *app, const RecordsScreen *screen, int back) {
    const Records *records = play_records(app->play);
    const Record *record = records ? records_previous(records, &screen->goal, NULL) : NULL;
    while (record && back-- > 0)
        record = records_previous(records, &screen->goal, record);
    return record;
}

const Record *records_screen_chosen(const App *app, const RecordsScreen *screen) {
    return record_at(app, screen, screen->chosen);
}

static void change_goal(const Records *records, RecordsScreen *screen, int step) {
    if (!records || records->category_count == 0)
        return;
    const Category *category = records_category(records, &screen->goal);
    int index =
        category ? cycle_int((int)(category - records->categories), step, records->category_count)
                 : 0;
    screen->goal = records->categories[index].goal;
    screen->chosen = 0;
}

static bool act(App *app, void *state, Action action) {
    RecordsScreen *screen = state;
    if (action == ACTION_UP || action == ACTION_DOWN) {
        screen->chosen = max_int(0, screen->chosen + (action == ACTION_UP ? -1 : 1));
        screen->pane = PANE_LIST;
    } else if (action == ACTION_PREVIOUS || action == ACTION_NEXT) {
        change_goal(play_records(app->play), screen, action == ACTION_NEXT ? 1 : -1);
    } else if (action == ACTION_SWITCH_VIEW) {
        screen->pane = screen->pane == PANE_SUMMARY && records_view_is_wide(app)
                           ? PANE_PROGRESS
                           : (screen->pane + 1) % PANES;
    } else if (action == ACTION_ACCEPT || action == ACTION_REVIEW) {
        review_screen_open(app, &records_screen_chosen(app, screen)->entry.attempt);
    } else if (!action_is(action, KIND_COMMON)) {
        play_edit_records(app->play, action, &screen->goal, records_screen_chosen(app, screen));
        host_await_records(&app->host); // so that the next key acts on what is shown
    }
    if (screen->chosen > 0 && !records_screen_chosen(app, screen))
        screen->chosen--;
    return !action_is(action, KIND_COMMON);
}

static bool can(const App *app, const void *state, Action action) {
    const RecordsScreen *screen = state;
    const Record *chosen = records_screen_chosen(app, screen);
    if (action == ACTION_ACCEPT || action == ACTION_REVIEW)
        return chosen && entry_is_solve(&chosen->entry);
    if (action == ACTION_DELETE) // only what can be seen
        return chosen && (screen->pane == PANE_LIST ||
                          (screen->pane == PANE_SUMMARY && records_view_is_wide(app)));
    if (action == ACTION_UP || action == ACTION_DOWN || action == ACTION_SWITCH_VIEW)
        return chosen;
    return play_records(app->play) || action_is(action, KIND_COMMON);
}

static void footer(const App *app, const void *state, Footer *footer) {
    const RecordsScreen *screen = state;
    const char *next = screen->pane == PANE_PROGRESS ? "summary" : "progress";
    footer_add(footer, ACTION_SWITCH_VIEW,
               screen->pane == PANE_SUMMARY && !records_view_is_wide(app) ? "list" : next);
    footer_add(footer, ACTION_ACCEPT, "review");
    footer_add(footer, ACTION_DELETE, "delete");
    footer_add(footer, ACTION_NEW_SESSION, "new session");
    footer_add_pair(footer, ACTION_PREVIOUS, ACTION_NEXT, "size");
}

static Message corner(const App *app, const void *state) {
    (void)app;
    return category_name(&((const RecordsScreen *)state)->goal);
}

void records_open(App *app) {
    static const Screen SCREEN = {.title = "Records",
                                  .place = IN_RECORDS,
                                  .state_size = sizeof(RecordsScreen),
                                  .can = can,
                                  .act = act,
                                  .draw = records_view_draw,
                                  .caption = records_view_caption,
                                  .footer = footer,
                                  .corner = corner};
    RecordsScreen *screen = app_open(app, &SCREEN);
    screen->goal = *play_goal(app->play);
}
