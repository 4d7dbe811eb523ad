#include "fifteen/classroom/roll.h"

#include "fifteen/base/memory.h"

void roll_add_pupil(Class *class, int row, int page) {
    APPEND(class->pupils, class->count, class->capacity,
           (Pupil){row, page, class->answer_count, 0});
}

void roll_add_answer(Class *class, PupilAnswer answer) {
    APPEND(class->answers, class->answer_count, class->answer_capacity, answer);
    class->pupils[class->count - 1].answer_count++;
}

void skipped_lines_add(SkippedLines *skipped, int line, const char *text) {
    if (skipped->count == 0 || line < skipped->first_line) {
        skipped->first_line = line;
        skipped->first = text_quoted(text);
    }
    skipped->count++;
}

Message skipped_lines_words(const SkippedLines *skipped) {
    if (skipped->count == 0)
        return NO_MESSAGE;
    Message first = message("line %d (%s)", skipped->first_line, skipped->first.text);
    if (skipped->count == 1)
        return message("%s is skipped as text", first.text);
    return message("%s and %d more are skipped as text", first.text, skipped->count - 1);
}
