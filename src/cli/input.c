#include "input.h"

#include "fifteen/base/unicode.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool refuse(Input *input, int cause) {
    input->ended = true;
    return fail(&input->error, "cannot read %s: %s", input->name.text, strerror(cause));
}

bool input_open(Input *input, const char *path, const char *what_to_type) {
    bool is_file = path && strcmp(path, "-") != 0;
    *input = (Input){.name = is_file ? text_quoted(path) : message("standard input")};
    input->descriptor = is_file ? open(path, O_RDONLY) : STDIN_FILENO;
    if (input->descriptor < 0)
        return refuse(input, errno);
    if (isatty(input->descriptor))
        fprintf(stderr, "Type %s.\nEnd with Ctrl-D on a new line.\n", what_to_type);
    return true;
}

void input_close(Input *input) {
    if (input->descriptor > STDIN_FILENO)
        close(input->descriptor);
    text_free(&input->text);
}

// Two bytes are enough if neither could be part of a wider character or of a byte-order mark. So a
// very short first line need not wait for a second.
static bool shows_encoding(const Input *input) {
    const uint8_t *bytes = (const uint8_t *)input->raw;
    return input->raw_count >= UTF8_MAX || input->ended ||
           (input->raw_count >= 2 && bytes[0] != 0 && bytes[0] < 0xfe && bytes[1] != 0);
}

static void read_more(Input *input) {
    fflush(stdout); // a program at the other end of two pipes may be waiting for its answer
    ssize_t count = read(input->descriptor, input->raw + input->raw_count,
                         sizeof input->raw - input->raw_count);
    if (count < 0) {
        refuse(input, errno);
        return;
    }
    input->ended = count == 0;
    input->raw_count += (size_t)count;
    if (input->encoding.unit == 0 && shows_encoding(input))
        input->encoding = encoding_detect(input->raw, input->raw_count);
    if (input->encoding.unit == 0)
        return;
    size_t converted =
        encoding_convert(input->encoding, input->raw, input->raw_count, &input->text);
    input->raw_count -= converted;
    memmove(input->raw, input->raw + converted, input->raw_count);
}

bool input_all(Input *input, size_t limit) {
    while (!input->ended && input->text.length <= limit)
        read_more(input);
    return !*input->error.text;
}

// Drops the lines that were used, and the part of this one that is past the limit.
static void make_room(Input *input, size_t limit) {
    Text *text = &input->text;
    text->length -= input->used;
    if (text->length > limit)
        text->length = limit + 1;
    if (text->data)
        memmove(text->data, text->data + input->used, text->length);
    input->used = 0;
}

bool input_line(Input *input, size_t limit, const char **line, size_t *length) {
    for (size_t scanned = 0;;) {
        const char *start = text_string(&input->text) + input->used;
        size_t available = input->text.length - input->used;
        if (input->after_return && available > 0) {
            input->after_return = false;
            input->used += *start == '\n';
            continue;
        }
        while (scanned < available && start[scanned] != '\n' && start[scanned] != '\r')
            scanned++;
        if (scanned < available || input->ended) {
            *line = start;
            *length = scanned;
            input->after_return = scanned < available && start[scanned] == '\r';
            input->used += scanned + (scanned < available);
            return available > 0 && !*input->error.text;
        }
        make_room(input, limit);
        scanned = input->text.length;
        read_more(input);
    }
}
