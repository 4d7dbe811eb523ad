#include "../support/check.h"

#include "fifteen/board/goal.h"
#include "fifteen/records/records.h"
#include "fifteen/store/migrate.h"

#include <stdio.h>
#include <string.h>

// The samples in tests/data/version-* stand for what users have stored. They may never change.
#define VERSION_1(name) "tests/data/version-1/" name
#define VERSION_2(name) "tests/data/version-2/" name
#define VERSION_3(name) "tests/data/version-3/" name
#define VERSION_4(name) "tests/data/version-4/" name

enum { SOME_DATE = 1798182999 };

static Records records;

static ReadResult read_save(const char *bytes, size_t count, Save *save) {
    Text text = {0};
    text_add_bytes(&text, bytes, count);
    Settings chosen = settings_none();
    ReadResult result = save_read(&text, save);
    if (result == READ_OLDER)
        result = migrate_save(&text, SOME_DATE, &chosen, save);
    text_free(&text);
    return result;
}

// A sample as the next run would find it, once it has been read and saved.
static Save saved_again(const char *path) {
    Text text = file_text(path);
    Save save;
    assert_int_equal(read_save(text.data, text.length, &save), READ_OK);
    text_free(&text);
    save_write(&save, 0, &text);
    save_free(&save);
    assert_int_equal(save_read(&text, &save), READ_OK);
    text_free(&text);
    return save;
}

static void assert_is_shelved(const Entry *entry, const char *layout) {
    assert_int_equal(entry->kind, ENTRY_SHELVED);
    Game game = game_from_entry(entry);
    assert_layout(&game.board, layout);
    game_free(&game);
}

static bool add_entry(void *copy, Entry entry) {
    if (copy)
        entry_write(&entry, copy);
    records_add(&records, entry);
    return true;
}

static ReadResult read_present(const Text *text, Text *copy) {
    FILE *file = tmpfile();
    if (!file || fwrite(text_string(text), 1, text->length, file) != text->length)
        stop_test("cannot make a file");
    rewind(file);
    HistoryCursor cursor = {0};
    ReadResult result = history_read(file, &cursor, add_entry, copy);
    records.unreadable += cursor.unreadable + cursor.is_torn;
    fclose(file);
    return result;
}

// An older history is migrated, written and read again. `copy` may be NULL.
static ReadResult read_history(const char *bytes, size_t count, Text *copy) {
    Text text = {0};
    text_add_bytes(&text, bytes, count);
    records_free(&records);
    ReadResult result = read_present(&text, copy);
    if (result == READ_OLDER) {
        OldHistories histories = {0};
        assert_int_equal(migrate_add_history(&histories, &text), READ_OK);
        records.unreadable = histories.unreadable;
        Entries entries = migrate_histories(&histories);
        text.length = 0;
        text_add(&text, HISTORY_HEADER);
        for (int i = 0; i < entries.count; i++)
            entry_write(&entries.items[i], &text);
        entries_free(&entries);
        result = read_present(&text, copy);
    }
    records_settle(&records);
    text_free(&text);
    return result;
}

TEST(a_version_1_game_opens_whole) {
    Save save = saved_again(VERSION_1("game"));
    const int *settings = save.pending.settings.values;
    assert_int_equal(settings[SETTING_ARROWS], NOTATION_TILE);
    assert_int_equal(settings[SETTING_DEPTH], DEPTH_MEDIUM);
    assert_int_equal(settings[SETTING_INVARIANT], true);
    assert_false(save.is_guide_on);
    assert_layout(&save.game.board, "15 10 11 2/13 8 0 1/7 12 14 4/3 9 6 5");
    assert_int_equal(save.game.played, 2);
    assert_int_equal(save.game.moves.count, 3);
    assert_int_equal(save.game.attempt.elapsed, 14250);
    assert_int_equal(save.game.attempt.puzzle.seed, 7);
    assert_true(save.game.attempt.marks[MARK_ASSISTED]);
    assert_true(save.game.attempt.marks[MARK_TIME_LOST]);
    assert_int_equal(save.pending.entries.count, 2);
    assert_is_shelved(&save.pending.entries.items[0], "1 0 3/4 2 5");
    assert_is_shelved(&save.pending.entries.items[1], LAYOUT_EXAMPLE);
    save_free(&save);
}

TEST(a_version_1_history_opens_whole_and_keeps_its_standing) {
    static const char FAST_AND_RESUMED[] = "1798182400\t1\tfull\t3\t0\tresumed\t1\t1 2/0 3\tR\n";
    Text sample = file_text(VERSION_1("history"));
    text_add(&sample, "%s%s", FAST_AND_RESUMED, FAST_AND_RESUMED);
    assert_int_equal(read_history(sample.data, sample.length, NULL), READ_OK);
    static const bool IS_COUNTED[] = {true, false, false, false, true, true};
    assert_int_equal(records.count, COUNT_OF(IS_COUNTED));
    for (int i = 0; i < COUNT_OF(IS_COUNTED); i++)
        if (IS_COUNTED[i] != (records.items[i].standing == STANDING_COUNTED))
            stop_test("solve %d stands as %s", i + 1, STANDING_NAMES[records.items[i].standing]);
    assert_int_equal(records.categories[0].all_time.best_time, 41870);
    text_free(&sample);
}

TEST(a_win_left_in_a_version_1_game_is_recorded_only_if_the_history_lacks_it) {
    Text history = file_text(VERSION_1("history"));
    for (int time = 640; time <= 641; time++) {
        Message game = message("fifteen game "
                               "1\narrows\tblank\ndepth\tfull\nguide\toff\ninvariant\toff\ngame\tty"
                               "ped\t0\t%d\t-\t2\t1 2 3/0 4 5\tRR\nend\n",
                               time);
        Save save;
        read_history(history.data, history.length, NULL);
        assert_int_equal(read_save(game.text, strlen(game.text), &save), READ_OK);
        assert_int_equal(save.pending.entries.count--, 1);
        records_add(&records, save.pending.entries.items[0]);
        assert_int_equal(records.count, time == 640 ? 4 : 5);
        save_free(&save);
    }
    text_free(&history);
}

TEST(a_version_2_game_opens_whole) {
    Save save = saved_again(VERSION_2("game"));
    Text settings = file_text(VERSION_3("settings"));
    Text written = {0};
    settings_rewrite("", &save.pending.settings, &written);
    assert_string_equal(written.data, settings.data);
    assert_layout(&save.game.board, "15 10 11 2/13 8 0 1/7 12 14 4/3 9 6 5");
    assert_int_equal(game_undos(&save.game), 2);
    assert_int_equal(save.game.moves.count, 3);
    assert_int_equal(save.pending.entries.count, 3);
    assert_int_equal(save.pending.entries.items[0].kind, ENTRY_SOLVE);
    assert_is_shelved(&save.pending.entries.items[1], "1 2/0 3");
    assert_int_equal(save.pending.entries.items[1].redoable.count, 1);
    assert_int_equal(goal_kind(&save.pending.entries.items[2].attempt.puzzle.goal), GOAL_SPIRAL);
    save_free(&save);
    text_free(&written);
    text_free(&settings);
}

TEST(a_version_2_history_opens_whole) {
    Text sample = file_text(VERSION_2("history-v2"));
    Text again = {0};
    text_add(&again, HISTORY_HEADER);
    assert_int_equal(read_history(sample.data, sample.length, &again), READ_OK);
    assert_int_equal(read_history(again.data, again.length, NULL), READ_OK);
    assert_int_equal(records.items[0].entry.date, -86400);
    const Category *category = &records.categories[0];
    assert_int_equal(category->all_time.counted, 2);
    assert_int_equal(category->all_time.dnfs, 1);
    assert_int_equal(category->session.counted, 1);
    assert_int_equal(category->all_time.best_time, 900);
    text_free(&again);
    text_free(&sample);
}

static const char *const GAMES[] = {VERSION_1("game"), VERSION_2("game"), VERSION_3("game"),
                                    VERSION_4("game")};

TEST(a_game_cut_anywhere_or_with_any_byte_spoilt_is_damaged) {
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        Text sample = file_text(GAMES[i]);
        Save save;
        for (size_t at = 0; at + 1 < sample.length; at++) {
            assert_int_equal(read_save(sample.data, at, &save), READ_DAMAGED);
            char byte = sample.data[at];
            sample.data[at] = at % 2 ? '~' : '\0';
            assert_int_equal(read_save(sample.data, sample.length, &save), READ_DAMAGED);
            sample.data[at] = byte;
        }
        text_free(&sample);
    }
}

TEST(a_history_cut_anywhere_loses_only_the_torn_line) {
    static const char *const HISTORIES[] = {VERSION_1("history"), VERSION_2("history-v2"),
                                            VERSION_4("history-v4")};
    for (int i = 0; i < COUNT_OF(HISTORIES); i++) {
        Text sample = file_text(HISTORIES[i]);
        size_t whole_lines = 0;
        for (size_t length = strlen(HISTORY_HEADER); length < sample.length; length++) {
            whole_lines += sample.data[length] == '\n';
            assert_int_equal(read_history(sample.data, length, NULL), READ_OK);
            assert_int_equal(records.item_numbers.count + records.other_ids.count, whole_lines);
            assert_int_equal(records.unreadable,
                             sample.data[length] != '\n' && sample.data[length - 1] != '\n');
        }
        text_free(&sample);
    }
}

TEST(a_newer_version_is_not_damage) {
    Save save;
    assert_int_equal(read_save("fifteen game 5\n", 15, &save), READ_NEWER);
    assert_int_equal(read_history("fifteen history 10\n", 19, NULL), READ_NEWER);
    assert_int_equal(read_history("fifteen game 1\n", 15, NULL), READ_DAMAGED);
    assert_int_equal(read_history("", 0, NULL), READ_OK);
}

TEST(a_version_3_game_opens_whole) {
    Save save = saved_again(VERSION_3("game"));
    assert_int_equal(save.lessons.done, 2);
    assert_layout(&save.game.board, "4 2 1/8 0 7/6 5 3");
    assert_int_equal(save.game.left_at, 1798316772552 + 5);
    assert_false(save.game.attempt.marks[MARK_TIME_LOST]);
    const Entry *shelved = &save.pending.entries.items[0];
    assert_is_shelved(shelved, "0 2/1 3");
    assert_int_equal(shelved->attempt.puzzle.series.before, 1361);
    assert_int_equal(shelved->target, 7193053522883926113);
    save_free(&save);
}

// Each is the rest of a line of version 2 or 3, and the standing that its own release gave it.
TEST(an_old_solve_keeps_its_standing_and_has_it_written_down_only_if_that_is_needed) {
#define BOARD "\t0 2 3/1 4 5\tstandard\t"
#define TIMING "\t5000\t0\t-"
    static const struct {
        int version;
        const char *lines;
        Standing last;
        bool is_written_down;
    } CASES[] = {
        {2, "solve\t1\t9\t3\tfull\t8\t900\t-" BOARD "DR400R500\t.\n", STANDING_COUNTED, false},
        {2, "solve\t1\t9\t3\tfull\t8\t20\t-" BOARD "DR10R10\t.\n", STANDING_COUNTED, true},
        {2, "solve\t1\t9\t3\tfull\t8\t0\tuntimed" BOARD "DRR\t.\n", STANDING_COUNTED, false},
        {2, "old-solve\t1\t9\t3\tfull\t8\t900\tresumed" BOARD "DR400R500\t.\n", STANDING_COUNTED,
         false},
        {2, "solve\t1\t9\t3\tfull\t8\t19\t-" BOARD "DR10R9\t.\n", STANDING_BURST, false},
        {2, "solve\t1\t9\t3\tfull\t8\t9000\t-" BOARD "DU3000DUDUDUDUDUDUDUDUDRR\t.\n",
         STANDING_BURST, true},
        {2, "solve\t1\t9\t3\tfull\t8\t900\tresumed" BOARD "DR400R500\t.\n", STANDING_RESUMED, true},
        {2,
         "dnf\t2\t5\t3\tfull\t8\t900\t-" BOARD "D\t.\nsolve\t1\t9\t3\tfull\t8\t900\t-" BOARD
         "DR400R500\t.\n",
         STANDING_SEEN_BEFORE, false},
        {2,
         "dnf\t2\t5\t3\tfull\t8\t900\t-" BOARD
         "D\t.\ndelete\t3\t6\t2\t.\nsolve\t1\t9\t3\tfull\t8\t900\t-" BOARD "DR400R500\t.\n",
         STANDING_COUNTED, true},
        {2,
         "seen\t2\t5\t-\tfull\t7\t0\tassisted" BOARD "-\t.\nsolve\t1\t9\t3\tfull\t8\t900\t-" BOARD
         "DR400R500\t.\n",
         STANDING_SEEN_BEFORE, true},
        {2,
         "solve\t1\t9\t3\tfull\t8\t900\t-" BOARD "DR400R500\t.\n"
         "solve\t2\t5\t3\tfull\t8\t900\timported" BOARD "DR400R500\t.\n",
         STANDING_SEEN_BEFORE, false},
        {2,
         "solve\t2\t9\t3\tfull\t8\t900\t-" BOARD "DR400R500\t.\n"
         "solve\t1\t5\t3\tfull\t8\t900\t-" BOARD "DR400R500\t.\n",
         STANDING_SEEN_BEFORE, false},
        {3,
         "solve\t2\t6\t3\tfull\t8\t900\t-" BOARD "DR400R500" TIMING
         "\t.\nsolve\t1\t9\t3\tfull\t8\t900\t-" BOARD "DR400R500" TIMING "\t.\n",
         STANDING_COUNTED, true},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Message history = message("fifteen history %d\n%s", CASES[i].version, CASES[i].lines);
        assert_int_equal(read_history(history.text, strlen(history.text), NULL), READ_OK);
        const Record *record = records_find(&records, 1);
        if (!record || record->standing != CASES[i].last ||
            record->entry.has_standing != CASES[i].is_written_down)
            stop_test("the last solve is misjudged in:\n%s", history.text);
    }
}

TEST(settings_are_read_by_name_as_people_type_them) {
    Text complaints = {0};
    Settings settings = settings_read(
        "\xef\xbb\xbf"
        "Clock = OFF\r\n\n# mine\nsound on\n  arrows:\ttile # yes\rcolours red\nmouse hover please",
        &complaints);
    Settings expected = settings_none();
    expected.values[SETTING_CLOCK] = false;
    expected.values[SETTING_ARROWS] = NOTATION_TILE;
    assert_memory_equal(&settings, &expected, sizeof settings);
    assert_string_equal(complaints.data,
                        "Settings file, line 6: colours takes rows, fringe or plain.\n"
                        "Settings file, line 7: mouse takes click or hover.\n");
    text_free(&complaints);
}

TEST(a_changed_setting_leaves_every_other_line_as_it_was) {
    Settings changes = settings_none();
    Text text = {0};
    changes.values[SETTING_ARROWS] = NOTATION_TILE;
    changes.values[SETTING_DEPTH] = DEPTH_EASY;
    changes.values[SETTING_CLOCK] = false;
    settings_rewrite("# mine\nsound  on\nARROWS=blank # why\r\ndepth\ncolours red", &changes,
                     &text);
    assert_string_equal(
        text.data, "# mine\nsound  on\narrows tile # why\r\ndepth easy\ncolours red\nclock off\n");
    text_free(&text);
}

TEST(a_version_3_history_opens_whole) {
    Text history = file_text(VERSION_3("history-v3"));
    Text again = {0};
    assert_int_equal(read_history(history.data, history.length, &again), READ_OK);
    assert_string_equal(again.data, strchr(history.data, '\n') + 1);
    assert_int_equal(records.categories[1].all_time.best_time, 1127 + 879);
    text_free(&again);
    text_free(&history);
}

TEST(version_4_is_written_as_it_is_read) {
    Text game = file_text(VERSION_4("game"));
    Text history = file_text(VERSION_4("history-v4"));
    Text again = {0};
    Save save;
    assert_int_equal(save_read(&game, &save), READ_OK);
    save_write(&save, 0, &again);
    assert_string_equal(again.data, game.data);
    text_free(&again);
    text_add(&again, HISTORY_HEADER);
    assert_int_equal(read_history(history.data, history.length, &again), READ_OK);
    assert_string_equal(again.data, history.data);
    assert_int_equal(records.shelf.count, 2);
    save_free(&save);
    text_free(&again);
    text_free(&history);
    text_free(&game);
}

TEST(a_page_of_a_lesson_that_cannot_be_is_damage) {
    Text sample = file_text(VERSION_4("game"));
    int before_end = (int)(sample.length - strlen("end\n"));
    Message good = message("%.*spage\t1\t1\nend\n", before_end, sample.data);
    Message bad = message("%.*spage\t1\t999\nend\n", before_end, sample.data);
    Save save;
    assert_int_equal(read_save(bad.text, strlen(bad.text), &save), READ_DAMAGED);
    assert_int_equal(read_save(good.text, strlen(good.text), &save), READ_OK);
    save_free(&save);
    text_free(&sample);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_game_opens_whole),
        cmocka_unit_test(a_version_1_history_opens_whole_and_keeps_its_standing),
        cmocka_unit_test(a_win_left_in_a_version_1_game_is_recorded_only_if_the_history_lacks_it),
        cmocka_unit_test(a_version_2_game_opens_whole),
        cmocka_unit_test(a_version_2_history_opens_whole),
        cmocka_unit_test(a_game_cut_anywhere_or_with_any_byte_spoilt_is_damaged),
        cmocka_unit_test(a_history_cut_anywhere_loses_only_the_torn_line),
        cmocka_unit_test(a_newer_version_is_not_damage),
        cmocka_unit_test(a_version_3_game_opens_whole),
        cmocka_unit_test(
            an_old_solve_keeps_its_standing_and_has_it_written_down_only_if_that_is_needed),
        cmocka_unit_test(settings_are_read_by_name_as_people_type_them),
        cmocka_unit_test(a_changed_setting_leaves_every_other_line_as_it_was),
        cmocka_unit_test(a_version_3_history_opens_whole),
        cmocka_unit_test(version_4_is_written_as_it_is_read),
        cmocka_unit_test(a_page_of_a_lesson_that_cannot_be_is_damage),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
