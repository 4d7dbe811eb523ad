#include "results.h"

void assert_solve_is(Standing standing) {
    solve_it(HUMAN_PACE);
    assert_int_equal(last_record()->entry.kind, ENTRY_SOLVE);
    assert_int_equal(last_record()->standing, standing);
    assert_contains(status(), standing == STANDING_COUNTED ? "Solved" : standing_reason(standing));
}

void edit_records(Action action, const Record *chosen, const char *reply) {
    outcome = play_edit_records(play, action, (Contest[]){view().contest}, chosen);
    sync_records();
    assert_contains(status(), reply);
}
