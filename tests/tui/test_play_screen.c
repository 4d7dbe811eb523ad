#include "../support/output.h"
#include "../support/pty.h"
#include "../support/tmux.h"

#include "fifteen/base/clock.h"

#include <string.h>

#define ONE_LEFT "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"

static void click_tile(const char *number) {
    int row;
    int column;
    locate(number, &row, &column);
    click(row, column + 1);
}

TEST(arrows_move_the_blank_and_a_bump_is_no_move) {
    start_game("");
    expect_board(SOLVED);
    expect("move blank");
    press("Right Down Left Up h k");
    expect_board("1 2 3 4/5 0 7 8/9 6 10 12/13 14 11 15");
    expect("Moves 4");
    assert_lacks(screen_text(false), "Time");
    press("u u u");
    expect_board(ONE_LEFT);
    expect("Moves 1");
    press("U");
    expect("Moves 2");
    press("r");
    expect("That would start this board");
    press("r");
    expect_board(SOLVED);
}

TEST(arrows_can_move_the_tile_instead) {
    start_game("--arrows tile");
    expect("move tile");
    press("Right");
    expect_board(ONE_LEFT);
    press("i Right");
    expect("move blank");
    expect_board(SOLVED);
}

TEST(shift_and_clicks_slide_several_tiles) {
    start_game("");
    press("S-Left K");
    expect_board("0 2 3 4/1 6 7 8/5 10 11 12/9 13 14 15");
    expect("Moves 6");
    click(0, 0);
    click(23, 79);
    click_tile(" 11 ");
    click_tile(" 3 ");
    click(0, 8);
    press("Down Up");
    expect_board("2 3 0 4/1 6 7 8/5 10 11 12/9 13 14 15");
    expect("Moves 10");
}

TEST(a_win_stops_the_clock_and_stray_keys_leave_it_alone) {
    start_game("--seed 7");
    expect_board(SEED_7);
    expect("Time 0:00.0 Par 59");
    type_solution(SEED_7);
    expect("The best possible is 59");
    expect("Solved");
    press("Left Up u i");
    expect("Arrows move: tile");
    expect_board(SOLVED);
    press("Escape");
    expect("with 59");
}

TEST(a_scramble_has_the_chosen_depth_and_size) {
    start_game("");
    press("d s");
    expect("easy 4x4");
    assert_between(number_after("Par "), 1, 10);
    press("d d z Left Down Enter Space");
    expect("3x5");
    expect_gone("easy");
    press("f");
    expect("fifteen --size 3x5 --seed ");
}

TEST(the_game_can_start_at_any_size) {
    start_game("--size 3x2");
    expect_board("1 2 3/4 5 0");
    press("b");
    expect("No unfinished game");
    press("e Enter Left");
    expect_board("1 2 3/4 0 5");
}

TEST(a_friend_can_scramble_by_hand) {
    start_game("");
    press("Left Up Enter");
    expect("by-hand");
    expect("Moves 0");
    press("Down Right");
    expect("Solved");
    press("Enter Left");
    expect("Enter makes this position");
}

TEST(pause_hides_the_tiles) {
    start_game("--seed 7");
    press("Left p Right");
    expect("Paused");
    assert_lacks(screen_text(false), "15");
    press("p");
    expect_board("0 15 11 2/13 10 8 1/7 12 14 4/3 9 6 5");
}

TEST(a_thousand_keys_at_once_are_all_applied_in_order) {
    start_game("");
    Message expected = shell_line("fifteen scramble --seed 1 --moves 1000");
    const char *shown =
        shell_output("fifteen scramble --seed 1 --moves 1000 --show-moves --style words");
    press(nth_field(shown, '\t', 2));
    expect("Moves 1000");
    expect_board(expected.text);
}

TEST(pastes_and_unknown_sequences_are_not_keys) {
    start_game("--seed 7");
    paste("q s\nhjkl\003\032\033[D");
    expect("Pasted text is not read as keys");
    type("\033q\033[5;5q\033OSi");
    expect("move tile");
    press("Escape");
    expect_gone("Arrows move");
    expect_board(SEED_7);
    expect("Moves 0");
}

TEST(the_board_is_legible_on_every_kind_of_terminal) {
    static const char *const KINDS[] = {"NO_COLOR=1",        "TERM=xterm", "LANG=C",
                                        "TERM=vt100 LANG=C", "TERM=linux", "TERM=screen-256color"};
    open_window(80, 24);
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        start(message("%s exec fifteen --seed 7", KINDS[i]).text);
        expect_board(SEED_7);
        bool is_plain = strstr(KINDS[i], "NO_COLOR") || strstr(KINDS[i], "vt100");
        const char *screen = screen_text(true);
        bool has_blue_tiles = strstr(screen, "\033[47m") || strstr(screen, "\033[48;5;153m");
        assert_int_equal(has_blue_tiles, !is_plain);
        for (const char *at = screen_text(false); strstr(KINDS[i], "LANG=C") && *at; at++)
            assert_between(*at, 1, 126);
        quit_game();
    }
}

TEST(coloured_words_bring_their_own_background_on_8_colours) {
    open_window(80, 24);
    start("TERM=xterm exec fifteen loyd");
    expect("unsolvable");
    assert_contains(screen_text(true), "\033[41munsolvable");
    play_layout("1 2/0 3");
    type("l");
    expect("Solved");
    assert_contains(screen_text(true), "\033[42mSolved");
}

TEST(a_tile_at_home_looks_different_without_colour) {
    open_window(80, 24);
    start("NO_COLOR=1 exec fifteen '3 1/2 0'");
    expect_board("3 1/2 0");
    assert_lacks(screen_text(true), "\033[7m");
    press("Left Up Right");
    expect_board("1 0/3 2");
    assert_contains(screen_text(true), "\033[7m");
}

// As if the screen were copied and pasted into the checker. A tile may still be sliding.
static void await_readable(const char *layout) {
    LayoutResult result;
    for (int64_t deadline = clock_now() + PATIENCE;; rest(10)) {
        const char *screen = screen_text(false);
        if (layout_read(screen, strlen(screen), (LayoutOptions){0}, &result) &&
            strcmp(board_write(&result.board).text, layout) == 0)
            return;
        if (clock_now() > deadline)
            stop_test("%s is not read from:\n%s\n%s", layout, screen, result.error.text);
    }
}

TEST(boards_fit_their_windows_and_read_back_wherever_the_blank_is) {
    static const struct {
        const char *size;
        int columns, rows;
    } CASES[] = {{"10x10", 80, 24}, {"4x4", 40, 12},  {"2x10", 80, 24},
                 {"10x2", 40, 12},  {"6x6", 160, 40}, {"3x3", 30, 14},
                 {"4x4", 80, 24},   {"5x5", 80, 24},  {"4x4", 200, 55}};
    for (int i = 0; i < 2 * COUNT_OF(CASES); i++) {
        Message layout = shell_line("fifteen scramble --seed %d --size %s", i, CASES[i / 2].size);
        open_window(CASES[i / 2].columns, CASES[i / 2].rows);
        start(message("NO_COLOR=%s exec fifteen --seed %d --size %s", i % 2 ? "1" : "", i,
                      CASES[i / 2].size)
                  .text);
        Board board = board_of(layout.text);
        expect_board(layout.text);
        for (int corner = 0; corner < 4; corner++) {
            static const Direction ROUND[] = {UP, LEFT, DOWN, RIGHT};
            type(message("%c", "KHJL"[corner]).text);
            while (board_move(&board, ROUND[corner]))
                continue;
            expect_board(board_write(&board).text);
            await_readable(board_write(&board).text);
        }
        quit_game();
    }
}

TEST(resizing_to_nothing_and_back_loses_nothing_on_any_screen) {
    static const char *const SCREENS[][2] = {
        {"j", "Moves 1"},      {"c12 3 9", "12 3 9"},  {"?", "back in order"},
        {"m", "Daily puzzle"}, {"ed", "On your desk"}, {"ee", "Test 1"},
        {"t2", "inversion"},   {"R", "No solves"},     {"z", "15 tiles"},
        {"p", "Paused"},       {"f", "--seed 7"}};
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        open_window(80, 24);
        start_game("--seed 7");
        type(SCREENS[i][0]);
        expect(SCREENS[i][1]);
        resize(20, 5);
        expect("Window too small");
        resize(1, 1);
        resize(80, 24);
        expect(SCREENS[i][1]);
        press("C-c");
        expect_status(SIGNALLED(SIGINT));
    }
}

TEST(the_keys_file_rebinds_and_names_a_bad_line) {
    shell_line("mkdir -p ~/.config/fifteen; printf 'x move-left\\nfly away\\nw scramble\\n' > "
               "~/.config/fifteen/keys");
    start_game("");
    expect("Keys file, line 2");
    expect("w scramble");
    type("x");
    expect_board(ONE_LEFT);
    assert_contains(shell("fifteen keys").out, "x move-left\n");
}

TEST(the_clock_can_be_hidden_until_the_win) {
    start_game("'1 2 3/0 4 5'");
    press(", Up Up Enter Escape");
    expect("Moves 0");
    assert_lacks(screen_text(false), "Time");
    type("ll");
    expect("Solved in 0:00.");
}

TEST(a_large_window_gets_large_digits) {
    open_window(200, 55);
    start_game("");
    expect("██████");
    expect_board(SOLVED); // for copying
}

TEST(hovering_moves_nothing_until_the_blank_is_picked_up_and_then_skips_no_cell) {
    int rows[2];
    int columns[2];
    start_game("--mouse hover");
    expect_board(SOLVED);
    locate(" 12", &rows[0], &columns[1]);
    locate(" 13 ", &rows[1], &columns[0]);
    for (int column = 0; column < columns[1] - 4;
         column += 3) // in from the edge, along the last row
        point_at(rows[1], column);
    point_at(rows[0], columns[1]);
    type("i");
    expect("move tile");
    expect("Moves 0");
    point_at(rows[1], columns[1]);
    point_at(rows[1], columns[0]);
    expect_board("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15");
    point_at(rows[0], columns[1]);
    expect("Moves 7");
    type("s");
    point_at(rows[0], columns[1] + 1);
    type("i");
    expect("move blank");
    expect("Moves 0");
}

TEST(choosing_the_size_that_is_in_use_leaves_the_solve_alone) {
    start_game("--seed 7");
    press("Down z Enter Right");
    expect_board("15 10 11 2/13 8 0 1/7 12 14 4/3 9 6 5");
    expect("Moves 2");
}

TEST(a_stray_key_says_how_to_take_it_back_even_if_moves_follow_it) {
    start_game("--seed 7");
    press("Down s Left Right Up Down");
    expect("game is kept");
    press("b , Right Escape");
    expect("Count");
    press("e d");
    expect("Help would keep this solve");
    press("Escape");
    expect_gone("This board");
    expect_board("15 10 11 2/13 0 8 1/7 12 14 4/3 9 6 5");
    assert_lacks(screen_text(false), "assisted");
}

// Every arrow in the window but the footer's, as tmux names those keys, in reading order.
static int arrows_shown(const char *keys[], int room) {
    static const char *const ARROWS[][2] = {
        {"↑", "Up"}, {"←", "Left"}, {"→", "Right"}, {"↓", "Down"}};
    int count = 0;
    for (const char *at = screen_text(false);
         *at && strncmp(at, "↑←↓→ move", strlen("↑←↓→ move")) != 0; at++)
        for (int i = 0; i < COUNT_OF(ARROWS) && count < room; i++)
            if (strncmp(at, ARROWS[i][0], strlen(ARROWS[i][0])) == 0)
                keys[count++] = ARROWS[i][1];
    return count;
}

static void solve_by_arrows_of_hints(const char *arrows) {
    open_window(80, 24);
    start_game(message("'1 2 3/5 0 6/4 7 8' --arrows %s", arrows).text);
    for (int left = 4; left > 0; left--) {
        const char *keys[3] = {"", ""};
        press("Tab");
        expect(message("%s to go", text_count((size_t)left, "move").text).text);
        assert_int_equal(arrows_shown(keys, 3), 2); // One is on the board, and one in the words.
        assert_string_equal(keys[0], keys[1]);
        press(keys[0]);
    }
    expect("Solved");
    quit_game();
}

TEST(pressing_the_arrow_of_each_hint_solves_the_puzzle) {
    solve_by_arrows_of_hints("blank");
    solve_by_arrows_of_hints("tile");
}

TEST(the_guides_arrows_on_the_board_and_in_the_list_are_the_keys) {
    static const struct {
        const char *arrows;
        const char *list;
    } CASES[] = {{"blank", "Press → ↓"}, {"tile", "Press ← ↑"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *keys[8] = {0};
        shell_line("rm -rf " STATE);
        start_game(message("'1 2 3/4 0 5/7 8 6' --arrows %s", CASES[i].arrows).text);
        press("g");
        expect(CASES[i].list);
        assert_int_equal(arrows_shown(keys, 8), 4);
        for (int move = 0; move < 2; move++) {
            assert_string_equal(keys[move], keys[move + 2]);
            press(keys[move]);
        }
        expect("Solved");
        quit_game();
    }
}

static Message board_corners(void) {
    int rows[2];
    int columns[2];
    locate("15", &rows[0], &columns[0]);
    locate(" 9 ", &rows[1], &columns[1]);
    return message("%d,%d %d,%d", rows[0], columns[0], rows[1], columns[1]);
}

TEST(the_board_keeps_its_place_and_size_whatever_is_beside_it) {
    static const int WINDOWS[][2] = {{80, 24}, {60, 20}, {40, 16}, {120, 28}};
    static const char *const STEPS[][2] = {{"n", "Invariant: on"},  {"\t", "Hint"}, {"g", "Press"},
                                           {"n", "Invariant: off"}, {"ы", "Latin"}, {"g", "Par"}};
    for (int i = 0; i < COUNT_OF(WINDOWS); i++) {
        shell_line("rm -rf " STATE);
        open_window(WINDOWS[i][0], WINDOWS[i][1]);
        start_game("--seed 7");
        expect("Par 59");
        Message corners = board_corners();
        for (int step = 0; step < COUNT_OF(STEPS); step++) {
            type(STEPS[step][0]);
            expect(STEPS[step][1]);
            assert_string_equal(board_corners().text, corners.text);
            expect("m menu ? help q quit");
        }
        quit_game();
    }
}

TEST(the_tiles_are_face_down_until_the_scramble_is_over) {
    Pty pty = pty_start("exec fifteen --seed 7");
    pty_expect(&pty, "quit");
    pty_send(&pty, "s");
    pty_expect(&pty, "Scrambling");
    pty_expect(&pty, "·");
    pty_send(&pty, "q");
    assert_int_equal(pty_wait(&pty), 0);
    pty_close(&pty);
}

TEST(the_invariant_can_be_watched_in_play) {
    start_game("");
    press("n Up");
    expect("Inversions 3");
    expect("Total 6, even");
    resize(40, 12);
    expect("row 3 is 6, even");
}

TEST(the_characters_can_be_kept_to_ascii) {
    shell_line("mkdir -p ~/.config/fifteen; echo characters ascii > " SETTINGS_FILE);
    start_game("--seed 7");
    expect("Par 59");
    press("g");
    expect("Press");
    for (const char *at = screen_text(false); *at; at++)
        assert_true(*at > 0);
}

TEST(a_win_has_its_own_keys) {
    start_game("'1 2/0 3'");
    press("Right");
    expect("s scramble v review f share");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(arrows_move_the_blank_and_a_bump_is_no_move),
        SCREEN_TEST(arrows_can_move_the_tile_instead),
        SCREEN_TEST(shift_and_clicks_slide_several_tiles),
        SCREEN_TEST(a_win_stops_the_clock_and_stray_keys_leave_it_alone),
        SCREEN_TEST(a_scramble_has_the_chosen_depth_and_size),
        SCREEN_TEST(the_game_can_start_at_any_size),
        SCREEN_TEST(a_friend_can_scramble_by_hand),
        SCREEN_TEST(pause_hides_the_tiles),
        SCREEN_TEST(a_thousand_keys_at_once_are_all_applied_in_order),
        SCREEN_TEST(pastes_and_unknown_sequences_are_not_keys),
        SCREEN_TEST(the_board_is_legible_on_every_kind_of_terminal),
        SCREEN_TEST(coloured_words_bring_their_own_background_on_8_colours),
        SCREEN_TEST(a_tile_at_home_looks_different_without_colour),
        SCREEN_TEST(boards_fit_their_windows_and_read_back_wherever_the_blank_is),
        SCREEN_TEST(resizing_to_nothing_and_back_loses_nothing_on_any_screen),
        SCREEN_TEST(the_keys_file_rebinds_and_names_a_bad_line),
        SCREEN_TEST(the_clock_can_be_hidden_until_the_win),
        SCREEN_TEST(a_large_window_gets_large_digits),
        SCREEN_TEST(hovering_moves_nothing_until_the_blank_is_picked_up_and_then_skips_no_cell),
        SCREEN_TEST(choosing_the_size_that_is_in_use_leaves_the_solve_alone),
        SCREEN_TEST(a_stray_key_says_how_to_take_it_back_even_if_moves_follow_it),
        SCREEN_TEST(pressing_the_arrow_of_each_hint_solves_the_puzzle),
        SCREEN_TEST(the_guides_arrows_on_the_board_and_in_the_list_are_the_keys),
        SCREEN_TEST(the_board_keeps_its_place_and_size_whatever_is_beside_it),
        SCREEN_TEST(the_tiles_are_face_down_until_the_scramble_is_over),
        SCREEN_TEST(the_invariant_can_be_watched_in_play),
        SCREEN_TEST(the_characters_can_be_kept_to_ascii),
        SCREEN_TEST(a_win_has_its_own_keys),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
