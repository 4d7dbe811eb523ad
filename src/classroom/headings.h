// Headings that differ only in a number, as "Board 1" and "Board 2" do.
#ifndef FIFTEEN_HEADINGS_H
#define FIFTEEN_HEADINGS_H

#include <stdbool.h>

// Whether two headings are the same, but for their numbers, and have one.
bool headings_are_alike(const char *heading, const char *other);
// The number in which a heading first differs from another, or else its only number; or UNKNOWN.
int heading_number(const char *heading, const char *other);

#endif
