#include "start.h"

#include "skipped.h"
#include "spellings.h"

#include "fifteen/board/goal.h"
#include "fifteen/reader/move_text.h"

#include <string.h>

// Replaces the name of a layout with that layout. In a solve, the moves may follow the name.
static void expand_name(Text *tidy, TextKind kind, Size size) {
    static const char SPACES[] = " \t\n\"'";
    const char *start = tidy->data + strspn(tidy->data, SPACES);
    Field name = {.text = start, .length = (int)strcspn(start, SPACES)};
    const char *rest = field_end(&name);
    if (!field_is_among(&name, "solved loyd worksheet"))
        return;
    bool has_more = rest[strspn(rest, SPACES)] != '\0';
    if (has_more && (kind != TEXT_SOLVE || !text_is_moves(rest, strlen(rest))))
        return;
    Board solved = goal_standard(size_or_default(size));
    Message layout = board_write(&solved);
    if (field_is_among(&name, "loyd"))
        layout = message(LAYOUT_EXAMPLE);
    if (field_is_among(&name, "worksheet"))
        layout = message("13 10 11 6/5 7 4 8/1 12 14 9/3 15 2 0");
    Text expanded = {0};
    text_add(&expanded, "\n%s/%s", layout.text, rest);
    text_free(tidy);
    *tidy = expanded;
}

static void add_note(LayoutResult *result, const char *part, Message note) {
    if (*note.text)
        message_append(&result->note, "; ", message("%s%s", part, note.text).text);
}

static void report_choice(const Reading *reading, const Choice *choice, LayoutOptions options,
                          LayoutResult *result) {
    result->board = choice->start->board;
    result->is_blank_left_out = choice->start->blank == BLANK_LEFT_OUT;
    result->goal = choice->goal;
    result->has_goal = choice->has_goal;
    if (!options.expects_prose)
        add_note(result, "", skipped_note(reading));
    add_note(result, "", choice->start->note);
    if (choice->goal_board)
        add_note(result, "in the goal, ", choice->goal_board->note);
}

static void report_fault(Reading *reading, LayoutResult *result) {
    Span fields = reading->fields;
    if (reading->failed.first)
        reading->fault.part = goal_part_of(reading, reading->failed);
    bool has_lines = span_length(fields) > 0 && fields.end[-1].line > 1;
    result->line = has_lines ? reading->fault.line : 0;
    result->error = fault_words(&reading->fault);
    result->advice = message("%s", fault_advice(&reading->fault));
}

bool start_read(Text *tidy, TextKind kind, LayoutOptions options, Reading *reading, Choice *choice,
                LayoutResult *result) {
    expand_name(tidy, kind, options.size);
    Request request = {kind, options.size, options.is_goal_second};
    if (!spellings_read(tidy, request, reading) || !goal_choose(reading, options, choice)) {
        report_fault(reading, result);
        return false;
    }
    report_choice(reading, choice, options, result);
    return true;
}
