#include "../support/check.h"
#include "tui/keymap.h"
#include "tui/term/key.h"

#include <string.h>

static Keymap keymap;
static Text complaints;

static void build(const char *lines, Letters letters) {
    Keymap own = {0};
    text_free(&complaints);
    keymap_read(lines, &own, &complaints);
    keymap_build(&keymap, &own, letters);
}

static Action action_in(Place place, int key) {
    for (int i = 0; i < keymap.count; i++) {
        Binding binding = keymap.bindings[i];
        if (binding.key == key && binding.action != NO_ACTION &&
            ACTION_INFO[binding.action].places & place)
            return binding.action;
    }
    return NO_ACTION;
}

TEST(every_action_has_a_name_a_help_text_and_a_key_that_works) {
    for (Letters letters = LETTERS_HJKL; letters <= LETTERS_ESDF; letters++) {
        build("\n", letters);
        for (Action action = 0; action < ACTIONS; action++) {
            assert_int_equal(action_named(ACTION_INFO[action].name), action);
            assert_between((int64_t)strlen(ACTION_INFO[action].help), 1, 28);
            for (unsigned place = IN_PLAY; place <= IN_REVIEW; place *= 2)
                if (ACTION_INFO[action].places & place &&
                    action != ACTION_SLIDE_FREELY) // which shares Enter
                    assert_int_equal(action_in((Place)place, keymap_key(&keymap, action, 0)),
                                     action);
        }
    }
}

TEST(the_keys_of_the_first_release_keep_their_meaning) {
    static const char KEYS[] = "khljKHLJuUrs DbdinegGapzcftvRq?\t";
    static const char NAMES[] =
        "move-up move-left move-right move-down slide-up slide-left slide-right slide-down undo "
        "redo restart scramble scramble daily bring-back depth arrows invariant explain guide "
        "watch-step auto-solve pause size check share lessons review records quit help hint";
    Message names = {""};
    build("\n", LETTERS_HJKL);
    for (const char *key = KEYS; *key; key++)
        message_append(&names, " ", ACTION_INFO[action_in(IN_PLAY, *key)].name);
    assert_string_equal(names.text, NAMES);
}

TEST(a_bad_line_is_named_and_the_rest_applies) {
    build("\xef\xbb\xbf# mine\r\nx move-right\r\nzz undo\nu fly\nq\n\ntab none  # no hints\nctrl-r "
          "redo",
          LETTERS_HJKL);
    assert_string_equal(text_string(&complaints),
                        "keys file, line 3: \"zz\" is not a key that can be bound\n"
                        "keys file, line 4: \"fly\" is not an action; fifteen keys lists them\n"
                        "keys file, line 5: give a key and an action, as in: x move-right\n");
    assert_int_equal(action_in(IN_PLAY, 'x'), ACTION_MOVE_RIGHT);
    assert_int_equal(action_in(IN_RECORDS, 'x'), ACTION_DELETE);
    assert_int_equal(action_in(IN_PLAY, PRESS_TAB), NO_ACTION);
    assert_int_equal(action_in(IN_PLAY, CONTROL('R')), ACTION_REDO);
}

TEST(the_listing_can_be_the_users_file_and_wasd_still_works) {
    Text listing = {0};
    build("x move-right\n", LETTERS_HJKL);
    keymap_write(&keymap, &listing);
    build(listing.data, LETTERS_WASD);
    assert_int_equal(complaints.length, 0);
    assert_int_equal(action_in(IN_PLAY, 'x'), ACTION_MOVE_RIGHT);
    assert_int_equal(action_in(IN_PLAY, 's'), ACTION_MOVE_DOWN);
    assert_int_equal(keymap_key(&keymap, ACTION_SCRAMBLE, 0), ' ');
    text_free(&listing);
}

static Action action_in_play(int key) {
    for (int i = 0; i < keymap.count; i++)
        if (keymap.bindings[i].key == key &&
            ACTION_INFO[keymap.bindings[i].action].places & IN_PLAY)
            return keymap.bindings[i].action;
    return NO_ACTION;
}

TEST(the_capital_of_a_letter_that_moves_is_its_slide_under_every_setting) {
    static const Keymap OWN = {.bindings = {{'x', ACTION_MOVE_LEFT}}, .count = 1};
    for (Letters letters = LETTERS_HJKL; letters <= LETTERS_ESDF; letters++) {
        keymap_build(&keymap, &OWN, letters);
        assert_int_equal(action_in_play('X'), ACTION_SLIDE_LEFT);
        for (int letter = 'a'; letter <= 'z'; letter++) {
            Action action = action_in_play(letter);
            if (action_is(action, KIND_MOVE))
                assert_int_equal(action_in_play(letter - 'a' + 'A'),
                                 ACTION_SLIDES[action_arrow(action)]);
        }
    }
}

TEST(a_control_key_is_written_as_it_is_read) {
    Text listing = {0};
    build("ctrl-a undo\n", LETTERS_HJKL);
    keymap_write(&keymap, &listing);
    assert_contains(text_string(&listing), "ctrl-a undo\n");
    text_free(&listing);
}

TEST(too_many_bindings_are_refused) {
    Text lines = {0};
    for (int i = 0; i < BINDINGS_MAX; i++)
        text_add(&lines, "w undo\n");
    build(text_string(&lines), LETTERS_HJKL);
    assert_contains(text_string(&complaints), "there is room for only");
    text_free(&lines);
}

TEST(a_later_line_can_give_a_key_its_usual_action_back) {
    build("q none\nq quit\n", LETTERS_HJKL);
    assert_int_equal(action_in(IN_PLAY, 'q'), ACTION_QUIT);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_has_a_name_a_help_text_and_a_key_that_works),
        cmocka_unit_test(the_keys_of_the_first_release_keep_their_meaning),
        cmocka_unit_test(a_bad_line_is_named_and_the_rest_applies),
        cmocka_unit_test(the_listing_can_be_the_users_file_and_wasd_still_works),
        cmocka_unit_test(the_capital_of_a_letter_that_moves_is_its_slide_under_every_setting),
        cmocka_unit_test(a_control_key_is_written_as_it_is_read),
        cmocka_unit_test(too_many_bindings_are_refused),
        cmocka_unit_test(a_later_line_can_give_a_key_its_usual_action_back),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
