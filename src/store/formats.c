#include "fifteen/store/formats.h"

#include "fifteen/reader/layout.h"
#include "fifteen/reader/move_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { VERSION = 1 };

static const uint64_t MILLISECONDS_MAX = UINT64_C(999999999999);
static const char *const SWITCH_NAMES[] = {"off", "on"};

typedef struct {
    FILE *file;
    char *buffer;
    size_t capacity;
    char *rest; // of the line's fields; NULL after the last
} Lines;

static bool next_line(Lines *lines) {
    ssize_t length = getline(&lines->buffer, &lines->capacity, lines->file);
    if (length < 0)
        return false;
    bool has_nul = strlen(lines->buffer) != (size_t)length;
    while (length > 0 && (lines->buffer[length - 1] == '\n' || lines->buffer[length - 1] == '\r'))
        lines->buffer[--length] = '\0';
    lines->rest = has_nul ? NULL : lines->buffer;
    return true;
}

// A field that is not there reads as "?", which is good for none of them.
static const char *next_field(Lines *lines) {
    char *field = lines->rest;
    if (!field)
        return "?";
    lines->rest = strchr(field, '\t');
    if (lines->rest)
        *lines->rest++ = '\0';
    return field;
}

static ReadResult read_header(Lines *lines, const char *start) {
    const char *header = next_field(lines);
    uint64_t version = 0;
    if (strncmp(header, start, strlen(start)) != 0 ||
        !text_to_number(header + strlen(start), UINT64_MAX, &version) || version == 0)
        return READ_DAMAGED;
    return version > VERSION ? READ_NEWER : READ_OK;
}

// getline fails alike at the end of the file and for want of memory.
static ReadResult finish(Lines *lines, bool read_to_end, ReadResult result) {
    free(lines->buffer);
    return ferror(lines->file) || (read_to_end && !feof(lines->file)) ? READ_FAILED : result;
}

static Message marks_write(const bool marks[MARKS]) {
    Message list = {""};
    for (Mark mark = 0; mark < MARKS; mark++)
        if (marks[mark])
            message_append(&list, ",", MARK_NAMES[mark]);
    return *list.text ? list : message("-");
}

static bool marks_read(const char *field, bool marks[MARKS]) {
    for (Mark mark = 0; mark < MARKS; mark++)
        marks[mark] = strstr(field, MARK_NAMES[mark]);
    return strcmp(marks_write(marks).text, field) == 0;
}

// The moves come last, so that a solve torn anywhere no longer solves its board.
static void game_write(const Game *game, int64_t now, Text *text) {
    text_add(text, "%s\t%" PRIu64 "\t%" PRId64 "\t%s\t%d\t%s\t%s", ORIGIN_NAMES[game->origin],
             game->seed, game_time(game, now), marks_write(game->marks).text, game->played,
             board_write(&game->start).text, game->moves.count > 0 ? "" : "-");
    moves_write(&game->moves, NOTATION_BLANK, text);
    text_add(text, "\n");
}

static bool replay(Game *game, const char *moves) {
    Message error;
    Board end = game->start;
    if (strcmp(moves, "-") != 0 &&
        !moves_read(moves, strlen(moves), NOTATION_BLANK, &game->moves, &error))
        return false;
    game->board = game->start;
    return moves_play(&game->moves, game->played, &game->board) == game->played &&
           (game->played == game->moves.count ||
            moves_apply(&game->moves, NOTATION_BLANK, &end, &error));
}

// The caller frees the game, read or not.
static bool game_read(Lines *lines, Game *game) {
    int origin = text_find(next_field(lines), ORIGIN_NAMES, ORIGINS);
    uint64_t elapsed = 0;
    uint64_t played = 0;
    *game = (Game){.origin = (Origin)origin};
    if (origin < 0 || !text_to_number(next_field(lines), UINT64_MAX, &game->seed) ||
        !text_to_number(next_field(lines), MILLISECONDS_MAX, &elapsed) ||
        !marks_read(next_field(lines), game->marks) ||
        !text_to_number(next_field(lines), MOVES_MAX, &played) ||
        !layout_read_canonical(next_field(lines), &game->start))
        return false;
    game->elapsed = (int64_t)elapsed;
    game->played = (int)played;
    return goal_is_standard(&game->start) == (origin == ORIGIN_FREE) &&
           replay(game, next_field(lines)) && !lines->rest;
}

void save_write(const Save *session, int64_t now, Text *text) {
    const Settings *settings = &session->settings;
    text_add(text, "fifteen game %d\narrows\t%s\ndepth\t%s\nguide\t%s\ninvariant\t%s\ngame\t",
             VERSION, NOTATION_NAMES[settings->arrows], ORIGIN_NAMES[settings->depth],
             SWITCH_NAMES[settings->guide], SWITCH_NAMES[settings->invariant]);
    game_write(&session->game, now, text);
    for (int i = 0; i < session->shelved; i++) {
        text_add(text, "shelf\t");
        game_write(&session->shelf[i], now, text);
    }
    text_add(text, "end\n");
}

// The index of the setting's value among `names`, or -1.
static int setting_read(Lines *lines, const char *key, const char *const names[], int count) {
    if (!next_line(lines) || strcmp(next_field(lines), key) != 0)
        return -1;
    int value = text_find(next_field(lines), names, count);
    return lines->rest ? -1 : value;
}

static bool settings_read(Lines *lines, Settings *settings) {
    int arrows = setting_read(lines, "arrows", NOTATION_NAMES, NOTATIONS);
    int depth = setting_read(lines, "depth", ORIGIN_NAMES, ORIGIN_FULL + 1);
    int guide = setting_read(lines, "guide", SWITCH_NAMES, 2);
    int invariant = setting_read(lines, "invariant", SWITCH_NAMES, 2);
    *settings = (Settings){(Notation)arrows, (Origin)depth, guide, invariant};
    return arrows >= 0 && depth >= ORIGIN_EASY && guide >= 0 && invariant >= 0;
}

static bool games_read(Lines *lines, Save *session) {
    if (!next_line(lines) || strcmp(next_field(lines), "game") != 0 ||
        !game_read(lines, &session->game))
        return false;
    while (next_line(lines)) {
        const char *key = next_field(lines);
        if (strcmp(key, "end") == 0)
            return !lines->rest && !next_line(lines);
        if (strcmp(key, "shelf") != 0 || session->shelved == SHELF_MAX ||
            !game_read(lines, &session->shelf[session->shelved++]))
            return false;
    }
    return false;
}

ReadResult save_read(FILE *file, Save *session) {
    Lines lines = {.file = file};
    Save read = save_new();
    ReadResult result = next_line(&lines) ? read_header(&lines, "fifteen game ") : READ_DAMAGED;
    if (result == READ_OK && !(settings_read(&lines, &read.settings) && games_read(&lines, &read)))
        result = READ_DAMAGED;
    result = finish(&lines, result == READ_OK, result);
    if (result == READ_OK)
        *session = read;
    else
        save_free(&read);
    return result;
}

Message date_write(int64_t seconds) {
    Message date = {""};
    struct tm parts;
    if (gmtime_r(&(time_t){(time_t)seconds}, &parts))
        strftime(date.text, sizeof date.text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    return date;
}

void solve_write(const Solve *solve, Text *text) {
    text_add(text, "%" PRId64 "\t%s\t", solve->date,
             solve->par == UNKNOWN ? "-" : message("%d", solve->par).text);
    game_write(&solve->game, 0, text);
}

// The caller frees the solve's game, read or not.
static bool solve_read(Lines *lines, Solve *solve) {
    const uint64_t END_OF_9999 = UINT64_C(253402300799);
    uint64_t date = 0;
    uint64_t par = 0;
    bool has_date = text_to_number(next_field(lines), END_OF_9999, &date);
    const char *par_field = next_field(lines);
    bool has_par = text_to_number(par_field, MOVES_MAX, &par);
    *solve = (Solve){.date = (int64_t)date, .par = has_par ? (int)par : UNKNOWN};
    return has_date && (has_par || strcmp(par_field, "-") == 0) && game_read(lines, &solve->game) &&
           game_is_won(&solve->game) && solve->game.played == solve->game.moves.count;
}

ReadResult history_read_header(FILE *file) {
    Lines lines = {.file = file};
    return finish(&lines, false,
                  next_line(&lines) ? read_header(&lines, "fifteen history ") : READ_OK);
}

ReadResult history_read(FILE *file, Records *records) {
    ReadResult result = history_read_header(file);
    Lines lines = {.file = file};
    while (result == READ_OK && next_line(&lines)) {
        Solve solve;
        if (!solve_read(&lines, &solve)) {
            game_free(&solve.game);
            records->unreadable++;
        } else if (!records_add(records, solve)) {
            result = READ_FAILED;
        }
    }
    return finish(&lines, result == READ_OK, result);
}
