#include "fifteen/game/action.h"

#include <assert.h>
#include <string.h>

enum {
    IN_BOARDS = IN_PLAY | IN_LESSON,
    IN_LISTS = IN_MENU | IN_RECORDS | IN_HELP,
    IN_STEPS = IN_MENU | IN_RECORDS | IN_REVIEW | IN_VERDICT | IN_DESK,
    IN_DIALOGS =
        IN_MENU | IN_SIZE | IN_PAUSE | IN_SHARE | IN_HELP | IN_LESSON | IN_DESK | IN_RECORDS,
    ANYWHERE = 2 * IN_REVIEW - 1,
};

const ActionInfo ACTION_INFO[ACTIONS] = {
    [ACTION_MOVE_UP] = {"move-up", "move up", IN_BOARDS | IN_SIZE},
    [ACTION_MOVE_LEFT] = {"move-left", "move left", IN_BOARDS | IN_SIZE},
    [ACTION_MOVE_RIGHT] = {"move-right", "move right", IN_BOARDS | IN_SIZE},
    [ACTION_MOVE_DOWN] = {"move-down", "move down", IN_BOARDS | IN_SIZE},
    [ACTION_SLIDE_UP] = {"slide-up", "slide a whole line up", IN_PLAY},
    [ACTION_SLIDE_LEFT] = {"slide-left", "slide a whole line left", IN_PLAY},
    [ACTION_SLIDE_RIGHT] = {"slide-right", "slide a whole line right", IN_PLAY},
    [ACTION_SLIDE_DOWN] = {"slide-down", "slide a whole line down", IN_PLAY},
    [ACTION_UNDO] = {"undo", "undo a move", IN_PLAY},
    [ACTION_REDO] = {"redo", "redo a move", IN_PLAY},
    [ACTION_RESTART] = {"restart", "start this board again", IN_PLAY | IN_LESSON},
    [ACTION_SCRAMBLE] = {"scramble", "scramble the tiles", IN_PLAY},
    [ACTION_DAILY] = {"daily", "play today's puzzle", IN_PLAY},
    [ACTION_BRING_BACK] = {"bring-back", "bring back an earlier game", IN_PLAY},
    [ACTION_TAKE_POSITION] = {"take-position", "solve what you slid freely", IN_PLAY},
    [ACTION_SLIDE_FREELY] = {"slide-freely", "after a win, slide freely", IN_PLAY},
    [ACTION_DEPTH] = {"depth", "change the scramble depth", IN_PLAY},
    [ACTION_ARROWS] = {"arrows", "move the blank, or the tile", IN_PLAY},
    [ACTION_INVARIANT] = {"invariant", "show the invariant", IN_PLAY},
    [ACTION_HINT] = {"hint", "show a hint; again plays it", IN_PLAY},
    [ACTION_GUIDE] = {"guide", "guide you step by step", IN_PLAY},
    [ACTION_WATCH_STEP] = {"watch-step", "watch the guide's step", IN_PLAY},
    [ACTION_TAKE_BACK] = {"take-back", "take the guide's step back", IN_PLAY},
    [ACTION_AUTO_SOLVE] = {"auto-solve", "watch it solve itself", IN_PLAY},
    [ACTION_MENU] = {"menu", "open the menu", IN_PLAY},
    [ACTION_PAUSE] = {"pause", "pause, or go on", IN_PLAY | IN_PAUSE},
    [ACTION_SIZE] = {"size", "choose a size", IN_PLAY},
    [ACTION_GOAL] = {"goal", "choose a goal", IN_PLAY},
    [ACTION_CHECK] = {"check", "check a layout", IN_PLAY},
    [ACTION_EXPLAIN] = {"explain", "can it be solved, and why", IN_PLAY | IN_VERDICT},
    [ACTION_SHARE] = {"share", "share this puzzle", IN_PLAY | IN_SHARE},
    [ACTION_LESSONS] = {"lessons", "open the lessons", IN_PLAY},
    [ACTION_REVIEW] = {"review", "review a solve", IN_PLAY | IN_RECORDS},
    [ACTION_RECORDS] = {"records", "show the records", IN_PLAY},
    [ACTION_SETTINGS] = {"settings", "open the settings", IN_PLAY},
    [ACTION_UP] = {"up", "go up the list", IN_LISTS},
    [ACTION_DOWN] = {"down", "go down the list", IN_LISTS},
    [ACTION_PREVIOUS] = {"previous", "go back a step", IN_STEPS},
    [ACTION_NEXT] = {"next", "go on a step", IN_STEPS},
    [ACTION_FIRST] = {"first", "go to the start", IN_REVIEW | IN_DESK},
    [ACTION_LAST] = {"last", "go to the end", IN_REVIEW | IN_DESK},
    [ACTION_ACCEPT] = {"accept", "choose this, or go on", IN_DIALOGS},
    [ACTION_SWITCH_VIEW] = {"switch-view", "show the other view",
                            IN_RECORDS | IN_REVIEW | IN_DESK | IN_VERDICT | IN_HELP},
    [ACTION_PLAY_BOARD] = {"play-board", "play this board", IN_VERDICT | IN_REVIEW},
    [ACTION_SWITCH_GOAL] = {"switch-goal", "try the next goal", IN_VERDICT},
    [ACTION_MEND] = {"mend", "swap two tiles and play", IN_VERDICT},
    [ACTION_PLAY_GUIDED] = {"play-guided", "play it with the guide", IN_VERDICT},
    [ACTION_DESK] = {"desk", "solve a real puzzle with it", IN_VERDICT},
    [ACTION_SHOW_ME] = {"show-me", "watch the moves", IN_LESSON},
    [ACTION_PREVIOUS_PAGE] = {"previous-page", "go back a page", IN_LESSON},
    [ACTION_ANSWER_YES] = {"answer-yes", "quiz: it can be solved", IN_LESSON},
    [ACTION_ANSWER_NO] = {"answer-no", "quiz: it cannot", IN_LESSON},
    [ACTION_TRY_BOARD] = {"try-board", "quiz: try to solve it", IN_LESSON},
    [ACTION_REPLAY] = {"replay", "replay at true speed", IN_REVIEW},
    [ACTION_NEXT_MISTAKE] = {"next-mistake", "find the next mistake", IN_REVIEW},
    [ACTION_PREVIOUS_MISTAKE] = {"previous-mistake", "find the one before", IN_REVIEW},
    [ACTION_NEXT_PAUSE] = {"next-pause", "find the next long pause", IN_REVIEW},
    [ACTION_DRILL] = {"drill", "drill the weakest stage", IN_REVIEW},
    [ACTION_NEW_SESSION] = {"new-session", "start a fresh session", IN_RECORDS},
    [ACTION_DELETE] = {"delete", "delete this solve", IN_RECORDS},
    [ACTION_RESTORE] = {"restore", "undo a deletion or session", IN_RECORDS},
    [ACTION_BACK] = {"back", "close this screen", ANYWHERE},
    [ACTION_HELP] = {"help", "list the keys", ANYWHERE},
    [ACTION_QUIT] = {"quit", "quit; the game is kept", ANYWHERE},
    [ACTION_SCROLL_UP] = {"scroll-up", "scroll long text up", ANYWHERE},
    [ACTION_SCROLL_DOWN] = {"scroll-down", "scroll long text down", ANYWHERE},
};

Action action_named(const char *name) {
    Action action = 0;
    while (action < ACTIONS && strcmp(ACTION_INFO[action].name, name) != 0)
        action++;
    return action;
}

bool action_is_move(Action action) {
    return action <= ACTION_SLIDE_DOWN;
}

Direction action_direction(Action action, Notation arrows) {
    assert(action_is_move(action));
    return notation_turn(arrows, (Direction)((int)action % DIRECTIONS));
}

bool action_is_for_play(Action action) {
    return action <= ACTION_AUTO_SOLVE || action == ACTION_QUIT;
}

bool action_works_anywhere(Action action) {
    return action >= ACTION_BACK;
}

int action_step(Action action, int position, int last) {
    if (action == ACTION_FIRST || action == ACTION_LAST)
        return action == ACTION_FIRST ? 0 : last;
    return clamp_int(position + (action == ACTION_NEXT) - (action == ACTION_PREVIOUS), 0, last);
}
