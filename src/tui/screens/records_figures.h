// The table of figures and the chart of the records screen.
#ifndef FIFTEEN_RECORDS_FIGURES_H
#define FIFTEEN_RECORDS_FIGURES_H

#include "tui/page.h"

// Only the figures that exist get a row.
void records_draw_summary(Page *page, const Category *category, Rect area);
void records_draw_progress(const Records *records, const Category *category, Rect area);

#endif
