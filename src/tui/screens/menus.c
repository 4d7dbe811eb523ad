// What each menu holds.
#include "menu_screen.h"
#include "screens.h"

#include "fifteen/board/goal.h"
#include "fifteen/records/daily.h"

#include <stdio.h>

static void choose_action(App *app, const MenuItem *item, int step) {
    (void)step;
    play_screen_choose(app, (Action)item->number);
}

static void choose_setting(App *app, const MenuItem *item, int step) {
    Setting setting = (Setting)item->number;
    play_choose_setting(
        app->play, setting,
        cycle_int(app_setting(app, setting), step ? step : 1, SETTING_INFO[setting].value_count));
}

static void show_key(const App *app, Action action, MenuItem *item) {
    snprintf(item->key, sizeof item->key, "%.15s", app_key(app, action).text);
}

static MenuItem *add_action(const App *app, Menu *menu, const char *label, Action action) {
    MenuItem *item = menu_add(menu, (MenuItem){.label = label,
                                               .summary = ACTION_INFO[action].help,
                                               .choose = choose_action,
                                               .number = (int)action});
    show_key(app, action, item);
    return item;
}

static void add_setting(const App *app, Menu *menu, Setting setting, Action action,
                        const char *summary) {
    const SettingInfo *info = &SETTING_INFO[setting];
    MenuItem *item = menu_add(menu, (MenuItem){.label = info->label,
                                               .value = info->values[app_setting(app, setting)],
                                               .summary = summary,
                                               .choose = choose_setting,
                                               .cycles = true,
                                               .number = (int)setting});
    if (action != NO_ACTION)
        show_key(app, action, item);
}

static void make_game_menu(const App *app, Menu *menu) {
    static const struct {
        Action action;
        const char *label;
    } ITEMS[] = {
        {ACTION_HINT, "Hint"},
        {ACTION_GUIDE, "Guide on or off"},
        {ACTION_LESS_HELP, "Less help"},
        {ACTION_MORE_HELP, "More help"},
        {ACTION_WATCH_STEP, "Watch a step"},
        {ACTION_TAKE_BACK, "Take a step back"},
        {ACTION_AUTO_SOLVE, "Auto-solve"},
        {ACTION_UNDO, "Undo"},
        {ACTION_REDO, "Redo"},
        {ACTION_RESTART, "Restart"},
        {ACTION_PAUSE, "Pause"},
        {ACTION_TAKE_POSITION, "Solve this position"},
        {ACTION_SLIDE_FREELY, "Slide freely"},
        {ACTION_EXPLAIN, "Explain"},
        {ACTION_REVIEW, "Review"},
        {ACTION_SHARE, "Share"},
        {ACTION_BRING_BACK, "Earlier game"},
    };
    menu->title = "This game";
    for (int i = 0; i < COUNT_OF(ITEMS); i++)
        if (play_can(app->play, ITEMS[i].action))
            add_action(app, menu, ITEMS[i].label, ITEMS[i].action);
}

static void open_submenu(App *app, const MenuItem *item, int step) {
    (void)step;
    menu_open(app, item->submenu);
}

// The item's number is the length of a marathon, 0 for a single board, or UNKNOWN for a relay.
static void choose_contest(App *app, const MenuItem *item, int step) {
    (void)step;
    Board goal = play_view(app->play).contest.goal;
    SeriesKind kind = item->number > 0 ? SERIES_MARATHON : SERIES_NONE;
    Contest contest =
        contest_of(&goal, item->number == UNKNOWN ? SERIES_RELAY : kind, item->number);
    app_close_all(app);
    app_hear(app, play_choose_contest(app->play, &contest));
}

static void make_contest_menu(const App *app, Menu *menu) {
    static const MenuItem ITEMS[] = {
        {.label = "Single board", .summary = "one scramble at a time"},
        {.label = "Marathon of 5", .summary = "five boards on one clock", .number = 5},
        {.label = "Marathon of 10", .summary = "ten boards on one clock", .number = 10},
        {.label = "Marathon of 42", .summary = "42 boards on one clock", .number = 42},
        {.label = "Relay", .summary = "each size down to 2x2, on one clock", .number = UNKNOWN}};
    Contest present = play_view(app->play).contest;
    int present_number = present.kind == SERIES_RELAY ? UNKNOWN : present.length;
    Message why_not;
    menu->title = "Race";
    for (int i = 0; i < COUNT_OF(ITEMS); i++) {
        if (ITEMS[i].number == present_number)
            menu->first_chosen = i;
        if (ITEMS[i].number != UNKNOWN || contest_can_relay(&present.goal, &why_not))
            menu_add(menu, ITEMS[i])->choose = choose_contest;
    }
}

static void add_daily(const App *app, Menu *menu) {
    PlayView view = play_view(app->play);
    Streak streak = daily_streak(view.records, view.date);
    MenuItem *item = add_action(app, menu, "Daily puzzle", ACTION_DAILY);
    menu->streak = message("your streak is %s", text_count((size_t)streak.days, "day").text);
    if (streak.is_done)
        item->value = "done";
    if (streak.days > 0)
        item->summary = menu->streak.text;
}

static void make_main_menu(const App *app, Menu *menu) {
    const Board *goal = play_view(app->play).goal;
    menu->title = "Menu";
    menu->size = size_write(goal->size);
    add_action(app, menu, "Scramble", ACTION_SCRAMBLE);
    add_daily(app, menu);
    menu_add(menu, (MenuItem){.label = "This game...",
                              .summary = "hints, the guide, undo, pause and more",
                              .choose = open_submenu,
                              .submenu = make_game_menu});
    add_action(app, menu, "Size", ACTION_SIZE)->value = menu->size.text;
    menu->items[menu->count - 1].starts_group = true;
    add_action(app, menu, "Goal", ACTION_GOAL)->value = GOAL_NAMES[goal_kind(goal)];
    add_setting(app, menu, SETTING_DEPTH, ACTION_DEPTH,
                "only a full scramble counts in the records");
    menu_add(menu, (MenuItem){.label = "Race...",
                              .summary = "a marathon or a relay",
                              .choose = open_submenu,
                              .submenu = make_contest_menu});
    add_action(app, menu, "Lessons", ACTION_LESSONS)->starts_group = true;
    add_action(app, menu, "Check a layout", ACTION_CHECK);
    add_action(app, menu, "Records", ACTION_RECORDS);
    add_action(app, menu, "Settings", ACTION_SETTINGS)->starts_group = true;
    add_action(app, menu, "Help", ACTION_HELP);
    add_action(app, menu, "Quit", ACTION_QUIT);
}

void main_menu_open(App *app) {
    menu_open(app, make_main_menu);
}

static void make_settings_menu(const App *app, Menu *menu) {
    menu->title = "Settings";
    add_setting(app, menu, SETTING_STYLE, NO_ACTION,
                "casual or speed: it sets the others, which you can then adjust");
    add_setting(app, menu, SETTING_ARROWS, ACTION_ARROWS,
                "whether an arrow key moves the blank that way, or a tile");
    add_setting(app, menu, SETTING_LETTERS, NO_ACTION,
                "letters that move too; the footer and the menu show what they displace");
    add_setting(app, menu, SETTING_MOUSE, NO_ACTION,
                "click on a tile, or hover: point at the blank, and it follows the pointer");
    add_setting(app, menu, SETTING_COLOURS, NO_ACTION,
                "by rows, by the first row with the first column, or all alike");
    add_setting(app, menu, SETTING_CHARACTERS, NO_ACTION,
                "choose ascii if arrows and blocks are drawn too wide");
    add_setting(app, menu, SETTING_GUIDANCE, NO_ACTION,
                "what the guide gives: every key, the way, the aim alone, or silence");
    add_setting(app, menu, SETTING_ANIMATION, NO_ACTION, "whether tiles are seen to slide");
    add_setting(app, menu, SETTING_CLOCK, NO_ACTION,
                "a clock that is off is hidden, and still times you");
    add_setting(
        app, menu, SETTING_INVARIANT, ACTION_INVARIANT,
        "show, as you play, a count of the tiles' disorder that no move turns from even to odd");
}

void settings_menu_open(App *app) {
    menu_open(app, make_settings_menu);
}

static Board goal_of(const App *app, const MenuItem *item) {
    return goal_named((GoalKind)item->number, play_view(app->play).goal->size);
}

static void choose_goal(App *app, const MenuItem *item, int step) {
    (void)step;
    Board goal = goal_of(app, item);
    app_close_all(app);
    app_hear(app, play_choose_goal(app->play, &goal));
}

static void make_goal_menu(const App *app, Menu *menu) {
    static const char *const WORDS[NAMED_GOALS][2] = {
        {"Standard", "in rows, with the blank last"},
        {"Blank first", "in rows, with the blank at the top left"},
        {"Spiral", "clockwise from the top left, and inward"},
        {"Snake", "in rows that go right and left by turns"}};
    menu->title = "Goal";
    menu->picture = goal_of;
    menu->first_chosen = (int)(goal_kind(play_view(app->play).goal) % NAMED_GOALS);
    for (GoalKind kind = 0; kind < NAMED_GOALS; kind++)
        menu_add(menu, (MenuItem){.label = WORDS[kind][0],
                                  .summary = WORDS[kind][1],
                                  .choose = choose_goal,
                                  .number = (int)kind});
}

void goal_menu_open(App *app) {
    menu_open(app, make_goal_menu);
}

static void choose_lesson(App *app, const MenuItem *item, int step) {
    (void)step;
    lesson_open(app, item->lesson);
}

static void add_lessons(const App *app, Menu *menu, const Lesson *lessons, int count,
                        bool are_numbered) {
    const LessonProgress *done = play_view(app->play).lessons;
    for (int i = 0; i < count; i++) {
        if (&lessons[i] == lesson_next(done))
            menu->first_chosen = menu->count;
        menu_add(menu, (MenuItem){.label = lessons[i].title,
                                  .value = lesson_is_done(&lessons[i], done) ? "done" : NULL,
                                  .summary = lessons[i].summary,
                                  .key = {(char)(are_numbered ? '1' + i : '\0')},
                                  .choose = choose_lesson,
                                  .lesson = &lessons[i]});
    }
}

static void make_drills_menu(const App *app, Menu *menu) {
    menu->title = "Drills";
    add_lessons(app, menu, DRILLS, drills_listed(play_view(app->play).settings), false);
}

static void make_lessons_menu(const App *app, Menu *menu) {
    menu->title = "Lessons";
    menu_add(menu, (MenuItem){.label = "How to solve it"});
    add_lessons(app, menu, SOLVING_LESSONS, SOLVING_LESSON_COUNT, false);
    menu_add(menu, (MenuItem){.label = "Drills...",
                              .summary = "Endless positions for one step, stage or stuck case.",
                              .choose = open_submenu,
                              .submenu = make_drills_menu});
    menu_add(menu, (MenuItem){.label = "Why half cannot be solved", .starts_group = true});
    add_lessons(app, menu, PARITY_LESSONS, PARITY_LESSON_COUNT, true);
}

void lessons_menu_open(App *app) {
    menu_open(app, make_lessons_menu);
}
