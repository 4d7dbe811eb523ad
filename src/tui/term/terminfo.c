#include "terminfo.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

typedef enum { ENTRY_USABLE, ENTRY_TOO_SIMPLE, ENTRY_MISSING, DATABASE_MISSING } Lookup;

const char *terminfo_string(const char *name) {
    const char *string = tigetstr((char *)name);
    return string ? string : "";
}

static Lookup look_up(const char *type) {
    int status;
    if (setupterm((char *)type, STDOUT_FILENO, &status) != OK) {
        if (status > 0) // a printing terminal
            return ENTRY_TOO_SIMPLE;
        return status == 0 ? ENTRY_MISSING : DATABASE_MISSING;
    }
    bool can_move_cursor = *terminfo_string("cup");
    del_curterm(cur_term);
    return can_move_cursor ? ENTRY_USABLE : ENTRY_TOO_SIMPLE;
}

// Newer terminals are often unknown at the far end of ssh. All of these understand xterm's codes.
static const char *stand_in_for(const char *type) {
    static const char *const LIKE_XTERM[] = {"xterm",     "256color", "ghostty", "kitty", "foot",
                                             "alacritty", "wezterm",  "contour", "rio",   "konsole",
                                             "vte",       "mintty",   "rxvt"};
    if (strncmp(type, "tmux", 4) == 0 || strncmp(type, "screen", 6) == 0)
        return "screen";
    for (int i = 0; i < COUNT_OF(LIKE_XTERM); i++)
        if (strstr(type, LIKE_XTERM[i]))
            return "xterm";
    return NULL;
}

bool terminfo_choose(Message *type, Message *error) {
    const char *wanted = getenv("TERM");
    if (!wanted || !*wanted)
        return fail(error, "TERM is not set; try TERM=xterm-256color");
    *type = message("%s", wanted);
    Lookup lookup = look_up(wanted);
    if (lookup == ENTRY_TOO_SIMPLE)
        return fail(error, "TERM is %s, which cannot move its cursor", text_quoted(wanted).text);
    for (int tries = 0; lookup != ENTRY_USABLE && stand_in_for(wanted) && tries < 2; tries++) {
        *type = message("%s%s", stand_in_for(wanted), tries == 0 ? "-256color" : "");
        lookup = look_up(type->text);
    }
    if (lookup == DATABASE_MISSING)
        return fail(error, "there is no terminfo database; install ncurses-base, or set TERMINFO");
    return lookup == ENTRY_USABLE ||
           fail(error, "TERM is %s, which this system does not know; try TERM=xterm-256color",
                text_quoted(wanted).text);
}
