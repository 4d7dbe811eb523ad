// Takes a review's requests to the solver's thread.
#ifndef FIFTEEN_JUDGING_H
#define FIFTEEN_JUDGING_H

#include "fifteen/records/review.h"

// Judges a few positions, and waits a millisecond or two for each. Returns true if it is worth
// calling again at once. Otherwise it is due when the worker has a reply.
bool judging_go_on(Review *review, Worker *worker);

#endif
