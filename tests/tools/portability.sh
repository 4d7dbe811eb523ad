#!/bin/sh
# Builds for arm64 and runs the unit tests there, then compiles against other systems' headers.
# usage: portability.sh BUILD
#
# On Debian it needs zig on the PATH (conda-forge has it), and:
#   dpkg --add-architecture arm64 && apt update
#   apt install gcc-aarch64-linux-gnu qemu-user libcmocka-dev:arm64 libncurses-dev:arm64
set -eu
build=$1
cores=$(getconf _NPROCESSORS_ONLN)

for tool in aarch64-linux-gnu-gcc qemu-aarch64 zig; do
    command -v $tool > /dev/null || {
        echo "$0 needs $tool: see the top of that file" >&2
        exit 2
    }
done

make -s -j"$cores" BUILD="$build/arm64" CC=aarch64-linux-gnu-gcc CFLAGS='-O2 -Werror' \
    EMULATOR=qemu-aarch64 all test-unit

# Boards from seeds, and short solutions, must be the same on every machine.
answers() {
    "$@" scramble --seed 1 --count 2 --size 6x5 --show-moves --method short
    "$@" scramble --seed 1 --distance 30
}
make -s -j"$cores" BUILD="$build"
[ "$(answers qemu-aarch64 "$build/arm64/fifteen")" = "$(answers "$build/fifteen")" ]
echo 'arm64: the unit tests pass, and the answers are the same'

# zig has these systems' C headers but no curses, so this machine's curses headers stand in.
mkdir -p "$build/curses"
for header in curses.h ncurses_dll.h term.h unctrl.h; do
    cp "/usr/include/$header" "$build/curses"
done
for target in aarch64-macos x86_64-macos x86_64-freebsd x86_64-netbsd; do
    make -s -j"$cores" BUILD="$build/$target" CC="zig cc -target $target" \
        CPPFLAGS="-isystem $build/curses" CFLAGS='-O0 -Werror' objects
    echo "$target: it compiles"
done

# All but the full screen must link with the C library alone, which has iconv on these systems.
echo 'int main(void) { return 0; }' > "$build/empty.c"
for target in x86_64-linux-musl mipsel-linux-musleabi x86_64-freebsd x86_64-netbsd; do
    make -s -j"$cores" BUILD="$build/$target" CC="zig cc -target $target" \
        CPPFLAGS="-isystem $build/curses" CFLAGS='-O0 -Werror' objects
    find "$build/$target/src" -name '*.o' ! -path '*/tui/*' ! -path '*/cli/*' ! -name main.o \
        -exec zig cc -target $target -pthread -Wl,--no-gc-sections -o "$build/linked" "$build/empty.c" {} +
    echo "$target: it links"
done
