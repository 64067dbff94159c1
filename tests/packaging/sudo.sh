# shellcheck shell=bash
# One user builds and root installs. Root has a working Rust, and must still write nothing in the build.
. tests/support/lib.sh
[[ $EUID == 0 ]] || { skip "tests/packaging/sudo.sh: only root can act as two users" && exit; }
. tests/support/consumers.sh
unset CARGO_TARGET_DIR

# The user may be unable to read root's Rust, so it gets a copy, and the crates.
host=$("$checkout/scripts/host.sh") sysroot=$(rustc --print sysroot)
mkdir -p rust-copy/lib/rustlib home
cp -R "$sysroot/bin" rust-copy && cp "$sysroot"/lib/*.so* rust-copy/lib && cp -R "$sysroot/lib/rustlib/$host" rust-copy/lib/rustlib
cargo vendor --locked --manifest-path repository/Cargo.toml repository/vendor >/dev/null
printf '[source.crates-io]\nreplace-with = "vendored"\n[source.vendored]\ndirectory = "vendor"\n' >repository/.cargo/config.toml
echo 'install(TARGETS app DESTINATION bin)' >>subdirectory.cmake
chown -R nobody .

as_user() {
    setpriv --reuid=nobody --regid=nogroup --clear-groups \
        env -i HOME="$scratch/home" PATH="$scratch/rust-copy/bin:/usr/bin:/bin" CARGO_TERM_QUIET=true "$@" >/dev/null
}
edit_source() { as_user touch repository/crates/core/src/lib.rs; }
# untouched NAME FOLDER
untouched() { prints "$1 leaves none of root's files" "" find "$2" -user root; }
install_library() { make -s -C repository install PREFIX="$scratch/root"; }

refuses "root does not make the first build" "Build first" install_library
untouched "that" repository
as_user RUSTFLAGS=-Cdebuginfo=0 make -C repository
install_library
prints "root installs the user's build" "" cmp {root/lib,repository/target}/libcoingame.a
TRAYS=0 refuses "but not with other settings" "Build first" install_library
CARGO_ENCODED_RUSTFLAGS=-Copt-level=1 refuses "or other flags" "Build first" install_library
edit_source
refuses "or after an edit" "Build first" install_library
untouched "make install" repository
as_user make -C repository clean
pass "the user can still clean"

as_user cmake -S cmake -B build -DROUTE="$scratch/subdirectory.cmake" -DCOINGAME_INSTALL=ON -DCMAKE_INSTALL_PREFIX="$scratch/system"
refuses "root does not make CMake's first build" "Build first" make -C build install
as_user make -C build
make -C build install >/dev/null
prints "root installs the user's CMake build" 22 system/bin/app
prints "with the library" "" cmp {system/lib,build/coingame}/libcoingame.a
edit_source
refuses "but not after an edit" "Build first" make -C build install
untouched "CMake's install" build/coingame
as_user make -C build
pass "the user can still build"
