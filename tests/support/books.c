#include "books.h"

Paper paper_of(const char *text) {
    Paper paper;
    Message error;
    if (!paper_read(text, (LayoutOptions){0}, NULL, &paper, &error))
        stop_test("%s", error.text);
    return paper;
}

static void mark_pupils(Paper *paper, const Class *class, Report *report) {
    BookColumns columns = {0};
    book_columns_add(&columns, class);
    int *sources = book_columns_sources(&columns, class);
    Marker marker = {.notation = paper->notation};
    for (int i = 0; i < class->count; i++) {
        Report own = {.rows = report->rows};
        grade_book_row(&marker, paper, class, &class->pupils[i], sources, columns.count, &own);
        report->rows = own.rows;
        text_add(&report->notes, "%s", text_string(&own.notes));
        text_free(&own.notes);
    }
    free(sources);
    free(columns.headings);
}

Text book_of(Paper *paper, const char *answers, Text *remarks) {
    Text text = {0};
    text_add(&text, "%s", answers);
    Class class;
    Message error;
    Report report = {0};
    if (class_read(text, "file", paper, &class, &error))
        mark_pupils(paper, &class, &report);
    else
        text_add(&report.rows, "%s", error.text);
    Message method = class.method;
    if (*class.skipped.text)
        message_append(&method, "; ", class.skipped.text);
    if (remarks)
        text_add(remarks, "%s%s%s", method.text, *method.text ? "\n" : "",
                 text_string(&report.notes));
    text_free(&report.notes);
    class_free(&class);
    return report.rows;
}

static Message whole_report(const char *sheet, const char *answers) {
    Paper paper = paper_of(sheet);
    Text remarks = {0};
    Text rows = book_of(&paper, answers, &remarks);
    Message report = message("%s%s", text_string(&rows), text_string(&remarks));
    text_free(&rows);
    text_free(&remarks);
    paper_free(&paper);
    return report;
}

Message for_one_page(const char *answers) {
    return whole_report(PAGE_1, answers);
}

Message for_two_pages(const char *answers) {
    return whole_report(TWO_PAGES, answers);
}
