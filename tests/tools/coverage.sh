#!/bin/sh
# Prints the share of lines that the tests ran in each part, and lists the others in unreached.txt.
set -eu
build=$1
: > "$build/unreached.txt"
for part in core solver store system cli tui; do
    for source in src/"$part"/*.c; do
        gcov --stdout -o "$build/src/$part" "$source"
    done | awk -F: -v part="$part" -v list="$build/unreached.txt" '
        $3 == "Source" { source = $4 }
        $2 + 0 == 0 || $1 ~ /-/ || source !~ /\.c$/ { next }
        { lines++ }
        $1 ~ /#/ { missed++; print source ":" $0 >> list }
        END { printf "%-7s %5.1f%% of %d lines\n", part, 100 - 100 * missed / lines, lines }'
done
echo "The lines not reached are in $build/unreached.txt"
