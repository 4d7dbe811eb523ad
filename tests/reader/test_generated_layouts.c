// Generated texts: clean ones are read, and one typo never gives another board.
#include "../support/check.h"
#include "../support/texts.h"

#include "fifteen/board/goal.h"

#include <stdlib.h>
#include <string.h>

static bool is_as_meant(const LayoutResult *result, const Sample *sample) {
    return board_equal(&result->board, &sample->board) && board_equal(&result->goal, &sample->goal);
}

static void stop_as_misread(const LayoutResult *result, const Text *text) {
    stop_test("this is misread as %s, goal %s:\n%s", board_write(&result->board).text,
              goal_write(&result->goal).text, text_string(text));
}

TEST(nearly_all_clean_texts_are_read_and_none_is_misread) {
    enum { SAMPLES = 20000 };
    Random random = {1};
    int read = 0;
    for (int i = 0; i < SAMPLES; i++) {
        Sample sample = random_sample(&random);
        Text text = sample_text(&sample, NULL);
        LayoutResult result;
        bool is_read = layout_read(text.data, text.length, (LayoutOptions){0}, &result);
        if (is_read && !is_as_meant(&result, &sample))
            stop_as_misread(&result, &text);
        read += is_read;
        text_free(&text);
    }
    print_message("%d of %d were read\n", read, SAMPLES);
    assert_in_range(read, SAMPLES - SAMPLES / 200, SAMPLES);
}

static Message random_slip(const Board *board, int cell, Random *random) {
    enum { A_WORD, A_LETTER, A_DOUBLED_DIGIT, ANOTHER_NUMBER, NOTHING, SLIPS };
    static const char *const WORDS[] = {"hole", "ten", "fifteen", "oops", "1O", "l3", "4q", "1.2"};
    static const char *const LETTERS[] = {"S", "O", "l", "q", "R", "z"};
    int tile = board->tiles[cell];
    int cells = size_cells(board->size);
    switch (random_below(random, SLIPS)) {
    case A_WORD:
        return message("%s", PICK(random, WORDS));
    case A_LETTER:
        return message("%s", PICK(random, LETTERS));
    case A_DOUBLED_DIGIT:
        return message("%d%d", tile, tile % 10);
    case ANOTHER_NUMBER:
        return message("%d", (tile + 1 + random_below(random, cells + 1)) % (cells + 2));
    default:
        return NO_MESSAGE;
    }
}

static int cell_most_often_in_last_row(Size size, Random *random) {
    int among = random_below(random, 3) == 0 ? size_cells(size) : size.width;
    return size_cells(size) - 1 - random_below(random, among);
}

static Board with_blank_last(Board board) {
    for (int cell = board.blank; cell + 1 < size_cells(board.size); cell++)
        board_swap(&board, cell, cell + 1);
    return board;
}

// With its blank gone, a board may be read with the blank last, but only with a note.
static bool has_blank_moved_last(const LayoutResult *result, Sample sample, const Typo *typo) {
    Board *spoilt = typo->is_in_goal ? &sample.goal : &sample.board;
    if (typo->cell != spoilt->blank || *typo->text)
        return false;
    *spoilt = with_blank_last(*spoilt);
    return is_as_meant(result, &sample) && strstr(result->note.text, "blank");
}

static bool has_word(const char *text, const char *word) {
    size_t length = strlen(word);
    for (const char *at = text; length > 0 && (at = strstr(at, word)); at++)
        if ((at == text || strchr(" \"", at[-1])) && strchr(" \",;:", at[length]))
            return true;
    return false;
}

// A refusal names what was typed, or the tile that it took the place of.
static bool names_the_cause(const char *error, const Board *board, const Typo *typo) {
    int tile = board->tiles[typo->cell];
    Message lost = tile == BLANK ? message("blank") : message("%d", tile);
    return (*typo->text && strstr(error, typo->text)) || has_word(error, lost.text);
}

// With a gap for the blank and a tile left out, a whole row or column of a narrow board can be
// spaces. To the eye, what is left is the clean text of a smaller board.
static bool leaves_only_spaces(const Sample *sample, const Board *board, const Typo *typo) {
    const Form *form = &sample->form;
    if (!form->blank || *form->blank || *typo->text || strcmp(form->between, " ") != 0)
        return false;
    int width = board->size.width;
    bool is_same_row = typo->cell / width == board->blank / width;
    bool is_same_column = typo->cell % width == board->blank % width;
    return (width == 2 && is_same_row) || (board->size.height == 2 && is_same_column);
}

TEST(one_typo_never_gives_another_board) {
    enum { SAMPLES = 60000 };
    Random random = {2};
    int refused = 0;
    int named = 0;
    for (int i = 0; i < SAMPLES; i++) {
        Sample sample = random_sample(&random);
        Typo typo = {.is_in_goal = sample_shows_goal(&sample) && random_below(&random, 2) == 0};
        const Board *board = typo.is_in_goal ? &sample.goal : &sample.board;
        typo.cell = cell_most_often_in_last_row(board->size, &random);
        Message slip = random_slip(board, typo.cell, &random);
        typo.text = slip.text;
        if (leaves_only_spaces(&sample, board, &typo))
            continue;
        Text text = sample_text(&sample, &typo);
        LayoutResult result;
        if (!layout_read(text.data, text.length, (LayoutOptions){0}, &result)) {
            refused++;
            named += names_the_cause(result.error.text, board, &typo);
        } else if (!is_as_meant(&result, &sample) &&
                   !has_blank_moved_last(&result, sample, &typo)) {
            stop_as_misread(&result, &text);
        }
        text_free(&text);
    }
    print_message("%d of %d were refused, and %d of those name the cell\n", refused, SAMPLES,
                  named);
    assert_in_range(named, refused - refused / 100, refused);
}

TEST(a_goal_that_cannot_be_read_is_never_skipped) {
    static const char *const GOALS[] = {"\nGoal: 1 2 3/8 0 4/7 6 6",
                                        " to 1 2 3/8 0 4/7 6",
                                        "\nGoal: [[1,2,3],[8,0,4],[7,6,S]]",
                                        "\nGoal: spirl",
                                        "\nGoal: 1 2 3",
                                        " to 12380476S",
                                        "\nI want to reach the spiral goal."};
    for (int i = 0; i < COUNT_OF(GOALS); i++) {
        Message text = message("Start: 2 8 3/1 6 4/7 0 5%s", GOALS[i]);
        LayoutResult result;
        if (layout_read(text.text, strlen(text.text), (LayoutOptions){0}, &result))
            stop_test("this is read: %s", text.text);
    }
    const char *small = "Can you get from 1 2/None 3 to ten None/3 2?";
    assert_false(layout_read(small, strlen(small), (LayoutOptions){0}, &(LayoutResult){0}));
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nearly_all_clean_texts_are_read_and_none_is_misread),
        cmocka_unit_test(one_typo_never_gives_another_board),
        cmocka_unit_test(a_goal_that_cannot_be_read_is_never_skipped),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
