// The marks of a class as CSV: a row for each pupil, or a row for each answer.
#ifndef FIFTEEN_GRADE_BOOK_H
#define FIFTEEN_GRADE_BOOK_H

#include "fifteen/classroom/class.h"

// Several files may have different columns. Those with the same heading are shared.
typedef struct {
    const char **headings;
    int count;
    int capacity;
} BookColumns;

void book_columns_add(BookColumns *columns, const Class *class);
// For each of the book's columns, the one of the class's table that fills it, or UNKNOWN. The
// caller frees them.
int *book_columns_sources(const BookColumns *columns, const Class *class);

// What marking one pupil gives. Start from {0}.
typedef struct {
    Text rows;
    Text notes; // Each line says what the teacher has to look at.
    bool is_all_right;
} Report;

void grade_book_heading(const BookColumns *columns, const Paper *paper, Text *row);
void grade_book_row(const Marker *marker, Paper *paper, const Class *class, const Pupil *pupil,
                    const int *sources, int source_count, Report *report);

#define ANSWER_ROWS_HEADING "name,board,result,length,shortest,reason"

void answer_rows(const Marker *marker, Paper *paper, const Class *class, const Pupil *pupil,
                 Report *report);
// The row for a file that could not be read.
void answer_row_of_failure(const char *name, Message error, Text *row);

#endif
