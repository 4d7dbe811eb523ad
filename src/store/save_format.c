#include "game_format.h"
#include "history_format.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void save_write(const Save *save, int64_t now, Text *text) {
    text_add(text, "fifteen game %d\n", FORMAT_VERSION);
    for (Setting setting = 0; setting < SETTINGS; setting++)
        text_add(text, "%s\t%s\n", SETTING_INFO[setting].name,
                 SETTING_INFO[setting].values[save->settings[setting]]);
    for (int i = -1; i < save->shelved; i++) {
        text_add(text, i < 0 ? "game\t" : "shelf\t");
        game_write(i < 0 ? &save->game : &save->shelf[i], now, text);
        text_add(text, "\n");
    }
    for (int i = 0; i < save->pending.count; i++) {
        text_add(text, "pending\t");
        entry_write(&save->pending.items[i], text);
    }
    text_add(text, "end\n");
}

static bool next_line_is(Fields *fields, const char *key) {
    return fields_next_line(fields) && strcmp(fields_next(fields), key) == 0;
}

static bool settings_read(Fields *fields, Save *save) {
    for (int setting = 0; setting < save_setting_count(save); setting++) {
        const SettingInfo *info = &SETTING_INFO[setting];
        if (!next_line_is(fields, info->name))
            return false;
        save->settings[setting] = text_find(fields_next(fields), info->values, info->value_count);
        if (save->settings[setting] < 0 || fields->rest)
            return false;
    }
    return true;
}

static bool shelf_read(Fields *fields, Save *save) {
    Game game;
    bool ok = game_read(fields, save->version, &game);
    save_add_to_shelf(save, game);
    return ok;
}

static bool pending_read(Fields *fields, Save *save) {
    Entry entry;
    bool ok = entry_read(fields, &entry);
    entries_add(&save->pending, entry);
    return ok;
}

static bool games_read(Fields *fields, Save *save) {
    if (!next_line_is(fields, "game") || !game_read(fields, save->version, &save->game))
        return false;
    while (fields_next_line(fields)) {
        const char *key = fields_next(fields);
        if (strcmp(key, "end") == 0)
            return !fields->rest && !fields_next_line(fields);
        if (!(strcmp(key, "shelf") == 0 && shelf_read(fields, save)) &&
            !(strcmp(key, "pending") == 0 && pending_read(fields, save)))
            return false;
    }
    return false;
}

// Version 1 may have failed to record a win. If it did not fail, the id shows that this is the
// same.
static void keep_old_win(Save *save, int64_t date) {
    entries_add(&save->pending, (Entry){.kind = ENTRY_OLD_SOLVE,
                                        .par = UNKNOWN,
                                        .id = old_solve_id(&save->game),
                                        .date = date + 1,
                                        .attempt = attempt_copy(&save->game.attempt)});
}

ReadResult save_read(FILE *file, int64_t date, Save *save) {
    Fields fields = {.file = file};
    Save read = save_new();
    errno = 0;
    ReadResult result = fields_next_line(&fields)
                            ? fields_header(&fields, "fifteen game ", &read.version)
                            : READ_DAMAGED;
    if (result == READ_OK && !(settings_read(&fields, &read) && games_read(&fields, &read)))
        result = errno == ENOMEM ? READ_FAILED : READ_DAMAGED;
    if (result == READ_OK && read.version == 1 && game_is_won(&read.game))
        keep_old_win(&read, date);
    if (ferror(file))
        result = READ_FAILED;
    free(fields.buffer);
    if (result == READ_OK)
        *save = read;
    else
        save_free(&read);
    return result;
}
