#include "fifteen/store/table_file.h"

#include "files.h"

#include "fifteen/base/machine.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { HEADER_BYTES = 128, CHUNK_WORDS = 1 << 15, LANES = 4, WORDS_MAX = 1 << 27 };

// The name changes whenever the numbering of the placements does.
static const char NAME[] = "tables-4x4-7-8-v1";

// A multiplicative checksum, in lanes that the processor works on side by side.
// Each step can be undone, so a change to any one word is sure to change the result.
typedef struct {
    uint64_t lanes[LANES];
} Checksum;

static void checksum_add(Checksum *sum, const uint64_t *words, size_t count) {
    Checksum next = *sum;
    for (size_t i = 0; i < count; i += LANES)
#pragma GCC unroll 4
        for (size_t lane = 0; lane < LANES; lane++) {
            uint64_t mixed = (next.lanes[lane] + (i + lane < count ? words[i + lane] : 0) + 1) *
                             UINT64_C(0x9e3779b97f4a7c15);
            next.lanes[lane] = mixed << 29 | mixed >> 35;
        }
    *sum = next;
}

// A line of text, padded with zeros. The words follow in the machine's own byte order, so a file
// from the other kind of machine has the wrong checksum.
static Message header_for(size_t count, const Checksum *sum) {
    Message header = {""};
    snprintf(header.text, HEADER_BYTES,
             "fifteen %s %zu %" PRIx64 " %" PRIx64 " %" PRIx64 " %" PRIx64 "\n", NAME, count,
             sum->lanes[0], sum->lanes[1], sum->lanes[2], sum->lanes[3]);
    return header;
}

static bool find_folder(Path *folder, Message *error) {
    return files_find_folder(FOLDER_CACHE, folder) ||
           fail(error, "there is no place for the tables: neither XDG_CACHE_HOME nor HOME is set");
}

Message table_file_name(void) {
    Path folder;
    return files_find_folder(FOLDER_CACHE, &folder) ? text_path(files_path(&folder, NAME).text)
                                                    : message("%s", NAME);
}

static bool read_all(int descriptor, void *bytes, size_t count) {
    for (char *at = bytes; count > 0;) {
        ssize_t got = read(descriptor, at, count);
        if (got <= 0)
            return false;
        at += got;
        count -= (size_t)got;
    }
    return true;
}

// Each chunk is summed while it is still in the processor's cache.
static bool read_words(int descriptor, TableImage image, const char *header) {
    Checksum sum = {{0}};
    for (size_t done = 0; done < image.count; done += CHUNK_WORDS) {
        size_t count = image.count - done < CHUNK_WORDS ? image.count - done : CHUNK_WORDS;
        if (!read_all(descriptor, image.words + done, count * sizeof *image.words))
            return false;
        checksum_add(&sum, image.words + done, count);
    }
    return memcmp(header, header_for(image.count, &sum).text, HEADER_BYTES) == 0;
}

static bool is_possible_size(off_t bytes) {
    return bytes > HEADER_BYTES && bytes % 8 == 0 && bytes / 8 <= WORDS_MAX;
}

static bool read_image(int descriptor, TableImage *image, Message *error) {
    struct stat status;
    char header[HEADER_BYTES];
    fail(error, "the file is cut off, damaged, or from another version or machine");
    if (fstat(descriptor, &status) != 0 || !is_possible_size(status.st_size) ||
        !read_all(descriptor, header, sizeof header))
        return false;
    image->count = (size_t)(status.st_size - HEADER_BYTES) / sizeof *image->words;
    image->words = machine_allocate_huge(image->count * sizeof *image->words);
    if (!image->words)
        return fail(error, "there is no memory to load the file");
    if (read_words(descriptor, *image, header))
        return true;
    free(image->words);
    return false;
}

TableFileState table_file_read(TableImage *image, Message *error) {
    Path folder;
    if (!find_folder(&folder, error))
        return TABLE_FILE_MISSING;
    int descriptor = open(files_path(&folder, NAME).text, O_RDONLY | O_NONBLOCK);
    if (descriptor < 0) {
        bool is_missing = errno == ENOENT || errno == ENOTDIR;
        fail(error, "the file cannot be read (%s)", strerror(errno));
        return is_missing ? TABLE_FILE_MISSING : TABLE_FILE_UNUSABLE;
    }
    return files_close(descriptor, read_image(descriptor, image, error)) ? TABLE_FILE_GOOD
                                                                         : TABLE_FILE_UNUSABLE;
}

bool table_file_load(TableImage *image) {
    Message error;
    return table_file_read(image, &error) == TABLE_FILE_GOOD;
}

static bool refuse(const char *verb, Message *error) {
    const char *cause = strerror(errno);
    return fail(error, "cannot %s %s: %s", verb, table_file_name().text, cause);
}

bool table_file_prepare(Message *error) {
    Path folder;
    if (!find_folder(&folder, error))
        return false;
    if (!files_make_folder(&folder) || access(folder.text, W_OK) != 0)
        return refuse("write", error);
    return true;
}

// Builders take turns, because they share the name of the draft. So there is never more than one
// draft left over from a kill.
bool table_file_write(TableImage image, Message *error) {
    Path folder;
    if (!table_file_prepare(error) || !find_folder(&folder, error))
        return false;
    Checksum sum = {{0}};
    checksum_add(&sum, image.words, image.count);
    Message header = header_for(image.count, &sum);
    Bytes parts[] = {{header.text, HEADER_BYTES}, {image.words, image.count * sizeof *image.words}};
    int lock = open(files_path(&folder, "lock").text, O_RDWR | O_CREAT, 0600);
    if (lock < 0)
        return refuse("write", error);
    files_lock(lock, 0, true);
    return files_close(lock, files_replace(&folder, NAME, parts, COUNT_OF(parts))) ||
           refuse("write", error);
}

TableFileState table_file_remove(Message *error) {
    Path folder;
    if (!find_folder(&folder, error))
        return TABLE_FILE_UNUSABLE;
    unlink(files_path(&folder, message("%s" DRAFT_SUFFIX, NAME).text).text);
    if (unlink(files_path(&folder, NAME).text) == 0)
        return TABLE_FILE_GOOD;
    if (errno == ENOENT)
        return TABLE_FILE_MISSING;
    refuse("remove", error);
    return TABLE_FILE_UNUSABLE;
}
