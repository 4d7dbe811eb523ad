// Which rows are one pupil's, in a table that has a row for each answer.
#ifndef FIFTEEN_WHO_H
#define FIFTEEN_WHO_H

#include "columns.h"

// Returns a key for each row of the table, which is the same for the rows of one pupil. The caller
// frees them.
uint64_t *who_keys(const Table *table, const Paper *paper, const Columns *columns);

#endif
