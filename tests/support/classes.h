// A sheet and a class whose marks are known by construction, and its answers as a spreadsheet.
#ifndef FIFTEEN_TEST_CLASSES_H
#define FIFTEEN_TEST_CLASSES_H

#include "fifteen/base/random.h"
#include "fifteen/classroom/marking.h"
#include "fifteen/classroom/worksheet.h"

typedef struct {
    Message answer;
    Grade grade;
    bool is_solution;
} Work;

// Pupils count from 0, and each has the page after that number.
typedef struct {
    Worksheet sheet;
    Work *work; // There is one for each board.
} School;

School random_school(int pupils, int per_page, Random *random);
void school_free(School *school);
// Some pupils share a name, but each has an address of their own.
Message pupil_name(int pupil);
Message pupil_address(int pupil);

typedef enum {
    ROW_A_PUPIL,
    ROW_AN_ANSWER,
    ROW_AN_ANSWER_MERGED,
    ROW_AN_ANSWER_BY_BOARD,
    SHAPES
} Shape;

// The last is what Excel saves as plain CSV in western Europe. All but the first and the last start
// with a byte-order mark.
typedef enum { UTF_8, UTF_8_MARKED, UTF_16_LE, UTF_16_BE, UTF_32_LE, LATIN_1, ENCODINGS } Encoding;

typedef struct {
    Shape shape;
    int language;
    char separator;
    bool has_pages;
    bool counts_from_page_top; // With a row for each answer, each page's boards count from 1.
    bool has_title;
    bool has_times;
    bool has_scores;
    bool is_all_quoted;
    bool is_shuffled; // The columns are in any order.
    Encoding encoding;
    const char *line_end;
} Export;

Export random_export(Random *random);
Text school_table(const School *school, Export export, Random *random);

#endif
