// The files that a user may edit, in $XDG_CONFIG_HOME/fifteen.
#ifndef FIFTEEN_CONFIG_H
#define FIFTEEN_CONFIG_H

#include "fifteen/base/text.h"
#include "fifteen/game/settings.h"

// Adds the file's text, as UTF-8. One that is not there is empty.
bool config_read(const char *name, Text *text, Message *error);

// One line, without its comment. The words are cut at a length that no name reaches.
typedef struct {
    int word_count;
    char words[2][40];
    size_t ends[2]; // Each of those words ends at this offset in the line.
    size_t length;  // This includes the line end.
} ConfigLine;

// Splits the first line of the text at any of these characters.
ConfigLine config_line(const char *text, const char *separators);

// Changes these settings in the settings file, and leaves every other line as it is.
bool config_save_settings(const Settings *changes, Message *error);

#endif
