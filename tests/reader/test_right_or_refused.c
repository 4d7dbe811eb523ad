// Whatever the style, a board is read rightly or refused. Nearly solved boards matter most, because
// their first rows are smaller boards.
#include "../support/check.h"
#include "../support/forms.h"

#include "fifteen/board/goal.h"

#include <string.h>

static const char *const BLANKS[] = {"0", "_",  "",  " ",    "  ", "#", "-1",    "B",
                                     "?", "#f", "x", "None", "[]", "□", "blank", NULL};

// The blank is filled in from BLANKS.
static const Form STYLES[] = {
    {"", "", " ", "", "\n", "\n", "", 0},
    {"", "", " ", "", "\n", "\n", "", 2},
    {"", "", " ", "", "\n", "\n", "", -3},
    {"", "", " ", "", " ", "\n", "", 0},
    {"", "", " ", "", " ", "\n", "", 2},
    {"", "", " ", "", "/", "", "", 0},
    {"", "", " ", "", " / ", "", "", 0},
    {"", "", "\t", "", "\r\n", "\r\n", "", 0},
    {"", "", ",", "", "\n", "", "", 0},
    {"", "", ", ", "", ", ", "", "", 0},
    {"", "", "-", "", "\n", "", "", 0},
    {"", "    ", " ", "", "\n", "\n", "", 0},
    {"", "", " ", "", "\n", " is where my puzzle has got stuck, and I need help\n", "", 0},
    {"", "", " ", "", "\n", " <- stuck here since 2019\n", "", 2},
    {"", "", " ", "", "\n", " (last row)\n", "", 0},
    {"", "", " ", "", "\n", ".\n", "", 0},
    {"I have this board on my desk at home today ", "", " ", "", "\n", "\n", "", 0},
    {"", "", "   ", "   row", "\n", "\n", "", 0},
    {"", "", " ", " # a row", "\n", "\n", "", 0},
    {"", "// ", " ", "", "\n", "\n", "", 2},
    {"", "# ", " ", "", "\n", "\n", "", 0},
    {"", "> ", " ", "", "\n", "\n", "", 0},
    {"", "row: ", " ", "", "\n", "\n", "", 0},
    {"", "", " ", "<br/>", "\n", "\n", "", 0},
    {"<table>", "<tr><td>", "</td><td>", "</td></tr>", "\n", "</table>", "", 0},
    {"$$\\begin{pmatrix}", "", " & ", "", " \\\\ ", "\\end{pmatrix}$$", "", 0},
    {"p = [", "[", ", ", "]", ", ", "]", "", 0},
    {"solve([", "[", ",", "]", ",", "]).", "", 0},
    {"(", "(", " ", ")", " ", ")", "", 0},
    {"", "[", ", ", "]", "\n", "\n\nsteps: 9\nnodes: 120\n", "", 0},
    {"*********\n", "| ", " | ", " |", "\n*********\n", "\n", "", 2},
    {"", "|", "|", "|", "\n", "\n", "", 0},
    {"Puzzle 12:\n", "", " ", "", "\n", "\nTook 45 moves\n", "", 0},
    {"```\n", "", " ", "", "\n\n", "\n```", "", 2},
};

typedef enum { SHUFFLED, SOLVED, NEARLY_SOLVED } Disorder;

// Nearly solved boards come up twice as often as the others.
static const Disorder DISORDERS[] = {SHUFFLED, SOLVED, NEARLY_SOLVED, NEARLY_SOLVED};

static Board some_board(Size size, Random *random, Disorder disorder) {
    if (disorder == SHUFFLED)
        return scramble_by_dropping(size, random);
    Board goal = goal_standard(size);
    Board near = scrambled_from(&goal, 1 + random_below(random, 7), random);
    return disorder == SOLVED ? goal : near;
}

// Returns whether it was read.
static bool assert_right_or_refused(const char *text, const Board *board, const Board *goal) {
    LayoutResult result;
    if (!layout_read(text, strlen(text), (LayoutOptions){0}, &result))
        return false;
    Board read_goal = result.goal;
    if (!board_equal(&result.board, board) || !board_equal(&read_goal, goal))
        stop_test("%s is misread as %s, goal %s, from:\n%s", board_write(board).text,
                  board_write(&result.board).text, goal_write(&read_goal).text, text);
    return true;
}

// A list says nothing of its rows, and is square by convention.
static bool shows_rows(const Form *style) {
    return strcmp(style->between, style->between_rows) != 0 || *style->row_end;
}

static const Size SIZES[] = {{2, 2}, {3, 2}, {2, 3}, {3, 3}, {4, 3},
                             {3, 4}, {4, 4}, {2, 5}, {5, 5}, {6, 4}};

TEST(boards_in_every_style_and_with_every_blank_are_right_or_refused) {
    Random random = {1};
    int tried = 0;
    int read = 0;
    for (int round = 0; round < 12 * COUNT_OF(SIZES); round++) {
        Size size = SIZES[round / 12];
        Board board = some_board(size, &random, DISORDERS[round % COUNT_OF(DISORDERS)]);
        Board goal = goal_standard(size);
        for (int i = 0; i < COUNT_OF(STYLES) * COUNT_OF(BLANKS); i++) {
            Form style = STYLES[i % COUNT_OF(STYLES)];
            style.blank = BLANKS[i / COUNT_OF(STYLES)];
            if (!shows_rows(&style) && size.width != size.height)
                continue;
            Text text = written(&board, &style);
            tried++;
            read += assert_right_or_refused(text_string(&text), &board, &goal);
            text_free(&text);
        }
    }
    print_message("%d of %d were read\n", read, tried);
    assert_in_range(read, tried * 2 / 3 + 1, tried); // refusing everything would be no reader
}

// Puts the typo in place of the tile, in the part of the text that has the cells.
static Text with_typo(const Board *board, const Form *style, int cell, const char *typo) {
    enum { MARK = 77 }; // in no style, and no tile of these boards
    Board marked = *board;
    marked.tiles[cell] = MARK;
    Text right = written(&marked, style);
    const char *mark = strstr(right.data, "77");
    Text wrong = {0};
    text_add(&wrong, "%.*s%s%s", (int)(mark - right.data), right.data, typo, mark + 2);
    text_free(&right);
    return wrong;
}

static void assert_every_typo_is_refused(Board board, const char *blank) {
    static const char *const TYPOS[] = {"1O", "l3", "4q", "S", "1.2", "?7", "111", "", "ten"};
    for (int i = 0; i < COUNT_OF(STYLES) * size_cells(board.size); i++) {
        Form style = STYLES[i % COUNT_OF(STYLES)];
        int cell = i / COUNT_OF(STYLES);
        style.blank = blank;
        if (cell == board.blank || (!shows_rows(&style) && board.size.width != board.size.height))
            continue;
        // A word and one number are a caption, so two columns are spared the last two.
        for (int kind = 0; kind < COUNT_OF(TYPOS) - 2 * (board.size.width == 2); kind++) {
            Text text = with_typo(&board, &style, cell, TYPOS[kind]);
            LayoutResult result;
            if (layout_read(text.data, text.length, (LayoutOptions){0}, &result))
                stop_test("this is read as %s:\n%s", board_write(&result.board).text, text.data);
            text_free(&text);
        }
    }
}

// What comes before the typo is often a smaller board.
TEST(a_board_with_a_mistyped_tile_is_refused) {
    Random random = {6};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        assert_every_typo_is_refused(some_board(SIZES[i], &random, SOLVED), "0");
        assert_every_typo_is_refused(some_board(SIZES[i], &random, NEARLY_SOLVED), "_");
    }
}

TEST(a_blank_that_has_run_into_the_next_tile_is_not_moved_to_the_end) {
    Board goal = goal_standard((Size){3, 3});
    Board board = board_of("1 2 3/4 5 6/0 7 8");
    assert_false(assert_right_or_refused("1 2 3/4 5 6/07 8", &board, &goal));
    assert_false(assert_right_or_refused("1,2,3,4,5,6,07,8", &board, &goal));
    assert_true(assert_right_or_refused("01 02 03/04 05 06/07 08", &goal, &goal));
    assert_true(assert_right_or_refused("1 2 3/4 5 6/0 07 8", &board, &goal));
}

TEST(a_caption_that_has_the_next_few_numbers_is_no_row) {
    static const char *const CAPTIONS[] = {
        "0:09.1",           "2026-10-09",           "Step 9 of 12",
        "depth 9, cost 10", "steps: 9 nodes: 12",   "9 moves in 10 seconds",
        "g=9 h=10",         "h = 9, g = 10, f = 19"};
    Board board = board_of("1 2 3/4 5 6/7 0 8");
    Board goal = goal_standard(board.size);
    for (int i = 0; i < COUNT_OF(CAPTIONS); i++)
        if (!assert_right_or_refused(message("1 2 3\n4 5 6\n7 0 8\n%s\n", CAPTIONS[i]).text, &board,
                                     &goal))
            stop_test("this caption is refused: %s", CAPTIONS[i]);
}

TEST(hexadecimal_boards_are_read_whole) {
    static const struct {
        const char *digits, *between;
    } FORMS[] = {{"0123456789abcdef", " "},
                 {"_123456789ABCDEF", " "},
                 {"0123456789abcdef", ""},
                 {"_123456789ABCDEF", ""}};
    Random random = {2};
    Board goal = goal_standard(DEFAULT_SIZE);
    for (int round = 0; round < 100; round++)
        for (int i = 0; i < COUNT_OF(FORMS); i++) {
            Board board = some_board(DEFAULT_SIZE, &random, DISORDERS[round % COUNT_OF(DISORDERS)]);
            Message text = {""};
            for (int cell = 0; cell < 16; cell++)
                text = message("%s%c%s", text.text, FORMS[i].digits[board.tiles[cell]],
                               cell % 4 == 3 ? "\n" : FORMS[i].between);
            if (!assert_right_or_refused(text.text, &board, &goal))
                stop_test("this is refused:\n%s", text.text);
        }
}

TEST(a_size_in_the_text_is_never_passed_over) {
    static const struct {
        const char *text;
        bool says_which_is_the_width;
    } FORMATS[] = {{"{\"width\": %d, \"height\": %d, \"cells\": [", true},
                   {"cols = %d\nrows = %d\n[", true},
                   {"A %dx%d puzzle\n[", true},
                   {"# %dx%d\n[", true},
                   {"%d %d\n[", false}};
    Random random = {3};
    for (int round = 0; round < 81 * COUNT_OF(FORMATS); round++) {
        Size size = {2 + round % 9, 2 + round / 9 % 9};
        Board board = some_board(size, &random, DISORDERS[round % COUNT_OF(DISORDERS)]);
        Board goal = goal_standard(size);
        const char *format = FORMATS[round / 81].text;
        const char *second = strstr(strstr(format, "%d") + 2, "%d");
        const char *first = strstr(format, "%d");
        Message before = message("%.*s%d%.*s%d%s", (int)(first - format), format, size.width,
                                 (int)(second - first - 2), first + 2, size.height, second + 2);
        Text text = written(&board, &(Form){before.text, "", ", ", "", ", ", "]", "0", 0});
        bool is_clear = FORMATS[round / 81].says_which_is_the_width || size.width == size.height;
        if (assert_right_or_refused(text_string(&text), &board, &goal) != is_clear)
            stop_test("this is %s:\n%s", is_clear ? "refused" : "read", text_string(&text));
        text_free(&text);
    }
}

TEST(a_goal_in_the_text_is_used_or_the_text_is_refused) {
    static const struct {
        const char *before, *between;
        bool is_goal_first, is_labelled;
    } WAYS[] = {
        {"Start:\n", "\nGoal:\n", false, true}, {"", " to ", false, true},
        {"from ", " -> ", false, true},         {"goal_state = ", "\ninitial_state = ", true, true},
        {"Target\n", "\n\n", true, true},       {"", "\n\n", false, false},
        {"", " becomes ", false, false},        {"", "   and   ", false, false}};
    static const Form FORMS[] = {{"", "", " ", "", "\n", "", "0", 0},
                                 {"[", "[", ", ", "]", ", ", "]", "0", 0},
                                 {"", "", " ", "", "/", "", "_", 0}};
    Random random = {4};
    for (int round = 0; round < 720; round++) {
        Size size = SIZES[random_below(&random, COUNT_OF(SIZES))];
        Board boards[] = {some_board(size, &random, DISORDERS[round / 24 % COUNT_OF(DISORDERS)]),
                          scramble_by_dropping(size, &random)};
        int way = round % COUNT_OF(WAYS);
        Text first = written(&boards[WAYS[way].is_goal_first], &FORMS[round / 8 % 3]);
        Text second = written(&boards[!WAYS[way].is_goal_first], &FORMS[round / 8 % 3]);
        Message text =
            message("%s%s%s%s", WAYS[way].before, first.data, WAYS[way].between, second.data);
        if (assert_right_or_refused(text.text, &boards[0], &boards[1]) != WAYS[way].is_labelled)
            stop_test("this is %s:\n%s", WAYS[way].is_labelled ? "refused" : "read", text.text);
        LayoutResult pair;
        if (strcmp(WAYS[way].between, "\n\n") == 0 && !WAYS[way].is_labelled) {
            assert_true(layout_read(text.text, strlen(text.text),
                                    (LayoutOptions){.is_goal_second = true}, &pair));
            assert_layout(&pair.board, board_write(&boards[0]).text);
            assert_layout(&pair.goal, board_write(&boards[1]).text);
        }
        text_free(&first);
        text_free(&second);
    }
}

// As the game draws them with no colour: the blank has no box, and nor has a tile that is home.
TEST(tiles_in_boxes_of_their_own_are_read_by_their_columns) {
    Random random = {5};
    for (int round = 0; round < 2000; round++) {
        Disorder disorder = DISORDERS[round / COUNT_OF(SIZES) % COUNT_OF(DISORDERS)];
        Board board = some_board(SIZES[round % COUNT_OF(SIZES)], &random, disorder);
        Board goal = goal_standard(board.size);
        Text text = {0};
        for (int cell = 0; cell < size_cells(board.size); cell++) {
            const char *side = cell == board.blank || board.tiles[cell] == cell + 1 ? " " : "│";
            text_add(&text, "%s%s %2.0d %s %s", cell % board.size.width == 0 ? "│ " : "", side,
                     board.tiles[cell], side, (cell + 1) % board.size.width == 0 ? "│\n" : "");
        }
        assert_true(assert_right_or_refused(text_string(&text), &board, &goal));
        text_free(&text);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_in_every_style_and_with_every_blank_are_right_or_refused),
        cmocka_unit_test(a_board_with_a_mistyped_tile_is_refused),
        cmocka_unit_test(a_blank_that_has_run_into_the_next_tile_is_not_moved_to_the_end),
        cmocka_unit_test(a_caption_that_has_the_next_few_numbers_is_no_row),
        cmocka_unit_test(hexadecimal_boards_are_read_whole),
        cmocka_unit_test(a_size_in_the_text_is_never_passed_over),
        cmocka_unit_test(a_goal_in_the_text_is_used_or_the_text_is_refused),
        cmocka_unit_test(tiles_in_boxes_of_their_own_are_read_by_their_columns),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
