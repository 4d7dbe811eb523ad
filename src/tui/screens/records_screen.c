#include "records_screen.h"

#include "screens.h"

#include "fifteen/base/markup.h"
#include "fifteen/game/play_history.h"

#include <string.h>

static const Record *record_at(const App *app, const RecordsScreen *screen, int back) {
    const Records *records = app->play->records;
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

static void remember(RecordsScreen *screen, Edit edit) {
    if (screen->edit_count == EDITS_MAX)
        memmove(screen->edits, screen->edits + 1, (size_t)--screen->edit_count * sizeof edit);
    screen->edits[screen->edit_count++] = edit;
}

// It waits for the change to reach the records, so that the next key acts on what is shown.
static uint64_t edit_records(App *app, EntryKind kind, uint64_t target) {
    uint64_t id = play_edit_records(app->play, kind, target);
    host_await_records(&app->host);
    return id;
}

static void undo_edit(App *app, RecordsScreen *screen) {
    const Record *deleted = records_last_deleted(app->play->records, &screen->goal);
    if (screen->edit_count == 0 && !deleted) {
        app->play->notice = message("There is nothing to undo.");
        return;
    }
    Edit edit = screen->edit_count > 0 ? screen->edits[--screen->edit_count]
                                       : (Edit){ENTRY_RESTORE, deleted->entry.id};
    edit_records(app, edit.undoing, edit.target);
    app->play->notice = message(edit.undoing == ENTRY_RESTORE ? "It is back in the records."
                                                              : "The earlier session goes on.");
}

static void edit(App *app, RecordsScreen *screen, Action action) {
    if (action == ACTION_RESTORE) {
        undo_edit(app, screen);
    } else if (action == ACTION_NEW_SESSION) {
        remember(screen, (Edit){ENTRY_DELETE, edit_records(app, ENTRY_SESSION, 0)});
        app->play->notice = message(
            "A new session has begun, with fresh averages. " KEY("restore") " undoes that.");
    } else {
        uint64_t id = records_screen_chosen(app, screen)->entry.id;
        remember(screen, (Edit){ENTRY_RESTORE, id});
        edit_records(app, ENTRY_DELETE, id);
        app->play->notice = message("Deleted. " KEY("restore") " undoes that.");
    }
}

static bool act(App *app, void *state, Action action) {
    RecordsScreen *screen = state;
    if (action == ACTION_UP || action == ACTION_DOWN) {
        screen->chosen = max_int(0, screen->chosen + (action == ACTION_UP ? -1 : 1));
        screen->pane = PANE_LIST;
    } else if (action == ACTION_PREVIOUS || action == ACTION_NEXT) {
        change_goal(app->play->records, screen, action == ACTION_NEXT ? 1 : -1);
    } else if (action == ACTION_SWITCH_VIEW) {
        screen->pane = screen->pane == PANE_SUMMARY && records_view_is_wide(app)
                           ? PANE_PROGRESS
                           : (screen->pane + 1) % PANES;
    } else if (action == ACTION_ACCEPT || action == ACTION_REVIEW) {
        review_screen_open(app, &records_screen_chosen(app, screen)->entry.attempt);
    } else if (!action_is(action, KIND_COMMON)) {
        edit(app, screen, action);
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
    return app->play->records || action_is(action, KIND_COMMON);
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
    screen->goal = app->play->map.goal;
}
