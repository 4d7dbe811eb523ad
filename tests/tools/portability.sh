#!/bin/sh
# Builds for arm64 and runs the unit tests there, runs the real program with musl, and then compiles
# against other systems' headers.
# usage: portability.sh BUILD
#
# On Debian it needs zig on the PATH (conda-forge has it), and:
#   dpkg --add-architecture arm64 && apt update
#   apt install gcc-aarch64-linux-gnu qemu-user libcmocka-dev:arm64 libncurses-dev:arm64
#   apt install musl-tools dpkg-dev
# It also fetches the source of ncurses, so apt needs a deb-src entry.
set -eu
build=$1
cores=$(getconf _NPROCESSORS_ONLN)

for tool in aarch64-linux-gnu-gcc qemu-aarch64 musl-gcc zig; do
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

musl=$(cd "$build" && pwd)/musl
if [ ! -f "$musl/lib/libncursesw.a" ]; then
    mkdir -p "$musl/source"
    (
        cd "$musl/source"
        apt-get source ncurses
        cd ncurses-*/
        ./configure CC=musl-gcc CFLAGS=-O1 --prefix="$musl" --enable-widec --enable-overwrite \
            --with-terminfo-dirs=/etc/terminfo:/lib/terminfo:/usr/share/terminfo \
            --disable-db-install --without-ada --without-cxx --without-debug --without-manpages \
            --without-progs --without-tests
        make -j"$cores"
        make install
    ) > "$musl/ncurses.log" 2>&1
fi
make -s -j"$cores" BUILD="$musl" CC=musl-gcc CFLAGS='-O2 -Werror' \
    CURSES_CFLAGS="-isystem $musl/include" CURSES_LIBS="$musl/lib/libncursesw.a"
# The tests themselves are this machine's, and drive that program.
for test in cli/test_command_solve cli/test_command_review plain/test_dialogue store/test_store \
    tui/test_play_screen tui/test_play_screen_aids tui/test_terminal; do
    make -s -j"$cores" BUILD="$build" "$build/tests/$test"
    FIFTEEN_BUILD=$musl "$build/tests/$test"
done
echo 'musl: the program passes the tests of playing, solving, saving and the terminal'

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
for target in mipsel-linux-musleabi x86_64-freebsd x86_64-netbsd; do
    make -s -j"$cores" BUILD="$build/$target" CC="zig cc -target $target" \
        CPPFLAGS="-isystem $build/curses" CFLAGS='-O0 -Werror' objects
    find "$build/$target/src" -name '*.o' ! -path '*/tui/*' ! -path '*/cli/*' ! -name main.o \
        -exec zig cc -target $target -pthread -Wl,--no-gc-sections -o "$build/linked" "$build/empty.c" {} +
    echo "$target: it links"
done
