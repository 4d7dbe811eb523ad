// Typing or pasting a layout, with the grid filling in.
#include "screens.h"
#include "tui/term/theme.h"
#include "tui/widgets/editor.h"
#include "tui/widgets/rich_text.h"

#include "fifteen/reader/layout.h"
#include "fifteen/reader/preview.h"

typedef struct {
    Editor editor;
    Preview preview;
    bool can_recall; // the text from last time, until typing starts
    Message complaint;
} Checker;

static bool enter_adds_row(const Checker *checker) {
    const Editor *editor = &checker->editor;
    return editor->length > 0 && editor->cursor == editor->length &&
           editor->text[editor->length - 1] != '\n' && checker->preview.wants_row;
}

static void remember_text(App *app, const Editor *editor) {
    if (editor->length == 0)
        return;
    text_free(&app->last_layout);
    text_add_bytes(&app->last_layout, editor->text, editor->length);
}

static int64_t update(App *app, void *state) {
    (void)app;
    Checker *checker = state;
    checker->preview = layout_preview(checker->editor.text, checker->editor.length);
    return NEVER;
}

static void submit(App *app, Checker *checker) {
    LayoutResult result;
    update(app, checker);
    if (enter_adds_row(checker)) {
        editor_insert(&checker->editor, '\n');
    } else if (layout_read(checker->editor.text, checker->editor.length, ANY_SIZE, &result)) {
        Board goal = layout_goal(&result);
        remember_text(app, &checker->editor);
        verdict_open(app, &result.board, &goal, result.note);
    } else {
        checker->complaint = result.error;
    }
}

static bool take_key(App *app, void *state, Key key) {
    Checker *checker = state;
    Editor *editor = &checker->editor;
    size_t length = editor->length;
    if (key.code == PRESS_ENTER) {
        submit(app, checker);
        return true;
    }
    if (key.code == PRESS_UP && checker->can_recall) {
        for (size_t i = 0; i < app->last_layout.length; i++)
            editor_insert(editor, app->last_layout.data[i]);
    } else if (key.code == CONTROL('U')) {
        editor->length = editor->cursor = 0;
    } else if (key.code == PRESS_ALT_ENTER) {
        editor_insert(editor, '\n');
    } else if (!editor_press(editor, key)) {
        remember_text(app, editor); // it may be the key that leaves
        return false;
    }
    if (editor->length != length) {
        checker->can_recall = false;
        checker->complaint = NO_MESSAGE;
    }
    return true;
}

static BoardView view_of(const Preview *preview) {
    BoardView view = board_view_empty(preview->size);
    for (int cell = 0; cell < size_cells(preview->size); cell++) {
        view.tiles[cell].tile = preview->cells[cell];
        view.tiles[cell].is_home = preview->cells[cell] == cell + 1;
        view.tiles[cell].is_lit = preview->cells[cell] >= size_cells(preview->size);
    }
    return view;
}

static Message caption_of(const Checker *checker) {
    if (*checker->complaint.text)
        return message(BAD("%s"), checker->complaint.text);
    if (checker->editor.length == 0)
        return message(
            "Type the tiles row by row, with 0 for the blank. Or type loyd or worksheet.");
    return enter_adds_row(checker)
               ? message(ACCENT("Enter") " starts the next row. Twice gives the verdict.")
               : NO_MESSAGE;
}

static void draw(Page *page, const void *state) {
    enum { ROWS_MAX = 11 };
    const Checker *checker = state;
    BoardView view = view_of(&checker->preview);
    page_caption(page, caption_of(checker).text);
    Rect pane = page_board_and_pane(page, &view);
    pane = page_pane_for(page, pane, ROWS_MAX + 3);
    int rows = min_int(pane.height - 3, ROWS_MAX);
    page->lacks_room = rows <= 0;
    rich_text_draw(pane, "Type or paste:");
    theme_use(STYLE_QUIET);
    canvas_fill(rect_row(pane, 1), U'─');
    canvas_fill(rect_row(pane, 2 + rows), U'─');
    editor_draw(&checker->editor, (Rect){pane.top + 2, pane.left, rows, pane.width});
    footer_add_label(page, "Enter", enter_adds_row(checker) ? "next row" : "verdict");
    footer_add_label(page, "Ctrl-U", "clear");
    footer_add_label(page, "Alt-Enter", "new line");
    if (checker->can_recall)
        footer_add_label(page, "↑", "last text");
}

void checker_open(App *app) {
    static const Screen SCREEN = {.title = "Check a layout",
                                  .place = IN_CHECKER,
                                  .state_size = sizeof(Checker),
                                  .takes_text = true,
                                  .take_key = take_key,
                                  .update = update,
                                  .draw = draw,
                                  .has_caption = true};
    Checker *checker = app_open(app, &SCREEN);
    checker->can_recall = app->last_layout.length > 0;
}
