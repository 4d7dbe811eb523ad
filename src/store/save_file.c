#include "save_file.h"

#include "fields.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

void save_write(const Save *save, int64_t now, Text *text) {
    text_add(text, "fifteen game %d\nguide\t%s\n", SAVE_VERSION, save->is_guide_on ? "on" : "off");
    if (save->lessons_done)
        text_add(text, "lessons\t%" PRIu32 "\n", save->lessons_done);
    for (int i = -1; i < save->shelved; i++) {
        text_add(text, i < 0 ? "game\t" : "shelf\t");
        game_write(i < 0 ? &save->game : &save->shelf[i], now, text);
        text_add(text, "\n");
    }
    for (int i = 0; i < save->pending.entries.count; i++) {
        text_add(text, "pending\t");
        entry_write(&save->pending.entries.items[i], text);
    }
    for (Setting setting = 0; setting < SETTINGS; setting++)
        if (save->pending.settings.values[setting] != UNKNOWN)
            text_add(text, "%s\t%s\n", SETTING_INFO[setting].name,
                     SETTING_INFO[setting].values[save->pending.settings.values[setting]]);
    text_add(text, "end\n");
}

// Reads a line with any name but "game" and "end".
static bool line_read(Fields *fields, const char *name, Save *save) {
    Setting setting = setting_named(name);
    bool ok = false;
    if (strcmp(name, "shelf") == 0) {
        Game game;
        ok = game_read(fields, save->version, &game);
        save_add_to_shelf(save, game);
    } else if (strcmp(name, "pending") == 0) {
        Entry entry;
        ok = entry_read(fields, save->version, &entry);
        entries_add(&save->pending.entries, entry);
    } else if (strcmp(name, "guide") == 0) {
        const char *value = fields_next(fields);
        save->is_guide_on = strcmp(value, "on") == 0;
        ok = save->is_guide_on || strcmp(value, "off") == 0;
    } else if (strcmp(name, "lessons") == 0) {
        uint64_t done = 0;
        ok = text_to_number(fields_next(fields), UINT32_MAX, &done);
        save->lessons_done = (uint32_t)done;
    } else if (setting != SETTINGS) {
        save->pending.settings.values[setting] = setting_value_named(setting, fields_next(fields));
        ok = save->pending.settings.values[setting] != UNKNOWN;
    }
    return ok && !fields->rest;
}

// A file that is whole has one game, and "end" as its last line.
static bool lines_read(Fields *fields, Save *save) {
    for (int games = 0; fields_next_line(fields);) {
        const char *name = fields_next(fields);
        if (strcmp(name, "end") == 0)
            return games == 1 && !fields->rest && !fields_next_line(fields);
        if (strcmp(name, "game") == 0
                ? games++ > 0 || !game_read(fields, save->version, &save->game)
                : !line_read(fields, name, save))
            return false;
    }
    return false;
}

// Release 1.0 could save a won game and yet fail to add it to the history, so the win is made
// pending. If the history does have it, the two get the same id and it is taken once.
static void keep_old_win(Save *save, int64_t date) {
    entries_add(&save->pending.entries, (Entry){.kind = ENTRY_OLD_SOLVE,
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
                            ? fields_header(&fields, "fifteen game ", SAVE_VERSION, &read.version)
                            : READ_DAMAGED;
    if (result == READ_OK && !lines_read(&fields, &read))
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

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

typedef struct {
    int number;
    struct timespec saved;
} SavedSlot;

static Message slot_name(int number) {
    return number == 0 ? message("game") : message("game-%d", number + 1);
}

static Path slot_path(const Path *folder, int number) {
    return files_path(folder, slot_name(number).text);
}

static int compare_saved(const void *first, const void *second) {
    struct timespec a = ((const SavedSlot *)first)->saved;
    struct timespec b = ((const SavedSlot *)second)->saved;
    return a.tv_sec != b.tv_sec ? (a.tv_sec > b.tv_sec) - (a.tv_sec < b.tv_sec)
                                : (a.tv_nsec > b.tv_nsec) - (a.tv_nsec < b.tv_nsec);
}

// Locks and lists the slots whose games are not running, the earliest first. Where there are no
// locks to be had, as on a read-only disk, the games can still be read.
static int list_saved(int locks, const Path *folder, SavedSlot left[SLOTS]) {
    int count = 0;
    for (int number = 0; number < SLOTS; number++) {
        struct stat status;
        if (stat(slot_path(folder, number).text, &status) == 0 &&
            (locks < 0 || files_lock(locks, number, false)))
            left[count++] = (SavedSlot){number, status.st_mtim};
    }
    qsort(left, (size_t)count, sizeof *left, compare_saved);
    return count;
}

static bool load(const Path *folder, SavedSlot slot, const Settings *chosen, Save *save,
                 Message *notice) {
    Path path = slot_path(folder, slot.number);
    Save saved;
    FILE *file = fopen(path.text, "r");
    ReadResult result = file ? save_read(file, slot.saved.tv_sec, &saved) : READ_FAILED;
    if (result != READ_OK)
        files_reject(&path, result, notice);
    if (file)
        fclose(file);
    if (result != READ_OK)
        return false;
    for (Setting setting = 0; setting < SETTINGS; setting++)
        if (saved.version < SAVE_VERSION && chosen->values[setting] != UNKNOWN)
            saved.pending.settings.values[setting] = UNKNOWN;
    save_absorb(save, &saved);
    return true;
}

bool slot_write(const Slot *slot, const Path *folder, const Text *text) {
    return files_replace(folder, slot_name(slot->number).text, &(Bytes){text->data, text->length},
                         1);
}

// Saves the games of the other slots in this one, and only then removes their files.
static void gather(const Slot *slot, const Path *folder, const Save *save,
                   const bool others[SLOTS]) {
    Text text = {0};
    save_write(save, 0, &text);
    bool is_safe = slot_write(slot, folder, &text);
    text_free(&text);
    for (int number = 0; number < SLOTS; number++)
        if (is_safe && others[number]) {
            unlink(slot_path(folder, number).text);
            files_unlock(slot->locks, number);
        }
}

// Every game file that no running game has locked is loaded. This game then takes the lowest slot
// that it has loaded or that has no file, so it never overwrites a file that it could not read.
bool slot_claim(Slot *slot, const Path *folder, const Settings *chosen, Save *save,
                Message *notice) {
    slot->locks = files_make_folder(folder)
                      ? open(files_path(folder, "lock").text, O_RDWR | O_CREAT, 0600)
                      : -1;
    int cause = slot->locks < 0 ? errno : EBUSY;
    SavedSlot left[SLOTS];
    bool loaded[SLOTS] = {false};
    int loads = 0;
    for (int i = 0, count = list_saved(slot->locks, folder, left); i < count; i++) {
        loaded[left[i].number] = load(folder, left[i], chosen, save, notice);
        loads += loaded[left[i].number];
    }
    for (int number = 0; number < SLOTS && slot->locks >= 0; number++) {
        slot->number = number;
        if (!loaded[number] && !(access(slot_path(folder, number).text, F_OK) != 0 &&
                                 files_lock(slot->locks, number, false)))
            continue;
        loads -= loaded[number];
        loaded[number] = false;
        if (loads > 0)
            gather(slot, folder, save, loaded);
        return true;
    }
    errno = cause;
    return false;
}

void slot_release(const Slot *slot) {
    if (slot->locks >= 0)
        close(slot->locks);
}
