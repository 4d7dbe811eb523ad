#include "play_state.h"

#include <assert.h>
#include <stdlib.h>

Play *play_new(Save save, Settings settings, Hosting hosting, Moment moment) {
    Play *play = memory_allocate(1, sizeof *play);
    *play =
        (Play){.aided = {.game = save.game,
                         .is_guide_on = save.is_guide_on,
                         .knows_long_snakes = progress_is_done(&save.lessons, LONG_SNAKE_LESSON),
                         .guidance = (Guidance)settings.values[SETTING_GUIDANCE]},
               .settings = settings,
               .pending = save.pending,
               .lessons = save.lessons,
               .hosting = hosting,
               .journal = {.pending = &play->pending.entries, .random = {~hosting.seed}},
               .shelving.journal = &play->journal,
               .seeds = {hosting.seed}};
    game_take_up(&play->aided.game, moment, moment.date - save.game.left_at);
    play_set_time(play, moment);
    return play;
}

void play_free(Play *play) {
    aided_free(&play->aided);
    entries_free(&play->pending.entries);
    free(play->journal.undos);
    shelving_free(&play->shelving);
    moves_free(&play->scramble);
    free(play);
}

void play_set_records(Play *play, const Records *records) {
    play->journal.records = records;
}

Save play_save(const Play *play) {
    return (Save){.game = play->aided.game,
                  .is_guide_on = play->aided.is_guide_on,
                  .lessons = play->lessons,
                  .pending = play->pending};
}

Pending *play_pending(Play *play) {
    return &play->pending;
}

void play_choose_setting(Play *play, Setting setting, int value) {
    assert(value >= 0 && value < SETTING_INFO[setting].value_count);
    if (value == play->settings.values[setting])
        return;
    Settings changes =
        setting == SETTING_STYLE ? settings_of_style((PlayStyle)value) : settings_none();
    changes.values[setting] = value;
    settings_apply(&play->settings, &changes);
    settings_apply(&play->pending.settings, &changes);
    play->aided.guidance = (Guidance)play->settings.values[SETTING_GUIDANCE];
}

void play_note_lesson_done(Play *play, int number) {
    play->lessons.done |= 1U << number;
    play->lessons.pages[number] = 0;
    play->aided.knows_long_snakes = progress_is_done(&play->lessons, LONG_SNAKE_LESSON);
}

void play_note_lesson_page(Play *play, int number, int page) {
    play->lessons.pages[number] = (uint8_t)page;
}

// The clock.

void play_set_time(Play *play, Moment moment) {
    play->moment = moment;
    play->journal.date = moment.date;
    game_keep_time(&play->aided.game, moment);
}

void play_skip_time(Play *play, int64_t later) {
    if (game_pause(&play->aided.game, play->moment.awake))
        game_unpause(&play->aided.game, later);
    play->moment.awake = later;
}

void play_hide(Play *play, bool is_hidden) {
    play->is_hidden = is_hidden;
    if (is_hidden) {
        play->is_clock_held |= game_pause(&play->aided.game, play->moment.awake);
        return;
    }
    if (play->is_clock_held)
        game_unpause(&play->aided.game, play->moment.awake);
    play->is_clock_held = false;
    play->journal.undo_count = 0;
}
