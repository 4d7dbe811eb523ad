// The review of a solve, in lines.
#ifndef FIFTEEN_REVIEW_REPORT_H
#define FIFTEEN_REVIEW_REPORT_H

#include "fifteen/records/records.h"

// Prints each part as soon as it is known. A race gets a review of each of its boards.
bool review_report_print(const Attempt *attempt, const Records *records, Notation notation);

#endif
