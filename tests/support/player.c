#include "player.h"

#include "fifteen/game/status.h"
#include "fifteen/solver/stages.h"
#include "fifteen/store/formats.h"

#include <sched.h>

Play *play;
Worker *worker;
Outcome outcome;
static int64_t now;
static int64_t slept;
static int64_t date_stepped;
static Records records;

static Moment moment(void) {
    enum { SOME_DATE = 1798182000 };
    return (Moment){now, now + slept, SOME_DATE * INT64_C(1000) + now + slept + date_stepped};
}

void pass_time(int64_t milliseconds) {
    now += milliseconds;
    play_set_time(play, moment());
}

void sleep_computer(int64_t milliseconds) {
    slept += milliseconds;
    pass_time(0);
}

void step_date(int64_t milliseconds) {
    date_stepped += milliseconds;
    pass_time(0);
}

void pass_time_between_runs(int64_t milliseconds) {
    date_stepped += milliseconds;
}

int64_t time_now(void) {
    return now;
}

static void open_play(Save save, Settings settings, Opening opening) {
    static uint64_t runs;
    play = play_new(save, settings, (Hosting){.worker = worker, .seed = ++runs}, moment());
    play_set_records(play, &records);
    outcome = play_open(play, &opening);
    sync_records();
}

int player_begin(void **state) {
    (void)state;
    now = 1000;
    slept = 0;
    date_stepped = 0;
    worker = worker_start((Solver){0}, NULL);
    open_play(save_new(), settings_usual(), (Opening){0});
    return worker ? 0 : -1;
}

int player_end(void **state) {
    (void)state;
    worker_stop(worker);
    play_free(play);
    records_free(&records);
    return 0;
}

void sync_records(void) {
    records_add_all(&records, &play_pending(play)->entries);
}

Save stored_save(void) {
    Text text = {0};
    Save save;
    Save present = play_save(play);
    save_write(&present, now, &text);
    assert_int_equal(save_read(&text, &save), READ_OK);
    text_free(&text);
    return save;
}

void reopen(Opening opening) {
    open_save(stored_save(), opening);
}

void open_save(Save save, Opening opening) {
    Settings settings = settings_usual();
    settings_apply(&settings, &save.pending.settings);
    play_free(play);
    open_play(save, settings, opening);
}

void open_seed(uint64_t seed) {
    reopen((Opening){.seed = &seed});
}

void open_layout(const char *layout) {
    Board board = board_of(layout);
    reopen((Opening){.layout = &board});
}

void act(Action action) {
    outcome = play_act(play, action);
    sync_records();
}

static void make_list(const Moves *moves, int pace) {
    for (int i = 0; i < moves->count; i++) {
        pass_time(pace);
        act(ACTION_MOVES[moves->steps[i]]);
    }
}

void make_moves(const char *moves, int pace) {
    Moves list = moves_of(moves);
    make_list(&list, pace);
    moves_free(&list);
}

void wander(int count) {
    Direction out = board_next_tile(&game()->board, UP) == BLANK ? DOWN : UP;
    for (int i = 0; i < count; i++) {
        pass_time(HUMAN_PACE);
        act(ACTION_MOVES[i % 2 ? direction_opposite(out) : out]);
    }
}

void solve_it(int pace) {
    Board board = game()->board;
    Moves moves = {0};
    stages_solve(&view().aided->map, &board, &moves);
    int index = game()->attempt.puzzle.series.index;
    make_list(&moves, pace);
    if (!game_is_won(game()))
        assert_int_equal(game()->attempt.puzzle.series.index, index + 1);
    moves_free(&moves);
}

// Par is asked for last, so the solver has nothing more to say once that is known.
static bool is_settled(void) {
    if (aided()->aid == AID_NONE)
        return view().par.is_settled;
    return !aided_plays_itself(aided()) && !aided_awaits_plan(aided());
}

void let_settle(void) {
    do {
        sched_yield();
        outcome_add(&outcome, play_update(play));
        if (play_due(play) != NEVER)
            pass_time(play_due(play) - now);
    } while (!is_settled());
    sync_records();
}

PlayView view(void) {
    return play_view(play);
}

const AidedGame *aided(void) {
    return view().aided;
}

int shelved(void) {
    sync_records();
    return records.shelf.count;
}

const Game *game(void) {
    return view().game;
}

const Stats *all_time(void) {
    static const Stats NONE;
    const Category *category = view().category;
    return category ? &category->all_time : &NONE;
}

const Record *last_record(void) {
    const Record *record = records_result(&records, view().category, 0);
    if (!record)
        stop_test("there is no record");
    return record;
}

static Message bracket_action(const void *context, const char *action) {
    (void)context;
    assert_int_not_equal(action_named(action), NO_ACTION);
    return message("[%s]", action);
}

const char *without_marks(const char *marked) {
    static Text words;
    text_free(&words);
    markup_expand(marked, bracket_action, NULL, &words);
    markup_strip(&words);
    return text_string(&words);
}

const char *status(void) {
    Text text = {0};
    text_add(&text, "%s %s ", view().question.text, outcome.notice.text);
    outcome.notice = NO_MESSAGE;
    status_write((PlayView[]){view()}, false, &text);
    const char *words = without_marks(text_string(&text));
    text_free(&text);
    return words;
}
