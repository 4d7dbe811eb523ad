#include "fifteen/reader/solve_text.h"

#include "fifteen/reader/move_text.h"

#include <ctype.h>
#include <string.h>

enum { LAYOUT_SEARCH_BYTES = 4096 };

// The moves start at the first word, after a whole layout, from which the rest of the text is
// moves, or else the rest of the line. A label such as "Solution:" is then prose after the layout.
bool solve_text_split(const char *text, LayoutOptions options, LayoutResult *layout,
                      const char **moves, size_t *length) {
    for (const char *at = text + (*text != '\0'); *at && at - text < LAYOUT_SEARCH_BYTES; at++) {
        if (!strchr(" \t\r\n:", at[-1]) || isspace((unsigned char)*at) ||
            isdigit((unsigned char)*at))
            continue;
        *moves = at;
        *length = strcspn(at, "\r\n");
        if (!text_is_moves(at, *length) || !layout_read(text, (size_t)(at - text), options, layout))
            continue;
        if (text_is_moves(at, strlen(at)))
            *length = strlen(at);
        return true;
    }
    return false;
}

Notation solve_text_read_moves(const char *text, size_t length, const LayoutResult *layout,
                               Moves *moves, Message *error) {
    Notation chosen = NOTATIONS;
    for (Notation notation = 0; notation < NOTATIONS; notation++) {
        Moves read = {0};
        Board end = layout->board;
        bool ok = moves_read_answer(text, length, notation, &layout->board, &layout->goal, &read,
                                    notation == 0 ? error : &(Message){""}) == ANSWER_READ;
        moves_play(&read, read.count, &end);
        bool solves = ok && board_equal(&end, &layout->goal);
        if (solves || (ok && chosen == NOTATIONS)) {
            chosen = notation;
            moves->count = 0;
            moves_append(moves, &read);
        }
        moves_free(&read);
        if (solves)
            break;
    }
    return chosen;
}

bool solve_text_split_any(const char *text, LayoutOptions options, LayoutResult *layout,
                          const char **moves, size_t *length) {
    const char *last = NULL; // line that follows a whole layout
    bool are_read = false;
    for (const char *at = text; !are_read && *at && at - text < LAYOUT_SEARCH_BYTES;) {
        text_take_line(&at);
        LayoutResult before;
        if (!at[strspn(at, " \t\r\n")] || !layout_read(text, (size_t)(at - text), options, &before))
            continue;
        Moves read = {0};
        *layout = before;
        last = at + (at[strcspn(at, ":\r\n")] == ':' && isalpha((unsigned char)*at)
                         ? strcspn(at, ":") + 1
                         : 0);
        are_read =
            solve_text_read_moves(last, strlen(last), layout, &read, &(Message){""}) != NOTATIONS;
        moves_free(&read);
    }
    LayoutResult by_word;
    if (!are_read && solve_text_split(text, options, &by_word, moves, length)) {
        *layout = by_word;
        return true;
    }
    *moves = last;
    *length = last ? strlen(last) : 0;
    return last;
}
