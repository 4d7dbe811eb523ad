// The third step of reading: what is not part of a board must be prose, a size, a count, an index,
// a goal or a comment. If it could be more cells of the board, or a goal that is not used, the text
// is refused.
#ifndef FIFTEEN_LEFTOVERS_H
#define FIFTEEN_LEFTOVERS_H

#include "find.h"

#include "fifteen/reader/layout_result.h"

// The size that the unused tokens state, as in "3x2" or "width": 3. A side may be 0.
Size leftovers_size(const Tokens *tokens);
// Whether no unused number could be more of this board, or a second board with a mistake in it.
bool leftovers_are_harmless(const Tokens *tokens, const Found *found);
// Sets the goal that the text names beside one board, if it names any. False if it seems to give a
// goal that cannot be read. A name with no word such as "goal" beside it is refused too, unless the
// goal `is_settled` some other way.
bool leftovers_read_goal(const Tokens *tokens, const Found *found, bool is_settled,
                         LayoutResult *result);
// Which of two boards, in the order of the text, is labelled as the goal: 0, 1 or UNKNOWN.
int leftovers_goal_among(const Tokens *tokens, const Found boards[2]);
// Whether the token is a word such as "goal" or "target".
bool leftovers_is_goal_word(const Token *token);
// Says what is skipped, if that is a line of prose.
Message leftovers_note(const Tokens *tokens, const LayoutResult *result);

#endif
