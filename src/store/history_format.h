// The fields of an entry of the history, which the saved game has too while it is pending.
#ifndef FIFTEEN_HISTORY_FORMAT_H
#define FIFTEEN_HISTORY_FORMAT_H

#include "fields.h"

// The caller frees the entry's attempt, read or not.
bool entry_read(Fields *fields, Entry *entry);

#endif
