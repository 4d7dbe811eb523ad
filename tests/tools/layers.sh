#!/bin/sh
# Fails if a dependency points the wrong way.
status=0

forbid() {
    pattern=$1
    shift
    if grep -rnE "$pattern" "$@"; then
        status=1
    fi
}

forbid 'curses\.h' include src/core src/solver src/store src/system src/cli
forbid 'cli/' src/core src/solver src/store src/system src/tui
forbid 'tui/' src/core src/solver src/store src/system
forbid '(solver|guided|frame)\.h' src/core src/store
forbid '(store|formats|system)\.h' src/core src/solver
forbid '<(time|unistd|fcntl|pthread)\.h>|FILE' src/core
forbid '(^|[^_a-z])_?exit\(' src
exit $status
