// The player's choices. Each is one of a short list of named values.
#ifndef FIFTEEN_SETTINGS_H
#define FIFTEEN_SETTINGS_H

#include "fifteen/board/moves.h"

typedef enum {
    SETTING_ARROWS,    // a Notation
    SETTING_DEPTH,     // a Depth
    SETTING_INVARIANT, // off or on
    SETTING_MOUSE,
    SETTING_LETTERS,
    SETTING_COLOURS,
    SETTING_ANIMATION, // off or on
    SETTING_CLOCK,     // off or on
    SETTING_GUIDANCE,  // a Guidance
    SETTING_STYLE,     // a PlayStyle
    SETTING_CHARACTERS,
    SETTINGS
} Setting;

// How much the guide gives away. Each level has all that the later ones have.
typedef enum {
    GUIDANCE_KEYS,   // It lists the keys to press.
    GUIDANCE_WAY,    // It draws the way on the board.
    GUIDANCE_AIM,    // It says what the step is to achieve.
    GUIDANCE_SILENT, // It says nothing until the player strays or asks.
} Guidance;

typedef enum { PLAY_CASUAL, PLAY_SPEED } PlayStyle;
typedef enum { CHARACTERS_UNICODE, CHARACTERS_ASCII } Characters;
typedef enum { MOUSE_CLICK, MOUSE_HOVER, MOUSE_MODES } MouseMode;
extern const char *const MOUSE_NAMES[MOUSE_MODES];
typedef enum { LETTERS_HJKL, LETTERS_WASD, LETTERS_ESDF } Letters;
typedef enum { COLOURS_ROWS, COLOURS_FRINGE, COLOURS_PLAIN } Colours;

typedef struct {
    const char *name; // Files have this name, and those of the values.
    const char *label;
    const char *const *values;
    int value_count;
    int usual;
} SettingInfo;

extern const SettingInfo SETTING_INFO[SETTINGS];
// A value for each setting, as an index among its names, or UNKNOWN if none is given.
typedef struct {
    int values[SETTINGS];
} Settings;

Settings settings_none(void);
Settings settings_usual(void);
// The values that choosing a style sets. Each can then be changed again.
Settings settings_of_style(PlayStyle style);
Notation settings_arrows(const Settings *settings);
bool settings_are_speed(const Settings *settings);
// A finished time: to a thousandth in the speed style, and otherwise to a tenth.
Message settings_write_time(const Settings *settings, int64_t milliseconds);
// Copies each value that `changes` gives.
void settings_apply(Settings *settings, const Settings *changes);
// These take any letter case. They return SETTINGS or UNKNOWN if there is none of that name.
Setting setting_named(const char *name);
int setting_value_named(Setting setting, const char *name);

#endif
