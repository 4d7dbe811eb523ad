#!/bin/sh
# Plays the real game in tmux, and prints its screen as SVG.
set -eu
build=$1
home=$(mktemp -d)
trap finish EXIT

terminal() {
    tmux -u -f /dev/null -S "$home/tmux" "$@"
}

# The game saves as it quits, so the folder goes only after it has.
finish() {
    terminal send-keys q
    while terminal has-session 2> /dev/null; do
        sleep 0.1
    done
    rm -rf "$home"
}

await() {
    tries=0
    until terminal capture-pane -p | grep -q "$1"; do
        tries=$((tries + 1))
        [ $tries -lt 300 ] || exit 1
        sleep 0.1
    done
}

terminal start-server \; set -g status off \; new-session -d -x 80 -y 24 \
    env -u NO_COLOR XDG_STATE_HOME="$home" XDG_CONFIG_HOME="$home" LC_ALL=C.UTF-8 \
    TERM=tmux-256color "$build/fifteen" --seed 7
await 'Par'
top_row=$("$build/fifteen" scramble --seed 7 | "$build/fifteen" solve --method guided |
    sed -n 's/^top row: [0-9]* //p' | tr UDLR kjhl)
terminal send-keys -l "$top_row"
await '0:04\.'
terminal send-keys Tab
await 'Hint'
terminal capture-pane -p -e -N | "$build/tests/tools/svg" 80 24 dark
