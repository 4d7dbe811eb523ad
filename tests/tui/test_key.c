#include "../support/check.h"
#include "tui/term/key.h"

static void list_keys(KeyDecoder *decoder, int64_t now, Message *keys) {
    for (Key key; key_take(decoder, now, &key);)
        if (key.code == PRESS_CLICK)
            *keys = message("%s<%d,%d>", keys->text, key.row, key.column);
        else if (key.code == PRESS_PASTED)
            *keys = message("%s'%c", keys->text, key.byte);
        else if (key.code >= ' ' && key.code < PRESS_BACKSPACE)
            *keys = message("%s%c", keys->text, key.code);
        else if (key.code != PRESS_PASTE_BEGIN)
            *keys = message("%s<%d>", keys->text, key.code);
}

// Feeds the bytes `chunk` at a time, `gap` milliseconds apart, and lists the keys: printable ones
// as they are, pasted bytes after a quote, the others by code.
static Message keys_apart(const char *bytes, size_t chunk, int gap) {
    Message keys = {""};
    KeyDecoder decoder = {.escape_patience = ESCAPE_PATIENCE};
    int64_t now = 0;
    for (size_t count; (count = strnlen(bytes, chunk)) > 0; bytes += count) {
        key_feed(&decoder, bytes, count, now);
        list_keys(&decoder, now, &keys);
        list_keys(&decoder, now += gap, &keys);
    }
    list_keys(&decoder, now + 60000, &keys);
    return keys;
}

static Message keys_in(const char *bytes, size_t chunk) {
    return keys_apart(bytes, chunk, 1);
}

static void assert_keys(const char *bytes, const char *keys) {
    assert_string_equal(keys_in(bytes, 1).text, keys);
    assert_string_equal(keys_in(bytes, 100).text, keys);
}

TEST(arrows_are_known_in_every_spelling) {
    assert_keys("\033[A\033OD", message("<%d><%d>", PRESS_UP, PRESS_LEFT).text);
    assert_keys("\033[1;2C\033[b", message("<%d><%d>", PRESS_SHIFT_RIGHT, PRESS_SHIFT_DOWN).text);
}

TEST(unknown_sequences_and_alt_keys_are_not_the_letters_in_them) {
    assert_keys("a\033[99;5qb\033qc\033OQd\033[[Be\033]11;rgb:0/0/0\af\033P1q\033\\g\033[",
                "abcdefg");
    assert_keys("\033[1\033[1;5Aa", "a");
    assert_string_equal(keys_in("\033\033[Aa", 100).text, "a");
}

TEST(escape_alone_is_a_key) {
    assert_keys("a\033", "a<27>");
    assert_keys("\033\033", "<27><27>");
}

TEST(only_a_press_of_the_left_button_is_a_click) {
    assert_keys("\033[<0;12;5M\033[<0;12;5m\033[<2;1;1M\033[<0;99999999999999;1M", "<4,11>");
    assert_keys("\033[<64;1;1M\033[<65;1;1M",
                message("<%d><%d>", PRESS_PAGE_UP, PRESS_PAGE_DOWN).text);
    assert_keys("\033[M q%\033[M#q%", "<4,80>");
}

TEST(a_paste_is_text_to_its_end) {
    assert_keys("\033[200~q\003\033[A\033[201~s", "'q'\003'\033'['As");
}

TEST(keys_that_look_like_the_start_of_a_sequence_swallow_nothing) {
    assert_keys("\033[3$a\033]b\033Pc\033Xd", "abcd");
}

TEST(the_pointer_is_followed_with_or_without_a_button_held) {
    assert_keys("\033[<35;2;3M\033[<32;2;3M", message("<%d><%d>", PRESS_MOTION, PRESS_MOTION).text);
}

TEST(a_key_whose_bytes_come_slowly_is_the_same_key) {
    static const char *const KEYS[] = {
        "\033[A",        "\033OD",    "\033[1;2C",  "\033[3~",
        "\033[<0;12;5M", "\033[M q%", "\033[99;5q", "\033[200~as\033[201~"};
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        assert_string_equal(keys_apart(KEYS[i], 1, 150).text, keys_in(KEYS[i], 100).text);
}

TEST(after_a_long_stall_the_tail_of_a_sequence_is_still_no_command) {
    assert_string_equal(keys_apart("\033[A", 1, 2000).text, message("<27><%d>", PRESS_UP).text);
    assert_string_equal(keys_apart("\033[D", 2, 60000).text, message("<%d>", PRESS_LEFT).text);
}

TEST(escape_and_then_a_quick_key_are_two_keys) {
    assert_string_equal(keys_apart("\033s", 1, 80).text, "<27>s");
    assert_string_equal(keys_apart("\033\033[A", 1, 80).text, message("<27><%d>", PRESS_UP).text);
    assert_string_equal(keys_apart("\033[", 1, 5000).text, "<27>[");
}

TEST(f1_is_known_in_every_spelling_and_is_not_the_delete_of_st) {
    assert_keys("\033OP\033[11~\033[[A",
                message("<%d><%d><%d>", PRESS_F1, PRESS_F1, PRESS_F1).text);
    assert_keys("\033[P", message("<%d>", PRESS_DELETE).text);
}

TEST(backspace_and_enter_are_known_in_both_spellings) {
    assert_keys("\b\177", message("<%d><%d>", PRESS_BACKSPACE, PRESS_BACKSPACE).text);
    assert_keys("\n\r", message("<%d><%d>", PRESS_ENTER, PRESS_ENTER).text);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrows_are_known_in_every_spelling),
        cmocka_unit_test(unknown_sequences_and_alt_keys_are_not_the_letters_in_them),
        cmocka_unit_test(escape_alone_is_a_key),
        cmocka_unit_test(only_a_press_of_the_left_button_is_a_click),
        cmocka_unit_test(a_paste_is_text_to_its_end),
        cmocka_unit_test(keys_that_look_like_the_start_of_a_sequence_swallow_nothing),
        cmocka_unit_test(the_pointer_is_followed_with_or_without_a_button_held),
        cmocka_unit_test(a_key_whose_bytes_come_slowly_is_the_same_key),
        cmocka_unit_test(after_a_long_stall_the_tail_of_a_sequence_is_still_no_command),
        cmocka_unit_test(escape_and_then_a_quick_key_are_two_keys),
        cmocka_unit_test(f1_is_known_in_every_spelling_and_is_not_the_delete_of_st),
        cmocka_unit_test(backspace_and_enter_are_known_in_both_spellings),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
