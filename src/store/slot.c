#include "slot.h"

#include "fifteen/base/clock.h"
#include "fifteen/store/migrate.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

// Slots count from 1. Those up to USUAL_SLOTS are taken in order, and the others at random.
enum { USUAL_SLOTS = 32, RANDOM_SLOTS_FROM = 1000, SLOT_MAX = 999999999 };

static Message slot_name(int slot) {
    return slot == 1 ? message("game") : message("game-%d", slot);
}

static Path slot_path(const Path *folder, int slot) {
    return files_path(folder, slot_name(slot).text);
}

// UNKNOWN if the name is no slot's.
static int slot_named(const char *name) {
    uint64_t number = 1;
    if (strncmp(name, "game-", strlen("game-")) == 0)
        text_to_number(name + strlen("game-"), SLOT_MAX, &number);
    return number > 0 && strcmp(slot_name((int)number).text, name) == 0 ? (int)number : UNKNOWN;
}

static int random_slot(void) {
    return RANDOM_SLOTS_FROM + (int)(clock_fresh_seed() % (SLOT_MAX - RANDOM_SLOTS_FROM));
}

static int lock_of(int slot) {
    return slot <= USUAL_SLOTS ? slot - 1 : LOCK_HISTORY + slot;
}

static LockResult lock_slot(int locks, int slot) {
    return files_lock(locks, lock_of(slot), false);
}

bool slot_write(const Path *folder, int slot, const Text *text) {
    return files_replace(folder, slot_name(slot).text, &(Bytes){text->data, text->length}, 1);
}

// The games that were left.

typedef struct {
    int slot;
    bool is_locked; // This process has its lock, so no other game writes to it.
    struct stat status;
    Text text;
    bool is_loaded;
    bool is_older;
} LeftFile;

typedef struct {
    LeftFile *items;
    int count;
    int capacity;
} LeftFiles;

static int compare_times(struct timespec a, struct timespec b) {
    if (a.tv_sec != b.tv_sec)
        return a.tv_sec < b.tv_sec ? -1 : 1;
    return (a.tv_nsec > b.tv_nsec) - (a.tv_nsec < b.tv_nsec);
}

static int compare_files(const void *first, const void *second) {
    return compare_times(((const LeftFile *)first)->status.st_mtim,
                         ((const LeftFile *)second)->status.st_mtim);
}

// Where locks do not work, a running game looks as if it were left. Keeping it twice is harmless.
static void add_if_left(const Path *folder, int locks, int slot, LeftFiles *files,
                        Message *notice) {
    LockResult lock = lock_slot(locks, slot);
    if (lock == LOCK_BUSY)
        return;
    Path path = slot_path(folder, slot);
    LeftFile file = {.slot = slot, .is_locked = lock == LOCK_HELD};
    if (files_read(&path, SIZE_MAX, &file.text, &file.status)) {
        APPEND(files->items, files->count, files->capacity, file);
        return;
    }
    if (errno != ENOENT)
        files_reject(&path, READ_FAILED, notice);
    text_free(&file.text);
}

// The earliest is first.
static LeftFiles read_left_files(const Path *folder, int locks, Message *notice) {
    LeftFiles files = {0};
    DIR *listing = opendir(folder->text);
    if (!listing)
        return files;
    for (const struct dirent *name = readdir(listing); name; name = readdir(listing))
        if (slot_named(name->d_name) != UNKNOWN)
            add_if_left(folder, locks, slot_named(name->d_name), &files, notice);
    closedir(listing);
    if (files.count > 1)
        qsort(files.items, (size_t)files.count, sizeof *files.items, compare_files);
    return files;
}

static void load(const Path *folder, LeftFile *file, const Settings *chosen, Save *save,
                 Message *notice) {
    Save left;
    ReadResult result = save_read(&file->text, &left);
    file->is_older = result == READ_OLDER;
    if (file->is_older)
        result = migrate_save(&file->text, file->status.st_mtim.tv_sec, chosen, &left);
    file->is_loaded = result == READ_OK;
    Path path = slot_path(folder, file->slot);
    if (file->is_loaded)
        save_absorb(save, &left);
    else
        files_reject(&path, result, notice);
}

// A file of an older version is copied aside before anything takes its place.
static bool keep_originals(const Path *folder, const LeftFiles *files) {
    for (const LeftFile *file = files->items; file < files->items + files->count; file++) {
        if (!file->is_loaded || !file->is_older)
            continue;
        Path path = slot_path(folder, file->slot);
        Path aside = files_free_name(&path, OLD_SUFFIX);
        if (!files_replace(folder, files_name(&aside), &(Bytes){file->text.data, file->text.length},
                           1))
            return false;
    }
    return true;
}

// This game's own slot.

static bool is_loaded(const LeftFiles *files, int slot) {
    for (int i = 0; i < files->count; i++)
        if (files->items[i].slot == slot && files->items[i].is_loaded)
            return true;
    return false;
}

// The lowest that has been loaded or has no file, so that no file is overwritten unread. Where
// locks do not work, two games could choose the same one, so each takes one at random.
static int choose_slot(const Path *folder, int locks, const LeftFiles *files) {
    for (int slot = 1; slot <= USUAL_SLOTS; slot++) {
        LockResult lock = lock_slot(locks, slot);
        if (lock == LOCK_UNAVAILABLE)
            break;
        if (lock == LOCK_HELD &&
            (is_loaded(files, slot) || access(slot_path(folder, slot).text, F_OK) != 0))
            return slot;
    }
    int slot = random_slot();
    lock_slot(locks, slot);
    return slot;
}

// A game that is still running may have saved since its file was read. So the file is first moved
// out of its reach, and stays for the next start unless it is the same.
static void remove_gathered(const Path *folder, int locks, const LeftFile *file) {
    Path path = slot_path(folder, file->slot);
    if (file->is_locked) {
        unlink(path.text);
        files_unlock(locks, lock_of(file->slot));
        return;
    }
    Path moved = slot_path(folder, random_slot());
    Text text = {0};
    bool is_read = rename(path.text, moved.text) == 0 && files_read(&moved, SIZE_MAX, &text, NULL);
    if (is_read && strcmp(text_string(&text), text_string(&file->text)) == 0)
        unlink(moved.text);
    text_free(&text);
}

// The other files are removed only once their games are safe in this one's.
static void gather(const Path *folder, int locks, int slot, const LeftFiles *files,
                   const Save *save) {
    int others = 0;
    for (int i = 0; i < files->count; i++)
        others += files->items[i].is_loaded && files->items[i].slot != slot;
    if (others == 0)
        return;
    Text text = {0};
    save_write(save, 0, &text);
    bool is_safe = slot_write(folder, slot, &text);
    text_free(&text);
    for (int i = 0; is_safe && i < files->count; i++)
        if (files->items[i].is_loaded && files->items[i].slot != slot)
            remove_gathered(folder, locks, &files->items[i]);
}

int slot_claim(const Path *folder, int locks, const Settings *chosen, Save *save, Message *notice) {
    LeftFiles files = read_left_files(folder, locks, notice);
    for (int i = 0; i < files.count; i++)
        load(folder, &files.items[i], chosen, save, notice);
    int slot = keep_originals(folder, &files) ? choose_slot(folder, locks, &files) : UNKNOWN;
    int cause = errno;
    if (slot != UNKNOWN)
        gather(folder, locks, slot, &files, save);
    for (int i = 0; i < files.count; i++)
        text_free(&files.items[i].text);
    free(files.items);
    errno = cause;
    return slot;
}
