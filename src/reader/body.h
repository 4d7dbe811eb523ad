// The body of a passage is the part that has to be boards. A passage may lose a caption, a size or
// a count, and a row and a column that number the others. Nothing else is left out.
#ifndef FIFTEEN_BODY_H
#define FIFTEEN_BODY_H

#include "rows.h"

// The body is some of the passage's own rows, and a first column that it loses is taken off them.
Rows body_of(Rows passage);

typedef enum { SIDE_ABOVE, SIDE_BELOW } Side;

// At most `count` cells of a row on this side of a body. Text may trail the rest.
Span row_nearest_cells(Span row, Side side, int count);
// Whether a row beside the body has enough of the tiles that come next to be one more of its rows,
// even with a typo in it.
bool body_could_go_on(Rows body, Span row, Side side);

#endif
