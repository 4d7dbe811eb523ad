// Typing or pasting a layout, with the grid filling in.
#include "screens.h"
#include "tui/term/theme.h"
#include "tui/widgets/editor.h"
#include "tui/widgets/rich_text.h"

#include "fifteen/reader/preview.h"
#include "fifteen/reader/solve_text.h"

typedef struct {
    Editor editor;
    Preview preview;
    bool is_solve;   // The layout is followed by moves.
    bool is_pasted;  // The last change to the text was a paste or a recall, and not typing.
    bool can_recall; // The text from last time can be brought back, until typing starts.
    Message complaint;
} Checker;

static bool enter_adds_row(const Checker *checker) {
    return checker->preview.wants_row && checker->editor.cursor == checker->editor.length;
}

static void remember_text(App *app, const Editor *editor) {
    if (editor->length == 0)
        return;
    text_free(&app->last_layout);
    text_add_bytes(&app->last_layout, editor->text, editor->length);
}

// A layout that is followed by moves is a solve to review. A few letters may be only a word, so
// they must reach the goal. The caller frees the game either way.
static bool read_solve(const Editor *editor, Game *game) {
    enum { MOVES_MIN = 8 };
    Text text = {0};
    LayoutResult layout;
    Moves moves = {0};
    Message remark;
    *game = (Game){0};
    bool has_moves =
        solve_text_split(editor->text, editor->length, (LayoutOptions){0}, &layout, &text) &&
        solve_text_read_moves(&text, &layout, &moves, &remark) != NOTATIONS && moves.count > 0;
    if (has_moves) {
        Puzzle puzzle = puzzle_from(&layout.board, &layout.goal, ORIGIN_TYPED);
        *game = game_from_attempt(attempt_of_moves(&puzzle, &moves));
    }
    moves_free(&moves);
    text_free(&text);
    return has_moves && game_is_solvable(game) &&
           (game->played >= MOVES_MIN || game_is_at_goal(game));
}

static int64_t update(App *app, void *state) {
    Checker *checker = state;
    checker->preview = layout_preview(checker->editor.text, checker->editor.length,
                                      play_view(app->play).goal->size, checker->is_pasted);
    Game game;
    checker->is_solve = read_solve(&checker->editor, &game);
    game_free(&game);
    return NEVER;
}

// Why there is no verdict yet. The reader knows best, except where it would take a smaller board.
static Message complaint_about(const Preview *preview, const LayoutResult *result) {
    if (!size_valid(preview->smaller))
        return message("%s.", text_capitalised(result->error.text).text);
    return message("A %s board needs more rows. If you mean %s, write it on one line, with / "
                   "between the rows.",
                   size_write(preview->size).text, size_write(preview->smaller).text);
}

static void submit(App *app, Checker *checker) {
    const Preview *preview = &checker->preview;
    LayoutResult result;
    update(app, checker);
    if (checker->is_solve) {
        Game game;
        read_solve(&checker->editor, &game);
        review_screen_open(app, &game.attempt);
        game_free(&game);
        return;
    }
    layout_read(checker->editor.text, checker->editor.length, (LayoutOptions){0}, &result);
    if (preview->is_whole) {
        remember_text(app, &checker->editor);
        verdict_open(app, &result.board, &result.goal, result.note);
        return;
    }
    if (!enter_adds_row(checker) || preview->count == size_cells(preview->size))
        checker->complaint = complaint_about(preview, &result);
    if (enter_adds_row(checker))
        editor_insert(&checker->editor, '\n');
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
        editor->length = 0;
        editor->cursor = 0;
    } else if (key.code == CONTROL('N') || key.code == PRESS_ALT_ENTER) {
        editor_insert(editor, '\n');
    } else if (!editor_press(editor, key)) {
        remember_text(app, editor); // This key may leave the screen.
        return false;
    }
    if (editor->length != length) {
        checker->is_pasted = key.code == PRESS_PASTED || key.code == PRESS_UP;
        checker->can_recall = false;
        checker->complaint = NO_MESSAGE;
    }
    return true;
}

// A number that is too high, or that has been typed before, is lit.
static BoardView view_of(const Preview *preview) {
    BoardView view = board_view_empty(preview->size);
    int cells = size_cells(preview->size);
    bool is_typed[CELLS_MAX] = {false};
    for (int cell = 0; cell < cells; cell++) {
        int tile = preview->cells[cell];
        view.tiles[cell].tile = tile;
        if (tile > cells || (tile > BLANK && is_typed[tile]))
            view.tiles[cell].look = LOOK_LIT;
        else if (tile == cell + 1)
            view.tiles[cell].look = LOOK_HOME;
        is_typed[max_int(tile, BLANK)] = true;
    }
    return view;
}

static Message caption_of(const Checker *checker) {
    if (*checker->complaint.text)
        return message(BAD("%s"), checker->complaint.text);
    if (checker->editor.length == 0)
        return message(
            "Type the tiles row by row, with 0 for the blank. Or type loyd or worksheet.");
    if (checker->is_solve)
        return message("That is a layout and its moves. " ACCENT("Enter") " reviews them.");
    Message missing = preview_missing(&checker->preview);
    if (checker->preview.is_whole)
        return message("That is a whole %s board. " ACCENT("Enter") " gives the verdict.",
                       size_write(checker->preview.size).text);
    return *missing.text ? message(QUIET("Missing:") " %s", missing.text) : NO_MESSAGE;
}

static const char *label_of_enter(const Checker *checker) {
    if (checker->is_solve)
        return "review";
    return enter_adds_row(checker) ? "next row" : "verdict";
}

static void draw(Page *page, const void *state) {
    enum { LEAST_ROWS = 9 };
    const Checker *checker = state;
    BoardView view = view_of(&checker->preview);
    Rect pane = page_board(page, &view);
    if (pane.height < LEAST_ROWS) { // Typing matters more than the picture.
        canvas_begin();
        pane = page->body;
    }
    int wanted =
        clamp_int(checker->preview.size.height + 1, 1, max_int(pane.height - LEAST_ROWS + 1, 1));
    pane = page_caption_in(page, pane, wanted + 3, caption_of(checker).text);
    int rows = pane.height - 3;
    page->lacks_room = rows <= 0;
    rich_text_draw(pane, "Type or paste:");
    theme_use(STYLE_QUIET);
    canvas_fill(rect_row(pane, 1), U'─');
    canvas_fill(rect_row(pane, 2 + rows), U'─');
    editor_draw(&checker->editor, (Rect){pane.top + 2, pane.left, rows, pane.width});
    footer_add_label(&page->footer, "Enter", label_of_enter(checker));
    footer_add_label(&page->footer, "Ctrl-U", "clear");
    footer_add_label(&page->footer, "Ctrl-N", "new line");
    if (checker->can_recall)
        footer_add_label(&page->footer, "↑", "last text");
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
