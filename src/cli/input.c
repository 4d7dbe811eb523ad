#include "input.h"

#include "fifteen/base/encoding.h"
#include "fifteen/base/unicode.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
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

// A first byte that starts no byte-order mark is enough, so a very short line is answered at once.
static bool shows_encoding(const Input *input) {
    uint8_t first = (uint8_t)input->raw[0];
    return input->raw_count >= UTF8_MAX || input->ended || (first != 0 && first < 0xfe);
}

static void read_more(Input *input) {
    // A program at the other end of two pipes may be waiting for its answer.
    fflush(stdout);
    ssize_t count = read(input->descriptor, input->raw + input->raw_count,
                         sizeof input->raw - input->raw_count);
    if (count < 0) {
        refuse(input, errno);
        return;
    }
    input->ended = count == 0;
    input->raw_count += (size_t)count;
    if (!input->is_encoding_known) {
        if (!shows_encoding(input))
            return;
        input->encoding = encoding_declared(input->raw, input->raw_count);
        input->is_encoding_known = true;
    }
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

static void drop_used_lines(Input *input) {
    Text *text = &input->text;
    text->length -= input->used;
    if (text->data)
        memmove(text->data, text->data + input->used, text->length);
    input->used = 0;
}

// How long the next line is, as far as the limit. It is whole unless the text ends with it.
static size_t scan_line(Input *input, size_t limit) {
    for (size_t length = 0;;) {
        const char *start = text_string(&input->text) + input->used;
        size_t available = input->text.length - input->used;
        if (input->after_return && available > 0) {
            input->after_return = false;
            if (*start == '\n')
                input->used++;
            continue;
        }
        while (length < available && length <= limit && start[length] != '\n' &&
               start[length] != '\r')
            length++;
        if (length < available || length > limit || input->ended)
            return length;
        drop_used_lines(input);
        read_more(input);
    }
}

// Steps past a line, and past its end unless the line is longer than the limit.
static void take_line(Input *input, size_t length, size_t limit) {
    input->used += length;
    input->is_in_long_line = length > limit;
    if (input->is_in_long_line || input->used == input->text.length)
        return;
    input->after_return = input->text.data[input->used] == '\r';
    input->used++;
}

// A line that is too long has been refused already. If it seems to have no end, reading stops.
static void skip_long_line(Input *input, size_t limit) {
    enum { SKIPPED_MAX = 16 << 20 };
    for (size_t skipped = 0; input->is_in_long_line; skipped += limit) {
        if (skipped > SKIPPED_MAX) {
            fail(&input->error, "%s has a line of over 16 MiB, so the rest is not read",
                 input->name.text);
            return;
        }
        take_line(input, scan_line(input, limit), limit);
    }
}

bool input_line(Input *input, size_t limit, const char **line, size_t *length) {
    skip_long_line(input, limit);
    *length = scan_line(input, limit);
    *line = text_string(&input->text) + input->used;
    bool has_line = input->used < input->text.length;
    take_line(input, *length, limit);
    return has_line && !*input->error.text;
}

bool input_read_text(const char *path, const char *what_to_type, size_t limit, Text *text,
                     Message *error) {
    Input input;
    bool ok = input_open(&input, path, what_to_type) && input_all(&input, limit);
    *error = input.error;
    if (ok && input.text.length > limit)
        ok = fail(error, "%s is too long: the limit is %zu MB", input.name.text, limit / 1000000);
    for (size_t at = 0, count; ok && at < input.text.length; at += count + 1) {
        count = strlen(input.text.data + at);
        text_add_bytes(text, input.text.data + at, count);
    }
    input_close(&input);
    return ok;
}

bool input_is_file(const char *word) {
    struct stat status;
    return strcmp(word, "-") == 0 || (stat(word, &status) == 0 && !S_ISDIR(status.st_mode));
}
