#include "output.h"

typedef struct Kept {
    Text text;
    struct Kept *next;
} Kept;

static Kept *kept;

const char *keep_text(Text text) {
    Kept *added = malloc(sizeof *added);
    if (!added)
        stop_test("out of memory");
    *added = (Kept){text, kept};
    kept = added;
    return text_string(&added->text);
}

const char *keep_string(const char *string) {
    Text copy = {0};
    text_add(&copy, "%s", string);
    return keep_text(copy);
}

void forget_kept_texts(void) {
    while (kept) {
        Kept *next = kept->next;
        text_free(&kept->text);
        free(kept);
        kept = next;
    }
}

static const char *copy_until(const char *text, char end) {
    Text copy = {0};
    text_add_bytes(&copy, text, strcspn(text, (char[]){end, '\n', '\0'}));
    return keep_text(copy);
}

const char *next_line(const char *at) {
    at += strcspn(at, "\n");
    return *at ? at + 1 : at;
}

int count_lines(const char *text) {
    return count_lines_starting(text, "");
}

int count_lines_starting(const char *text, const char *start) {
    int count = 0;
    for (const char *at = text; *at; at = next_line(at))
        count += strncmp(at, start, strlen(start)) == 0;
    return count;
}

const char *from_line(const char *text, int number) {
    const char *at = text;
    for (int i = 1; i < number; i++)
        at = next_line(at);
    if (number < 1 || !*at)
        stop_test("there is no line %d in:\n%s", number, text);
    return at;
}

const char *nth_line(const char *text, int number) {
    return copy_until(from_line(text, number), '\n');
}

const char *line_after(const char *text, const char *label) {
    const char *found = strstr(text, label);
    if (!found)
        stop_test("expected \"%s\" in:\n%s", label, text);
    return copy_until(found + strlen(label), '\n');
}

int count_fields(const char *line, char separator) {
    int count = 1;
    for (const char *at = line; *at && *at != '\n'; at++)
        count += *at == separator;
    return count;
}

const char *nth_field(const char *line, char separator, int number) {
    if (number < 1 || number > count_fields(line, separator))
        stop_test("there is no field %d in:\n%s", number, line);
    const char *at = line;
    for (int field = 1; field < number; at++)
        field += *at == separator;
    return copy_until(at, separator);
}

const char *first_columns(const char *csv, int count) {
    Text columns = {0};
    for (const char *row = csv; *row; row = next_line(row))
        for (int column = 1; column <= count; column++)
            text_add(&columns, "%s%c", nth_field(row, ',', column), column < count ? ',' : '\n');
    return keep_text(columns);
}

void assert_starts_with(const char *text, const char *start) {
    if (strncmp(text, start, strlen(start)) != 0)
        stop_test("expected \"%s\" at the start of:\n%s", start, text);
}

void assert_line_count(const char *text, int count) {
    if (count_lines(text) != count)
        stop_test("expected %d lines, not %d, in:\n%s", count, count_lines(text), text);
}

void assert_lines_starting(const char *text, const char *start, int count) {
    int found = count_lines_starting(text, start);
    if (found != count)
        stop_test("expected %d lines to start with \"%s\", not %d, in:\n%s", count, start, found,
                  text);
}

void assert_lines_containing(const char *text, const char *part, int count) {
    int found = 0;
    for (const char *at = text; *at && (at = strstr(at, part)); at = next_line(at))
        found++;
    if (found != count)
        stop_test("expected %d lines with \"%s\", not %d, in:\n%s", count, part, found, text);
}

void assert_lines_differ(const char *text) {
    for (const char *line = text; *line; line = next_line(line))
        for (const char *later = next_line(line); *later; later = next_line(later))
            if (strcmp(nth_line(line, 1), nth_line(later, 1)) == 0)
                stop_test("\"%s\" is repeated in:\n%s", nth_line(line, 1), text);
}

void assert_rows_sorted(const char *csv) {
    for (const char *row = from_line(csv, 2); *next_line(row); row = next_line(row))
        if (strcmp(nth_field(row, ',', 1), nth_field(next_line(row), ',', 1)) > 0)
            stop_test("the row of %s is too early in:\n%s", nth_field(row, ',', 1), csv);
}
