#include "fifteen/game/settings.h"

#include "fifteen/records/puzzle.h"

static const char *const SWITCH_NAMES[] = {"off", "on"};
static const char *const MOUSE_NAMES[] = {"click", "hover"};
static const char *const LETTERS_NAMES[] = {"hjkl", "wasd", "esdf"};
static const char *const COLOURS_NAMES[] = {"rows", "fringe", "plain"};

#define VALUES(names) names, COUNT_OF(names)

const SettingInfo SETTING_INFO[SETTINGS] = {
    [SETTING_ARROWS] = {"arrows", "Arrows move", VALUES(NOTATION_NAMES), NOTATION_BLANK},
    [SETTING_DEPTH] = {"depth", "Scramble depth", VALUES(DEPTH_NAMES), DEPTH_FULL},
    [SETTING_GUIDE] = {"guide", "Guide", VALUES(SWITCH_NAMES), false},
    [SETTING_INVARIANT] = {"invariant", "Invariant", VALUES(SWITCH_NAMES), false},
    [SETTING_MOUSE] = {"mouse", "Mouse", VALUES(MOUSE_NAMES), MOUSE_CLICK},
    [SETTING_LETTERS] = {"letters", "Letter keys", VALUES(LETTERS_NAMES), LETTERS_HJKL},
    [SETTING_COLOURS] = {"colours", "Colours", VALUES(COLOURS_NAMES), COLOURS_ROWS},
    [SETTING_ANIMATION] = {"animation", "Animation", VALUES(SWITCH_NAMES), true},
    [SETTING_CLOCK] = {"clock", "Clock", VALUES(SWITCH_NAMES), true},
};
