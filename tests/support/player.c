#include "player.h"

#include "fifteen/base/markup.h"
#include "fifteen/game/play_aids.h"
#include "fifteen/game/play_words.h"
#include "fifteen/solver/guided.h"

#include <sched.h>

Play play;
static Records records;

static void ignore_waking(void) {
}

int player_begin(void **state) {
    (void)state;
    play = (Play){.save = save_new(),
                  .settings = settings_usual(),
                  .records = &records,
                  .random = {1},
                  .now = 1000,
                  .date = 1798182000};
    play.worker = worker_start((Solver){0}, ignore_waking);
    play_open(&play, &(Opening){0});
    return play.worker ? 0 : -1;
}

int player_end(void **state) {
    (void)state;
    worker_stop(play.worker);
    play_free(&play);
    records_free(&records);
    return 0;
}

void sync_records(void) {
    for (int i = 0; i < play.save.pending.entries.count; i++)
        records_add(&records, play.save.pending.entries.items[i]);
    play.save.pending.entries.count = 0;
    records_settle(&records);
}

void reopen(Opening opening) {
    Play next = {.save = play.save,
                 .settings = play.settings,
                 .records = &records,
                 .worker = play.worker,
                 .random = play.random,
                 .now = play.now,
                 .date = play.date};
    game_pause(&next.save.game, play.now);
    play.save = save_new();
    play_free(&play);
    play = next;
    play_open(&play, &opening);
    sync_records();
}

void open_seed(uint64_t seed) {
    reopen((Opening){.seed = &seed});
}

void open_layout(const char *layout) {
    Board board = board_of(layout);
    reopen((Opening){.layout = &board});
}

void act(Action action) {
    play_act(&play, action);
    sync_records();
}

static void make_list(const Moves *moves, int pace) {
    for (int i = 0; i < moves->count; i++) {
        play.now += pace;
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
        play.now += HUMAN_PACE;
        act(ACTION_MOVES[i % 2 ? direction_opposite(out) : out]);
    }
}

void solve_it(int pace) {
    Board board = game()->board;
    Moves moves = {0};
    guided_solve(&play.map, &board, &moves);
    make_list(&moves, pace);
    assert_true(game_is_won(game()));
    moves_free(&moves);
}

void let_settle(void) {
    for (Direction move;; sched_yield()) {
        int64_t due = play_update(&play);
        play.now = due == NEVER ? play.now : due;
        if (play.aid == AID_NONE ? play.assist.has_par_settled
                                 : play.owed == 0 && play_hint(&play, &move))
            break;
    }
    sync_records();
}

const Game *game(void) {
    return &play.save.game;
}

const Stats *all_time(void) {
    static const Stats NONE;
    const Category *category = records_category(&records, &play.map.goal);
    return category ? &category->all_time : &NONE;
}

const Record *last_record(void) {
    const Record *record = records_previous(&records, &play.map.goal, NULL);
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
    text_add(&text, "%s ", play.notice.text);
    play_words_status(&play, &text);
    const char *words = without_marks(text_string(&text));
    text_free(&text);
    return words;
}
