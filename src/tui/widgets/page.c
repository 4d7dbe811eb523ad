#include "page.h"

enum { WIDTH_MIN = 24, HEIGHT_MIN = 8, PANE_GAP = 3, PROSE_WIDTH_MAX = 76 };

static void draw_header(const App *app, Rect row) {
    const Screen *screen = app_screen(app);
    Message title =
        message(ACCENT("fifteen") "  " STRONG("%s"), screen->title ? screen->title : "");
    Message corner = screen->corner ? screen->corner(app) : message("%s", "");
    int width = rich_text_width(corner.text);
    if (rich_text_width(title.text) + 2 + width > row.width && screen->title)
        title = message(STRONG("%s"), screen->title);
    rich_text_draw(row, title.text);
    if (rich_text_width(title.text) + width < row.width)
        rich_text_draw((Rect){row.top, row.left + row.width - width, 1, width}, corner.text);
}

// Adds up to `most` of the bindings that fit in `*room` columns.
static void add_briefs(const App *app, const Binding *bindings, int most, int *room, Text *text) {
    for (const Binding *binding = bindings; (binding->run || binding->help) && most > 0;
         binding++) {
        if (!binding->brief || !app_binding_applies(app, binding))
            continue;
        Message item = message(ACCENT("%s") " %s  ", binding->label, binding->brief);
        if (rich_text_width(item.text) > *room + 2)
            return;
        *room -= rich_text_width(item.text);
        text_add(text, "%s", item.text);
        most--;
    }
}

// The way out, or to the help, always has room; then the screen's own keys; then the other ways.
static void draw_footer(const App *app, Rect row) {
    Text way_out = {0};
    Text footer = {0};
    int room = row.width;
    add_briefs(app, COMMON_KEYS, 1, &room, &way_out);
    add_briefs(app, app_screen(app)->keys, INT32_MAX, &room, &footer);
    room += rich_text_width(text_string(&way_out));
    add_briefs(app, COMMON_KEYS, 2, &room, &footer);
    if (footer.length >= 2)
        footer.data[footer.length - 2] = '\0';
    rich_text_draw_centred(row, text_string(&footer));
    text_free(&way_out);
    text_free(&footer);
}

// Returns how many rows it took from the bottom of `body`.
static int draw_caption(const App *app, Rect body) {
    const Screen *screen = app_screen(app);
    Text caption = {0};
    if (*app->warning.text)
        text_add(&caption, BAD("%s") "\n", app->warning.text);
    if (*app->notice.text)
        text_add(&caption, "%s", app->notice.text);
    else if (screen->caption)
        screen->caption(app, &caption);
    int width = min_int(body.width, PROSE_WIDTH_MAX);
    // Rows are kept free, so that the board does not jump as captions come and go.
    bool reserves = screen->caption && (screen->shows_game || body.height > 12);
    int reserved = reserves ? clamp_int(body.height / 8, 2, 4) : 0;
    int rows =
        min_int(max_int(reserved, rich_text_height(text_string(&caption), width)), body.height / 2);
    rich_text_draw_centred(
        (Rect){body.top + body.height - rows, body.left + (body.width - width) / 2, rows, width},
        text_string(&caption));
    text_free(&caption);
    return rows;
}

static bool draw_screen(App *app, Rect whole) {
    if (whole.width < WIDTH_MIN || whole.height < HEIGHT_MIN)
        return false;
    int margin = whole.width >= 60;
    Rect body = {1, margin, whole.height - 2, whole.width - 2 * margin};
    app->columns = body.width;
    draw_header(app, (Rect){0, body.left, 1, body.width});
    draw_footer(app, (Rect){whole.height - 1, body.left, 1, body.width});
    body.height -= draw_caption(app, body);
    return app_screen(app)->draw(app, body);
}

void page_draw(App *app) {
    app->grid = (Grid){0};
    if (!draw_screen(app, canvas_begin())) {
        Rect whole = canvas_begin();
        const char *plea = app->depth == 1 ? "Window too small.\nEnlarge it, or: z size, q quit."
                                           : "Window too small.\nEnlarge it, or: Esc back.";
        whole.top = max_int(0, (whole.height - rich_text_height(plea, whole.width)) / 2);
        rich_text_draw_centred(whole, plea);
    }
    canvas_show();
}

Rect page_room_beside(Rect body, int columns) {
    return (Rect){body.top, body.left, body.height, body.width - columns - PANE_GAP};
}

Rect page_board_and_pane(App *app, Rect body, const BoardView *view, int columns, int rows) {
    Rect room = page_room_beside(body, columns);
    if (!grid_fit(view->size, room, &app->grid))
        return body;
    Rect *board = &app->grid.area;
    int gap = PANE_GAP + min_int((room.width - board->width) / 4, 5);
    board->left = body.left + (body.width - board->width - gap - columns) / 2;
    board_view_draw(view, &app->grid);
    int bottom = body.top + body.height;
    int top = clamp_int(bottom - rows, body.top, board->top);
    return (Rect){top, board->left + board->width + gap, bottom - top, columns};
}

int page_pane_width(Rect body) {
    return clamp_int(body.width / 2 + 1, 18, 52);
}

void page_board_and_text(App *app, Rect body, const BoardView *view, Text *text) {
    int columns = page_pane_width(body);
    Rect pane = page_board_and_pane(app, body, view, columns,
                                    rich_text_height(text_string(text), columns) + 1);
    rich_text_draw_scrolled(pane, text_string(text), &app->scroll);
    text_free(text);
}

void page_text(App *app, Rect body, Text *text) {
    int width = min_int(rich_text_width(text_string(text)), body.width);
    int spare = max_int(0, body.height - rich_text_height(text_string(text), width));
    rich_text_draw_scrolled((Rect){body.top + spare / 2, body.left + (body.width - width) / 2,
                                   body.height - spare / 2, width},
                            text_string(text), &app->scroll);
    text_free(text);
}

Message page_size_words(Size size) {
    return message("%dx%d", size.width, size.height);
}
