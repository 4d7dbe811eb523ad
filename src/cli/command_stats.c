#include "cli.h"

#include "fifteen/reader/layout.h"
#include "fifteen/store/formats.h"
#include "fifteen/store/store.h"

#include <inttypes.h>

static bool is_wanted(const Options *options, Size size) {
    return !size_valid(options->size) || size_equal(options->size, size);
}

static const char *yes_or_no(bool answer) {
    return answer ? "yes" : "no";
}

static void add_row(const Solve *solve, Notation notation, Text *text) {
    const Game *game = &solve->game;
    text_add(text, "%s,%dx%d,%s,%s,%s,", date_write(solve->date).text, game->start.size.width,
             game->start.size.height, ORIGIN_NAMES[game->origin],
             origin_is_seeded(game->origin) ? message("%" PRIu64, game->seed).text : "",
             board_write(&game->start).text);
    moves_write(&game->moves, notation, text);
    text_add(text, ",%d,%s,%" PRId64, game->played,
             solve->par == UNKNOWN ? "" : message("%d", solve->par).text, game->elapsed);
    for (Mark mark = 0; mark < MARKS; mark++)
        text_add(text, ",%s", yes_or_no(game->marks[mark]));
    text_add(text, ",%s\n", yes_or_no(!records_exclusion_reason(game)));
}

static void add_csv(const Records *records, const Options *options, Text *text) {
    text_add(text, "date,size,scramble,seed,layout,moves,length,par,time_ms,assisted,paused,"
                   "resumed,retry,counted\n");
    for (int i = 0; i < records->count; i++)
        if (is_wanted(options, records->solves[i].game.start.size))
            add_row(&records->solves[i], options->notation, text);
}

static void add_chart(const Stats *stats, Text *text) {
    enum { SHOWN = 12, WIDTH = 40 };
    int count = min_int(stats->counted, SHOWN);
    int64_t slowest = 1;
    for (int i = 0; i < count; i++)
        slowest = stats->recent[i] > slowest ? stats->recent[i] : slowest;
    text_add(text, "%s", count > 0 ? "\nRecent times, the latest last\n" : "");
    for (int i = count - 1; i >= 0; i--) {
        text_add(text, "%-9s #", time_write(stats->recent[i], 3).text);
        for (int64_t length = stats->recent[i] * WIDTH / slowest; length > 1; length--)
            text_add(text, "#");
        text_add(text, "\n");
    }
}

static void add_summaries(const Records *records, const Options *options, Text *text) {
    for (Size size = {SIDE_MIN, 0}; size.width <= SIDE_MAX; size.width++)
        for (size.height = SIDE_MIN; size.height <= SIDE_MAX; size.height++) {
            const Stats *stats = records_stats(records, size);
            if (stats->solves == 0 || !is_wanted(options, size))
                continue;
            text_add(text, "%s%dx%d\n", text->length > 0 ? "\n" : "", size.width, size.height);
            stats_write(stats, text);
            add_chart(stats, text);
        }
    if (text->length == 0)
        text_add(text, "No solves yet.\n");
}

static Status run(const Options *options) {
    Records records = {0};
    Message error;
    bool ok = store_read_records(&records, &error);
    if (ok && records.unreadable > 0)
        cli_say("note: skipped %s of the history",
                text_count((size_t)records.unreadable, "damaged line").text);
    if (ok) {
        Text text = {0};
        (options->given & OPTION(CSV) ? add_csv : add_summaries)(&records, options, &text);
        ok = cli_print(&text, &error);
    }
    records_free(&records);
    return ok ? STATUS_OK : cli_refuse(error);
}

const Command COMMAND_STATS = {
    .name = "stats",
    .summary = "show your records",
    .details = "Shows the bests and averages of each size. Only first, unassisted solves of full\n"
               "scrambles count. An average drops the best and the worst 5%, rounded up.",
    .options = OPTION(SIZE) | OPTION(CSV) | OPTION(NOTATION),
    .run = run,
};
