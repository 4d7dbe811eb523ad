#include "../support/check.h"

#include "fifteen/store/formats.h"

// The samples in tests/data/version-1 stand for what users have stored. They may never change.
#define SAMPLE(name) "tests/data/version-1/" name

static Records records;

static FILE *stream_of(const char *bytes, size_t count) {
    FILE *file = tmpfile();
    if (!file || fwrite(bytes, 1, count, file) != count)
        stop_test("cannot make a file");
    rewind(file);
    return file;
}

static ReadResult read_session(const char *bytes, size_t count, Save *session) {
    FILE *file = stream_of(bytes, count);
    ReadResult result = save_read(file, session);
    fclose(file);
    return result;
}

static ReadResult read_history(const char *bytes, size_t count) {
    FILE *file = stream_of(bytes, count);
    records_free(&records);
    ReadResult result = history_read(file, &records);
    fclose(file);
    return result;
}

TEST(a_version_1_game_opens_whole) {
    Text sample = file_text(SAMPLE("game"));
    Save session = save_new();
    assert_int_equal(read_session(sample.data, sample.length, &session), READ_OK);
    assert_int_equal(session.settings.arrows, NOTATION_TILE);
    assert_int_equal(session.settings.depth, ORIGIN_MEDIUM);
    assert_true(session.settings.invariant && !session.settings.guide);
    assert_layout(&session.game.board, "15 10 11 2/13 8 0 1/7 12 14 4/3 9 6 5");
    assert_int_equal(session.game.moves.count, 3);
    assert_int_equal(session.game.elapsed, 14250);
    assert_int_equal(session.shelved, 2);
    Text again = {0};
    save_write(&session, 0, &again);
    assert_string_equal(again.data, sample.data);
    save_free(&session);
    text_free(&again);
    text_free(&sample);
}

TEST(a_version_1_history_opens_whole) {
    Text sample = file_text(SAMPLE("history"));
    assert_int_equal(read_history(sample.data, sample.length), READ_OK);
    assert_int_equal(records.count, 4);
    assert_int_equal(records_stats(&records, DEFAULT_SIZE)->best_time, 41870);
    assert_string_equal(date_write(records.solves[0].date).text, "2026-12-25T07:00:00Z");
    Text again = {0};
    text_add(&again, HISTORY_HEADER);
    for (int i = 0; i < records.count; i++)
        solve_write(&records.solves[i], &again);
    assert_string_equal(again.data, sample.data);
    text_free(&again);
    text_free(&sample);
}

TEST(a_game_cut_anywhere_is_damaged) {
    Text sample = file_text(SAMPLE("game"));
    Save session;
    for (size_t length = 0; length + 1 < sample.length; length++)
        assert_int_equal(read_session(sample.data, length, &session), READ_DAMAGED);
    text_free(&sample);
}

TEST(a_game_with_any_byte_spoilt_is_damaged) {
    Text sample = file_text(SAMPLE("game"));
    Save session;
    for (size_t at = 0; at < sample.length; at++) {
        char byte = sample.data[at];
        sample.data[at] = at % 2 ? '~' : '\0';
        assert_int_equal(read_session(sample.data, sample.length, &session), READ_DAMAGED);
        sample.data[at] = byte;
    }
    text_free(&sample);
}

TEST(a_history_cut_anywhere_loses_only_the_torn_line) {
    Text sample = file_text(SAMPLE("history"));
    int whole_lines = 0;
    for (size_t length = strlen(HISTORY_HEADER); length < sample.length; length++) {
        whole_lines += sample.data[length] == '\n';
        assert_int_equal(read_history(sample.data, length), READ_OK);
        assert_int_equal(records.count, whole_lines);
        assert_int_equal(records.unreadable,
                         sample.data[length] != '\n' && sample.data[length - 1] != '\n');
    }
    text_free(&sample);
}

TEST(a_newer_version_is_not_damage) {
    Save session;
    assert_int_equal(read_session("fifteen game 2\n", 15, &session), READ_NEWER);
    assert_int_equal(read_history("fifteen history 10\n", 19), READ_NEWER);
    assert_int_equal(read_history("fifteen game 1\n", 15), READ_DAMAGED);
    assert_int_equal(read_history("", 0), READ_OK);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_game_opens_whole),
        cmocka_unit_test(a_version_1_history_opens_whole),
        cmocka_unit_test(a_game_cut_anywhere_is_damaged),
        cmocka_unit_test(a_game_with_any_byte_spoilt_is_damaged),
        cmocka_unit_test(a_history_cut_anywhere_loses_only_the_torn_line),
        cmocka_unit_test(a_newer_version_is_not_damage),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
