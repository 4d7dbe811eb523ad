#include "key.h"

#include "fifteen/base/numbers.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char PASTE_END[] = "\033[201~";

// These are in milliseconds.
enum {
    // A terminal sends Alt and a key at once, and no hand is as quick as this.
    ALT_PATIENCE = 25,
    // The rest of a paste or of a terminal's reply, or the bytes after a lone Esc, may take this
    // long.
    LONG_PATIENCE = 3000,
};

// What follows ESC [ or ESC O on xterm and its kin, st, rxvt and the Linux console.
static const struct {
    const char *text;
    int code;
} SEQUENCES[] = {
    {"A", PRESS_UP},
    {"D", PRESS_LEFT},
    {"C", PRESS_RIGHT},
    {"B", PRESS_DOWN},
    {"1;2A", PRESS_SHIFT_UP},
    {"1;2D", PRESS_SHIFT_LEFT},
    {"1;2C", PRESS_SHIFT_RIGHT},
    {"1;2B", PRESS_SHIFT_DOWN},
    {"a", PRESS_SHIFT_UP},
    {"d", PRESS_SHIFT_LEFT},
    {"c", PRESS_SHIFT_RIGHT},
    {"b", PRESS_SHIFT_DOWN},
    {"H", PRESS_HOME},
    {"1~", PRESS_HOME},
    {"7~", PRESS_HOME},
    {"F", PRESS_END},
    {"4~", PRESS_END},
    {"8~", PRESS_END},
    {"3~", PRESS_DELETE},
    {"P", PRESS_DELETE},
    {"11~", PRESS_F1},
    {"[A", PRESS_F1},
    {"5~", PRESS_PAGE_UP},
    {"6~", PRESS_PAGE_DOWN},
    {"200~", PRESS_PASTE_BEGIN},
};

static Key mouse_key(long button, long column, long row) {
    enum {
        LEFT_BUTTON = 0,
        DRAGGED = 32,
        MOVED = 35,
        WHEEL_UP = 64,
        WHEEL_DOWN = 65,
        FARTHEST = 10000
    };
    if (button == WHEEL_UP || button == WHEEL_DOWN)
        return (Key){.code = button == WHEEL_UP ? PRESS_PAGE_UP : PRESS_PAGE_DOWN};
    bool is_motion = button == DRAGGED || button == MOVED;
    if (button != LEFT_BUTTON && !is_motion)
        return (Key){0};
    if (column < 1 || column > FARTHEST || row < 1 || row > FARTHEST)
        return (Key){0};
    return (Key){.code = is_motion ? PRESS_MOTION : PRESS_CLICK,
                 .row = (int)row - 1,
                 .column = (int)column - 1};
}

static Key sequence_key(const char *bytes, size_t count) {
    char text[32] = "";
    if (count < sizeof text)
        memcpy(text, bytes, count);
    if (text[0] == '<' && text[count - 1] == 'M') {
        long numbers[3] = {0};
        char *at = text;
        for (int i = 0; i < 3 && (*at == '<' || *at == ';'); i++)
            numbers[i] = strtol(at + 1, &at, 10);
        return mouse_key(numbers[0], numbers[1], numbers[2]);
    }
    for (int i = 0; i < COUNT_OF(SEQUENCES); i++)
        if (strcmp(text, SEQUENCES[i].text) == 0)
            return (Key){.code = SEQUENCES[i].code};
    return (Key){0};
}

// rxvt ends its shifted editing keys with a $, as in Esc [ 3 $, where others would go on.
static bool ends_rxvt_key(const char *bytes, size_t at) {
    return bytes[at] == '$' && at <= 4 && isdigit((unsigned char)bytes[2]);
}

static size_t decode_control_sequence(const char *bytes, size_t count, Key *key) {
    // The older encoding of the mouse is Esc [ M and three bytes.
    if (count > 2 && bytes[1] == '[' && bytes[2] == 'M') {
        const uint8_t *report = (const uint8_t *)bytes + 3;
        if (count >= 6)
            *key = mouse_key(report[0] - ' ', report[1] - ' ', report[2] - ' ');
        return count >= 6 ? 6 : 0;
    }
    // The Linux console's function keys start with a second [.
    size_t end = count > 2 && bytes[2] == '[' ? 3 : 2;
    while (end < count && bytes[end] >= ' ' && bytes[end] < '@' && !ends_rxvt_key(bytes, end))
        end++;
    if (end == count)
        return 0;
    // A control character is another key, which has cut the sequence short.
    if (bytes[end] < ' ')
        return end;
    // P is the one letter whose meaning depends on how the sequence began.
    bool is_f1 = bytes[1] == 'O' && bytes[2] == 'P';
    *key = is_f1 ? (Key){.code = PRESS_F1} : sequence_key(bytes + 2, end - 1);
    return end + 1;
}

// Alt-] and Alt-Shift-P start like a string, but go on differently.
static bool starts_string(const char *bytes) {
    if (bytes[1] == ']')
        return isdigit((unsigned char)bytes[2]);
    if (bytes[1] == 'P')
        return bytes[2] && strchr("01>!", bytes[2]);
    return bytes[1] == '_' && bytes[2] == 'G';
}

// A terminal's answer to a question, such as what colour its background is.
static size_t skip_string(const char *bytes, size_t count) {
    for (size_t at = 2; at < count; at++)
        if (bytes[at] == '\a' || (bytes[at] == '\\' && bytes[at - 1] == PRESS_ESCAPE))
            return at + 1;
    return 0;
}

static bool starts_sequence(char after_escape) {
    return after_escape == '[' || after_escape == 'O';
}

static bool is_vt52_arrow(const KeyDecoder *decoder, char after_escape) {
    return decoder->is_vt52 && after_escape >= 'A' && after_escape <= 'D';
}

static size_t decode_escape(const char *bytes, size_t count, Key *key) {
    if (count == 1)
        return 0;
    if (starts_sequence(bytes[1]))
        return decode_control_sequence(bytes, count, key);
    if (count == 2 && bytes[1] && strchr("]P_", bytes[1]))
        return 0;
    if (count > 2 && starts_string(bytes))
        return skip_string(bytes, count);
    // Esc and one more byte is Alt with that key.
    if (bytes[1] != PRESS_ESCAPE) {
        key->code = bytes[1] == '\r' ? PRESS_ALT_ENTER : PRESS_NOTHING;
        return 2;
    }
    if (count == 2 || !starts_sequence(bytes[2])) {
        key->code = PRESS_ESCAPE;
        return 1;
    }
    // Alt and an arrow, on rxvt; or else Esc, and then a paste that must be seen to begin.
    size_t used = decode_control_sequence(bytes + 1, count - 1, key);
    key->code = key->code == PRESS_PASTE_BEGIN ? PRESS_PASTE_BEGIN : PRESS_NOTHING;
    return used > 0 ? used + 1 : 0;
}

static size_t decode_pasted(const char *bytes, size_t count, bool waited, bool *pasting, Key *key) {
    size_t length = strlen(PASTE_END);
    if (count >= length && memcmp(bytes, PASTE_END, length) == 0) {
        *pasting = false;
        return length;
    }
    if (count < length && memcmp(bytes, PASTE_END, count) == 0 && !waited)
        return 0;
    *key = (Key){.code = PRESS_PASTED, .byte = bytes[0]};
    return 1;
}

// Decodes the first key, and returns how many bytes it took. That is 0 if the rest of a sequence
// may be on its way, which is never so once it has `waited`.
static size_t decode(KeyDecoder *decoder, bool waited, Key *key) {
    const char *bytes = decoder->bytes + decoder->first;
    size_t count = decoder->end - decoder->first;
    if (decoder->is_pasting)
        return decode_pasted(bytes, count, waited, &decoder->is_pasting, key);
    if (bytes[0] != PRESS_ESCAPE || decoder->has_late_byte) {
        if (bytes[0] == '\b')
            key->code = PRESS_BACKSPACE;
        else if (bytes[0] == '\n')
            key->code = PRESS_ENTER;
        else
            key->code = (uint8_t)bytes[0];
        decoder->has_late_byte = false;
        return 1;
    }
    if (count > 1 && is_vt52_arrow(decoder, bytes[1])) {
        *key = sequence_key(bytes + 1, 1);
        return 2;
    }
    size_t used = decode_escape(bytes, count, key);
    decoder->is_pasting = key->code == PRESS_PASTE_BEGIN;
    if (used > 0 || !waited)
        return used;
    key->code = count == 1 ? PRESS_ESCAPE : PRESS_NOTHING;
    decoder->was_escape = count == 1;
    return count;
}

// If the line stalls for so long after an Esc that the Esc has been taken for a key, the rest of
// the sequence still gets its Esc back. So "[A" is an arrow, and never the command A.
void key_feed(KeyDecoder *decoder, const char *bytes, size_t count, int64_t now) {
    assert(count > 0 && count <= KEY_FEED_MAX);
    bool is_tail = starts_sequence(bytes[0]) || is_vt52_arrow(decoder, bytes[0]);
    decoder->end -= decoder->first;
    memmove(decoder->bytes, decoder->bytes + decoder->first, decoder->end);
    decoder->first = 0;
    // No real sequence is this long, so only its start is kept.
    if (decoder->end + count >= sizeof decoder->bytes)
        decoder->end = 2;
    if (decoder->was_escape && is_tail && now - decoder->arrived < LONG_PATIENCE)
        decoder->bytes[decoder->end++] = PRESS_ESCAPE;
    decoder->has_late_byte = decoder->end == 1 && !decoder->is_pasting && !is_tail &&
                             now - decoder->arrived > ALT_PATIENCE;
    decoder->was_escape = false;
    memcpy(decoder->bytes + decoder->end, bytes, count);
    decoder->end += count;
    decoder->arrived = now;
}

// After Esc [ or Esc O, a sequence waits for its last byte however long that takes.
int64_t key_deadline(const KeyDecoder *decoder) {
    size_t pending = decoder->end - decoder->first;
    if (decoder->is_pasting)
        return decoder->arrived + LONG_PATIENCE;
    if (pending == 0 || (pending > 1 && starts_sequence(decoder->bytes[decoder->first + 1])))
        return NEVER;
    return decoder->arrived + (pending > 2 ? LONG_PATIENCE : decoder->escape_patience);
}

bool key_take(KeyDecoder *decoder, int64_t now, Key *key) {
    bool waited = now >= key_deadline(decoder);
    *key = (Key){0};
    for (size_t used = 1; used > 0 && decoder->first < decoder->end && key->code == PRESS_NOTHING;
         decoder->first += used)
        used = decode(decoder, waited, key);
    // A paste whose end was lost must not lock the keys for good.
    if (waited && decoder->first >= decoder->end)
        decoder->is_pasting = false;
    return key->code != PRESS_NOTHING;
}
