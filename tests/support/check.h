// cmocka, with the headers that it needs first, and what every test uses.
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#undef fail // the name of one of our functions

#include "fifteen/board/scramble.h"
#include "fifteen/reader/layout.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The solved board mirrored in its diagonal, whose shortest solution takes most of a minute to
// prove.
#define SLOW_BOARD "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0"

#define TEST(name) static void name(void **state __attribute__((unused)))

// Fails the test. Unlike cmocka's own, it is known not to return.
_Noreturn void stop_test(const char *format, ...) PRINTF_LIKE(1, 2);
void assert_contains(const char *text, const char *part);
void assert_lacks(const char *text, const char *part);
void assert_between(int64_t value, int64_t low, int64_t high);
void assert_leads_to(const Board *start, const Moves *moves, const Board *end);
void assert_layout(const Board *board, const char *layout);

// A test program's argument, if any, is a pattern that picks the tests to run.
void select_tests(int argc, char **argv);

Board board_of(const char *layout);
Moves moves_of(const char *text);
Board scrambled(Size size, int length, Random *random, Moves *way);
// The same from any goal, where the way is not wanted.
Board scrambled_from(const Board *goal, int length, Random *random);
Text file_text(const char *path);

#endif
