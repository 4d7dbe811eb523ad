#include "fifteen/store/config.h"

#include "files.h"

#include "fifteen/base/encoding.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CONFIG_BYTES_MAX = 1 << 16 };

static const char SETTING_SEPARATORS[] = " \t=:";

bool config_read(const char *name, Text *text, Message *error) {
    Path folder;
    if (!files_find_folder(FOLDER_CONFIG, &folder))
        return true;
    FILE *file = fopen(files_path(&folder, name).text, "r");
    if (!file)
        return errno == ENOENT || errno == ENOTDIR ||
               fail(error, "the %s file cannot be read (%s)", name, strerror(errno));
    char *bytes = memory_allocate(CONFIG_BYTES_MAX + 1, 1);
    size_t count = fread(bytes, 1, CONFIG_BYTES_MAX + 1, file);
    bool ok = feof(file) || fail(error, "the %s file cannot be read (%s)", name,
                                 ferror(file) ? strerror(errno) : "it is over 64 KB");
    if (ok)
        encoding_convert(encoding_declared(bytes, count), bytes, count, text);
    // Whatever follows a NUL would be lost when the file is written again.
    if (strlen(text_string(text)) < text->length)
        ok = fail(error, "the %s file cannot be read (it is not plain text)", name);
    free(bytes);
    fclose(file);
    return ok;
}

ConfigLine config_line(const char *text, const char *separators) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    const char *next = text;
    text_take_line(&next);
    ConfigLine line = {.length = (size_t)(next - text)};
    Message stops = message("%s#\r\n", separators);
    size_t at = strncmp(text, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    for (;;) {
        at += strspn(text + at, separators);
        size_t length = strcspn(text + at, stops.text);
        if (length == 0)
            break;
        if (line.word_count < 2) {
            snprintf(line.words[line.word_count], sizeof *line.words, "%.*s", (int)length,
                     text + at);
            line.ends[line.word_count] = at + length;
        }
        at += length;
        line.word_count++;
    }
    return line;
}

// A name that is not known may belong to a later release, so it gets no complaint.
Settings settings_read(const char *text, Text *complaints) {
    Settings settings = settings_none();
    for (int number = 1; *text; number++) {
        ConfigLine line = config_line(text, SETTING_SEPARATORS);
        Setting setting = setting_named(line.words[0]);
        text += line.length;
        if (setting == SETTINGS)
            continue;
        const SettingInfo *info = &SETTING_INFO[setting];
        settings.values[setting] =
            line.word_count == 2 ? setting_value_named(setting, line.words[1]) : UNKNOWN;
        if (settings.values[setting] == UNKNOWN)
            text_add(complaints, "Settings file, line %d: %s takes %s.\n", number, info->name,
                     text_choices(info->values, info->value_count).text);
    }
    return settings;
}

void settings_rewrite(const char *text, const Settings *changes, Text *changed) {
    Settings missing = *changes;
    for (ConfigLine line; *text; text += line.length) {
        line = config_line(text, SETTING_SEPARATORS);
        Setting setting = setting_named(line.words[0]);
        size_t kept_from = 0;
        if (setting != SETTINGS && changes->values[setting] != UNKNOWN) {
            text_add(changed, "%s %s", SETTING_INFO[setting].name,
                     SETTING_INFO[setting].values[changes->values[setting]]);
            kept_from = line.word_count == 2 ? line.ends[1] : strcspn(text, "#\r\n");
            missing.values[setting] = UNKNOWN;
        }
        text_add_bytes(changed, text + kept_from, line.length - kept_from);
    }
    if (changed->length > 0 && !strchr("\r\n", changed->data[changed->length - 1]))
        text_add(changed, "\n");
    for (Setting setting = 0; setting < SETTINGS; setting++)
        if (missing.values[setting] != UNKNOWN)
            text_add(changed, "%s %s\n", SETTING_INFO[setting].name,
                     SETTING_INFO[setting].values[missing.values[setting]]);
}

// The file may be a link into a collection of dotfiles, so it is replaced where it really lies. A
// link that leads nowhere, and a file that is read-only, are left as they are.
static bool replace_settings(const Path *folder, const Text *text) {
    Bytes bytes = {text->data, text->length};
    Path path = files_path(folder, "settings");
    struct stat status;
    if (lstat(path.text, &status) != 0)
        return files_make_folder(folder) && files_replace(folder, "settings", &bytes, 1);
    if (stat(path.text, &status) != 0 || access(path.text, W_OK) != 0)
        return false;
    if ((status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || !S_ISREG(status.st_mode)) {
        errno = EACCES;
        return false;
    }
    char *real = realpath(path.text, NULL);
    if (!real)
        return false;
    const char *slash = strrchr(real, '/');
    Path home;
    snprintf(home.text, sizeof home.text, "%.*s", (int)(slash - real), real);
    bool is_replaced = files_replace(&home, slash + 1, &bytes, 1);
    free(real);
    return is_replaced;
}

bool config_save_settings(const Settings *changes, Message *error) {
    Path folder;
    Text old = {0};
    Text changed = {0};
    if (!files_find_folder(FOLDER_CONFIG, &folder))
        return fail(error, "the settings have no file, as HOME is not set");
    bool ok = config_read("settings", &old, error);
    settings_rewrite(text_string(&old), changes, &changed);
    if (ok && !replace_settings(&folder, &changed))
        ok = fail(error, "the settings file cannot be written (%s)", strerror(errno));
    text_free(&old);
    text_free(&changed);
    return ok;
}
