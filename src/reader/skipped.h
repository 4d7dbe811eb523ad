// The part of a text that is in no board.
#ifndef FIFTEEN_SKIPPED_H
#define FIFTEEN_SKIPPED_H

#include "reading.h"

// Sets the reading's fault if what stands next to a board could be more of it, even in a comment or
// a sentence, or if a long number could be another board.
bool skipped_is_harmless(Reading *reading);
// Quotes the first words that were skipped, other than labels, comments and code. May be empty.
Message skipped_note(const Reading *reading);

#endif
