#!/bin/sh
# Builds each released format version from the history of the repository, and plays with each in turn
# in one folder. The present build must then give the same records, before and after it migrates.
set -eu
build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset XDG_STATE_HOME XDG_CONFIG_HOME
export HOME="$scratch"

terminal() {
    tmux -S "$scratch/tmux" "$@"
}

# Starts a game, presses its keys slowly enough to count, and ends it.
press() {
    terminal -f /dev/null new-session -d -x 80 -y 24 "$1"
    until terminal capture-pane -p | grep -q quit; do sleep 0.05; done
    sleep 1 # The scramble is animated.
    for key in $2 C-c; do
        terminal send-keys "$key"
        sleep 0.1
    done
    while terminal has-session 2> /dev/null; do sleep 0.05; done
}

# Solves one seed, and leaves another unfinished.
play() {
    board=$("$1" scramble --size 3x2 --seed "$2")
    keys=$("$1" solve "$board" | cut -d' ' -f2 | tr UDLR kjhl | sed 's/./& /g')
    press "$1 --size 3x2 --seed $2" "$keys"
    press "$1 --seed $2" "k h"
}

version=0
for commit in e5f2968 9b07419 5a9d05f; do
    version=$((version + 1))
    old=$build/releases/$version
    mkdir -p "$old"
    [ -f "$old/Makefile" ] || git archive "$commit" | tar -x -C "$old"
    MAKEFLAGS='' make -s -C "$old" CFLAGS=-O0
    for seed in 9 "$version"; do
        play "$old/build/fifteen" "$seed"
    done
done

"$old/build/fifteen" stats --csv --all > "$scratch/then"
test "$(grep -c ',3x2,' "$scratch/then")" = 6
"$build/fifteen" stats --csv --all | cmp - "$scratch/then"
"$build/fifteen" --plain < /dev/null > /dev/null
test -f "$HOME/.local/state/fifteen/history-v3.old"
"$build/fifteen" stats --csv --all | cmp - "$scratch/then"
games=$(yes bring-back | head -n 9 | "$build/fifteen" --plain | grep '^Row 1' | sort -u | wc -l)
test "$games" -eq 4
echo "The records and the games of $version releases open whole."
