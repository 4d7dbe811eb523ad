#include "goal_choice.h"

#include "goal_labels.h"

#include "fifteen/board/goal.h"

static bool marks_goal(const Field *field) {
    return field && (field->role == ROLE_GOAL_LABEL || field->role == ROLE_LINK);
}

static bool marks_start(const Field *field) {
    return field && field->role == ROLE_START_LABEL;
}

// The last label of a start or a goal, or link, among these fields; or else NULL.
static Field *last_label(Field *first, Field *end) {
    while (end > first) {
        end--;
        if (marks_goal(end) || marks_start(end))
            return end;
    }
    return NULL;
}

// All the words of the label that ends here.
static Span whole_label(Field *last) {
    Span label = {last, last + 1};
    while (label.first->joint == JOINT_NONE && label.first[-1].role == last->role)
        label.first--;
    return label;
}

static Field *first_field(const Reading *reading, const Found *found) {
    return fields_original(reading->fields, found->cells.first);
}

static Field *last_field(const Reading *reading, const Found *found) {
    return fields_original(reading->fields, found->cells.end - 1);
}

// Whether only numbers, such as a size, come between the label and the board.
static bool leads_straight_to(const Field *label, const Field *cell) {
    for (const Field *field = label + 1; field < cell; field++)
        if (field->role != ROLE_COMMENT && field_is_word(field))
            return false;
    return true;
}

// Takes the goal that this field names, unless there is another already.
static bool take_name(Reading *reading, Field *name, Choice *choice) {
    Board goal = goal_named((GoalKind)name->value, choice->goal.size);
    if (choice->has_goal && !board_equal(&goal, &choice->goal))
        return fault_quoting(&reading->fault, FAULT_SECOND_GOAL, (Span){name, name + 1});
    choice->goal = goal;
    choice->has_goal = true;
    return true;
}

// Two boards.

// Which board the labels make the goal: 0, 1 or UNKNOWN.
static int labelled_goal(const Reading *reading) {
    Field *first = first_field(reading, &reading->boards[0]);
    Field *last = last_field(reading, &reading->boards[1]);
    Field *before = last_label(reading->fields.first, first);
    Field *between = last_label(first, last);
    // With a label after each board, they are captions, and the one between is the first board's.
    if (!before && marks_start(last_label(last, reading->fields.end)))
        return UNKNOWN;
    if (marks_goal(between))
        return 1;
    if (!before)
        return UNKNOWN;
    if (between)
        return marks_goal(before) ? 0 : UNKNOWN;
    // Two labels on one line head two boards in the same order.
    Field *earlier = last_label(reading->fields.first, whole_label(before).first);
    bool has_two_labels = earlier && earlier->line == before->line;
    if (has_two_labels && marks_start(earlier) != marks_start(before))
        return marks_goal(before) ? 1 : 0;
    bool heads_first = leads_straight_to(before, first) && !reading->boards[0].is_side_by_side;
    return before->role == ROLE_GOAL_LABEL && heads_first ? 0 : UNKNOWN;
}

static bool choose_of_two(Reading *reading, LayoutOptions options, Choice *choice) {
    int goal = labelled_goal(reading);
    if (goal == UNKNOWN && options.is_goal_second)
        goal = 1;
    if (goal == UNKNOWN)
        return fault_quoting(&reading->fault, FAULT_TWO_LAYOUTS, reading->boards[1].cells);
    const Found *found = &reading->boards[goal];
    *choice = (Choice){&reading->boards[1 - goal], found, found->board, true};
    for (Field *field = reading->fields.first; field < reading->fields.end; field++)
        if (field->role == ROLE_GOAL_NAME && !take_name(reading, field, choice))
            return false;
    return true;
}

// One board.

// Takes the goal that a label names. A label that names none is a fault, as is a second name.
static bool take_named_goal(Reading *reading, Choice *choice) {
    const Field *first = first_field(reading, choice->start);
    for (Field *field = reading->fields.first; field < reading->fields.end; field++) {
        bool ends_label = field->role == ROLE_GOAL_LABEL && field[1].role != ROLE_GOAL_LABEL;
        bool names_stage = reading->request.kind == TEXT_SOLVE && field[1].kind == FIELD_MOVES;
        if (ends_label && !names_stage && !goal_labels_name_after(field)) {
            bool heads_board = field < first && leads_straight_to(field, first);
            FaultKind kind = heads_board ? FAULT_ONLY_GOAL : FAULT_NO_GOAL;
            return fault_quoting(&reading->fault, kind, whole_label(field));
        }
        if (field->role == ROLE_GOAL_NAME && !take_name(reading, field, choice))
            return false;
    }
    Field *loose = choice->has_goal ? NULL : goal_labels_loose_name(reading->fields);
    return !loose || fault_quoting(&reading->fault, FAULT_LOOSE_GOAL, (Span){loose, loose + 1});
}

// A link beside the only board leads from or to another, if there are tiles on its far side.
static bool has_no_broken_link(Reading *reading, const Found *found) {
    Span fields = reading->fields;
    int cells = size_cells(found->board.size);
    Field *before = first_field(reading, found) - 1;
    Field *after = last_field(reading, found) + 1;
    if (before->role == ROLE_LINK && count_tiles((Span){fields.first, before}, cells) >= 2)
        return fault_quoting(&reading->fault, FAULT_ONLY_GOAL, whole_label(before));
    bool is_last_link = after->role == ROLE_LINK && !goal_labels_name_after(after);
    if (is_last_link && count_tiles((Span){after, fields.end}, cells) >= 2)
        return fault_quoting(&reading->fault, FAULT_NO_GOAL, whole_label(after));
    return true;
}

static bool choose_of_one(Reading *reading, LayoutOptions options, Choice *choice) {
    const Found *start = &reading->boards[0];
    *choice = (Choice){.start = start, .goal = goal_standard(start->board.size)};
    if (options.is_goal_second) {
        reading->fault = (Fault){.kind = FAULT_NO_SECOND_LAYOUT};
        return false;
    }
    bool may_be_path = reading->request.kind == TEXT_SOLVE;
    if (take_named_goal(reading, choice) && (may_be_path || has_no_broken_link(reading, start)))
        return true;
    return options.is_goal_given && reading->fault.kind != FAULT_ONLY_GOAL;
}

bool goal_choose(Reading *reading, LayoutOptions options, Choice *choice) {
    if (reading->count == 1)
        return choose_of_one(reading, options, choice);
    if (reading->count == 2)
        return choose_of_two(reading, options, choice);
    return fault_quoting(&reading->fault, FAULT_MANY_LAYOUTS, reading->boards[2].cells);
}

Part goal_part_of(const Reading *reading, Span cells) {
    Field *first = fields_original(reading->fields, cells.first);
    Field *end = fields_original(reading->fields, cells.end - 1) + 1;
    if (last_label(first, end))
        return PART_WHOLE;
    bool has_goal_after = marks_goal(end) && !goal_labels_name_after(end);
    if (marks_goal(first - 1) && (first[-1].role != ROLE_LINK || reading->count > 0))
        return PART_GOAL;
    return marks_start(first - 1) || has_goal_after ? PART_START : PART_WHOLE;
}
