#include "board_input.h"

#include "fifteen/base/date.h"
#include "fifteen/board/goal.h"
#include "fifteen/records/splits.h"
#include "fifteen/store/archive.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Which solves were asked for.
typedef struct {
    const Options *options;
    Board goal; // This is --goal, at the size that was last looked at.
} Filter;

static bool is_wanted(Filter *filter, const Board *goal) {
    const Options *options = filter->options;
    if (size_valid(options->size) && !size_equal(options->size, goal->size))
        return false;
    if (!(options->given & OPTION(GOAL)))
        return true;
    LayoutResult result;
    if (!size_equal(filter->goal.size, goal->size) &&
        layout_read_goal(options->goal, goal->size, &result))
        filter->goal = result.board;
    return board_equal(&filter->goal, goal);
}

static const char *yes_or_no(bool answer) {
    return answer ? "yes" : "no";
}

// A DNF has no split for the stage that it ended in.
static void add_splits(const Entry *entry, const Moves *line, const int64_t *times, Text *text) {
    const Attempt *attempt = &entry->attempt;
    Splits splits = splits_divide(attempt, line, times);
    text_add(text, ",%s,", STAGE_ORDER_NAMES[splits.order]);
    int finished = entry_is_solve(entry) ? splits.count : splits.count - 1;
    for (int i = 0; i < finished && !attempt->marks[MARK_UNTIMED]; i++) {
        if (i > 0)
            text_add_bytes(text, " ", 1);
        text_add_number(text, (uint64_t)splits.stages[i].time);
    }
}

static void add_series(const Attempt *attempt, Text *text) {
    const Series *series = &attempt->puzzle.series;
    Contest contest = puzzle_contest(&attempt->puzzle);
    if (series->kind == SERIES_NONE)
        text_add(text, ",,,");
    else
        text_add(text, ",%s,%d,%" PRId64, contest_name(&contest).text, series->index + 1,
                 series->before + attempt_time(attempt));
}

static void add_row(const Record *record, Notation notation, Text *text) {
    const Entry *entry = &record->entry;
    const Attempt *attempt = &entry->attempt;
    const Puzzle *puzzle = &attempt->puzzle;
    int64_t *times;
    Moves line = attempt_line(attempt, &times);
    text_add(text, "%s,%s,%s,%s,%s,", date_write(entry->date).text,
             size_write(puzzle->goal.size).text, puzzle_kind(puzzle),
             puzzle_is_seeded(puzzle) ? message("%" PRIu64, puzzle->seed).text : "",
             board_write(&puzzle->start).text);
    moves_write(&line, notation, text);
    text_add(text, ",%d,%s,%" PRId64, line.count,
             entry->par == UNKNOWN ? "" : message("%d", entry->par).text, attempt_time(attempt));
    for (Mark mark = 0; mark <= MARK_RETRY; mark++)
        text_add(text, ",%s", yes_or_no(attempt->marks[mark]));
    text_add(text, ",%s,", yes_or_no(record->standing == STANDING_COUNTED));
    for (int i = 0; i < line.count && !attempt->marks[MARK_UNTIMED]; i++) {
        if (i > 0)
            text_add_bytes(text, " ", 1);
        text_add_number(text, (uint64_t)times[i]);
    }
    text_add(text, ",%s,%d,%d,%s,%s,%d", goal_write(&puzzle->goal).text, record->counts.undos,
             record->counts.slides, yes_or_no(entry_is_solve(entry)),
             standing_reason(record->standing), record->session + 1);
    add_splits(entry, &line, times, text);
    add_series(attempt, text);
    text_add(text, "\n");
    moves_free(&line);
    free(times);
}

static void print_csv(const Records *records, Filter *filter) {
    puts("date,size,scramble,seed,layout,moves,length,par,time_ms,assisted,paused,resumed,retry,"
         "counted,move_times_ms,goal,undos,slides,finished,reason,session,order,splits_ms,series,"
         "board,"
         "series_ms");
    for (int i = 0; i < records->count; i++) {
        const Record *record = &records->items[i];
        bool is_listed = entry_is_solve(&record->entry) ||
                         (record->entry.kind == ENTRY_DNF && filter->options->given & OPTION(ALL));
        Text text = {0};
        if (is_listed && !record->is_deleted &&
            is_wanted(filter, &record->entry.attempt.puzzle.goal))
            add_row(record, filter->options->notation, &text);
        cli_print(&text);
    }
}

static void add_chart(const Stats *stats, Text *text) {
    enum { SHOWN = 12, WIDTH = 40 };
    int count = min_int(stats_attempts(stats), SHOWN);
    int64_t slowest = 1;
    for (int i = 0; i < count; i++)
        if (stats->recent[i] != DNF_TIME)
            slowest = max_int64(slowest, stats->recent[i]);
    if (count > 0)
        text_add(text, "\nRecent times, the latest last\n");
    for (int i = count - 1; i >= 0; i--) {
        bool is_dnf = stats->recent[i] == DNF_TIME;
        text_add(text, is_dnf ? "%s" : "%-9s #", stats_time_write(stats->recent[i]).text);
        for (int64_t length = is_dnf ? 0 : stats->recent[i] * WIDTH / slowest; length > 1; length--)
            text_add(text, "#");
        text_add(text, "\n");
    }
}

static void add_bests(const Records *records, const Category *category, Text *text) {
    const Record *fastest = records_best(records, category, BEST_TIME);
    if (fastest)
        text_add(text, "\nWhen each best was set\n");
    for (Best best = 0; best < BESTS; best++) {
        const Record *record = records_best(records, category, best);
        if (record)
            text_add(text, "%s  %s\n", date_write(record->entry.date).text,
                     stats_bests_write(1U << best).text);
    }
    if (fastest && category->contest.kind != SERIES_NONE) {
        text_add(text, "\nSeconds for each board of the best time\n");
        records_write_series(records, fastest->entry.id, text);
        text_add(text, "\n");
    }
}

static void add_summary(const Records *records, const Category *category, Text *text) {
    text_add(text, "%s%s\n", text->length > 0 ? "\n" : "", contest_name(&category->contest).text);
    stats_write(&category->all_time, text);
    add_chart(&category->all_time, text);
    add_bests(records, category, text);
    if (records->sessions > 0 && category->session.solves + category->session.dnfs > 0) {
        text_add(text, "\nThe session since %s\n", date_write(records->session_date).text);
        stats_write(&category->session, text);
    }
}

static void print_summaries(const Records *records, Filter *filter) {
    Text text = {0};
    for (Size size = {SIDE_MIN, 0}; size.width <= SIDE_MAX; size.width++)
        for (size.height = SIDE_MIN; size.height <= SIDE_MAX; size.height++)
            for (int i = 0; i < records->category_count; i++) {
                const Category *category = &records->categories[i];
                if (size_equal(category->contest.goal.size, size) &&
                    category->all_time.solves + category->all_time.dnfs > 0 &&
                    is_wanted(filter, &category->contest.goal))
                    add_summary(records, category, &text);
            }
    if (text.length == 0)
        text_add(&text, "No solves yet.\n");
    cli_print(&text);
}

static Status run(const Options *options) {
    bool is_csv = options->given & OPTION(CSV);
    Filter filter = {.options = options};
    if (!board_input_read_goal(options, options->size, &filter.goal))
        return STATUS_FAILED;
    if (!is_csv)
        cli_note_ignored(options, OPTION(ALL) | OPTION(NOTATION), "without --csv");
    Records records = {.drops_events = !is_csv};
    Message error;
    bool ok = archive_read(&records, &error);
    if (ok && records.unreadable > 0)
        cli_say("note: skipped %s of the history",
                text_count((size_t)records.unreadable, "damaged line").text);
    if (ok && is_csv)
        print_csv(&records, &filter);
    else if (ok)
        print_summaries(&records, &filter);
    records_free(&records);
    return ok ? STATUS_OK : cli_refuse(error);
}

const Command COMMAND_STATS = {
    .name = "stats",
    .summary = "show your records",
    .details = "Shows the bests and averages of each size and goal. A solve counts if it is a\n"
               "first, unassisted try at a full scramble. An average drops the best and the\n"
               "worst 5%, rounded up, and an attempt that was given up is the worst.",
    .options = OPTION(SIZE) | OPTION(GOAL) | OPTION(CSV) | OPTION(ALL) | OPTION(NOTATION),
    .run = run,
};

static Status import(const Options *options) {
    Imported imported;
    Message error;
    if (options->operand_count != 1)
        return cli_refuse(message("import takes one path: a state folder or a history file"));
    const char *path = strcmp(options->operands[0], "-") == 0 ? "/dev/stdin" : options->operands[0];
    if (!archive_import(path, &imported, &error))
        return cli_refuse(error);
    if (imported.damaged > 0)
        cli_say("note: skipped %s", text_count((size_t)imported.damaged, "damaged line").text);
    printf("imported %s; %d already here\n", text_count((size_t)imported.added, "solve").text,
           imported.known);
    return STATUS_OK;
}

const Command COMMAND_IMPORT = {
    .name = "import",
    .operands = "PATH",
    .most_files = 1,
    .summary = "merge the records of another machine",
    .details = "Adds the solves from a state folder, such as a copy of ~/.local/state/fifteen,\n"
               "or from one history file, of any release. Doing it twice changes nothing, and\n"
               "the source is left alone. Damaged lines are skipped and counted.",
    .run = import,
};
