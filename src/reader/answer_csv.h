// What the readers of answers in text (answer_sheets.c) and in spreadsheets (answer_csv.c) share.
#ifndef FIFTEEN_ANSWER_CSV_H
#define FIFTEEN_ANSWER_CSV_H

#include "fifteen/reader/answer_sheets.h"

#define SPACES " \t\r\n\f_" // the last is the line of an answer box
#define NAME_WORDS "name names pupil student"
#define COURTESIES "hi hello dear thanks thanks! thank regards"

void pupil_add_answer(Pupil *pupil, int board, const char *text, size_t length);
// The first number in a text, as in "Q7" or "Board 7"; UNKNOWN if it has none.
int words_number(const char *text);
// Whether it has one of these words, which have spaces between them, in any letter case.
bool words_mention(const char *text, const char *words);
// "Lulu" and "Rudd" are names, although they spell moves. "Up Left" and "uull" are not.
bool words_are_name(const char *text, size_t length);
// A title may stand above the heading. False if the text is no spreadsheet with this delimiter.
bool class_read_csv(Class *class, const char *text, char delimiter, bool needs_heading);

#endif
