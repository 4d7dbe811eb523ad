// The moves for a real puzzle, a group at a time, beside the board as it should now look.
#include "screens.h"

#include "fifteen/learn/desk.h"
#include "fifteen/solver/hand_words.h"

static void add_heading(const Desk *desk, Text *text) {
    const char *kind = desk->is_shortest ? "The shortest way" : "A short way";
    if (desk->moves.count > 0)
        text_add(text, STRONG("%s") ": %s\n\n", desk->is_by_hand ? "The hand method" : kind,
                 text_count((size_t)desk->moves.count, "move").text);
    if (desk->is_mended && desk->position == 0)
        text_add(text,
                 BAD("No moves can solve it as it is.") " First lift out " STRONG(
                     "%d") " and " STRONG("%d") ", and exchange them. It then looks like this.\n\n",
                 desk->mend.first, desk->mend.second);
}

static void add_groups(const Desk *desk, Text *text) {
    enum { GROUPS_AHEAD = 2 };
    if (desk->position == desk->group_count) {
        bool is_only_mended = desk->is_mended && desk->group_count == 0;
        text_add(text, GOOD("Solved") ".%s", is_only_mended ? "" : " Yours should look like this.");
        return;
    }
    const MoveGroup *group = &desk->groups[desk->position];
    if (group->step != UNKNOWN)
        text_add(
            text, "%s.\n\n",
            text_capitalised(hand_step_title(&desk->map, &desk->steps[group->step]).text).text);
    text_add(text, "Slide these tiles in turn:\n\n" ACCENT("  %s") "\n",
             desk_tiles(desk, desk->position).text);
    for (int next = desk->position + 1;
         next <= desk->position + GROUPS_AHEAD && next < desk->group_count; next++)
        text_add(text, QUIET("  %s") "\n", desk_tiles(desk, next).text);
}

static void draw(Page *page, const void *state) {
    const Desk *desk = state;
    Board board = desk_board(desk, desk->position);
    BoardView view = app_board_view(page->app, &board, &desk->map.goal);
    Text text = {0};
    if (desk->is_ready) {
        add_heading(desk, &text);
        add_groups(desk, &text);
    } else {
        text_add(&text, "Thinking...");
    }
    if (desk->position < desk->group_count) {
        board_view_light_move(&view, &board, desk->moves.steps[desk->groups[desk->position].first]);
        page->corner = message("group %d of %d", desk->position + 1, desk->group_count);
    }
    page_words(page, page_board(page, &view), &text, "");
    if (desk->position < desk->group_count)
        footer_add(&page->footer, ACTION_NEXT, "done, next");
    footer_add(&page->footer, ACTION_PREVIOUS, "back a group");
    footer_add(&page->footer, ACTION_SWITCH_VIEW,
               desk->is_by_hand ? "shortest way" : "hand method");
}

static int64_t update(App *app, void *state) {
    desk_update(state, app->host.worker);
    return NEVER;
}

static bool act(App *app, void *state, Action action) {
    desk_act(state, action);
    update(app, state);
    return !action_is(action, KIND_COMMON);
}

static void close_desk(void *state) {
    desk_free(state);
}

void desk_open(App *app, const Board *board, const Board *goal) {
    static const Screen SCREEN = {.title = "On your desk",
                                  .place = IN_DESK,
                                  .state_size = sizeof(Desk),
                                  .act = act,
                                  .update = update,
                                  .close = close_desk,
                                  .draw = draw,
                                  .has_caption = true};
    Desk *desk = app_open(app, &SCREEN);
    *desk = desk_new(board, goal);
    play_note_help(app->play, &desk->start, goal);
}
