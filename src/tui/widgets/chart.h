#ifndef FIFTEEN_CHART_H
#define FIFTEEN_CHART_H

#include "tui/term/canvas.h"

// Bars from zero, thinned out if there are more values than columns.
// The bottom row is the axis, where the value at index `marked`, if any, is pointed out.
void chart_draw(Rect area, const int64_t *values, int count, int marked);

#endif
