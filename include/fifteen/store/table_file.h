// The solver's large tables, kept in $XDG_CACHE_HOME/fifteen. docs/files.md describes the file.
#ifndef FIFTEEN_TABLE_FILE_H
#define FIFTEEN_TABLE_FILE_H

#include "fifteen/base/text.h"
#include "fifteen/solver/table_image.h"

typedef enum { TABLE_FILE_MISSING, TABLE_FILE_UNUSABLE, TABLE_FILE_GOOD } TableFileState;

// Where the file is or would be, for a person to read.
Message table_file_name(void);

// With TABLE_FILE_GOOD, sets `image`, whose words the caller frees. The whole file is checked, so
// one that is cut off, damaged or foreign is never used.
TableFileState table_file_read(TableImage *image, Message *error);
// The same, in the form that a Solver asks for.
bool table_file_load(TableImage *image);

// Whether a file could be written, to be asked before the tables are built.
bool table_file_prepare(Message *error);
// Replaces the file in one step. Several programs may do so at once.
bool table_file_write(TableImage image, Message *error);
// Removes the file, and what an interrupted write may have left.
// TABLE_FILE_GOOD if there was a file and it is gone, and TABLE_FILE_UNUSABLE after an error.
TableFileState table_file_remove(Message *error);

#endif
