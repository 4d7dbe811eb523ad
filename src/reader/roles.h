// The third step of reading: finding the fields that cannot be cells, which are labels and prose.
#ifndef FIFTEEN_ROLES_H
#define FIFTEEN_ROLES_H

#include "cutting.h"

void roles_assign(Span fields, Spelling spelling);
// Whether two lines start with labels that head rows alike, as "Row 1:" and "Row 2:" do, or
// "Top row:" and "Middle row:".
bool labels_are_alike(const Field *label, const Field *other);

#endif
