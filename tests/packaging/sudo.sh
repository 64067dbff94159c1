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
chown -R nobody:nogroup . && chmod g+rx . && chmod g+w home

# as USER COMMAND...: each user is in the group nogroup.
as() {
    setpriv --reuid="$1" --regid=nogroup --clear-groups \
        env -i HOME="$scratch/home" PATH="$scratch/rust-copy/bin:/usr/bin:/bin" CARGO_TERM_QUIET=true "${@:2}" >/dev/null
}
edit_source() { as nobody touch repository/crates/core/src/lib.rs; }
# untouched NAME FOLDER
untouched() { prints "$1 leaves none of root's files" "" find "$2" -user root; }
install_library() { make -s -C repository install PREFIX="$scratch/root"; }
first="Run the build first"

refuses "root does not make the first build" "$first" install_library
untouched "that" repository
ln -s repository link
as nobody RUSTFLAGS=-Cdebuginfo=0 sh -c 'cd link && make'
install_library
prints "root installs the user's build, which was made through a link" "" cmp {root/lib,repository/target}/libcoingame.a
as daemon make -C repository install PREFIX="$scratch/home/daemon"
pass "so does a user who cannot write there"
TRAYS=0 refuses "but not with other settings" "$first" install_library
CARGO_ENCODED_RUSTFLAGS=-Copt-level=1 refuses "or other flags" "$first" install_library
edit_source
refuses "or after an edit" "nothing in $scratch/repository/target, which" install_library
refuses "nor does root's plain make build there" "without sudo" make -s -C repository
untouched "make" repository

chown root repository/target && chmod 1777 repository/target
as nobody make -C repository install PREFIX="$scratch/home/nobody"
pass "a user builds in a folder that root has opened to all"
edit_source
refuses "where root leaves that user's build alone" "$first" install_library
chown nobody repository/target
as nobody make -C repository clean
pass "the user can still clean"

umask 002
as nobody cmake -S cmake -B build -DROUTE="$scratch/subdirectory.cmake" -DCOINGAME_INSTALL=ON -DCMAKE_INSTALL_PREFIX="$scratch/system"
refuses "root does not make CMake's first build" "$first" make -C build install
as nobody make -C build
make -C build install >/dev/null
prints "root installs the user's CMake build" 22 system/bin/app
prints "with the library" "" cmp {system/lib,build/coingame}/libcoingame.a
edit_source
refuses "but not after an edit" "$first" make -C build install
untouched "CMake's install" build/coingame
as daemon make -C build
pass "a colleague builds in the group's folder"
edit_source
as nobody make -C build
pass "the user can still build"

edit_source
cmake build >/dev/null
refuses "root does not build after it has configured again" "$first" make -C build install
untouched "that" build/coingame/cargo
chown -R root build
as root make -C build
pass "root builds another user's source in a folder of its own"
