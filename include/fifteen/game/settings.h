// The player's choices. Each is one of a short list of named values.
#ifndef FIFTEEN_SETTINGS_H
#define FIFTEEN_SETTINGS_H

typedef enum {
    SETTING_ARROWS,    // a Notation
    SETTING_DEPTH,     // a Depth
    SETTING_GUIDE,     // off or on
    SETTING_INVARIANT, // off or on
    SETTING_MOUSE,
    SETTING_LETTERS,
    SETTING_COLOURS,
    SETTING_ANIMATION, // off or on
    SETTING_CLOCK,     // off or on
    SETTINGS
} Setting;

typedef enum { MOUSE_CLICK, MOUSE_HOVER } MouseMode;
typedef enum { LETTERS_HJKL, LETTERS_WASD, LETTERS_ESDF } Letters;
typedef enum { COLOURS_ROWS, COLOURS_FRINGE, COLOURS_PLAIN } Colours;

typedef struct {
    const char *name; // these names and those of the values are stored in files
    const char *label;
    const char *const *values;
    int value_count;
    int usual;
} SettingInfo;

extern const SettingInfo SETTING_INFO[SETTINGS];

#endif
