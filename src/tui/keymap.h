// Which key asks for which action. docs/playing.md describes the user's file.
#ifndef FIFTEEN_KEYMAP_H
#define FIFTEEN_KEYMAP_H

#include "fifteen/game/action.h"

enum { BINDINGS_MAX = 400, NO_KEY = 0 };

typedef struct {
    int key;       // This is a code from key.h.
    Action action; // NO_ACTION frees the key.
} Binding;

// A list in which the earlier of two bindings of a key wins.
typedef struct {
    Binding bindings[BINDINGS_MAX];
    int count;
} Keymap;

// Reads the user's bindings. Each bad line adds a line to `complaints`, and the rest still apply.
void keymap_read(const char *text, Keymap *own, Text *complaints);
// The same, from $XDG_CONFIG_HOME/fifteen/keys if it is there.
void keymap_load(Keymap *own, Text *complaints);
// The user's bindings, then the letter keys, then the usual ones that neither has displaced.
void keymap_build(Keymap *keymap, const Keymap *own, Letters letters);
// In the form of the user's file.
void keymap_write(const Keymap *keymap, Text *text);

// The first key for an action, or with `skip` a later one. NO_KEY if there is none.
int keymap_key(const Keymap *keymap, Action action, int skip);
// As the screen shows it: "s", "Tab", "←".
Message key_label(int key);

#endif
