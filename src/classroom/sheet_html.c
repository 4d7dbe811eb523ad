// A worksheet and its key as HTML, which prints on A4 or Letter. Each row of a grid is one line, so
// that the sheet is read back as the text one is.
#include "fifteen/classroom/worksheet.h"

#include "sheet_words.h"

// The page is no wider than A4, and no taller than Letter.
static const char STYLE[] =
    "@page { margin: 12mm 14mm }"
    "body { font: 11pt/1.35 system-ui, sans-serif; max-width: 182mm; margin: 0 auto }"
    "section + section { break-before: page }"
    "@media screen { section { margin: 12mm 0 24mm } }"
    "h1 { font-size: 18pt; margin: 0 }"
    "h2 { font-size: 11pt; margin: 0 0 1.5mm }"
    "p { margin: 2mm 0 }"
    ".name { display: flex; justify-content: space-between; margin: 5mm 0 3mm }"
    ".boards { display: flex; flex-wrap: wrap; gap: 4mm 10mm; margin: 4mm 0 2mm }"
    ".board { flex: 0 1 86mm; break-inside: avoid }"
    "table { border-collapse: collapse; border: 0.6mm solid }"
    "td { box-sizing: border-box; width: var(--cell); height: var(--cell); padding: 0;"
    "  border: 0.3mm solid; text-align: center; font: 600 calc(var(--cell) * 0.5)/1 system-ui, "
    "sans-serif }"
    "td:empty { background: gainsboro; print-color-adjust: exact; -webkit-print-color-adjust: "
    "exact }"
    ".answer { margin: 4mm 0 0; border-bottom: 0.3mm solid }"
    ".seed { font-size: 8pt; color: gray }"
    ".worked { display: flex; gap: 6mm; margin: 4mm 0; break-inside: avoid }"
    ".worked > :first-child { flex: none }"
    ".working { white-space: pre-line; overflow-wrap: anywhere; margin: 6mm 0 0 }"
    "code { font-size: 9pt }";

enum { CELL_MM_MIN = 7, CELL_MM_MAX = 22, COLUMN_MM = 86 };

// The grids are as large as lets a page hold them in two columns, in up to three rows.
static int cell_millimetres(const Worksheet *sheet) {
    static const int HEIGHTS[] = {120, 76, 46};
    int rows = min_int((sheet->per_page + 1) / 2, COUNT_OF(HEIGHTS));
    Size size = sheet->goal.size;
    int cell = min_int(HEIGHTS[rows - 1] / size.height, COLUMN_MM / size.width);
    return clamp_int(cell, CELL_MM_MIN, CELL_MM_MAX);
}

static void add_head(const char *title, int cell, Text *text) {
    text_add(text,
             "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>%s</title>\n",
             title);
    text_add(text, "<style>:root { --cell: %dmm }%s</style>\n", cell, STYLE);
}

static void add_grid(const Board *board, int number, Text *text) {
    text_add(text, "<h2>Board %d</h2>\n<table>\n", number);
    for (int row = 0; row < board->size.height; row++) {
        text_add(text, "<tr>");
        for (int column = 0; column < board->size.width; column++)
            text_add(text, "<td>%.0d</td>", board->tiles[row * board->size.width + column]);
        text_add(text, "</tr>\n");
    }
    text_add(text, "</table>\n");
}

static void add_page(const Worksheet *sheet, int page, Text *text) {
    text_add(text, "<section>\n<h1>" SHEET_TITLE "</h1>\n");
    if (*sheet_goal_words(sheet).text)
        text_add(text, "<p>%s</p>\n", sheet_goal_words(sheet).text);
    text_add(text,
             "<p class=\"name\">" WORKSHEET_NAME
             " ______________________________________ <b>%s</b></p>\n<p>",
             sheet_page_words(sheet, page).text);
    sheet_add_instructions(sheet, text);
    text_add(text, "</p>\n<div class=\"boards\">\n");
    for (int number = sheet_first_number(sheet, page); number < sheet_first_number(sheet, page + 1);
         number++) {
        text_add(text, "\n<div class=\"board\">\n");
        add_grid(&sheet->boards[number - 1], number, text);
        text_add(text, "\n<p class=\"answer\">%d. </p>\n</div>\n", number);
    }
    text_add(text, "</div>\n<p class=\"seed\">%s</p>\n</section>\n", sheet_seed_words(sheet).text);
}

void worksheet_write_html(const Worksheet *sheet, Text *text) {
    add_head(SHEET_TITLE, cell_millimetres(sheet), text);
    for (int page = 1; page <= sheet->pages; page++)
        add_page(sheet, page, text);
    text_add(text, "</html>\n");
}

static void add_key_page(const Worksheet *sheet, int page, Solver *solver, Text *text) {
    text_add(text, "<section>\n<h2>%s</h2>\n<p>" KEY_COUNTS_WORDS "</p>\n",
             key_title(sheet, page).text);
    if (page == 1)
        text_add(text, "<p>This makes the sheet again:<br>\n<code>%s</code></p>\n", sheet->command);
    for (int number = sheet_first_number(sheet, page); number < sheet_first_number(sheet, page + 1);
         number++) {
        text_add(text, "<div class=\"worked\">\n<div>\n");
        add_grid(&sheet->boards[number - 1], number, text);
        text_add(text, "</div>\n<p class=\"working\">");
        key_add_working(sheet, &sheet->boards[number - 1], solver, "", text);
        text_add(text, "</p>\n</div>\n");
    }
    text_add(text, "</section>\n");
}

void worksheet_write_html_key(const Worksheet *sheet, Solver *solver, Text *text) {
    enum { CELL_MM = 6 };
    add_head("Key", CELL_MM, text);
    for (int page = 1; page <= sheet->pages; page++)
        add_key_page(sheet, page, solver, text);
    text_add(text, "</html>\n");
}
