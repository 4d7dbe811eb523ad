#include "attempt_format.h"

#include "fifteen/board/goal.h"
#include "fifteen/reader/layout.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

// Moves are capitals and redos are small letters, each in the order of Direction. An undo is Z.
static const char EVENT_LETTERS[] = "ULRDulrdZ";
enum { FIRST_REDO_LETTER = DIRECTIONS, UNDO_LETTER = 2 * DIRECTIONS };

static void marks_write(const bool marks[MARKS], Text *text) {
    size_t start = text->length;
    for (Mark mark = 0; mark < MARKS; mark++)
        if (marks[mark])
            text_add(text, "%s%s", text->length > start ? "," : "", MARK_NAMES[mark]);
    if (text->length == start)
        text_add(text, "-");
}

// The names must come in order, and each only once.
static bool marks_read(const char *field, bool marks[MARKS]) {
    if (strcmp(field, "-") == 0)
        return true;
    for (int mark = 0; mark < MARKS; mark++) {
        size_t length = strlen(MARK_NAMES[mark]);
        if (strncmp(field, MARK_NAMES[mark], length) != 0)
            continue;
        marks[mark] = true;
        if (field[length] != ',')
            return field[length] == '\0';
        field += length + 1;
    }
    return false;
}

static void events_write(const Attempt *attempt, Text *text) {
    for (int i = 0; i < attempt->count; i++) {
        Event event = attempt->events[i];
        int letter = event.direction;
        if (event.kind == EVENT_REDO)
            letter += FIRST_REDO_LETTER;
        else if (event.kind == EVENT_UNDO)
            letter = UNDO_LETTER;
        text_add_bytes(text, &EVENT_LETTERS[letter], 1);
        if (event.delay > 0)
            text_add_number(text, event.delay);
    }
    if (attempt->count == 0)
        text_add(text, "-");
}

static void series_write(const Series *series, Text *text) {
    text_add(text, "\t%s", SERIES_NAMES[series->kind]);
    if (series->kind != SERIES_NONE)
        text_add(text, "\t%d\t%d\t%s\t%" PRId64 "\t%" PRIu64, series->length, series->index,
                 GOAL_NAMES[series->goal], series->before, series->previous);
}

void attempt_write(const Attempt *attempt, Text *text) {
    const Puzzle *puzzle = &attempt->puzzle;
    text_add(text, "%s\t%" PRIu64 "\t%" PRId64 "\t", puzzle_kind(puzzle), puzzle->seed,
             attempt->elapsed);
    marks_write(attempt->marks, text);
    text_add(text, "\t%s\t%s\t", board_write(&puzzle->start).text, goal_write(&puzzle->goal).text);
    events_write(attempt, text);
    text_add(text, "\t%" PRId64 "\t%" PRId64, attempt->began, attempt->stopped);
    series_write(&puzzle->series, text);
}

bool line_attempt_heading(Line *line, Attempt *attempt) {
    return puzzle_read_kind(line_field(line), &attempt->puzzle) &&
           line_number(line, UINT64_MAX, &attempt->puzzle.seed) &&
           line_time(line, &attempt->elapsed) && marks_read(line_field(line), attempt->marks);
}

bool attempt_is_sound(const Attempt *attempt) {
    const Puzzle *puzzle = &attempt->puzzle;
    int64_t last_event = 0;
    for (int i = 0; i < attempt->count; i++)
        last_event += attempt->events[i].delay;
    bool starts_at_goal = board_equal(&puzzle->start, &puzzle->goal);
    return size_equal(puzzle->start.size, puzzle->goal.size) &&
           starts_at_goal == (puzzle->origin == ORIGIN_FREE) && last_event <= attempt_time(attempt);
}

static bool goal_read(const char *field, Puzzle *puzzle) {
    int kind = text_find(field, GOAL_NAMES, NAMED_GOALS);
    if (kind >= 0)
        puzzle->goal = goal_named((GoalKind)kind, puzzle->start.size);
    return kind >= 0 || layout_read_canonical(field, &puzzle->goal);
}

// The index of a letter among EVENT_LETTERS, or -1. A table, as a history has millions of them.
static int letter_index(char letter) {
    static const int8_t ONE_MORE[UCHAR_MAX + 1] = {
        ['U'] = 1, ['L'] = 2, ['R'] = 3, ['D'] = 4, ['u'] = 5,
        ['l'] = 6, ['r'] = 7, ['d'] = 8, ['Z'] = 9};
    return ONE_MORE[(uint8_t)letter] - 1;
}

// `standing` has the moves that stand, so that an undo knows its direction. It has room for one
// more.
static bool event_read(const char **at, Moves *standing, Event *event) {
    int letter = letter_index(**at);
    *at += 1;
    uint32_t delay = 0;
    while (**at >= '0' && **at <= '9' && delay <= EVENT_DELAY_MAX) {
        delay = delay * 10 + (uint32_t)(**at - '0');
        *at += 1;
    }
    bool is_undo = letter == UNDO_LETTER;
    if (letter < 0 || delay > EVENT_DELAY_MAX || (is_undo && standing->count == 0))
        return false;
    EventKind kind;
    Direction direction;
    if (is_undo) {
        kind = EVENT_UNDO;
        standing->count--;
        direction = direction_opposite(standing->steps[standing->count]);
    } else {
        kind = letter < FIRST_REDO_LETTER ? EVENT_MOVE : EVENT_REDO;
        direction = (Direction)(letter % DIRECTIONS);
        standing->steps[standing->count++] = (uint8_t)direction;
    }
    *event = (Event){kind & 3U, direction & 3U, delay & EVENT_DELAY_MAX};
    return true;
}

// A history holds millions of events, so the room for them is taken once, and then cut to size.
static bool events_read(const char *field, Attempt *attempt, Board *end) {
    *end = attempt->puzzle.start;
    if (strcmp(field, "-") == 0)
        return true;
    size_t room = (size_t)min_int64((int64_t)strlen(field), MOVES_MAX);
    Event *events = memory_resize(NULL, room, sizeof *events);
    Moves standing = {.steps = memory_resize(NULL, room, 1)};
    size_t count = 0;
    bool ok = *field;
    while (ok && *field) {
        Event event = {0};
        ok = count < room && event_read(&field, &standing, &event) &&
             board_move(end, event.direction);
        if (ok)
            events[count++] = event;
    }
    attempt->events = memory_resize(events, count, sizeof *events);
    attempt->count = (int)count;
    attempt->capacity = (int)count;
    moves_free(&standing);
    return ok;
}

// A board of a relay must have a goal with a name, and the size that its place gives it.
static bool series_is_sound(const Puzzle *puzzle) {
    const Series *series = &puzzle->series;
    if (series->index < 0 || series->index >= series->length)
        return false;
    if (series->kind == SERIES_MARATHON)
        return series->length <= MARATHON_MAX;
    int side = SIDE_MIN + series->length - 1 - series->index;
    return series->goal != GOAL_CUSTOM && series->length < SIDE_MAX &&
           size_equal(puzzle->goal.size, (Size){side, side});
}

static bool series_read(Line *line, Puzzle *puzzle) {
    Series *series = &puzzle->series;
    int kind = text_find(line_field(line), SERIES_NAMES, SERIES_KINDS);
    if (kind <= SERIES_NONE)
        return kind == SERIES_NONE;
    series->kind = (SeriesKind)kind;
    if (!line_optional_count(line, &series->length) || !line_optional_count(line, &series->index))
        return false;
    int goal = text_find(line_field(line), GOAL_NAMES, COUNT_OF(GOAL_NAMES));
    if (goal < 0)
        return false;
    series->goal = (GoalKind)goal;
    return line_time(line, &series->before) && line_number(line, UINT64_MAX, &series->previous) &&
           series_is_sound(puzzle);
}

bool line_attempt_play(Line *line, Attempt *attempt, Board *end) {
    return layout_read_canonical(line_field(line), &attempt->puzzle.start) &&
           goal_read(line_field(line), &attempt->puzzle) &&
           events_read(line_field(line), attempt, end);
}

bool line_attempt_timing(Line *line, Attempt *attempt) {
    return line_moment(line, &attempt->began) && line_time(line, &attempt->stopped) &&
           series_read(line, &attempt->puzzle);
}

bool line_moves(Line *line, Board board, Moves *moves) {
    const char *field = line_field(line);
    if (strcmp(field, "-") == 0)
        return true;
    for (const char *at = field; *at; at++) {
        int letter = letter_index(*at);
        bool is_move = letter >= 0 && letter < DIRECTIONS;
        if (!is_move || !board_move(&board, (Direction)letter) || moves->count == MOVES_MAX)
            return false;
        moves_add(moves, (Direction)letter);
    }
    return *field != '\0';
}
