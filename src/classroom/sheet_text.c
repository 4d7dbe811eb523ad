// A worksheet and its key as plain text, for a font of fixed width.
#include "fifteen/classroom/worksheet.h"

#include "sheet_words.h"

enum { PAGE_WIDTH = 78, CELL_WIDTH = 5, GRID_GAP = 4, ACROSS_MAX = 4 };

static const char ANSWER_LINE[] =
    "______________________________________________________________________";

static void add_rule(const Board *board, Text *text) {
    for (int column = 0; column < board->size.width; column++)
        text_add(text, "+----");
    text_add(text, "+");
}

static void add_row(const Board *board, int row, Text *text) {
    for (int column = 0; column < board->size.width; column++)
        text_add(text, "| %2.0d ", board->tiles[row * board->size.width + column]);
    text_add(text, "|");
}

static int grid_width(const Worksheet *sheet) {
    return sheet->goal.size.width * CELL_WIDTH + 1;
}

// Some grids side by side, each under its number, and then a line for each answer.
static void add_band(const Worksheet *sheet, int first, int end, Text *text) {
    for (int number = first; number < end; number++) {
        int width = number + 1 < end ? grid_width(sheet) + GRID_GAP : 0;
        text_add(text, "%-*s", width, message("Board %d", number).text);
    }
    for (int line = 0; line <= 2 * sheet->goal.size.height; line++) {
        text_add(text, "\n");
        for (int number = first; number < end; number++) {
            text_add(text, "%*s", number == first ? 0 : GRID_GAP, "");
            if (line % 2 == 0)
                add_rule(&sheet->boards[number - 1], text);
            else
                add_row(&sheet->boards[number - 1], line / 2, text);
        }
    }
    for (int number = first; number < end; number++)
        text_add(text, "\n\n%3d. %s", number, ANSWER_LINE);
    text_add(text, "\n\n");
}

static void add_page(const Worksheet *sheet, int page, Text *text) {
    Message title = message(SHEET_TITLE);
    if (*sheet_goal_words(sheet).text)
        message_append(&title, "\n", sheet_goal_words(sheet).text);
    text_add(text, "%s%s\n\n", page > 1 ? "\f" : "", title.text);
    text_add(text, WORKSHEET_NAME " ______________________________________");
    text_add(text, "%s%s\n\n", sheet->pages > 1 ? "    " : "", sheet_page_words(sheet, page).text);
    sheet_add_instructions(sheet, text);
    text_add(text, "\n");
    int across = clamp_int((PAGE_WIDTH + GRID_GAP) / (grid_width(sheet) + GRID_GAP), 1, ACROSS_MAX);
    int end = sheet_first_number(sheet, page + 1);
    for (int first = sheet_first_number(sheet, page); first < end; first += across)
        add_band(sheet, first, min_int(first + across, end), text);
    text_add(text, "%s\n", sheet_seed_words(sheet).text);
}

void worksheet_write(const Worksheet *sheet, Text *text) {
    for (int page = 1; page <= sheet->pages; page++)
        add_page(sheet, page, text);
}

void worksheet_write_key(const Worksheet *sheet, Solver *solver, Text *text) {
    for (int page = 1; page <= sheet->pages; page++) {
        text_add(text, "%s%s\n", page > 1 ? "\n\f" : "", key_title(sheet, page).text);
        text_add(text, KEY_COUNTS_WORDS "\n");
        if (page == 1)
            text_add(text, "This makes the sheet again:\n%s\n", sheet->command);
        for (int number = sheet_first_number(sheet, page);
             number < sheet_first_number(sheet, page + 1); number++) {
            text_add(text, "\n%3d. %s\n", number, board_write(&sheet->boards[number - 1]).text);
            key_add_working(sheet, &sheet->boards[number - 1], solver, "     ", text);
        }
    }
}
