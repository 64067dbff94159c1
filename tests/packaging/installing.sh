# shellcheck shell=bash
# Builds and installs as people run them: with no Rust, in parallel, offline, from zsh and in odd places.
. tests/support/lib.sh
. tests/support/consumers.sh
unset CARGO_TARGET_DIR
mv repository 'lab[3]' && ln -s 'lab[3]' repository
sed -i 's|/repository|/lab[3]|' subdirectory.cmake
make() { CDPATH=. command make "$@"; }

# These stand in for rustup's programs, which fail where no toolchain is set up.
mkdir bin
for program in cargo rustc; do
    # shellcheck disable=SC2016 # for the script
    printf '#!/bin/sh\n[ -z "${NO_RUST:-}" ] && exec %s "$@"\necho no toolchain >&2 && false\n' \
        "$(command -v $program)" >bin/$program
    chmod +x bin/$program
done
PATH=$scratch/bin:$PATH
without_rust() { NO_RUST=1 "$@" >/dev/null; }

# quietly NAME COMMAND...
quietly() {
    "${@:2}" >log 2>&1 || fail "$1: $(cat log)"
    ! grep -iE 'warning|jobserver' log || fail "$1 warns"
    pass "$1 gives no warning"
}
edit_source() { sed -i 's/c_int::try_from(score.first)/c_int::try_from(score.second)/' repository/crates/ffi/src/classic.rs; }

# runs LIBDIR: prints what the user's program does when it is built with pkg-config's flags.
runs() {
    local flags
    flags=$(PKG_CONFIG_PATH=$1/pkgconfig pkg-config --cflags --libs coingame)
    # shellcheck disable=SC2086 # a list of flags
    "$CC" main.c $flags -o app && ./app
}

RUSTFLAGS=-Cdebuginfo=0 quietly "make -j2" make -C repository -j2
without_rust make -C repository install PREFIX="$scratch/root"
prints "make, and then make install with no Rust" 22 runs root/lib
refuses "other settings need Rust" "no toolchain" without_rust make -C repository install PREFIX="$scratch/root" TRAYS=0
RUSTFLAGS=-Copt-level=1 refuses "so do other RUSTFLAGS" "no toolchain" without_rust make -C repository install PREFIX="$scratch/root"
make -s -C repository TRAYS=0 >/dev/null
without_rust make -C repository install PREFIX="$scratch/root"
prints "a build with other settings, as make test has, spoils nothing" "$(cd "$checkout" && header_functions)" exports root/lib/libcoingame.a
without_rust make -C repository install PREFIX="$scratch/root" TRAYS=0
prints "the other settings install too" "$(cd "$checkout" && header_functions | grep -v tray)" exports root/lib/libcoingame.a
edit_source
refuses "an edit needs Rust" "no toolchain" without_rust make -C repository install PREFIX="$scratch/root" TRAYS=0
make -s -C repository install PREFIX="$scratch/root"
prints "and is built" 11 runs root/lib
git -C repository checkout -q .

rust_homes=(CARGO_HOME="${CARGO_HOME:-$HOME/.cargo}" RUSTUP_HOME="${RUSTUP_HOME:-$HOME/.rustup}")
env "${rust_homes[@]}" CDPATH=. HOME="$scratch/a home" make -s -C repository install 'PREFIX=~/.local'
[[ -f "a home/.local/lib/libcoingame.a" ]] || fail "a ~ that the shell left is not expanded"
refuses "another user's ~ is refused" "without the ~" make -C repository install 'PREFIX=~root/.local'

# From here on, Cargo has only the crates in the checkout.
mkdir no-crates
cargo vendor --locked --manifest-path repository/Cargo.toml repository/vendor >/dev/null
printf '[source.crates-io]\nreplace-with = "vendored"\n[source.vendored]\ndirectory = "vendor"\n' >repository/.cargo/config.toml
export CARGO_HOME=$scratch/no-crates CARGO_NET_OFFLINE=true

{ cat subdirectory.cmake && echo 'install(TARGETS app DESTINATION bin)'; } >installed.cmake
configure() { cmake -S cmake -B build -G "Unix Makefiles" -DROUTE="$scratch/installed.cmake" "$@" >/dev/null; }
configure -DCMAKE_INSTALL_PREFIX="$scratch/system"
quietly "CMake's make -j2, with vendored crates," make -C build -j2
without_rust make -C build install
prints "an app installs with no Rust" 22 system/bin/app
configure -DCOINGAME_INSTALL=ON
refuses "other settings need Rust in CMake" "no toolchain" without_rust make -C build install
make -C build >/dev/null
without_rust make -C build install
prints "the library installs to lib with no Rust" 22 runs system/lib
edit_source
refuses "an edit needs Rust in CMake" "no toolchain" without_rust make -C build install
git -C repository checkout -q .

for libdir in lib64 lib/x86_64-linux-gnu "$scratch/system/absolute"; do
    rm -rf system found
    configure -DCMAKE_INSTALL_LIBDIR:STRING="$libdir"
    make -C build install >/dev/null
    libdir=system/${libdir#"$scratch/system/"}
    prints "CMAKE_INSTALL_LIBDIR: the archive is in $libdir alone" "$libdir/libcoingame.a" find system -name '*.a'
    prints "pkg-config finds it there" 22 runs "$libdir"
    cmake_build cmake package found -DCMAKE_PREFIX_PATH="$scratch/$libdir/cmake"
    prints "so does CMake" 22 found/app
done
