#!/bin/sh
# Prints the share of lines that the tests ran in each part, and lists the others in unreached.txt.
set -eu
build=$1
: > "$build/unreached.txt"
for part in base board reader solver records game learn classroom store host plain tui cli; do
    find "src/$part" -name '*.c' | while read -r source; do
        gcov --stdout -o "$build/${source%/*}" "$source"
    done | awk -F: -v part="$part" -v list="$build/unreached.txt" '
        $3 == "Source" { source = $4 }
        $2 + 0 == 0 || $1 ~ /-/ || source !~ /\.c$/ { next }
        { lines++ }
        $1 ~ /#/ { missed++; print source ":" $0 >> list }
        END { printf "%-7s %5.1f%% of %d lines\n", part, 100 - 100 * missed / lines, lines }'
done
echo "The lines not reached are in $build/unreached.txt"
