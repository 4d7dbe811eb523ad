#include "cli.h"

#include "fifteen/solver/solver.h"
#include "fifteen/store/table_file.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

static int megabytes(TableImage image) {
    return (int)((image.count * sizeof *image.words + 500000) / 1000000);
}

static bool show_progress(void *context, SolveProgress state) {
    if (progress_is_due(context))
        progress_show(context,
                      message("building the tables %s", progress_bar(state.built_percent).text));
    return true;
}

// Ctrl-C waits for the second that this takes, so that it leaves no half-written draft behind.
static bool write_undisturbed(TableImage image, Message *error) {
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGHUP);
    // Reaching a limit on the size of files is then a failed write like any other.
    signal(SIGXFSZ, SIG_IGN);
    pthread_sigmask(SIG_BLOCK, &held, &before);
    bool ok = table_file_write(image, error);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return ok;
}

static Status build(void) {
    Message error;
    if (!table_file_prepare(&error))
        return cli_refuse(error);
    Solver solver = {0};
    Progress progress = progress_begin();
    SolveOptions options = {
        .time_limit = NO_TIME_LIMIT, .keep_going = show_progress, .context = &progress};
    TableImage image;
    bool ok = solver_build_large(&solver, &options, &image) == SOLVE_DONE
                  ? write_undisturbed(image, &error)
                  : fail(&error, "out of memory: building the tables takes about 400 MB");
    progress_clear(&progress);
    if (ok)
        printf("built: %s, %d MB\n", table_file_name().text, megabytes(image));
    solver_free(&solver);
    return ok ? STATUS_OK : cli_refuse(error);
}

static Status show_status(void) {
    TableImage image;
    Message error;
    TableFileState state = table_file_read(&image, &error);
    if (state == TABLE_FILE_GOOD) {
        printf("ready: %s, %d MB\n", table_file_name().text, megabytes(image));
        free(image.words);
    } else if (state == TABLE_FILE_MISSING) {
        puts("not built: fifteen tables build makes them");
    } else {
        printf("not usable: %s: %s; fifteen tables build replaces it\n", table_file_name().text,
               error.text);
    }
    return STATUS_OK;
}

static Status remove_tables(void) {
    Message error;
    TableFileState state = table_file_remove(&error);
    if (state == TABLE_FILE_UNUSABLE)
        return cli_refuse(error);
    printf("%s: %s\n", state == TABLE_FILE_GOOD ? "removed" : "not built", table_file_name().text);
    return STATUS_OK;
}

static const char *const JOB_NAMES[] = {"build", "status", "remove", NULL};
static Status (*const JOBS[])(void) = {build, show_status, remove_tables};

static Status run(const Options *options) {
    int job = -1;
    if (options->operand_count == 1)
        job = text_find(options->operands[0], JOB_NAMES, COUNT_OF(JOBS));
    if (job < 0)
        return cli_refuse(message("tables takes one of build, status and remove"));
    return JOBS[job]();
}

const Command COMMAND_TABLES = {
    .name = "tables",
    .operands = "build|status|remove",
    .operand_names = JOB_NAMES,
    .summary = "keep large tables, which make the hardest 4x4 boards quick",
    .details = "Builds, checks or removes 196 MB of tables under $XDG_CACHE_HOME/fifteen.\n"
               "They are optional. With them, solve and the game answer the hardest 4x4 boards\n"
               "in seconds.",
    .run = run,
};
