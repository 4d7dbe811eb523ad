#include "fifteen/classroom/grade_book.h"

#include "fifteen/classroom/script.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

// Columns.

int *book_columns_sources(const BookColumns *columns, const Class *class) {
    int *sources = memory_allocate((size_t)columns->count + 1, sizeof *sources);
    for (int i = 0; i < columns->count; i++)
        sources[i] = UNKNOWN;
    for (const WhoColumn *column = class->columns; column < class->columns + class->column_count;
         column++) {
        int i = 0;
        while (i < columns->count &&
               (sources[i] != UNKNOWN || strcasecmp(columns->headings[i], column->heading) != 0))
            i++;
        sources[i] = column->index;
    }
    return sources;
}

static bool is_among(const int *sources, int count, int index) {
    for (int i = 0; i < count; i++)
        if (sources[i] == index)
            return true;
    return false;
}

void book_columns_add(BookColumns *columns, const Class *class) {
    int *sources = book_columns_sources(columns, class);
    int known = columns->count;
    for (const WhoColumn *column = class->columns; column < class->columns + class->column_count;
         column++)
        if (!is_among(sources, known, column->index))
            APPEND(columns->headings, columns->count, columns->capacity, column->heading);
    free(sources);
}

// Marks.

static Message with_answer(Message reason, const char *answer) {
    Message quoted = text_quoted(answer);
    return strstr(reason.text, quoted.text) ? reason
                                            : message("in %s, %s", quoted.text, reason.text);
}

static Marking mark_slot(const Marker *marker, Paper *paper, const Slot *slot) {
    Marking marking = {.grade = GRADE_MISSING, .reason = {"no answer"}};
    if (slot->doubt != DOUBT_NONE)
        marking = (Marking){.grade = GRADE_UNREADABLE, .reason = doubt_words(slot)};
    else if (slot->text)
        marking = marking_of(marker, &paper->boards[slot->board - 1], slot->text);
    if (marking.grade == GRADE_UNREADABLE && slot->text)
        marking.reason = with_answer(marking.reason, slot->text);
    return marking;
}

static void add_note(const Class *class, const Pupil *pupil, Message note, Report *report) {
    Text name = {0};
    class_add_name(class, pupil, &name);
    text_add(&report->notes, "note: %s: %s\n", text_quoted(text_string(&name)).text, note.text);
    text_free(&name);
}

// The page that the pupil gives stands, since the solutions may have been copied.
static void note_other_page(const Class *class, const Pupil *pupil, const Script *script,
                            Report *report) {
    if (script->solved_page != UNKNOWN && script->solved_page != script->page)
        add_note(class, pupil,
                 message("marked against page %d, but the solutions are for page %d", script->page,
                         script->solved_page),
                 report);
}

// A row for each pupil.

void grade_book_heading(const BookColumns *columns, const Paper *paper, Text *row) {
    for (int i = 0; i < columns->count; i++) {
        csv_add_cell(columns->headings[i], row);
        text_add(row, ",");
    }
    for (int place = 1; place <= paper->per_page; place++)
        text_add(row, "board %d,", place);
    text_add(row, "right,out of\n");
}

// The row has no room for reasons, so they are notes. One that holds for all the answers is said
// once.
static void note_reason(const Class *class, const Pupil *pupil, const Slot *slot, Message reason,
                        Report *report) {
    bool is_for_all = slot->doubt == DOUBT_PAGE || slot->doubt == DOUBT_ADRIFT;
    if (is_for_all)
        reason = doubt_words(slot);
    else if (slot->board != UNKNOWN)
        reason = message("board %d: %s", slot->board, reason.text);
    if (slot->doubt != DOUBT_STRAY &&
        !(is_for_all && strstr(text_string(&report->notes), reason.text)))
        add_note(class, pupil, reason, report);
}

void grade_book_row(const Marker *marker, Paper *paper, const Class *class, const Pupil *pupil,
                    const int *sources, int source_count, Report *report) {
    for (int i = 0; i < source_count; i++) {
        if (sources[i] != UNKNOWN)
            csv_add_cell(table_cell(&class->table, pupil->row, sources[i]), &report->rows);
        text_add(&report->rows, ",");
    }
    Script script = script_of(class, pupil, paper);
    note_other_page(class, pupil, &script, report);
    int right = 0;
    for (int i = 0; i < script.count; i++) {
        Marking marking = mark_slot(marker, paper, &script.slots[i]);
        if (marking.grade == GRADE_UNREADABLE)
            note_reason(class, pupil, &script.slots[i], marking.reason, report);
        if (i < paper->per_page) {
            text_add(&report->rows, "%s,", GRADE_NAMES[marking.grade]);
            if (marking.grade == GRADE_RIGHT)
                right++;
        }
        moves_free(&marking.moves);
    }
    text_add(&report->rows, "%d,%d\n", right, paper->per_page);
    script_free(&script);
}

// A row for each answer.

static void add_count(int count, Text *row) {
    if (count != UNKNOWN)
        text_add(row, "%d", count);
    text_add(row, ",");
}

static void add_answer_row(const char *name, int board, const Marking *marking, int shortest,
                           Text *row) {
    csv_add_cell(name, row);
    text_add(row, ",");
    add_count(board, row);
    text_add(row, "%s,", GRADE_NAMES[marking->grade]);
    add_count(marking->has_moves ? marking->moves.count : UNKNOWN, row);
    add_count(shortest, row);
    csv_add_cell(marking->reason.text, row);
    text_add(row, "\n");
}

void answer_rows(const Marker *marker, Paper *paper, const Class *class, const Pupil *pupil,
                 Report *report) {
    Text name = {0};
    class_add_name(class, pupil, &name);
    Script script = script_of(class, pupil, paper);
    note_other_page(class, pupil, &script, report);
    report->is_all_right = true;
    for (const Slot *slot = script.slots; slot < script.slots + script.count; slot++) {
        Marking marking = mark_slot(marker, paper, slot);
        bool is_set = slot->board >= 1 && slot->board <= paper->count && slot->doubt == DOUBT_NONE;
        int shortest = is_set ? marking_shortest(marker, &paper->boards[slot->board - 1]) : UNKNOWN;
        add_answer_row(text_string(&name), slot->board, &marking, shortest, &report->rows);
        report->is_all_right &= marking.grade == GRADE_RIGHT;
        moves_free(&marking.moves);
    }
    script_free(&script);
    text_free(&name);
}

void answer_row_of_failure(const char *name, Message error, Text *row) {
    add_answer_row(name, UNKNOWN, &(Marking){.grade = GRADE_UNREADABLE, .reason = error}, UNKNOWN,
                   row);
}
