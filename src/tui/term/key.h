// What the terminal sends, as keys, clicks and pasted text.
//
// This is done here and not by getch, which passes an unknown escape sequence on as the letters in
// it, and merges or reorders quick clicks.
#ifndef FIFTEEN_KEY_H
#define FIFTEEN_KEY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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
    PRESS_F1,
    PRESS_ALT_ENTER,
    PRESS_CLICK,
    PRESS_MOTION, // The pointer has moved.
    PRESS_PASTE_BEGIN,
    PRESS_PASTED, // This is one byte of a paste.
};

typedef struct {
    int code;
    char byte; // Only PRESS_PASTED has a byte.
    int row;   // Only PRESS_CLICK and PRESS_MOTION have a row and a column.
    int column;
} Key;

// Over a slow line the bytes of one key can be 150 ms apart, so an Esc waits longer than that to
// see whether it starts a sequence.
enum { ESCAPE_PATIENCE = 250 };

// Times are milliseconds. Set the first two fields, and leave the rest as zeros.
typedef struct {
    bool is_vt52; // A VT52 sends each arrow as Esc and a letter.
    int escape_patience;
    char bytes[4096];
    size_t first; // The bytes from `first` up to `end` are still to be decoded.
    size_t end;
    int64_t arrived;    // The latest byte came at this time.
    bool has_late_byte; // A byte came so long after an Esc that the two are separate keys.
    bool was_escape;    // The last key was an Esc that had waited in vain.
    bool is_pasting;
} KeyDecoder;

enum { KEY_FEED_MAX = 2048 };

// Adds up to KEY_FEED_MAX bytes, once every key has been taken from the earlier ones.
void key_feed(KeyDecoder *decoder, const char *bytes, size_t count, int64_t now);
// Takes the next key, if one is whole or has waited long enough for the rest of it.
bool key_take(KeyDecoder *decoder, int64_t now, Key *key);
// When key_take must be called even if nothing more arrives, or NEVER.
int64_t key_deadline(const KeyDecoder *decoder);

#endif
