#!/bin/sh
# Fails if a dependency points the wrong way, if the rules touch a file or a clock, or if modules
# include each other.
# usage: tests/tools/layers.sh BUILD
build=$1
status=0

forbid() {
    pattern=$1
    shift
    if grep -rnE "$pattern" "$@"; then
        status=1
    fi
}

# Lists the symbols that the objects of these layers use, each after its file.
symbols() {
    for layer; do
        find "src/$layer" -name '*.c' | sed "s|^|$build/|; s|c\$|o|" | xargs nm -A -P -u
    done
}

forbid_use() {
    pattern=$1
    shift
    if symbols "$@" | grep -E ": _*($pattern)(_chk|64)? "; then
        status=1
    fi
}

# Each layer may use only those before it.
set -- base board reader solver records game learn classroom store host plain tui cli
for user; do
    shift
    for later; do
        for folder in "src/$user" "include/fifteen/$user"; do
            [ ! -d "$folder" ] || forbid "#include \"(fifteen/)?$later/" "$folder"
        done
    done
done

rules='board reader records game learn classroom'
clocks='clock_[a-z_]+|time|gettimeofday|nanosleep|sleep'
files='f?open|f?read|f?write|f?printf|f?puts|putchar|stat|access|getenv|stdin|stdout|stderr'
# shellcheck disable=SC2086 # the list is to be split
forbid_use "$clocks|$files|pthread_[a-z_]+" $rules
# The store reads and writes a saved game, and does not play it.
forbid_use '(play|aided|guide|lesson)_[a-z_]+|game_(move|undo|redo|restart)' store
# A front end changes a game only through Play or a lesson.
forbid_use 'game_(move|undo|redo|restart|pause|unpause)|aided_(act|slide_to|switch_guide)' plain tui
# shellcheck disable=SC2086
forbid_use 'exit|Exit' $rules solver store host plain tui cli

grep -rl 'curses\.h' include src | grep -v '^src/tui/term/' && status=1
# Some 32-bit processors need a library for wide atomics.
forbid '_Atomic|atomic_[a-z_]*(64|llong|max)' src include

# A module is a header and the source of the same name. tsort fails if they form a cycle.
find include src -name '*.[ch]' -exec grep -H '^#include "' {} + |
    sed -E 's|^.*/([a-z_]+)\.[ch]:#include "(.*/)?([a-z_]+)\.h"|\1 \3|' |
    tsort > /dev/null || status=1
exit $status
