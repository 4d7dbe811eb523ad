// What a text says of its board's size.
#ifndef FIFTEEN_STATED_SIZE_H
#define FIFTEEN_STATED_SIZE_H

#include "field.h"

#include "fifteen/board/board.h"

// The size that a word such as 3x2 gives, or labels such as "width": 3. A side that is not stated
// is 0.
Size stated_size(Span fields);
// The size that a row such as "3 x 2" gives, or ANY_SIZE.
Size stated_by_row(Span row);

#endif
