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
    bool is_spare; // Its game is loaded, so the file may be replaced or removed.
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
    return (int)(a.tv_nsec - b.tv_nsec);
}

static int compare_files(const void *first, const void *second) {
    return compare_times(((const LeftFile *)first)->status.st_mtim,
                         ((const LeftFile *)second)->status.st_mtim);
}

// The lock of a file that was left is taken here, and kept until the file is removed or the game
// ends. Where locks do not work, a running game looks as if it were left. Keeping it twice is
// harmless.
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
        files_reject(&path, READ_FAILED, errno, notice);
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

static ReadResult parse(LeftFile *file, const Settings *chosen, Save *save) {
    ReadResult result = save_read(&file->text, save);
    file->is_older = result == READ_OLDER;
    if (file->is_older)
        result = migrate_save(&file->text, file->status.st_mtim.tv_sec, chosen, save);
    return result;
}

Entries slot_read_pending(const Path *folder, size_t limit) {
    Entries pending = {0};
    DIR *listing = opendir(folder->text);
    if (!listing)
        return pending;
    Settings none = settings_none();
    for (const struct dirent *name = readdir(listing); name; name = readdir(listing)) {
        if (slot_named(name->d_name) == UNKNOWN)
            continue;
        Path path = files_path(folder, name->d_name);
        LeftFile file = {0};
        Save save;
        bool is_read = files_read(&path, limit, &file.text, &file.status);
        if (is_read && parse(&file, &none, &save) == READ_OK) {
            entries_add_all(&pending, &save.pending.entries);
            save_free(&save);
        }
        text_free(&file.text);
    }
    closedir(listing);
    return pending;
}

// A file of an older version is copied aside before anything takes its place.
static bool keep_original(const Path *folder, const LeftFile *file) {
    if (!file->is_older)
        return true;
    Path path = slot_path(folder, file->slot);
    Path aside = files_free_name(&path, OLD_SUFFIX);
    Bytes original = {file->text.data, file->text.length};
    return files_replace(folder, files_name(&aside), &original, 1);
}

static void load(const Path *folder, LeftFile *file, const Settings *chosen, Save *save,
                 Message *notice) {
    Save left;
    ReadResult result = parse(file, chosen, &left);
    int cause = errno;
    Path path = slot_path(folder, file->slot);
    if (result != READ_OK) {
        files_reject(&path, result, cause, notice);
        return;
    }
    save_absorb(save, &left);
    file->is_spare = keep_original(folder, file);
}

// This game's own slot.

static bool is_spare(const LeftFiles *files, int slot) {
    for (int i = 0; i < files->count; i++)
        if (files->items[i].slot == slot && files->items[i].is_spare)
            return true;
    return false;
}

// This is the lowest whose file is spare or missing, so that no file is overwritten unread. Where
// locks do not work, two games could choose the same one, so each takes one at random.
static int choose_slot(const Path *folder, int locks, const LeftFiles *files) {
    for (int slot = 1; slot <= USUAL_SLOTS; slot++) {
        LockResult lock = lock_slot(locks, slot);
        if (lock == LOCK_UNAVAILABLE)
            break;
        if (lock == LOCK_HELD &&
            (is_spare(files, slot) || access(slot_path(folder, slot).text, F_OK) != 0))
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
        if (files->items[i].is_spare && files->items[i].slot != slot)
            others++;
    if (others == 0)
        return;
    Text text = {0};
    save_write(save, 0, &text);
    bool is_safe = slot_write(folder, slot, &text);
    text_free(&text);
    for (int i = 0; is_safe && i < files->count; i++)
        if (files->items[i].is_spare && files->items[i].slot != slot)
            remove_gathered(folder, locks, &files->items[i]);
}

int slot_claim(const Path *folder, int locks, const Settings *chosen, Save *save, Message *notice) {
    LeftFiles files = read_left_files(folder, locks, notice);
    for (int i = 0; i < files.count; i++)
        load(folder, &files.items[i], chosen, save, notice);
    int slot = choose_slot(folder, locks, &files);
    gather(folder, locks, slot, &files, save);
    for (int i = 0; i < files.count; i++)
        text_free(&files.items[i].text);
    free(files.items);
    return slot;
}
