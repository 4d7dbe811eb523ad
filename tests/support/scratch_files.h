// The files of a test that runs the program. As in a script, a path may start with ~, STATE or
// SETTINGS_FILE. Every string that is returned lasts until the test ends.
#ifndef TESTS_SCRATCH_FILES_H
#define TESTS_SCRATCH_FILES_H

#include "check.h"

// The file must be there, and have no NUL in it.
const char *contents_of(const char *path);
void write_file(const char *path, const char *text);
// The names in a folder, in order, one to a line.
const char *names_in(const char *folder);
// The type and permissions of the path itself, even if it is a link. It must be there.
unsigned mode_of(const char *path);

void assert_same_files(const char *path, const char *other);
void assert_no_file(const char *path);

#endif
