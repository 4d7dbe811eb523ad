#include "save_format.h"

#include "entry_format.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

void save_write(const Save *save, int64_t now, Text *text) {
    text_add(text, "fifteen game %d\nguide\t%s\n", FORMAT_VERSION,
             save->is_guide_on ? "on" : "off");
    if (save->lessons.done)
        text_add(text, "lessons\t%" PRIu32 "\n", save->lessons.done);
    for (int number = 0; number < LESSON_NUMBERS; number++)
        if (save->lessons.pages[number] > 0)
            text_add(text, "page\t%d\t%d\n", number, save->lessons.pages[number]);
    Entry game = game_as_entry(&save->game);
    game.attempt.elapsed = game_time(&save->game, now);
    text_add(text, "game\t");
    game_fields_write(&game, text);
    text_add(text, "\n");
    entry_free(&game);
    for (int i = 0; i < save->pending.entries.count; i++) {
        text_add(text, "pending\t");
        entry_write(&save->pending.entries.items[i], text);
    }
    for (Setting setting = 0; setting < SETTINGS; setting++) {
        int value = save->pending.settings.values[setting];
        if (value != UNKNOWN)
            text_add(text, "%s\t%s\n", SETTING_INFO[setting].name,
                     SETTING_INFO[setting].values[value]);
    }
    text_add(text, "end\n");
}

static bool read_named_line(Line *line, const char *name, SaveLineReader read, void *context,
                            Save *save) {
    if (strcmp(name, "guide") == 0) {
        const char *value = line_field(line);
        save->is_guide_on = strcmp(value, "on") == 0;
        return save->is_guide_on || strcmp(value, "off") == 0;
    }
    if (strcmp(name, "lessons") == 0) {
        uint64_t done = 0;
        bool is_read = line_number(line, UINT32_MAX, &done);
        save->lessons.done = (uint32_t)done;
        return is_read;
    }
    if (strcmp(name, "page") == 0) {
        uint64_t number = 0;
        uint64_t page = 0;
        if (!line_number(line, LESSON_NUMBERS - 1, &number) || !line_number(line, UINT8_MAX, &page))
            return false;
        save->lessons.pages[number] = (uint8_t)page;
        return true;
    }
    Setting setting = setting_named(name);
    if (setting == SETTINGS)
        return read(line, name, context, save);
    save->pending.settings.values[setting] = setting_value_named(setting, line_field(line));
    return save->pending.settings.values[setting] != UNKNOWN;
}

// A file that is whole has one game, and "end" as its last line.
static bool is_read_whole(Line *line, SaveLineReader read, void *context, Save *save) {
    int games = 0;
    while (line_next(line)) {
        const char *name = line_field(line);
        if (strcmp(name, "end") == 0)
            return games == 1 && !line->rest && !line_next(line);
        if (strcmp(name, "game") == 0)
            games++;
        if (games > 1 || !read_named_line(line, name, read, context, save) || line->rest)
            return false;
    }
    return false;
}

ReadResult save_read_lines(Line *line, SaveLineReader read, void *context, Save *save) {
    Save whole = save_new();
    errno = 0;
    if (!is_read_whole(line, read, context, &whole)) {
        ReadResult result = errno == ENOMEM ? READ_FAILED : READ_DAMAGED;
        save_free(&whole);
        return result;
    }
    *save = whole;
    return READ_OK;
}

static bool read_game_or_entry(Line *line, const char *name, void *context, Save *save) {
    (void)context;
    Entry entry = {0};
    if (strcmp(name, "pending") == 0) {
        bool is_read = entry_read(line, &entry);
        entries_add(&save->pending.entries, entry);
        return is_read;
    }
    bool is_read = strcmp(name, "game") == 0 && game_fields_read(line, &entry);
    if (is_read)
        save->game = game_from_entry(&entry);
    entry_free(&entry);
    return is_read;
}

ReadResult save_read(const Text *text, Save *save) {
    Line line = line_open(text);
    int version;
    ReadResult result =
        line_next(&line) ? line_header(&line, "fifteen game ", &version) : READ_DAMAGED;
    if (result == READ_OK)
        result = save_read_lines(&line, read_game_or_entry, NULL, save);
    line_close(&line);
    return result;
}
