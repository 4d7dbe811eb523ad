#include "scratch_files.h"

#include "output.h"
#include "shell.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

static Message expanded(const char *path) {
    static const char *const HOMES[] = {"~/", "\"$HOME\"/"};
    for (int i = 0; i < COUNT_OF(HOMES); i++)
        if (strncmp(path, HOMES[i], strlen(HOMES[i])) == 0)
            return scratch_path(path + strlen(HOMES[i]));
    return message("%s", path);
}

const char *contents_of(const char *path) {
    struct stat facts;
    if (stat(expanded(path).text, &facts) != 0)
        stop_test("%s: %s", path, strerror(errno));
    const char *contents = keep_text(file_text(expanded(path).text));
    if ((off_t)strlen(contents) != facts.st_size)
        stop_test("%s cannot be read as text beyond:\n%s", path, contents);
    return contents;
}

void write_file(const char *path, const char *text) {
    FILE *file = fopen(expanded(path).text, "wb");
    if (!file)
        stop_test("%s: %s", path, strerror(errno));
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

const char *names_in(const char *folder) {
    struct dirent **entries;
    int count = scandir(expanded(folder).text, &entries, NULL, alphasort);
    if (count < 0)
        stop_test("%s: %s", folder, strerror(errno));
    Text names = {0};
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            text_add(&names, "%s\n", name);
        free(entries[i]);
    }
    free((void *)entries);
    return keep_text(names);
}

unsigned mode_of(const char *path) {
    struct stat facts;
    if (lstat(expanded(path).text, &facts) != 0)
        stop_test("%s: %s", path, strerror(errno));
    return facts.st_mode;
}

void assert_same_files(const char *path, const char *other) {
    const char *first = contents_of(path);
    const char *second = contents_of(other);
    if (strcmp(first, second) != 0)
        stop_test("%s has:\n%s\nbut %s has:\n%s", path, first, other, second);
}

void assert_no_file(const char *path) {
    struct stat facts;
    if (lstat(expanded(path).text, &facts) == 0)
        stop_test("did not expect %s to exist", path);
}
