#include "fields.h"

#include "fifteen/base/hash.h"
#include "fifteen/board/goal.h"
#include "fifteen/reader/layout.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

bool fields_next_line(Fields *fields) {
    ssize_t length = getline(&fields->buffer, &fields->capacity, fields->file);
    if (length <= 0)
        return false;
    bool has_nul = strlen(fields->buffer) != (size_t)length;
    fields->length = (size_t)length;
    fields->has_line_end = fields->buffer[length - 1] == '\n';
    while (length > 0 && (fields->buffer[length - 1] == '\n' || fields->buffer[length - 1] == '\r'))
        fields->buffer[--length] = '\0';
    fields->rest = has_nul ? NULL : fields->buffer;
    return true;
}

const char *fields_next(Fields *fields) {
    char *field = fields->rest;
    if (!field)
        return "?";
    fields->rest = strchr(field, '\t');
    if (fields->rest)
        *fields->rest++ = '\0';
    return field;
}

static bool fields_number(Fields *fields, uint64_t max, uint64_t *number) {
    return text_to_number(fields_next(fields), max, number);
}

bool fields_optional_count(Fields *fields, int *count) {
    const char *field = fields_next(fields);
    uint64_t number = 0;
    *count = text_to_number(field, MOVES_MAX, &number) ? (int)number : UNKNOWN;
    return *count != UNKNOWN || strcmp(field, "-") == 0;
}

ReadResult fields_header(Fields *fields, const char *start, int latest, int *version) {
    const char *header = fields_next(fields);
    uint64_t number = 0;
    if (strncmp(header, start, strlen(start)) != 0 ||
        !text_to_number(header + strlen(start), UINT64_MAX, &number) || number == 0)
        return READ_DAMAGED;
    if (number > (uint64_t)latest)
        return READ_NEWER;
    *version = (int)number;
    return READ_OK;
}

enum { MARKS_IN_VERSION_1 = MARK_RETRY + 1 };

static const uint64_t MILLISECONDS_MAX = UINT64_C(999999999999999);
static const uint64_t END_OF_9999 = UINT64_C(253402300799); // in seconds

// A move, then a redo, by Direction; then an undo.
static const char EVENT_LETTERS[] = "ULRDulrdZ";

static void marks_write(const bool marks[MARKS], Text *text) {
    size_t start = text->length;
    for (Mark mark = 0; mark < MARKS; mark++)
        if (marks[mark])
            text_add(text, "%s%s", text->length > start ? "," : "", MARK_NAMES[mark]);
    if (text->length == start)
        text_add(text, "-");
}

// The names must come in order, and each only once.
static bool marks_read(const char *field, int count, bool marks[MARKS]) {
    if (strcmp(field, "-") == 0)
        return true;
    for (int mark = 0; mark < count; mark++) {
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
        int letter = event.kind == EVENT_UNDO
                         ? 2 * DIRECTIONS
                         : (event.kind == EVENT_REDO) * DIRECTIONS + event.direction;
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

static void attempt_write(const Attempt *attempt, Text *text) {
    const Puzzle *puzzle = &attempt->puzzle;
    text_add(text, "%s\t%" PRIu64 "\t%" PRId64 "\t", puzzle_kind(puzzle), puzzle->seed,
             attempt->elapsed);
    marks_write(attempt->marks, text);
    text_add(text, "\t%s\t%s\t", board_write(&puzzle->start).text, goal_write(&puzzle->goal).text);
    events_write(attempt, text);
    text_add(text, "\t%" PRId64 "\t%" PRId64, attempt->began, attempt->stopped);
    series_write(&puzzle->series, text);
}

void game_write(const Game *game, int64_t now, Text *text) {
    Attempt attempt = game->attempt;
    attempt.elapsed = game_time(game, now);
    attempt_write(&attempt, text);
    text_add(text, game->played < game->moves.count ? "\t" : "\t-");
    if (game->played < game->moves.count)
        moves_write(&(Moves){.steps = game->moves.steps + game->played,
                             .count = game->moves.count - game->played},
                    NOTATION_BLANK, text);
    text_add(text, "\t%" PRIu64, game->dnf);
}

static bool fields_signed(Fields *fields, uint64_t max, int64_t *number) {
    const char *field = fields_next(fields);
    uint64_t size = 0;
    bool ok = text_to_number(field + (*field == '-'), max, &size);
    *number = *field == '-' ? -(int64_t)size : (int64_t)size;
    return ok;
}

static bool fields_time(Fields *fields, int64_t *time) {
    return fields_signed(fields, MILLISECONDS_MAX, time) && *time >= 0;
}

// The kind, seed, time and marks, with which an attempt starts in every version.
static bool heading_read(Fields *fields, int mark_count, Attempt *attempt) {
    return puzzle_read_kind(fields_next(fields), &attempt->puzzle) &&
           fields_number(fields, UINT64_MAX, &attempt->puzzle.seed) &&
           fields_time(fields, &attempt->elapsed) &&
           marks_read(fields_next(fields), mark_count, attempt->marks);
}

static bool is_sound(const Puzzle *puzzle) {
    return size_equal(puzzle->start.size, puzzle->goal.size) &&
           board_equal(&puzzle->start, &puzzle->goal) == (puzzle->origin == ORIGIN_FREE);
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

// `line` has the moves that stand, so that an undo knows its direction. It has room for one more.
static bool event_read(const char **at, Moves *line, Event *event) {
    int letter = letter_index(*(*at)++);
    uint32_t delay = 0;
    while (**at >= '0' && **at <= '9' && delay <= EVENT_DELAY_MAX)
        delay = delay * 10 + (uint32_t)(*(*at)++ - '0');
    bool is_undo = letter == 2 * DIRECTIONS;
    if (letter < 0 || delay > EVENT_DELAY_MAX || (is_undo && line->count == 0))
        return false;
    EventKind kind = letter < DIRECTIONS ? EVENT_MOVE : EVENT_REDO;
    Direction direction =
        is_undo ? direction_opposite(line->steps[--line->count]) : (Direction)(letter % DIRECTIONS);
    *event = (Event){(is_undo ? EVENT_UNDO : kind) & 3U, direction & 3U, delay & EVENT_DELAY_MAX};
    if (!is_undo)
        line->steps[line->count++] = (uint8_t)direction;
    return true;
}

// A history holds millions of events, so the room for them is taken once, and then cut to size.
static bool events_read(const char *field, Attempt *attempt, Board *end, int64_t *time) {
    *end = attempt->puzzle.start;
    if (strcmp(field, "-") == 0)
        return true;
    size_t room = (size_t)min_int64((int64_t)strlen(field), MOVES_MAX);
    Event *events = memory_resize(NULL, room, sizeof *events);
    Moves line = {.steps = memory_resize(NULL, room, 1)};
    size_t count = 0;
    bool ok = *field;
    for (Event event = {0}; ok && *field; *time += event.delay) {
        ok = count < room && event_read(&field, &line, &event) && board_move(end, event.direction);
        if (ok)
            events[count++] = event;
    }
    attempt->events = memory_resize(events, count, sizeof *events);
    attempt->count = attempt->capacity = (int)count;
    moves_free(&line);
    return ok;
}

// A board of a relay must have the size that its place gives it.
static bool series_read(Fields *fields, Puzzle *puzzle) {
    Series *series = &puzzle->series;
    int kind = text_find(fields_next(fields), SERIES_NAMES, SERIES_KINDS);
    if (kind <= SERIES_NONE)
        return kind == SERIES_NONE;
    series->kind = (SeriesKind)kind;
    bool ok = fields_optional_count(fields, &series->length) &&
              fields_optional_count(fields, &series->index);
    int goal = text_find(fields_next(fields), GOAL_NAMES, NAMED_GOALS + (kind != SERIES_RELAY));
    int side = SIDE_MIN + series->length - 1 - series->index;
    series->goal = (GoalKind)max_int(goal, 0);
    return ok && goal >= 0 && series->index >= 0 && series->index < series->length &&
           fields_time(fields, &series->before) &&
           fields_number(fields, UINT64_MAX, &series->previous) &&
           (kind == SERIES_MARATHON
                ? series->length <= MARATHON_MAX
                : series->length < SIDE_MAX && size_equal(puzzle->goal.size, (Size){side, side}));
}

static bool attempt_read(Fields *fields, int version, Attempt *attempt, Board *end) {
    Puzzle *puzzle = &attempt->puzzle;
    int64_t last_event = 0;
    *attempt = (Attempt){0};
    return heading_read(fields, MARKS, attempt) &&
           layout_read_canonical(fields_next(fields), &puzzle->start) &&
           goal_read(fields_next(fields), puzzle) && is_sound(puzzle) &&
           events_read(fields_next(fields), attempt, end, &last_event) &&
           (version < 3 ||
            (fields_signed(fields, 1000 * END_OF_9999, &attempt->began) &&
             fields_time(fields, &attempt->stopped) && series_read(fields, puzzle))) &&
           last_event <= attempt_time(attempt);
}

// Adds moves that have been undone, which must be possible from the game's board.
static bool redoable_read(const char *field, Game *game) {
    Board board = game->board;
    if (strcmp(field, "-") == 0)
        return true;
    do {
        int letter = letter_index(*field);
        if (letter < 0 || letter >= DIRECTIONS || !board_move(&board, (Direction)letter) ||
            game->moves.count == MOVES_MAX)
            return false;
        moves_add(&game->moves, (Direction)letter);
    } while (*++field);
    return true;
}

// Version 1 has the standard goal, and a list of moves with no times and no undos.
static bool old_game_read(Fields *fields, Game *game) {
    Attempt *attempt = &game->attempt;
    uint64_t played = 0;
    if (!heading_read(fields, MARKS_IN_VERSION_1, attempt) ||
        !fields_number(fields, MOVES_MAX, &played) ||
        !layout_read_canonical(fields_next(fields), &attempt->puzzle.start))
        return false;
    attempt->puzzle.goal = goal_standard(attempt->puzzle.start.size);
    attempt->marks[MARK_UNTIMED] = played > 0 || attempt->elapsed > 0;
    game->board = attempt->puzzle.start;
    if (!is_sound(&attempt->puzzle) || !redoable_read(fields_next(fields), game) ||
        (int)played > game->moves.count)
        return false;
    game->played = moves_play(&game->moves, (int)played, &game->board);
    for (int i = 0; i < game->played; i++)
        attempt_add(attempt, (Event){EVENT_MOVE, game->moves.steps[i] & 3U, 0});
    return true;
}

bool game_read(Fields *fields, int version, Game *game) {
    Board end;
    *game = (Game){0};
    if (version == 1)
        return old_game_read(fields, game) && !fields->rest;
    if (!attempt_read(fields, version, &game->attempt, &end))
        return false;
    *game = game_from_attempt(game->attempt);
    return redoable_read(fields_next(fields), game) &&
           (version < 3 || fields_number(fields, UINT64_MAX, &game->dnf)) && !fields->rest;
}

uint64_t old_solve_id(const Game *game) {
    const Puzzle *puzzle = &game->attempt.puzzle;
    uint64_t hash =
        hash_bytes(puzzle->seed, puzzle->start.tiles, (size_t)size_cells(puzzle->start.size));
    return hash_bytes(hash + (uint64_t)game->attempt.elapsed, game->moves.steps,
                      (size_t)game->played);
}

static const char *const ENTRY_NAMES[ENTRY_KINDS] = {"solve",   "old-solve", "dnf",    "seen",
                                                     "session", "delete",    "restore"};

// It ends every line, so that one torn anywhere is not mistaken for a shorter one.
#define END_FIELD "."

void entry_write(const Entry *entry, Text *text) {
    text_add(text, "%s\t%" PRIu64 "\t%" PRId64 "\t", ENTRY_NAMES[entry->kind], entry->id,
             entry->date);
    if (entry_has_attempt(entry)) {
        text_add(text, "%s\t", entry->par == UNKNOWN ? "-" : message("%d", entry->par).text);
        attempt_write(&entry->attempt, text);
        text_add(text, "\t");
    } else if (entry->kind != ENTRY_SESSION) {
        text_add(text, "%" PRIu64 "\t", entry->target);
    }
    text_add(text, END_FIELD "\n");
}

bool fields_date(Fields *fields, int64_t *date) {
    return fields_signed(fields, END_OF_9999, date);
}

static bool details_read(Fields *fields, int version, Entry *entry) {
    const Puzzle *puzzle = &entry->attempt.puzzle;
    Board end;
    if (!entry_has_attempt(entry))
        return entry->kind == ENTRY_SESSION || fields_number(fields, UINT64_MAX, &entry->target);
    return fields_optional_count(fields, &entry->par) &&
           attempt_read(fields, version, &entry->attempt, &end) && puzzle->origin != ORIGIN_FREE &&
           board_equal(&end, &puzzle->goal) == entry_is_solve(entry);
}

bool entry_read(Fields *fields, int version, Entry *entry) {
    int kind = text_find(fields_next(fields), ENTRY_NAMES, ENTRY_KINDS);
    *entry = (Entry){.kind = (EntryKind)max_int(kind, 0), .par = UNKNOWN};
    return kind >= 0 && fields_number(fields, UINT64_MAX, &entry->id) &&
           fields_date(fields, &entry->date) && details_read(fields, version, entry) &&
           strcmp(fields_next(fields), END_FIELD) == 0 && !fields->rest;
}
