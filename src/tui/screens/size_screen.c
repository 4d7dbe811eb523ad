#include "screens.h"
#include "tui/widgets/rich_text.h"

#include "fifteen/board/goal.h"

static Board goal_at(const App *app, const Size *size) {
    return goal_resized(play_goal(app->play), *size);
}

static bool take_key(App *app, void *state, Key key) {
    (void)app;
    bool is_side = key.code >= '0' + SIDE_MIN && key.code <= '9';
    if (is_side)
        *(Size *)state = (Size){key.code - '0', key.code - '0'};
    return is_side;
}

static bool act(App *app, void *state, Action action) {
    Size *size = state;
    if (action_is(action, KIND_MOVE)) {
        Direction arrow = action_arrow(action);
        size->width =
            clamp_int(size->width + (arrow == RIGHT) - (arrow == LEFT), SIDE_MIN, SIDE_MAX);
        size->height =
            clamp_int(size->height + (arrow == DOWN) - (arrow == UP), SIDE_MIN, SIDE_MAX);
    } else if (action == ACTION_ACCEPT) {
        Board goal = goal_at(app, size);
        app_close_all(app);
        play_choose_goal(app->play, &goal);
    } else {
        return false;
    }
    return true;
}

static bool draw(const App *app, const void *state, Frame *frame) {
    Board goal = goal_at(app, state);
    BoardView view = app_view(app, &goal, &goal);
    if (!page_board(frame, frame->body, &view))
        rich_text_draw_centred(rect_below(frame->body, frame->body.height / 2),
                               "That size needs a larger window.");
    return true;
}

static void caption(const App *app, const void *state, Text *text) {
    (void)app;
    const Size *size = state;
    text_add(text, STRONG("%s") ", %d tiles", size_write(*size).text, size_cells(*size) - 1);
}

static void footer(const App *app, const void *state, Footer *footer) {
    (void)app;
    (void)state;
    footer_add_label(footer, page_move_keys(footer->app, 0).text, "resize");
    footer_add(footer, ACTION_ACCEPT, "play");
    footer_add_label(footer, "2-9", "square");
}

void size_open(App *app) {
    static const Screen SCREEN = {.title = "Size",
                                  .place = IN_SIZE,
                                  .state_size = sizeof(Size),
                                  .take_key = take_key,
                                  .act = act,
                                  .draw = draw,
                                  .caption = caption,
                                  .footer = footer};
    Size *size = app_open(app, &SCREEN);
    *size = play_goal(app->play)->size;
}
