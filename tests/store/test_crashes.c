// The store is killed at every change that it makes to the disk. This program has its own write,
// rename and unlink, which the store then calls in place of the system's.
#include "../support/output.h"
#include "../support/scratch_files.h"
#include "../support/shell.h"

#include "fifteen/store/archive.h"
#include "fifteen/store/store.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { KILLED = 9, RESULTS_IN_SAMPLES = 14 };

// The process dies at the change that brings this to 0.
static int changes_left = -1;

static void count_change(void) {
    if (changes_left > 0 && --changes_left == 0)
        _exit(KILLED);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): each system has its own names
ssize_t write(int descriptor, const void *bytes, size_t count) {
    count_change();
    struct iovec half = {(void *)bytes, changes_left == 1 ? count / 2 : count};
    ssize_t written = writev(descriptor, &half, 1);
    count_change();
    return written;
}

int rename(const char *from, const char *to) {
    count_change();
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int unlink(const char *path) {
    count_change();
    return unlinkat(AT_FDCWD, path, 0);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

static void ignore_waking(void) {
}

static void save_all(Store *store, Save *save) {
    do
        store_begin_save(store, save, 0);
    while (store_end_save(store, &save->pending, true));
}

static const Entry *first_shelved(const Records *records) {
    const Entry *entry = records->shelf.entries.items;
    while (entry->id == 0)
        entry++;
    return entry;
}

// One run of the game, which may exchange its game for one on the shelf.
static void run_store(bool swaps_games) {
    Save save = save_new();
    Settings settings;
    Store *store = store_open(&save, &settings, ignore_waking);
    save_all(store, &save);
    if (swaps_games) {
        const Entry *shelved = first_shelved(store_records(store, true));
        entries_add(&save.pending.entries,
                    (Entry){.kind = ENTRY_TAKEN, .id = 101, .target = shelved->id});
        save_shelve(&save, &save.game);
        save.game = game_from_entry(shelved);
        save_all(store, &save);
    }
    Text farewell = {0};
    store_close(store, &save.pending.entries, &farewell);
    text_free(&farewell);
    save_free(&save);
}

// Returns whether the run got to its end.
static bool run_until_killed(int changes) {
    pid_t child = fork();
    if (child == 0) {
        changes_left = changes;
        run_store(true);
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status) != KILLED;
}

static uint64_t hash_of_game(const Game *game) {
    uint64_t hash = hash_bytes(0, game->board.tiles, sizeof game->board.tiles);
    return hash_bytes(hash, game->moves.steps, (size_t)game->moves.count);
}

// All that the user has, in a form that does not depend on where each thing is.
typedef struct {
    int results;
    int counted;
    size_t games;
    uint32_t lessons;
} Belongings;

static Belongings belongings(void) {
    Records records = {0};
    Message error;
    Save save;
    assert_true(archive_read(&records, &error));
    assert_true(scratch_read_save(&save));
    Belongings found = {.lessons = save.lessons.done};
    for (int i = 0; i < records.count; i++) {
        found.results += entry_is_result(&records.items[i].entry);
        found.counted += entry_is_result(&records.items[i].entry) &&
                         records.items[i].standing == STANDING_COUNTED;
    }
    HashMap games = {0};
    hash_map_put(&games, hash_of_game(&save.game), true);
    for (int i = 0; i < records.shelf.entries.count; i++) {
        if (records.shelf.entries.items[i].id == 0)
            continue;
        Game game = game_from_entry(&records.shelf.entries.items[i]);
        hash_map_put(&games, hash_of_game(&game), true);
        game_free(&game);
    }
    found.games = games.count;
    hash_map_free(&games);
    save_free(&save);
    records_free(&records);
    return found;
}

static void lay_out_files_of_every_release(void) {
    shell_line("rm -rf " STATE " ~/.config; mkdir -p " STATE
               "; cd tests/data; cp version-[123]/history* " STATE "; cp version-1/game " STATE
               "/game; cp version-2/game " STATE "/game-2; cp version-3/game " STATE "/game-3");
}

static bool is_kept_as_old(const char *contents) {
    const char *names = names_in(STATE);
    for (int number = 1; number <= count_lines(names); number++) {
        const char *name = nth_line(names, number);
        if (strstr(name, ".old") &&
            strcmp(contents_of(message(STATE "/%s", name).text), contents) == 0)
            return true;
    }
    return false;
}

static void assert_originals_are_kept(void) {
    static const char *const ORIGINALS[] = {"version-1/game", "version-1/history",
                                            "version-2/game", "version-2/history-v2",
                                            "version-3/game", "version-3/history-v3"};
    for (int i = 0; i < COUNT_OF(ORIGINALS); i++)
        if (!is_kept_as_old(contents_of(message("tests/data/%s", ORIGINALS[i]).text)))
            stop_test("there is no copy of %s among:\n%s", ORIGINALS[i], names_in(STATE));
}

TEST(a_kill_at_any_write_loses_no_solve_no_game_and_no_original) {
    lay_out_files_of_every_release();
    run_store(false);
    Belongings whole = belongings();
    assert_int_equal(whole.results, RESULTS_IN_SAMPLES);
    assert_int_equal(whole.games, 7);
    int changes = 1;
    for (bool has_ended = false; !has_ended; changes++) {
        lay_out_files_of_every_release();
        has_ended = run_until_killed(changes);
        run_store(false);
        Belongings left = belongings();
        assert_int_equal(left.results, whole.results);
        assert_int_equal(left.counted, whole.counted);
        assert_int_equal(left.games, whole.games);
        assert_int_equal(left.lessons, whole.lessons);
        assert_originals_are_kept();
        assert_contains(contents_of(SETTINGS_FILE), "mouse hover");
    }
    print_message("it was killed at each of %d points\n", changes - 2);
    assert_in_range(changes, 30, 200);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_kill_at_any_write_loses_no_solve_no_game_and_no_original),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
