// Everything that a player can ask for. Key maps, menus, the help, typed commands and the keys
// named in sentences all come from the one list here.
#ifndef FIFTEEN_ACTION_H
#define FIFTEEN_ACTION_H

#include "fifteen/board/board.h"
#include "fifteen/game/settings.h"

#include <limits.h>

// The screens on which an action can be asked for, as a set. One key can mean two actions that
// share no place.
typedef enum {
    IN_PLAY = 1 << 0,
    IN_PAUSE = 1 << 1,
    IN_MENU = 1 << 2,
    IN_SIZE = 1 << 3,
    IN_SHARE = 1 << 4,
    IN_HELP = 1 << 5,
    IN_CHECKER = 1 << 6,
    IN_VERDICT = 1 << 7,
    IN_DESK = 1 << 8,
    IN_LESSON = 1 << 9,
    IN_RECORDS = 1 << 10,
    IN_REVIEW = 1 << 11,

    IN_BOARDS = IN_PLAY | IN_LESSON,
    IN_GRIDS = IN_BOARDS | IN_SIZE,
    IN_LISTS = IN_MENU | IN_RECORDS | IN_HELP,
    IN_STEPS = IN_MENU | IN_RECORDS | IN_REVIEW | IN_VERDICT | IN_DESK,
    IN_VIEWS = IN_HELP | IN_RECORDS | IN_REVIEW | IN_VERDICT | IN_DESK,
    IN_DIALOGS = IN_LISTS | IN_SIZE | IN_PAUSE | IN_SHARE | IN_LESSON | IN_DESK,
    ANYWHERE = INT_MAX,
} Place;

typedef enum {
    KIND_MOVE,   // One tile slides.
    KIND_SLIDE,  // Every tile up to the wall slides.
    KIND_PLAY,   // The rules of play carry it out.
    KIND_SCREEN, // A screen gives it its meaning.
    KIND_COMMON, // It means the same on every screen.
} ActionKind;

// Each row is an action's constant, name, kind, places, usual keys and help. Users' files have the
// names, and spell keys as they are spelt here. An action's later keys stand in when a setting
// takes its first. The help lists the actions in this order.
// clang-format off
#define ACTION_LIST(X) \
    X(MOVE_UP, "move-up", MOVE, IN_GRIDS, "up k", "move up") \
    X(MOVE_LEFT, "move-left", MOVE, IN_GRIDS, "left h", "move left") \
    X(MOVE_RIGHT, "move-right", MOVE, IN_GRIDS, "right l", "move right") \
    X(MOVE_DOWN, "move-down", MOVE, IN_GRIDS, "down j", "move down") \
    X(SLIDE_UP, "slide-up", SLIDE, IN_BOARDS, "K shift-up", "slide a whole line up") \
    X(SLIDE_LEFT, "slide-left", SLIDE, IN_BOARDS, "H shift-left", "slide a whole line left") \
    X(SLIDE_RIGHT, "slide-right", SLIDE, IN_BOARDS, "L shift-right", "slide a whole line right") \
    X(SLIDE_DOWN, "slide-down", SLIDE, IN_BOARDS, "J shift-down", "slide a whole line down") \
    X(UNDO, "undo", PLAY, IN_BOARDS, "u", "undo a move") \
    X(REDO, "redo", PLAY, IN_BOARDS, "U", "redo a move") \
    X(RESTART, "restart", PLAY, IN_BOARDS, "r", "start this board again") \
    X(SCRAMBLE, "scramble", PLAY, IN_PLAY, "s space", "scramble the tiles") \
    X(SMALL_BOARD, "small-board", PLAY, IN_PLAY, "3", "scramble a 3x3 board") \
    X(DAILY, "daily", PLAY, IN_PLAY, "D T", "play today's puzzle") \
    X(BRING_BACK, "bring-back", PLAY, IN_PLAY, "b", "bring back an earlier game") \
    X(TAKE_POSITION, "take-position", PLAY, IN_PLAY, "enter", "solve what you slid freely") \
    X(SLIDE_FREELY, "slide-freely", PLAY, IN_PLAY, "enter", "after a win, slide freely") \
    X(DEPTH, "depth", PLAY, IN_PLAY, "d x", "change the scramble depth") \
    X(ARROWS, "arrows", PLAY, IN_PLAY, "i", "move the blank, or the tile") \
    X(INVARIANT, "invariant", PLAY, IN_PLAY, "n", "show the invariant") \
    X(HINT, "hint", PLAY, IN_BOARDS, "tab", "show a hint; again plays it") \
    X(GUIDE, "guide", PLAY, IN_BOARDS, "g", "guide you step by step") \
    X(LESS_HELP, "less-help", PLAY, IN_BOARDS, "-", "have the guide say less") \
    X(MORE_HELP, "more-help", PLAY, IN_BOARDS, "+ =", "have the guide say more") \
    X(WATCH_STEP, "watch-step", PLAY, IN_PLAY, "G", "watch the guide's step") \
    X(TAKE_BACK, "take-back", PLAY, IN_PLAY, "backspace", "take the guide's step back") \
    X(AUTO_SOLVE, "auto-solve", PLAY, IN_PLAY, "a A !", "watch it solve itself") \
    X(MENU, "menu", SCREEN, IN_PLAY, "m", "open the menu") \
    X(PAUSE, "pause", SCREEN, IN_PLAY | IN_PAUSE, "p", "pause, or go on") \
    X(SIZE, "size", SCREEN, IN_PLAY, "z", "choose a size") \
    X(GOAL, "goal", SCREEN, IN_PLAY, "o", "choose a goal") \
    X(CHECK, "check", SCREEN, IN_PLAY, "c", "check a layout") \
    X(EXPLAIN, "explain", SCREEN, IN_PLAY | IN_VERDICT, "e E y", "can it be solved, and why") \
    X(SHARE, "share", SCREEN, IN_PLAY | IN_SHARE | IN_REVIEW, "f F C", "share this puzzle") \
    X(LESSONS, "lessons", SCREEN, IN_PLAY, "t", "open the lessons") \
    X(REVIEW, "review", SCREEN, IN_PLAY | IN_RECORDS, "v", "review a solve") \
    X(RECORDS, "records", SCREEN, IN_PLAY, "R", "show the records") \
    X(SETTINGS, "settings", SCREEN, IN_PLAY, ",", "open the settings") \
    X(UP, "up", SCREEN, IN_LISTS, "up k", "go up the list") \
    X(DOWN, "down", SCREEN, IN_LISTS, "down j", "go down the list") \
    X(PREVIOUS, "previous", SCREEN, IN_STEPS, "left h", "go back a step") \
    X(NEXT, "next", SCREEN, IN_STEPS, "right l", "go on a step") \
    X(FIRST, "first", SCREEN, IN_RECORDS | IN_REVIEW | IN_DESK, "home", "go to the start") \
    X(LAST, "last", SCREEN, IN_RECORDS | IN_REVIEW | IN_DESK, "end", "go to the end") \
    X(ACCEPT, "accept", SCREEN, IN_DIALOGS, "enter space", "choose this, or go on") \
    X(SWITCH_VIEW, "switch-view", SCREEN, IN_VIEWS, "tab", "show the other view") \
    X(PLAY_BOARD, "play-board", SCREEN, IN_VERDICT | IN_REVIEW, "enter p", "play this board") \
    X(SWITCH_GOAL, "switch-goal", SCREEN, IN_VERDICT, "g", "try the next goal") \
    X(MEND, "mend", SCREEN, IN_VERDICT, "m", "swap two tiles and play") \
    X(PLAY_GUIDED, "play-guided", SCREEN, IN_VERDICT, "G", "play it with the guide") \
    X(DESK, "desk", SCREEN, IN_VERDICT, "d", "solve a physical puzzle") \
    X(SHOW_ME, "show-me", SCREEN, IN_LESSON, "a A !", "watch the moves") \
    X(PREVIOUS_PAGE, "previous-page", SCREEN, IN_LESSON, "backspace", "go back a page") \
    X(ANSWER_YES, "answer-yes", SCREEN, IN_LESSON, "y", "quiz: it can be solved") \
    X(ANSWER_NO, "answer-no", SCREEN, IN_LESSON, "n", "quiz: it cannot") \
    X(TRY_BOARD, "try-board", SCREEN, IN_LESSON, "p", "quiz: try to solve it") \
    X(REPLAY, "replay", SCREEN, IN_REVIEW, "space", "replay at true speed") \
    X(NEXT_MISTAKE, "next-mistake", SCREEN, IN_REVIEW, "n", "find the next mistake") \
    X(PREVIOUS_MISTAKE, "previous-mistake", SCREEN, IN_REVIEW, "N", "find the one before") \
    X(NEXT_BOARD, "next-board", SCREEN, IN_REVIEW, "down j", "go to the race's next board") \
    X(PREVIOUS_BOARD, "previous-board", SCREEN, IN_REVIEW, "up k", "go to the board before") \
    X(NEXT_PAUSE, "next-pause", SCREEN, IN_REVIEW, "w", "find the next long pause") \
    X(DRILL, "drill", SCREEN, IN_REVIEW, "d", "drill the weakest stage") \
    X(NEXT_BEST, "next-best", SCREEN, IN_RECORDS, "b", "go to the solve of each best") \
    X(NEW_SESSION, "new-session", SCREEN, IN_RECORDS, "n", "start a fresh session") \
    X(DELETE, "delete", SCREEN, IN_RECORDS, "x delete", "delete this solve") \
    X(RESTORE, "restore", SCREEN, IN_RECORDS, "u", "undo a deletion or session") \
    X(BACK, "back", COMMON, ANYWHERE, "esc", "close this screen") \
    X(HELP, "help", COMMON, ANYWHERE, "? f1", "list the keys") \
    X(QUIT, "quit", COMMON, ANYWHERE, "q", "quit; the game is kept") \
    X(SCROLL_UP, "scroll-up", COMMON, ANYWHERE, "page-up", "scroll long text up") \
    X(SCROLL_DOWN, "scroll-down", COMMON, ANYWHERE, "page-down", "scroll long text down")
// clang-format on

#define ACTION_CONSTANT(constant, ...) ACTION_##constant,
typedef enum { ACTION_LIST(ACTION_CONSTANT) ACTIONS, NO_ACTION = ACTIONS } Action;

typedef struct {
    const char *name;
    ActionKind kind;
    unsigned places;
    const char *keys;
    const char *help;
} ActionInfo;

// NO_ACTION has a row too, with no places.
extern const ActionInfo ACTION_INFO[ACTIONS + 1];
// The move and the slide of each arrow, by Direction.
extern const Action ACTION_MOVES[DIRECTIONS];
extern const Action ACTION_SLIDES[DIRECTIONS];

// NO_ACTION if there is none of that name.
Action action_named(const char *name);
bool action_is(Action action, ActionKind kind);
// The arrow of a move or a slide. Any other action gives DIRECTIONS.
Direction action_arrow(Action action);
// Whether the rules of play carry it out, with no help from a screen.
bool action_is_for_play(Action action);
// Where an action leads in a list of steps from 0 to `last`. Most leave the position as it is.
int action_step(Action action, int position, int last);

#endif
