#include "keymap.h"

#include "tui/term/key.h"

#include "fifteen/store/config.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static const struct {
    int key;
    const char *name_in_file;
    const char *label;
} NAMED_KEYS[] = {
    {PRESS_UP, "up", "↑"},
    {PRESS_LEFT, "left", "←"},
    {PRESS_RIGHT, "right", "→"},
    {PRESS_DOWN, "down", "↓"},
    {PRESS_SHIFT_UP, "shift-up", "Shift-↑"},
    {PRESS_SHIFT_LEFT, "shift-left", "Shift-←"},
    {PRESS_SHIFT_RIGHT, "shift-right", "Shift-→"},
    {PRESS_SHIFT_DOWN, "shift-down", "Shift-↓"},
    {' ', "space", "Space"},
    {PRESS_TAB, "tab", "Tab"},
    {PRESS_ENTER, "enter", "Enter"},
    {PRESS_ESCAPE, "esc", "Esc"},
    {PRESS_BACKSPACE, "backspace", "Backspace"},
    {PRESS_DELETE, "delete", "Del"},
    {PRESS_HOME, "home", "Home"},
    {PRESS_END, "end", "End"},
    {PRESS_PAGE_UP, "page-up", "PgUp"},
    {PRESS_PAGE_DOWN, "page-down", "PgDn"},
    {PRESS_F1, "f1", "F1"},
    {'#', "hash", "#"},
};

static Message key_words(int key, bool as_label) {
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (NAMED_KEYS[i].key == key)
            return message("%s", as_label ? NAMED_KEYS[i].label : NAMED_KEYS[i].name_in_file);
    if (key < ' ')
        return as_label ? message("Ctrl-%c", key - 1 + 'A') : message("ctrl-%c", key - 1 + 'a');
    return message("%c", key);
}

Message key_label(int key) {
    return key_words(key, true);
}

// Some control keys are the terminal's own, and others arrive as Backspace, Tab or Enter.
static int key_named(const char *name) {
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (strcasecmp(name, NAMED_KEYS[i].name_in_file) == 0)
            return NAMED_KEYS[i].key;
    if (strlen(name) == 6 && strncasecmp(name, "ctrl-", 5) == 0 &&
        strchr("ABDEFGKNOPQRSTUVWXY", toupper((unsigned char)name[5])))
        return CONTROL(toupper((unsigned char)name[5]));
    return strlen(name) == 1 && *name > ' ' && *name < PRESS_BACKSPACE ? *name : NO_KEY;
}

// One of the keys in an action's row, counting from 0. NO_KEY after the last.
static int usual_key(Action action, int index) {
    char names[3][16] = {"", "", ""};
    sscanf(ACTION_INFO[action].keys, "%15s %15s %15s", names[0], names[1], names[2]);
    return index < COUNT_OF(names) ? key_named(names[index]) : NO_KEY;
}

static bool is_usual(Binding binding) {
    for (int i = 0; usual_key(binding.action, i) != NO_KEY; i++)
        if (usual_key(binding.action, i) == binding.key)
            return true;
    return false;
}

static bool has_key(const Keymap *keymap, int key) {
    for (int i = 0; i < keymap->count; i++)
        if (keymap->bindings[i].key == key)
            return true;
    return false;
}

// A line that only repeats a usual binding changes nothing, so the output of `fifteen keys` can be
// the start of a file without getting in the way of the letter keys.
static bool read_line(const ConfigLine *line, Keymap *own, Message *error) {
    const char *key = line->words[0];
    const char *action = line->words[1];
    if (line->word_count != 2)
        return line->word_count == 0 ||
               fail(error, "give a key and an action, as in: x move-right");
    Binding binding = {key_named(key), action_named(action)};
    if (binding.key == NO_KEY)
        return fail(error, "%s is not a key that can be bound", text_quoted(key).text);
    if (binding.action == NO_ACTION && strcmp(action, "none") != 0)
        return fail(error, "%s is not an action; fifteen keys lists them",
                    text_quoted(action).text);
    if (own->count == BINDINGS_MAX / 2)
        return fail(error, "there is room for only %d bindings", own->count);
    if (!is_usual(binding) || has_key(own, binding.key))
        own->bindings[own->count++] = binding;
    return true;
}

void keymap_read(const char *text, Keymap *own, Text *complaints) {
    for (int number = 1; *text; number++) {
        ConfigLine line = config_line(text, " \t");
        Message error;
        if (!read_line(&line, own, &error))
            text_add(complaints, "keys file, line %d: %s\n", number, error.text);
        text += line.length;
    }
}

void keymap_load(Keymap *own, Text *complaints) {
    Text text = {0};
    Message error;
    if (!config_read("keys", &text, &error))
        text_add(complaints, "%s\n", error.text);
    keymap_read(text_string(&text), own, complaints);
    text_free(&text);
}

// Adds a binding unless one of the first `chosen` has its key in any place where it applies.
static void add_unless_displaced(Keymap *keymap, int chosen, Binding binding) {
    for (int i = 0; i < chosen; i++) {
        Binding other = keymap->bindings[i];
        if (other.key == binding.key &&
            (other.action == NO_ACTION || binding.action == NO_ACTION ||
             ACTION_INFO[other.action].places & ACTION_INFO[binding.action].places))
            return;
    }
    assert(keymap->count < BINDINGS_MAX);
    keymap->bindings[keymap->count++] = binding;
}

// The capital of a letter that moves is its slide, so Caps Lock never turns a move into something
// else.
static void add_capitals(Keymap *keymap) {
    int count = keymap->count;
    for (int i = 0; i < count; i++) {
        Binding move = keymap->bindings[i];
        bool is_letter = move.key >= 'a' && move.key <= 'z';
        if (is_letter && action_is(move.action, KIND_MOVE))
            add_unless_displaced(
                keymap, keymap->count,
                (Binding){toupper(move.key), ACTION_SLIDES[action_arrow(move.action)]});
    }
}

void keymap_build(Keymap *keymap, const Keymap *own, Letters letters) {
    static const char *const LETTER_KEYS[] = {
        [LETTERS_HJKL] = "", [LETTERS_WASD] = "wads", [LETTERS_ESDF] = "esfd"};
    keymap->count = 0;
    for (int i = own->count - 1; i >= 0; i--) // A later line overrides an earlier one.
        add_unless_displaced(keymap, keymap->count, own->bindings[i]);
    for (int i = 0; LETTER_KEYS[letters][i]; i++)
        add_unless_displaced(keymap, keymap->count,
                             (Binding){LETTER_KEYS[letters][i], ACTION_MOVES[i]});
    add_capitals(keymap);
    int chosen = keymap->count;
    for (Action action = 0; action < ACTIONS; action++)
        for (int i = 0; usual_key(action, i) != NO_KEY; i++)
            add_unless_displaced(keymap, chosen, (Binding){usual_key(action, i), action});
}

void keymap_write(const Keymap *keymap, Text *text) {
    for (int i = 0; i < keymap->count; i++) {
        Binding binding = keymap->bindings[i];
        text_add(text, "%s %s\n", key_words(binding.key, false).text,
                 ACTION_INFO[binding.action].name);
    }
}

int keymap_key(const Keymap *keymap, Action action, int skip) {
    int found = 0;
    for (int i = 0; i < keymap->count; i++) {
        if (keymap->bindings[i].action != action)
            continue;
        if (found == skip)
            return keymap->bindings[i].key;
        found++;
    }
    return NO_KEY;
}
