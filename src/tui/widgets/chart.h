#ifndef FIFTEEN_CHART_H
#define FIFTEEN_CHART_H

#include "tui/term/canvas.h"

typedef struct {
    const int64_t *values;
    int count;
    int marked;         // The value at this index is pointed out. It is negative if none is.
    int unit;           // The scale counts in this many of the values' own units.
    const char *suffix; // This follows each figure of the scale, and may be NULL.
} Chart;

// Bars from zero, thinned out if there are more values than columns, with a scale at their left.
void chart_draw(Rect area, const Chart *chart);

#endif
