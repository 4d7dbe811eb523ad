#include "fifteen/base/encoding.h"

#include "fifteen/base/unicode.h"

enum { REPLACEMENT = 0xfffd };

static uint32_t unit_at(Encoding encoding, const char *bytes) {
    uint32_t unit = 0;
    for (size_t i = 0; i < encoding.unit; i++)
        unit = unit << 8 | (uint8_t)bytes[encoding.big_endian ? i : encoding.unit - 1 - i];
    return unit;
}

Encoding encoding_detect(const char *bytes, size_t count) {
    static const Encoding WIDE[] = {{4, false}, {4, true}, {2, false}, {2, true}};
    for (int i = 0; i < COUNT_OF(WIDE); i++) {
        uint32_t first = count >= WIDE[i].unit ? unit_at(WIDE[i], bytes) : 0;
        if (first == 0xfeff || (first > 0 && first < 0x80))
            return WIDE[i];
    }
    return (Encoding){1, false};
}

size_t encoding_convert(Encoding encoding, const char *bytes, size_t count, Text *text) {
    if (encoding.unit == 1) {
        text_add_bytes(text, bytes, count);
        return count;
    }
    size_t used = 0;
    for (; used + encoding.unit <= count; used += encoding.unit) {
        uint32_t character = unit_at(encoding, bytes + used);
        // Surrogate pairs are not joined: what they stand for can only be part of a title.
        if (!unicode_is_character(character))
            character = REPLACEMENT;
        char encoded[UTF8_MAX];
        text_add_bytes(text, encoded, utf8_encode(character, encoded));
    }
    return used;
}
