// What the terminal sends, as keys, clicks and pasted text.
//
// This is done here and not by getch, which passes an unknown escape sequence on as the letters in
// it, and merges or reorders quick clicks.
#ifndef FIFTEEN_KEY_H
#define FIFTEEN_KEY_H

#include <stdbool.h>
#include <stddef.h>

#define CONTROL(letter) ((letter) - 'A' + 1)

// Codes below 256 are bytes. The arrows are in the order of Direction.
enum {
    PRESS_NOTHING,
    PRESS_TAB = '\t',
    PRESS_ENTER = '\r',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 256,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_DOWN,
    PRESS_SHIFT_UP,
    PRESS_SHIFT_LEFT,
    PRESS_SHIFT_RIGHT,
    PRESS_SHIFT_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_DELETE,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_ALT_ENTER,
    PRESS_CLICK,
    PRESS_MOTION, // of the pointer
    PRESS_PASTE_BEGIN,
    PRESS_PASTED, // one byte of a paste
};

typedef struct {
    int code;
    char byte; // with PRESS_PASTED
    int row;   // with PRESS_CLICK and PRESS_MOTION
    int column;
} Key;

typedef struct {
    bool is_vt52; // whose arrows are Esc and a letter
    bool pasting;
} KeyDecoder;

// Decodes the first key in at least one byte, and returns how many it took: 0 if the rest of a
// sequence may be on its way, which is never so once `waited` is set.
size_t key_decode(KeyDecoder *decoder, const char *bytes, size_t count, bool waited, Key *key);

#endif
