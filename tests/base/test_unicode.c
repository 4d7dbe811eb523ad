#include "../support/check.h"

#include "fifteen/base/unicode.h"

TEST(a_character_of_each_length_is_read_whole_and_a_broken_one_a_byte_at_a_time) {
    static const struct {
        const char *bytes;
        uint32_t character;
        int length;
    } CASES[] = {{"a", 'a', 1},
                 {"\xc3\xa9", 0xe9, 2},
                 {"\xe2\x86\x92", 0x2192, 3},
                 {"\xf0\x9f\xa7\xa9", 0x1f9e9, 4},
                 {"\xf0\x9f\xa7", 0xf0, 1},
                 {"\xe2zz", 0xe2, 1},
                 {"\xc0\xb1", 0xc0, 1},
                 {"\xed\xa0\x80", 0xed, 1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *at = CASES[i].bytes;
        assert_int_equal(utf8_next(&at, at + strlen(at)), CASES[i].character);
        assert_int_equal(at - CASES[i].bytes, CASES[i].length);
    }
}

TEST(a_character_that_cannot_be_seen_is_quoted_by_its_number) {
    assert_string_equal(text_quoted("a\xe2\x80\x8bz").text, "\"a\\u200bz\"");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_character_of_each_length_is_read_whole_and_a_broken_one_a_byte_at_a_time),
        cmocka_unit_test(a_character_that_cannot_be_seen_is_quoted_by_its_number),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
