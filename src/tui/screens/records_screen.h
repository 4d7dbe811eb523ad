// Bests, averages and the list of solves, a goal at a time. records_screen.c has the actions, and
// records_view.c draws it.
#ifndef FIFTEEN_RECORDS_SCREEN_H
#define FIFTEEN_RECORDS_SCREEN_H

#include "tui/app.h"

// A wide window shows the first two together.
typedef enum { PANE_SUMMARY, PANE_LIST, PANE_PROGRESS, PANES } Pane;

typedef struct {
    Board goal;
    int chosen; // counting back from the latest attempt
    Pane pane;
} RecordsScreen;

// NULL if there is none.
const Record *records_screen_chosen(const App *app, const RecordsScreen *screen);
bool records_view_is_wide(const App *app);
bool records_view_draw(const App *app, const void *state, Frame *frame);
void records_view_caption(const App *app, const void *state, Text *text);

#endif
