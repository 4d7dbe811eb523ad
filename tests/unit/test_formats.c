#include "../support/check.h"

#include "fifteen/board/goal.h"
#include "fifteen/records/records.h"
#include "fifteen/store/formats.h"

#include <stdio.h>
#include <string.h>

// The samples in tests/data/version-* stand for what users have stored. They may never change.
#define OLD(name) "tests/data/version-1/" name
#define NEW(name) "tests/data/version-2/" name
#define LATEST(name) "tests/data/version-3/" name

enum { SOME_DATE = 1798182999 };

static Records records;

static FILE *stream_of(const char *bytes, size_t count) {
    FILE *file = tmpfile();
    if (!file || fwrite(bytes, 1, count, file) != count)
        stop_test("cannot make a file");
    rewind(file);
    return file;
}

static ReadResult read_save(const char *bytes, size_t count, Save *save) {
    FILE *file = stream_of(bytes, count);
    ReadResult result = save_read(file, SOME_DATE, save);
    fclose(file);
    return result;
}

// Writes the entries again to `copy`, unless that is NULL.
static ReadResult read_history(const char *bytes, size_t count, Text *copy) {
    FILE *file = stream_of(bytes, count);
    HistoryCursor cursor = {0};
    records_free(&records);
    ReadResult result = history_begin(file, &cursor);
    for (Entry entry; result == READ_OK && history_next(file, &cursor, &entry);) {
        if (copy)
            entry_write(&entry, copy);
        records_add(&records, entry);
    }
    records_settle(&records);
    records.unreadable = cursor.unreadable + cursor.is_torn;
    hash_map_free(&cursor.old_ids);
    fclose(file);
    return result;
}

static void assert_is_old_sample(const Save *save) {
    const int *settings = save->pending.settings.values;
    assert_int_equal(settings[SETTING_ARROWS], NOTATION_TILE);
    assert_int_equal(settings[SETTING_DEPTH], DEPTH_MEDIUM);
    assert_true(settings[SETTING_INVARIANT] == true && !save->is_guide_on);
    assert_layout(&save->game.board, "15 10 11 2/13 8 0 1/7 12 14 4/3 9 6 5");
    assert_true(save->game.played == 2 && save->game.moves.count == 3);
    assert_true(save->game.attempt.elapsed == 14250 && save->game.attempt.puzzle.seed == 7);
    assert_true(save->game.attempt.marks[MARK_ASSISTED] && save->game.attempt.marks[MARK_PAUSED]);
    assert_int_equal(save->shelved, 2);
    assert_layout(&save->shelf[0].board, LAYOUT_EXAMPLE);
    assert_layout(&save->shelf[1].board, "1 0 3/4 2 5");
}

TEST(a_version_1_game_opens_whole_and_stays_whole_in_version_3) {
    Text text = file_text(OLD("game"));
    for (int version = 1; version <= 3; version += 2) {
        Save save;
        assert_int_equal(read_save(text.data, text.length, &save), READ_OK);
        assert_int_equal(save.version, version);
        assert_is_old_sample(&save);
        text_free(&text);
        save_write(&save, 0, &text);
        save_free(&save);
    }
    text_free(&text);
}

TEST(a_version_1_history_opens_whole_and_keeps_its_standing) {
    static const char FAST_AND_RESUMED[] = "1798182400\t1\tfull\t3\t0\tresumed\t1\t1 2/0 3\tR\n";
    Text sample = file_text(OLD("history"));
    text_add(&sample, "%s%s", FAST_AND_RESUMED, FAST_AND_RESUMED);
    assert_int_equal(read_history(sample.data, sample.length, NULL), READ_OK);
    assert_int_equal(records.count, 6);
    for (int i = 0; i < records.count; i++)
        assert_int_equal(records.items[i].standing == STANDING_COUNTED, i == 0 || i >= 4);
    assert_int_equal(records.categories[0].all_time.best_time, 41870);
    text_free(&sample);
}

TEST(a_win_left_in_a_version_1_game_is_recorded_only_if_the_history_lacks_it) {
    Text history = file_text(OLD("history"));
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
    Text sample = file_text(NEW("game"));
    Text settings = file_text(LATEST("settings"));
    Save save;
    assert_int_equal(read_save(sample.data, sample.length, &save), READ_OK);
    Text again = {0};
    settings_rewrite("", &save.pending.settings, &again);
    assert_string_equal(again.data, settings.data);
    text_free(&again);
    save_write(&save, 0, &again);
    save_free(&save);
    assert_int_equal(read_save(again.data, again.length, &save), READ_OK);
    assert_layout(&save.game.board, "15 10 11 2/13 8 0 1/7 12 14 4/3 9 6 5");
    assert_true(game_undos(&save.game) == 2 && save.game.moves.count == 3 &&
                save.pending.entries.count == 1);
    assert_int_equal(goal_kind(&save.shelf[0].attempt.puzzle.goal), GOAL_SPIRAL);
    save_free(&save);
    text_free(&again);
    text_free(&settings);
    text_free(&sample);
}

TEST(a_version_2_history_opens_whole) {
    Text sample = file_text(NEW("history-v2"));
    Text again = {0};
    text_add(&again, HISTORY_HEADER);
    assert_int_equal(read_history(sample.data, sample.length, &again), READ_OK);
    assert_int_equal(read_history(again.data, again.length, NULL), READ_OK);
    assert_int_equal(records.items[0].entry.date, -86400);
    const Category *category = &records.categories[0];
    assert_true(category->all_time.counted == 2 && category->all_time.dnfs == 1 &&
                category->session.counted == 1);
    assert_int_equal(category->all_time.best_time, 900);
    text_free(&again);
    text_free(&sample);
}

static const char *const GAMES[] = {OLD("game"), NEW("game"), LATEST("game")};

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
    static const char *const HISTORIES[] = {OLD("history"), NEW("history-v2")};
    for (int i = 0; i < COUNT_OF(HISTORIES); i++) {
        Text sample = file_text(HISTORIES[i]);
        size_t whole_lines = 0;
        for (size_t length = strlen(HISTORY_HEADER); length < sample.length; length++) {
            whole_lines += sample.data[length] == '\n';
            assert_int_equal(read_history(sample.data, length, NULL), READ_OK);
            assert_int_equal(records.ids.count, whole_lines);
            assert_int_equal(records.unreadable,
                             sample.data[length] != '\n' && sample.data[length - 1] != '\n');
        }
        text_free(&sample);
    }
}

TEST(a_newer_version_is_not_damage) {
    Save save;
    assert_int_equal(read_save("fifteen game 4\n", 15, &save), READ_NEWER);
    assert_int_equal(read_history("fifteen history 10\n", 19, NULL), READ_NEWER);
    assert_int_equal(read_history("fifteen game 1\n", 15, NULL), READ_DAMAGED);
    assert_int_equal(read_history("", 0, NULL), READ_OK);
}

TEST(a_version_3_game_opens_whole) {
    Text sample = file_text(LATEST("game"));
    Text again = {0};
    Save save;
    assert_int_equal(read_save(sample.data, sample.length, &save), READ_OK);
    save_write(&save, 0, &again);
    assert_string_equal(again.data, sample.data);
    save_free(&save);
    text_free(&again);
    text_free(&sample);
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

TEST(version_3_is_written_as_it_is_read) {
    Text game = file_text(LATEST("game"));
    Text history = file_text(LATEST("history-v3"));
    Text again = {0};
    Save save;
    assert_int_equal(read_save(game.data, game.length, &save), READ_OK);
    save_write(&save, 0, &again);
    assert_string_equal(again.data, game.data);
    assert_true(save.lessons_done == 2 && save.shelf[0].attempt.puzzle.series.before == 1361);
    text_free(&again);
    text_add(&again, HISTORY_HEADER);
    assert_int_equal(read_history(history.data, history.length, &again), READ_OK);
    assert_string_equal(again.data, history.data);
    assert_int_equal(records.categories[1].all_time.best_time, 1127 + 879);
    save_free(&save);
    text_free(&again);
    text_free(&history);
    text_free(&game);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_game_opens_whole_and_stays_whole_in_version_3),
        cmocka_unit_test(a_version_1_history_opens_whole_and_keeps_its_standing),
        cmocka_unit_test(a_win_left_in_a_version_1_game_is_recorded_only_if_the_history_lacks_it),
        cmocka_unit_test(a_version_2_game_opens_whole),
        cmocka_unit_test(a_version_2_history_opens_whole),
        cmocka_unit_test(a_game_cut_anywhere_or_with_any_byte_spoilt_is_damaged),
        cmocka_unit_test(a_history_cut_anywhere_loses_only_the_torn_line),
        cmocka_unit_test(a_newer_version_is_not_damage),
        cmocka_unit_test(a_version_3_game_opens_whole),
        cmocka_unit_test(settings_are_read_by_name_as_people_type_them),
        cmocka_unit_test(a_changed_setting_leaves_every_other_line_as_it_was),
        cmocka_unit_test(version_3_is_written_as_it_is_read),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
