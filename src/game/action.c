#include "fifteen/game/action.h"

#include <string.h>

#define ACTION_ROW(constant, name, kind, places, keys, help)                                       \
    {name, KIND_##kind, places, keys, help},
const ActionInfo ACTION_INFO[ACTIONS + 1] = {
    ACTION_LIST(ACTION_ROW){"none", KIND_SCREEN, 0, "", ""}};

const Action ACTION_MOVES[DIRECTIONS] = {ACTION_MOVE_UP, ACTION_MOVE_LEFT, ACTION_MOVE_RIGHT,
                                         ACTION_MOVE_DOWN};
const Action ACTION_SLIDES[DIRECTIONS] = {ACTION_SLIDE_UP, ACTION_SLIDE_LEFT, ACTION_SLIDE_RIGHT,
                                          ACTION_SLIDE_DOWN};

Action action_named(const char *name) {
    Action action = 0;
    while (action < ACTIONS && strcmp(ACTION_INFO[action].name, name) != 0)
        action++;
    return action;
}

bool action_is(Action action, ActionKind kind) {
    return ACTION_INFO[action].kind == kind;
}

Direction action_arrow(Action action) {
    Direction arrow = 0;
    while (arrow < DIRECTIONS && action != ACTION_MOVES[arrow] && action != ACTION_SLIDES[arrow])
        arrow++;
    return arrow;
}

bool action_is_for_play(Action action) {
    return action_arrow(action) != DIRECTIONS || action_is(action, KIND_PLAY) ||
           action == ACTION_QUIT;
}

int action_step(Action action, int position, int last) {
    switch (action) {
    case ACTION_FIRST:
        return 0;
    case ACTION_LAST:
        return last;
    case ACTION_PREVIOUS:
    case ACTION_UP:
        return max_int(position - 1, 0);
    case ACTION_NEXT:
    case ACTION_DOWN:
        return min_int(position + 1, last);
    default:
        return position;
    }
}
