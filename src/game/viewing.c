// What a front end is shown of Play.
#include "cost.h"
#include "recording.h"

static int64_t clock_on_show(const Play *play) {
    const Game *game = &play->aided.game;
    const Series *series = &game->attempt.puzzle.series;
    int64_t time = game_time(game, play->moment.awake);
    return series->kind == SERIES_NONE ? time : series->before + game->attempt.stopped + time;
}

static Par par_on_show(const Play *play) {
    Par par = play->planner.par;
    if (settings_are_speed(&play->settings) && !game_is_won(&play->aided.game))
        par.moves = UNKNOWN;
    return par;
}

static Message question_on_show(const Play *play) {
    const char *cost = cost_of(play, play->questioned);
    if (!cost)
        return NO_MESSAGE;
    return message("%s Press " KEY("%s") " again to do it.", cost,
                   ACTION_INFO[play->questioned].name);
}

PlayView play_view(const Play *play) {
    const Game *game = &play->aided.game;
    PlayView view = {.aided = &play->aided,
                     .game = game,
                     .board = &game->board,
                     .goal = &game->attempt.puzzle.goal,
                     .settings = &play->settings,
                     .contest = puzzle_contest(&game->attempt.puzzle),
                     .clock = clock_on_show(play),
                     .par = par_on_show(play),
                     .standing = recording_standing(play),
                     .scramble = play->scramble,
                     .question = question_on_show(play),
                     .lessons = &play->lessons,
                     .date = play->moment.date / 1000,
                     .hand_moves = play->hand_moves,
                     .records = play->journal.records,
                     .win = recording_win(play)};
    if (view.records) {
        view.category = records_category(view.records, &view.contest);
        view.has_shelved_game = shelving_count(&play->shelving) > 0;
    }
    return view;
}
