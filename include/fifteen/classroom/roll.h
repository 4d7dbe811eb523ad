// The pupils of one file, and what each has answered.
#ifndef FIFTEEN_ROLL_H
#define FIFTEEN_ROLL_H

#include "fifteen/classroom/csv.h"

// How an answer says which board it is for.
typedef enum {
    GIVEN_BY_PLACE,  // Its column or its turn gives a place on the pupil's page.
    GIVEN_BY_NUMBER, // It has a number, which is a board's or a place's, or is UNKNOWN.
    GIVEN_IN_DOUBT,  // It has only its turn, and there are more or fewer answers than boards.
    GIVEN_ADRIFT,    // Its row has too many cells, so its column says nothing.
} Given;

typedef struct {
    const char *text;
    int number;
    Given given;
} PupilAnswer;

typedef struct {
    int row;  // This is the row of the class's table that says who the pupil is.
    int page; // This is the one that the pupil gives, or UNKNOWN.
    int first_answer;
    int answer_count;
} Pupil;

typedef struct {
    int index; // This is its place in the table.
    const char *heading;
    bool has_names;
} WhoColumn;

typedef struct {
    Text text; // All the cells and answers point into this.
    const char *file_name;
    bool has_byte_order_mark;
    bool is_table;
    Table table;
    WhoColumn *columns; // These are the ones that do not hold answers.
    int column_count;
    Pupil *pupils;
    int count;
    int capacity;
    PupilAnswer *answers;
    int answer_count;
    int answer_capacity;
    Message method;  // This says where a table has its answers and its pages.
    Message skipped; // This names the lines that are no pupil's and no answer, if there are any.
} Class;

void roll_add_pupil(Class *class, int row, int page);
// Gives an answer to the last pupil.
void roll_add_answer(Class *class, PupilAnswer answer);

// Lines that are passed over. Start from {0}.
typedef struct {
    int count;
    int first_line;
    Message first;
} SkippedLines;

void skipped_lines_add(SkippedLines *skipped, int line, const char *text);
// Empty if there are none.
Message skipped_lines_words(const SkippedLines *skipped);

#endif
