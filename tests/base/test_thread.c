#include "../support/check.h"

#include "fifteen/base/thread.h"

#include <signal.h>

static void *use_stack_and_read_mask(void *is_blocked) {
    volatile char block[THREAD_STACK_BYTES / 2];
    for (size_t i = sizeof block; i > 0; i--)
        block[i - 1] = 0;
    sigset_t mask;
    pthread_sigmask(SIG_BLOCK, NULL, &mask);
    *(bool *)is_blocked = sigismember(&mask, SIGINT);
    return NULL;
}

TEST(a_thread_has_its_stack_and_no_signals_and_its_starter_keeps_them) {
    pthread_t thread;
    bool is_blocked = false;
    assert_true(thread_start(&thread, use_stack_and_read_mask, &is_blocked));
    pthread_join(thread, NULL);
    assert_true(is_blocked);
    use_stack_and_read_mask(&is_blocked);
    assert_false(is_blocked);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thread_has_its_stack_and_no_signals_and_its_starter_keeps_them),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
