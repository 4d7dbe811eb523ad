// The strict parser only saves time, so a board that it missed would show nowhere else.
#include "../support/check.h"

#include "reader/bare_layout.h"

TEST(the_usual_forms_need_no_general_reader) {
    static const char *const TEXTS[] = {"1 2/0 3", "1 2 _ 3", "1,2,0,3", "[1, 2, 0, 3]"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        Board board;
        if (!bare_layout_read(TEXTS[i], strlen(TEXTS[i]), ANY_SIZE, &board))
            stop_test("%s is not read", TEXTS[i]);
        assert_layout(&board, "1 2/0 3");
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_forms_need_no_general_reader),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
