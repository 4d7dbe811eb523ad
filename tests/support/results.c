#include "results.h"

#include "fifteen/game/win_words.h"

void assert_solve_is(Standing standing) {
    solve_it(HUMAN_PACE);
    assert_int_equal(last_record()->entry.kind, ENTRY_SOLVE);
    assert_int_equal(last_record()->standing, standing);
    PlayView speed = view();
    Settings settings = *speed.settings;
    settings.values[SETTING_STYLE] = PLAY_SPEED; // That style gives every reason.
    speed.settings = &settings;
    Text words = {0};
    win_write(&speed, &words);
    assert_contains(words.data,
                    standing == STANDING_COUNTED ? "Solved" : standing_reason(standing));
    text_free(&words);
}

void edit_records(Action action, const Record *chosen, const char *reply) {
    outcome = play_edit_records(play, action, (Contest[]){view().contest}, chosen);
    sync_records();
    assert_contains(status(), reply);
}
