#include "class_text.h"

#include "answer_line.h"
#include "cell_text.h"

#include "fifteen/reader/move_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char *text; // This is the name or the answer, or all of any other line.
    Says says;
    int number;
    int line;
    const char *start; // Any label is from here to the text.
} Line;

typedef struct {
    Class *class;
    const Paper *paper;
    Line *lines; // These are one pupil's, without the name and the page.
    int count;
    int capacity;
    SkippedLines skipped;
} TextReader;

static int count_lines(const TextReader *reader, Says says) {
    int count = 0;
    for (int i = 0; i < reader->count; i++)
        if (reader->lines[i].says == says)
            count++;
    return count;
}

static void skip(TextReader *reader, const Line *line) {
    if (line->says != SAYS_NOTHING)
        skipped_lines_add(&reader->skipped, line->line, line->text);
}

// Moves a later line up to the end of an answer, and returns the new end.
static char *append_line(char *end, const Line *line) {
    size_t length = strlen(line->text);
    *end = '\n';
    memmove(end + 1, line->text, length + 1);
    return end + 1 + length;
}

// Numbered answers.

static char *moves_of(const Line *counted) {
    return counted->text + strspn(counted->text, "0123456789");
}

// The 2 of "2 RR" is the length, as `solve` prints it, unless other lines show that it numbers a
// board. The 7 of "7 L" is a tile if the answer above it has tiles too.
static void settle_counted_lines(TextReader *reader) {
    bool has_numbers = false;
    for (const Line *line = reader->lines; line < reader->lines + reader->count; line++) {
        bool is_length =
            line->says == SAYS_COUNTED &&
            line->number == text_count_directions(moves_of(line), strlen(moves_of(line)));
        has_numbers |= line->says == SAYS_NUMBERED || (line->says == SAYS_COUNTED && !is_length);
    }
    bool follows_tiles = false;
    for (Line *line = reader->lines; line < reader->lines + reader->count; line++) {
        if (line->says == SAYS_COUNTED) {
            bool is_tile =
                follows_tiles && text_count_directions(moves_of(line), strlen(moves_of(line))) == 1;
            if (has_numbers && !is_tile && reader->paper->per_page > 1) {
                line->says = SAYS_NUMBERED;
                line->text = moves_of(line) + 1;
            } else {
                line->says = SAYS_ANSWER;
            }
        }
        if (line->says == SAYS_NUMBERED)
            follows_tiles = !*line->text || isdigit((unsigned char)*line->text);
    }
}

// An answer goes on over more moves. It also takes a word straight under it, which might be a slip,
// and any text if it has none yet.
static bool goes_on(const char *answer, const Line *line) {
    if (line->says != SAYS_OTHER)
        return line->says == SAYS_ANSWER || line->says == SAYS_NOTHING;
    bool is_drawn = strchr("+|", *line->text) != NULL;
    bool may_be_slip = !strchr(line->text, ' ') && !cell_is_verdict(answer);
    return line[-1].says != SAYS_NOTHING && !is_drawn && (may_be_slip || cell_is_empty(answer));
}

// Returns the first line that is no part of the answer.
static Line *read_numbered(TextReader *reader, Line *first, const Line *end) {
    char *text = first->text;
    char *text_end = text + strlen(text);
    Line *line = first + 1;
    for (; line < end && goes_on(text, line); line++)
        if (line->says != SAYS_NOTHING)
            text_end = append_line(text_end, line);
    if (!cell_is_empty(text))
        roll_add_answer(reader->class, (PupilAnswer){text, first->number, GIVEN_BY_NUMBER});
    return line;
}

static void read_all_numbered(TextReader *reader) {
    const Line *end = reader->lines + reader->count;
    for (Line *line = reader->lines; line < end;) {
        if (line->says == SAYS_NUMBERED) {
            line = read_numbered(reader, line, end);
            continue;
        }
        // Among numbered answers, one with no number cannot be placed, but it must not vanish.
        if (line->says == SAYS_ANSWER && *line->text)
            roll_add_answer(reader->class, (PupilAnswer){line->text, UNKNOWN, GIVEN_BY_NUMBER});
        else
            skip(reader, line);
        line++;
    }
}

// Answers in turn.

static bool is_solved_already(const Paper *paper, int place) {
    const SetBoard *set =
        paper->pages == 1 && place <= paper->count ? &paper->boards[place - 1] : NULL;
    return set && board_equal(&set->board, &set->goal);
}

// Whether the line takes the next place. An empty line is the answer to a board that needs no move.
static bool takes_place(const TextReader *reader, const Line *line, int place, bool takes_others) {
    if (line->says == SAYS_NOTHING)
        return is_solved_already(reader->paper, place);
    return line->says == SAYS_ANSWER || takes_others;
}

static int count_places(const TextReader *reader, bool takes_others) {
    int places = 0;
    for (int i = 0; i < reader->count; i++)
        if (takes_place(reader, &reader->lines[i], places + 1, takes_others))
            places++;
    return places;
}

// A line such as "no idea" holds a place if that gives each board one line, or if there is no
// other.
static void read_in_turn(TextReader *reader) {
    int boards = reader->paper->per_page;
    int answers = count_places(reader, false);
    bool takes_others = answers == 0 || (answers != boards && count_places(reader, true) == boards);
    Given given = count_places(reader, takes_others) == boards ? GIVEN_BY_PLACE : GIVEN_IN_DOUBT;
    int place = 1;
    for (const Line *line = reader->lines; line < reader->lines + reader->count; line++) {
        if (!takes_place(reader, line, place, takes_others)) {
            skip(reader, line);
            continue;
        }
        const char *text = line->says == SAYS_NOTHING ? "0" : line->text;
        if (*text)
            roll_add_answer(reader->class, (PupilAnswer){text, place, given});
        place++;
    }
}

// With one board to a page, the whole text is its answer, and any numbers count its moves.
static void read_as_one(TextReader *reader) {
    char *text = NULL;
    char *end = NULL;
    for (const Line *line = reader->lines; line < reader->lines + reader->count; line++) {
        if (line->says == SAYS_NOTHING)
            continue;
        if (text) {
            end = append_line(end, line);
        } else {
            text = line->text;
            end = text + strlen(text);
        }
    }
    if (text)
        roll_add_answer(reader->class, (PupilAnswer){text, 1, GIVEN_BY_PLACE});
}

// Pupils.

static void read_answers(TextReader *reader) {
    settle_counted_lines(reader);
    int numbered = count_lines(reader, SAYS_NUMBERED);
    int filled = 0;
    for (int i = 0; i < reader->count; i++)
        if (reader->lines[i].says != SAYS_OTHER && *reader->lines[i].text)
            filled++;
    if (reader->paper->per_page == 1 && filled != 1 && (filled > 1 || numbered == 0))
        read_as_one(reader);
    else if (numbered > 0)
        read_all_numbered(reader);
    else
        read_in_turn(reader);
    reader->count = 0;
}

static bool has_answers(const TextReader *reader) {
    return count_lines(reader, SAYS_NUMBERED) > 0 || count_lines(reader, SAYS_COUNTED) > 0 ||
           count_lines(reader, SAYS_ANSWER) > 0;
}

typedef struct {
    char *name; // This is NULL until a line gives one.
    int page;
    int line;
    Message label;
} Heading;

// Text above the first name is a pupil's only if it has an answer.
static void end_pupil(TextReader *reader, Heading heading, bool is_last) {
    if (!heading.name && !is_last && !has_answers(reader)) {
        for (int i = 0; i < reader->count; i++)
            skip(reader, &reader->lines[i]);
        reader->count = 0;
        return;
    }
    Table *table = &reader->class->table;
    table_add_row(table, heading.line);
    table_add_cell(table, heading.name && *heading.name ? heading.name : reader->class->file_name);
    roll_add_pupil(reader->class, table->count - 1, heading.page);
    read_answers(reader);
}

// Cuts the next line off the text, in place.
static Line take_line(char **text, int number) {
    char *start = *text;
    const char *next = start;
    size_t length = text_take_line(&next);
    *text += next - start;
    start[length] = '\0';
    AnswerLine read = answer_line_read(start);
    start[read.end] = '\0';
    return (Line){start + read.start, read.says, read.number, number, start};
}

// A page's line belongs to the name above it, if it comes before any answer or ends the text. After
// the answers, it goes with the next name if the pupil has had a page already, and is unclear if
// not.
static void take_page(TextReader *reader, const Line *line, bool is_last, Heading *heading,
                      int *next_page) {
    if (heading->page != UNKNOWN)
        *next_page = line->number;
    else if (is_last || !heading->name || !has_answers(reader))
        heading->page = line->number;
    else
        skip(reader, line);
}

// Cuts the line short before the number of a later board of the page, and returns what follows as a
// line of its own. That has no text if there is no such number.
static Line cut_at_next_number(const Line *line, int per_page) {
    Line rest = *line;
    for (char *space = strchr(line->text, ' '); space; space = strchr(space + 1, ' ')) {
        char *mark = space + 1;
        long number = isdigit((unsigned char)*mark) ? strtol(mark, &mark, 10) : 0;
        bool is_later = number > line->number && number < line->number + per_page;
        bool has_mark =
            *mark && strchr(".):", *mark) && mark[1] && !isdigit((unsigned char)mark[1]);
        if (is_later && has_mark) {
            *space = '\0';
            rest.text = mark + 1 + strspn(mark + 1, " ");
            rest.number = (int)number;
            return rest;
        }
    }
    rest.text = NULL;
    return rest;
}

// One line may have several answers, as in "1. RR 2. unsolvable".
static void add_line(TextReader *reader, Line line) {
    APPEND(reader->lines, reader->count, reader->capacity, line);
    while (line.says == SAYS_NUMBERED) {
        line = cut_at_next_number(&line, reader->paper->per_page);
        if (!line.text)
            break;
        APPEND(reader->lines, reader->count, reader->capacity, line);
    }
}

// The letters in front of a name, in lower case.
static Message label_of(const Line *line) {
    Message label = NO_MESSAGE;
    for (const char *at = line->start; at < line->text; at++)
        if (isalpha((unsigned char)*at))
            label = message("%s%c", label.text, tolower((unsigned char)*at));
    return label;
}

static void add_to_name(TextReader *reader, Heading *heading, const Line *line) {
    // The name grows in place, which would spoil any line between.
    if (reader->count > 0) {
        skip(reader, line);
        return;
    }
    char *end = heading->name + strlen(heading->name);
    append_line(end, line);
    *end = ' ';
}

// Lines such as "First name:" and "Last name:" are one pupil's, but the same label again is the
// next pupil's.
static bool adds_to_name(const TextReader *reader, const Heading *heading, const Line *line) {
    if (!heading->name || has_answers(reader))
        return false;
    return strcmp(heading->label.text, label_of(line).text) != 0;
}

static void read_lines(TextReader *reader, char *text) {
    Heading heading = {.page = UNKNOWN, .line = 1};
    int next_page = UNKNOWN;
    for (int number = 1; *text; number++) {
        Line line = take_line(&text, number);
        if (line.says == SAYS_NAME && adds_to_name(reader, &heading, &line)) {
            add_to_name(reader, &heading, &line);
            if (line.number != UNKNOWN)
                heading.page = line.number;
        } else if (line.says == SAYS_NAME) {
            if (!heading.name && !has_answers(reader))
                next_page = heading.page;
            end_pupil(reader, heading, false);
            heading = (Heading){line.text, line.number != UNKNOWN ? line.number : next_page, number,
                                label_of(&line)};
            next_page = UNKNOWN;
        } else if (line.says == SAYS_PAGE) {
            take_page(reader, &line, cell_is_empty(text), &heading, &next_page);
        } else {
            add_line(reader, line);
        }
    }
    end_pupil(reader, heading, true);
}

void class_read_text(Class *class, char *text, const Paper *paper) {
    class->columns = memory_allocate(1, sizeof *class->columns);
    class->columns[0] = (WhoColumn){0, "name", true};
    class->column_count = 1;
    TextReader reader = {
        .class = class, .paper = paper, .lines = memory_allocate(1, sizeof(Line)), .capacity = 1};
    read_lines(&reader, text);
    class->skipped = skipped_lines_words(&reader.skipped);
    free(reader.lines);
}
