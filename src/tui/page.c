#include "page.h"

#include "tui/widgets/arrangement.h"
#include "tui/widgets/board_paint.h"
#include "tui/widgets/rich_text.h"

enum { WIDTH_MIN = 24, HEIGHT_MIN = 8, PROSE_WIDTH_MAX = 78 };

// The program's name gives way to the title and the corner.
static void draw_header(const Page *page, Rect row) {
    const char *name = page->title ? page->title : "";
    Message title = message(ACCENT("fifteen") "  " STRONG("%s"), name);
    Message corner = page->corner;
    int width = rich_text_width(corner.text);
    if (rich_text_width(title.text) + 2 + width > row.width)
        title = message(STRONG("%s"), name);
    rich_text_draw(row, title.text);
    if (rich_text_width(title.text) + width < row.width)
        rich_text_draw((Rect){row.top, row.left + row.width - width, 1, width}, corner.text);
}

static void draw_screen(Page *page, Rect window) {
    const OpenScreen *top = app_top(page->app);
    int margin = window.width >= 60 ? 1 : 0;
    int above_footer = window.height > 16 ? 1 : 0;
    Rect body = {1, margin, window.height - 2 - above_footer, window.width - 2 * margin};
    page->body = body;
    page->title = top->screen->title;
    page->footer = footer_begin(page->app, body.width);
    if (!top->screen->has_caption)
        page_caption(page, "");
    top->screen->draw(page, top->state);
    draw_header(page, rect_row(body, -1));
    footer_draw(&page->footer, rect_row(body, window.height - 2));
}

static void ask_for_room(const App *app) {
    Rect whole = canvas_begin();
    Text plea = {0};
    text_add(&plea, "Window too small.\nEnlarge it, or: %s.",
             app->depth == 1 ? KEY("size") " size, " KEY("quit") " quit" : KEY("back") " back");
    app_name_keys(app, &plea);
    whole.top = max_int(0, (whole.height - rich_text_height(text_string(&plea), whole.width)) / 2);
    rich_text_draw_centred(whole, text_string(&plea));
    text_free(&plea);
}

Page page_draw(const App *app) {
    Rect whole = canvas_begin();
    Page page = {.app = app,
                 .view = play_view(app->play),
                 .lacks_room = whole.width < WIDTH_MIN || whole.height < HEIGHT_MIN};
    if (!page.lacks_room)
        draw_screen(&page, whole);
    if (page.lacks_room) {
        ask_for_room(app);
        page.grid = (Grid){0};
    }
    canvas_show();
    return page;
}

static Text caption_on_show(const Page *page, const char *caption) {
    const App *app = page->app;
    Text text = {0};
    if (*app->warning.text)
        text_add(&text, BAD("%s") "\n", app->warning.text);
    if (*page->view.question.text)
        text_add(&text, "%s", page->view.question.text);
    else
        text_add(&text, "%s", *app->notice.text ? app->notice.text : caption);
    app_name_keys(app, &text);
    return text;
}

Rect page_board(Page *page, const BoardView *view) {
    Arrangement places = arrangement_for(view->size, page->body);
    page->grid = places.grid;
    if (size_valid(page->grid.size))
        board_paint(view, &page->grid);
    return places.pane;
}

// The pane from the top of the board, or from higher up if it needs this many rows.
static Rect level_with_board(const Page *page, Rect pane, int rows) {
    return rect_below(pane, max_int(0, min_int(pane.height - rows, page->grid.top - pane.top)));
}

// The caption is the news, so it has the first claim on the rows. If it alone is too long, it
// scrolls.
Rect page_caption_in(Page *page, Rect pane, int rows, const char *caption) {
    Text text = caption_on_show(page, caption);
    int caption_rows = rich_text_height(text_string(&text), pane.width);
    int gap = rows > 0 && caption_rows > 0 && rows + caption_rows < pane.height ? 1 : 0;
    pane = level_with_board(page, pane, rows + gap + caption_rows);
    int kept = clamp_int(pane.height - caption_rows - gap, 0, rows);
    page_text_in(page, rect_below(pane, kept + gap), &text);
    pane.height = kept;
    return pane;
}

void page_words(Page *page, Rect pane, Text *text, const char *caption) {
    app_name_keys(page->app, text);
    Rect area =
        page_caption_in(page, pane, rich_text_height(text_string(text), pane.width), caption);
    if (area.height > 0)
        page_text_in(page, area, text);
    text_free(text);
}

// Two rows are kept for a screen's own captions, so that its body does not jump as they change.
void page_caption(Page *page, const char *caption) {
    Rect *body = &page->body;
    Text text = caption_on_show(page, caption);
    int width = min_int(body->width, PROSE_WIDTH_MAX);
    bool keeps_rows = app_top(page->app)->screen->has_caption && body->height > 12;
    int rows = max_int(keeps_rows ? 2 : 0, rich_text_height(text_string(&text), width));
    rows = min_int(rows, body->height - 1);
    body->height -= rows;
    Rect foot = {body->top + body->height, body->left + (body->width - width) / 2, rows, width};
    rich_text_draw_centred(foot, text_string(&text));
    text_free(&text);
}

// The last row of a text that is cut says so.
void page_text_in(Page *page, Rect area, Text *text) {
    const App *app = page->app;
    app_name_keys(app, text);
    int height = rich_text_height(text_string(text), area.width);
    if (height <= area.height) {
        rich_text_draw(area, text_string(text));
        text_free(text);
        return;
    }
    area.height--;
    page->scroll_max = height - area.height;
    rich_text_draw_from(area, text_string(text), min_int(app->scroll, page->scroll_max));
    Message more =
        app->scroll < page->scroll_max
            ? message(ACCENT("%s") QUIET(" for more"), app_key(app, ACTION_SCROLL_DOWN).text)
            : message(ACCENT("%s") QUIET(" to go back"), app_key(app, ACTION_SCROLL_UP).text);
    rich_text_draw(rect_row(area, area.height), more.text);
    page->scroll_page = max_int(area.height, 1);
    text_free(text);
}

void page_text(Page *page, Text *text) {
    Rect body = page->body;
    app_name_keys(page->app, text);
    int width = min_int(rich_text_width(text_string(text)), body.width);
    int spare = max_int(0, body.height - rich_text_height(text_string(text), width));
    page_text_in(page,
                 (Rect){body.top + spare / 2, body.left + (body.width - width) / 2,
                        body.height - spare / 2, width},
                 text);
}
