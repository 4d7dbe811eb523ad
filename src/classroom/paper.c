#include "fifteen/classroom/paper.h"

#include <stdlib.h>
#include <string.h>

// All the rows or lines of one name.
typedef struct {
    Pupil **rows;
    int count;
} Rows;

// Moves solve only one board, so a right answer shows which page it is for.
static int offset_solved_by(const Paper *paper, const Text *answer, int place, int per_page) {
    for (int offset = 0; offset < paper->count && place >= 1 && place <= per_page;
         offset += per_page)
        if (marking_solves(&paper->boards[offset + place - 1], answer, paper->notation))
            return offset;
    return UNKNOWN;
}

// The first board of the pupil's page, less one: from the page that is given, from the numbers of
// the boards, or from a right answer. Failing those, small numbers are guessed to be page 1's. Else
// UNKNOWN.
static int page_offset(const Paper *paper, Rows pupil, bool *is_guessed) {
    int per_page = paper->count / paper->pages;
    bool has_small_numbers = false;
    for (int i = 0; i < pupil.count; i++)
        if (pupil.rows[i]->page >= 1 && pupil.rows[i]->page <= paper->pages)
            return (pupil.rows[i]->page - 1) * per_page;
    for (int i = 0, place = 0; i < pupil.count && paper->pages > 1; i++)
        for (int j = 0; j < pupil.rows[i]->count; j++) {
            const PupilAnswer *answer = &pupil.rows[i]->answers[j];
            place = answer->board == UNKNOWN ? place + 1 : answer->board;
            if (answer->text.length == 0 || answer->board > paper->count)
                continue;
            int offset = answer->board > per_page
                             ? (answer->board - 1) / per_page * per_page
                             : offset_solved_by(paper, &answer->text, place, per_page);
            if (offset != UNKNOWN)
                return offset;
            has_small_numbers |= answer->board >= 1;
        }
    *is_guessed = has_small_numbers;
    return paper->pages == 1 || has_small_numbers ? 0 : UNKNOWN;
}

static void add_answer(Script *script, int board, Text text) {
    APPEND(script->answers, script->count, script->capacity, (PupilAnswer){board, text});
}

// On a known page, a small number counts from the top of that page. Answers that are off the page,
// or come twice, are listed first.
static Script script_of(const Paper *paper, Rows pupil) {
    Script script = {.name = text_string(&pupil.rows[0]->name)};
    int per_page = paper->count / paper->pages;
    int offset = page_offset(paper, pupil, &script.is_page_guessed);
    Text *on_page = memory_allocate((size_t)per_page, sizeof *on_page);
    int next = 1;
    for (Pupil **row = pupil.rows; row < pupil.rows + pupil.count; row++)
        for (int i = 0; i < (*row)->count; i++) {
            const PupilAnswer *answer = &(*row)->answers[i];
            int board = answer->board == UNKNOWN ? next : answer->board;
            next = board + 1;
            board = offset == UNKNOWN ? answer->board
                                      : board + (board >= 1 && board <= per_page ? offset : 0);
            bool is_on_page = offset != UNKNOWN && board > offset && board <= offset + per_page;
            if (is_on_page && on_page[board - offset - 1].length == 0)
                on_page[board - offset - 1] = answer->text;
            else if (answer->text.length > 0)
                add_answer(&script, board, answer->text);
        }
    for (int i = 0; i < per_page && offset != UNKNOWN; i++)
        add_answer(&script, offset + i + 1, on_page[i]);
    if (script.count == 0)
        add_answer(&script, UNKNOWN, (Text){0});
    free(on_page);
    return script;
}

static int compare_names(const void *first, const void *second) {
    const Pupil *a = *(Pupil *const *)first;
    const Pupil *b = *(Pupil *const *)second;
    int order = strcmp(text_string(&a->name), text_string(&b->name));
    return order != 0 ? order : (a > b) - (a < b);
}

// Two of one name are told apart by their pages.
static bool is_same_pupil(const Pupil *first, const Pupil *other) {
    return strcmp(text_string(&first->name), text_string(&other->name)) == 0 &&
           (first->page == other->page || first->page == UNKNOWN || other->page == UNKNOWN);
}

// Sorting brings each name's rows together.
void paper_match(const Paper *paper, const Class *class,
                 void (*take)(void *context, const Script *script), void *context) {
    Pupil **sorted = memory_allocate((size_t) class->count, sizeof(Pupil *));
    Rows *pupils = memory_allocate((size_t) class->count, sizeof *pupils);
    for (int i = 0; i < class->count; i++)
        sorted[i] = &class->pupils[i];
    qsort(sorted, (size_t) class->count, sizeof(Pupil *), compare_names);
    for (int first = 0, end = 0; first < class->count; first = end) {
        while (end < class->count && is_same_pupil(sorted[first], sorted[end]))
            end++;
        pupils[sorted[first] - class->pupils] = (Rows){sorted + first, end - first};
    }
    for (int i = 0; i < class->count; i++)
        if (pupils[i].count > 0) {
            Script script = script_of(paper, pupils[i]);
            take(context, &script);
            free(script.answers);
        }
    free(pupils);
    free(sorted);
}
