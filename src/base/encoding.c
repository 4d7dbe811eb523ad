#include "fifteen/base/encoding.h"

#include "fifteen/base/memory.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

const char *encoding_declared(const char *bytes, size_t count) {
    static const struct {
        const char *mark;
        size_t length;
        const char *name;
    } SIGNATURES[] = {{"\xff\xfe\0\0", 4, "UTF-32LE"},
                      {"\0\0\xfe\xff", 4, "UTF-32BE"},
                      {"\xff\xfe", 2, "UTF-16LE"},
                      {"\xfe\xff", 2, "UTF-16BE"}};
    for (int i = 0; i < COUNT_OF(SIGNATURES); i++)
        if (count >= SIGNATURES[i].length &&
            memcmp(bytes, SIGNATURES[i].mark, SIGNATURES[i].length) == 0)
            return SIGNATURES[i].name;
    return NULL;
}

// What iconv cannot convert is passed on as it is, and the reader takes it for stray bytes.
size_t encoding_convert(const char *encoding, const char *bytes, size_t count, Text *text) {
    char *in = (char *)bytes;
    size_t left = count;
    iconv_t converter = encoding ? iconv_open("UTF-8", encoding) : NULL;
    if (converter && (intptr_t)converter != -1) {
        size_t room = 2 * count;
        char *converted = memory_allocate(room, 1);
        char *out = converted;
        bool is_cut = iconv(converter, &in, &left, &out, &room) == (size_t)-1 && errno == EINVAL;
        text_add_bytes(text, converted, (size_t)(out - converted));
        free(converted);
        iconv_close(converter);
        if (is_cut)
            return count - left;
    }
    text_add_bytes(text, in, left);
    return count;
}
