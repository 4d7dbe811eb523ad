#!/bin/sh
# Fails if a dependency points the wrong way, or if modules include each other.
status=0

forbid() {
    pattern=$1
    shift
    if grep -rnE "$pattern" "$@"; then
        status=1
    fi
}

# Each layer may use only those before it.
set -- base board reader solver records game learn classroom store host plain tui cli
for layer; do
    shift
    for later; do
        for folder in "src/$layer" "include/fifteen/$layer"; do
            [ ! -d "$folder" ] || forbid "#include \"(fifteen/)?$later/" "$folder"
        done
    done
done

grep -rl 'curses\.h' include src | grep -v '^src/tui/term/' && status=1
forbid '<(time|unistd|fcntl|pthread)\.h>|FILE|base/clock' src/board src/reader src/records src/game src/learn src/classroom
# Some 32-bit processors need a library for wide atomics.
forbid '_Atomic|atomic_[a-z_]*(64|llong|max)' src include
forbid '(^|[^_a-z])_?exit\(' src --exclude=memory.c

# A module is a header and the source of the same name. tsort fails if they form a cycle.
find include src -name '*.[ch]' -exec grep -H '^#include "' {} + |
    sed -E 's|^.*/([a-z_]+)\.[ch]:#include "(.*/)?([a-z_]+)\.h"|\1 \3|' |
    tsort > /dev/null || status=1
exit $status
