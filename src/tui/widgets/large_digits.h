// Numbers drawn with block characters, for tiles that would dwarf ordinary ones.
#ifndef FIFTEEN_LARGE_DIGITS_H
#define FIFTEEN_LARGE_DIGITS_H

#include "tui/term/canvas.h"

#include <stdbool.h>

// Centres the number in `area`, in the present style. False if it is too small for them.
bool large_digits_draw(Rect area, int number);

#endif
