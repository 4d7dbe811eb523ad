// Small sheets, and the grade book that a file of answers gives for them.
#ifndef TESTS_BOOKS_H
#define TESTS_BOOKS_H

#include "readings.h"

#include "fifteen/classroom/grade_book.h"

// On page 1 the answers are RR, unsolvable and D. On page 2 they are DD, RDR and unsolvable.
#define PAGE_1 "1 2 3/4 5 6/0 7 8\n1 2 3/4 5 6/8 7 0\n1 2 3/4 5 0/7 8 6\n"
#define PAGE_2 "1 2 0/4 5 3/7 8 6\n1 2 3/0 4 6/7 5 8\n2 1 3/4 5 6/7 8 0\n"
#define TWO_PAGES "Name:\n" PAGE_1 "Name:\n" PAGE_2

Paper paper_of(const char *text);
// The rows of the grade book, or else the error. `remarks` gets how the file was read, and the
// notes.
Text book_of(Paper *paper, const char *answers, Text *remarks);

// The rows and then the remarks, for PAGE_1 alone or for TWO_PAGES.
Message for_one_page(const char *answers);
Message for_two_pages(const char *answers);

#endif
