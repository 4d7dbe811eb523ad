#include "fifteen/reader/layout_result.h"

#include "fifteen/board/goal.h"

void layout_note(LayoutResult *result, Message note) {
    message_append(&result->note, "; ", note.text);
}

Board layout_goal(const LayoutResult *result) {
    return result->has_goal ? result->goal : goal_standard(result->board.size);
}
