#include "fifteen/game/settings.h"

#include "fifteen/base/date.h"
#include "fifteen/records/puzzle.h"

#include <strings.h>

static const char *const SWITCH_NAMES[] = {"off", "on"};
const char *const MOUSE_NAMES[MOUSE_MODES] = {"click", "hover"};
static const char *const LETTERS_NAMES[] = {"hjkl", "wasd", "esdf"};
static const char *const COLOURS_NAMES[] = {"rows", "fringe", "plain"};

static const char *const GUIDANCE_NAMES[] = {"keys", "way", "aim", "silent"};

static const char *const STYLE_NAMES[] = {"casual", "speed"};

static const char *const CHARACTERS_NAMES[] = {"unicode", "ascii"};

#define VALUES(names) names, COUNT_OF(names)

const SettingInfo SETTING_INFO[SETTINGS] = {
    [SETTING_ARROWS] = {"arrows", "Arrows move", VALUES(NOTATION_NAMES), NOTATION_BLANK},
    [SETTING_DEPTH] = {"depth", "Scramble depth", VALUES(DEPTH_NAMES), DEPTH_FULL},
    [SETTING_INVARIANT] = {"invariant", "Invariant", VALUES(SWITCH_NAMES), false},
    [SETTING_MOUSE] = {"mouse", "Mouse", VALUES(MOUSE_NAMES), MOUSE_CLICK},
    [SETTING_LETTERS] = {"letters", "Letter keys", VALUES(LETTERS_NAMES), LETTERS_HJKL},
    [SETTING_COLOURS] = {"colours", "Colours", VALUES(COLOURS_NAMES), COLOURS_ROWS},
    [SETTING_ANIMATION] = {"animation", "Animation", VALUES(SWITCH_NAMES), true},
    [SETTING_CLOCK] = {"clock", "Clock", VALUES(SWITCH_NAMES), true},
    [SETTING_GUIDANCE] = {"guidance", "Guidance", VALUES(GUIDANCE_NAMES), GUIDANCE_KEYS},
    [SETTING_STYLE] = {"style", "Style", VALUES(STYLE_NAMES), PLAY_CASUAL},
    [SETTING_CHARACTERS] = {"characters", "Characters", VALUES(CHARACTERS_NAMES),
                            CHARACTERS_UNICODE},
};

Settings settings_none(void) {
    Settings settings;
    for (Setting setting = 0; setting < SETTINGS; setting++)
        settings.values[setting] = UNKNOWN;
    return settings;
}

Settings settings_usual(void) {
    Settings settings;
    for (Setting setting = 0; setting < SETTINGS; setting++)
        settings.values[setting] = SETTING_INFO[setting].usual;
    return settings;
}

Settings settings_of_style(PlayStyle style) {
    bool is_speed = style == PLAY_SPEED;
    Settings settings = settings_none();
    settings.values[SETTING_ARROWS] = is_speed ? NOTATION_TILE : NOTATION_BLANK;
    settings.values[SETTING_COLOURS] = is_speed ? COLOURS_FRINGE : COLOURS_ROWS;
    settings.values[SETTING_ANIMATION] = !is_speed;
    settings.values[SETTING_DEPTH] = DEPTH_FULL;
    settings.values[SETTING_CLOCK] = true;
    return settings;
}

Notation settings_arrows(const Settings *settings) {
    return (Notation)settings->values[SETTING_ARROWS];
}

bool settings_are_speed(const Settings *settings) {
    return settings->values[SETTING_STYLE] == PLAY_SPEED;
}

Message settings_write_time(const Settings *settings, int64_t milliseconds) {
    return time_write(milliseconds, settings_are_speed(settings) ? 3 : 1);
}

void settings_apply(Settings *settings, const Settings *changes) {
    for (Setting setting = 0; setting < SETTINGS; setting++)
        if (changes->values[setting] != UNKNOWN)
            settings->values[setting] = changes->values[setting];
}

Setting setting_named(const char *name) {
    Setting setting = 0;
    while (setting < SETTINGS && strcasecmp(name, SETTING_INFO[setting].name) != 0)
        setting++;
    return setting;
}

int setting_value_named(Setting setting, const char *name) {
    for (int value = 0; value < SETTING_INFO[setting].value_count; value++)
        if (strcasecmp(name, SETTING_INFO[setting].values[value]) == 0)
            return value;
    return UNKNOWN;
}
