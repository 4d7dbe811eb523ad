// Typing or pasting a layout, with the grid filling in.
#include "screens.h"
#include "tui/widgets/editor.h"
#include "tui/widgets/page.h"

static Editor editor;
static size_t earlier_length; // of the text from last time, which lasts until typing starts
static Message complaint;

static Preview preview(void) {
    return layout_preview(editor.text, editor.length);
}

static bool enter_adds_row(void) {
    return editor.length > 0 && editor.cursor == editor.length &&
           editor.text[editor.length - 1] != '\n' && preview().wants_row;
}

static void add_line(App *app) {
    (void)app;
    editor_insert(&editor, '\n');
    earlier_length = 0;
}

static void submit(App *app) {
    LayoutResult reading;
    if (enter_adds_row())
        add_line(app);
    else if (layout_read(editor.text, editor.length, ANY_SIZE, &reading))
        verdict_open(app, &reading.board, reading.note);
    else
        complaint = reading.error;
}

static void clear_text(App *app) {
    (void)app;
    editor.length = editor.cursor = 0;
}

static bool can_recall(const App *app) {
    (void)app;
    return earlier_length > 0;
}

static void recall(App *app) {
    (void)app;
    editor.length = editor.cursor = earlier_length;
    earlier_length = 0;
}

static bool edit(App *app) {
    size_t length = editor.length;
    bool is_used =
        !(app->key.code == PRESS_UP && can_recall(app)) && editor_press(&editor, app->key);
    if (editor.length != length)
        earlier_length = 0;
    if (editor.length != length || !is_used)
        complaint.text[0] = '\0';
    return is_used;
}

static bool draw(App *app, Rect body) {
    enum { ROWS_MAX = 11 };
    Preview typed = preview();
    BoardView view = {.size = typed.size};
    for (int cell = 0; cell < size_cells(typed.size); cell++)
        view.tiles[cell] =
            (TileView){.tile = typed.cells[cell], .is_home = typed.cells[cell] == cell + 1};
    Rect pane = page_board_and_pane(app, body, &view, page_pane_width(body), ROWS_MAX + 3);
    int rows = min_int(pane.height - 3, ROWS_MAX);
    rich_text_draw(pane, "Type or paste:");
    theme_use(STYLE_QUIET, false);
    canvas_fill((Rect){pane.top + 1, pane.left, 1, pane.width}, U'─');
    canvas_fill((Rect){pane.top + 2 + rows, pane.left, 1, pane.width}, U'─');
    editor_draw(&editor, (Rect){pane.top + 2, pane.left, rows, pane.width});
    return rows > 0;
}

static void caption(const App *app, Text *text) {
    (void)app;
    if (*complaint.text)
        text_add(text, BAD("%s"), complaint.text);
    else if (editor.length == 0)
        text_add(text, "Tiles row by row, 0 or _ for the blank. Or a name: loyd, worksheet.");
    else if (enter_adds_row())
        text_add(text, ACCENT("Enter") " starts the next row; twice gives the verdict.");
}

static const Binding KEYS[] = {
    {{PRESS_ENTER}, "Enter", "verdict", NULL, submit, NULL},
    {{CONTROL('U')}, "Ctrl-U", "clear", NULL, clear_text, NULL},
    {{PRESS_ALT_ENTER}, "Alt-Enter", "new line", NULL, add_line, NULL},
    {{PRESS_UP}, "↑", "last text", NULL, recall, can_recall},
    END_OF_KEYS,
};

static const Screen SCREEN = {.title = "Check a layout",
                              .keys = KEYS,
                              .takes_text = true,
                              .intercept = edit,
                              .draw = draw,
                              .caption = caption};

void checker_open(App *app) {
    earlier_length = editor.length > 0 ? editor.length : earlier_length;
    complaint.text[0] = '\0';
    clear_text(app);
    app_open(app, &SCREEN);
}
