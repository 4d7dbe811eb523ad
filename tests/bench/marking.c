// Marks generated classes with the real program. No pupil gives a page, so each is found from the
// solutions.
#include "../support/classes.h"
#include "../support/shell.h"
#include "../support/timing.h"

#include <stdio.h>

enum { RUNS = 5, PER_PAGE = 6 };

static void write_file(const char *name, Text text) {
    FILE *file = fopen(scratch_path(name).text, "w");
    if (!file || fputs(text_string(&text), file) == EOF || fclose(file) != 0)
        stop_test("cannot write %s", name);
    text_free(&text);
}

static void measure(const char *what) {
    static const char SCRIPT[] = "cd; exec fifteen mark sheet answers > /dev/null 2>&1";
    double times[RUNS];
    for (int run = 0; run < RUNS; run++) {
        double start = milliseconds();
        shell_line("%s", SCRIPT);
        times[run] = milliseconds() - start;
    }
    printf("%-52s %9.2f ms %6.1f MB\n", what, median(times, RUNS), peak_memory(SCRIPT));
}

static void bench_class(int pupils) {
    Random random = {1};
    School school = random_school(pupils, PER_PAGE, &random);
    Text sheet = {0};
    worksheet_write(&school.sheet, &sheet);
    write_file("sheet", sheet);
    write_file("answers",
               school_table(&school, (Export){.separator = ',', .line_end = "\n"}, &random));
    school_free(&school);
    measure(message("mark %d pupils who give no page", pupils).text);
}

static void bench_short_rows(void) {
    Text answers = {0};
    text_add(&answers, "Name,Q1\n");
    while (answers.length < 1 << 20)
        text_add(&answers, "a,R\n");
    write_file("answers", answers);
    shell_line("echo 1 2/0 3 > ~/sheet");
    measure("mark 1 MiB of short rows");
}

int main(void) {
    if (scratch_begin(NULL) != 0)
        return 1;
    bench_class(300);
    bench_class(3000);
    bench_short_rows();
    return scratch_end(NULL);
}
