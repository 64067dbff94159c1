# shellcheck shell=bash
# Takes each route of docs/integrating.md from a project outside the checkout.
. tests/support/lib.sh
. tests/support/consumers.sh

mkdir -p fetched/_deps/coingame-build cargo
ln -s "$scratch/cargo" fetched/_deps/coingame-build/cargo
cmake_build cmake fetch fetched -G Ninja
prints FetchContent 22 fetched/app
[[ -d fetched/_deps/coingame-src ]] || fail "FetchContent fetched nothing"

CARGO_TARGET_DIR=$scratch/cargo share_cargo "built here" crossed examples exported
cmake_build cmake subdirectory "built here"
prints add_subdirectory 22 "built here/app"

toolchain=-DCMAKE_TOOLCHAIN_FILE=$scratch/firmware/toolchain.cmake
cmake_build firmware subdirectory crossed "$toolchain"
prints "CMake for a Cortex-M0 (emulated)" "$won" emulate_m0 crossed/app

cmake_build firmware subdirectory crossed "$toolchain" -DCOINGAME_TRAYS=OFF
prints "CMake without trays (emulated)" "$won" emulate_m0 crossed/app
prints "CMake leaves out just the functions that take a tray" "$(cd "$checkout" && header_functions | grep -v tray)" \
    exports crossed/coingame/libcoingame.a

cmake -S repository/tests/packaging/consumers/ctest -B examples >/dev/null
rebuild examples
ctest --test-dir examples --no-tests=error >/dev/null || fail "the examples under CTest"
pass "the examples under CTest"

[[ -z $(git -C repository status --porcelain --ignored) ]] || fail "CMake wrote to the source tree"
touch stamp
rebuild "built here"
[[ ! "built here/app" -nt stamp ]] || fail "CMake relinks when nothing has changed"
sed -i 's/c_int::try_from(score.first)/c_int::try_from(score.second)/' repository/crates/ffi/src/classic.rs
rebuild "built here"
prints "CMake rebuilds when a Rust file changes" 11 "built here/app"

make -s -C "$checkout" install DESTDIR="$scratch/stage" PREFIX=/opt/coingame
mv stage/opt/coingame moved
export PKG_CONFIG_PATH=$scratch/moved/lib/pkgconfig
code_block "$checkout/docs/integrating.md" sh 2 | bash -e
prints "pkg-config, after the tree has moved" 22 ./app
{ echo "project('app', 'c')" && code_block "$checkout/docs/integrating.md" meson; } >meson.build
meson setup by-meson >/dev/null && meson compile -C by-meson >/dev/null
prints Meson 22 by-meson/app
prints "pkg-config's version" "$version" pkg-config --modversion coingame
cmake_build cmake package found -DCMAKE_PREFIX_PATH="$scratch/moved"
prints "find_package, after the tree has moved" 22 found/app
echo 'find_package(coingame 999 REQUIRED)' >newer.cmake
refuses "find_package knows the version" "version: $version" \
    cmake -S cmake -B newer -DROUTE="$scratch/newer.cmake" -DCMAKE_PREFIX_PATH="$scratch/moved"

# unpack TARGET FOLDER
unpack() {
    mkdir "$2"
    tar -xzf "$(make -s -C "$checkout" dist TARGET="$1")" -C "$2" --strip-components=1
    cmp "$2/share/doc/coingame/LICENSE-MIT" repository/LICENSE-MIT
    cmp "$2/share/doc/coingame/LICENSE-APACHE" repository/LICENSE-APACHE
}
unpack "" host
(cd host && code_block README.md sh | bash -e)
prints "the host's tarball, as its README says" "  score 27:16" last_line host/example
unpack thumbv6m-none-eabi device
cmake_build firmware package unpacked "$toolchain" -DCMAKE_PREFIX_PATH="$scratch/device"
prints "a device's tarball (emulated)" "$won" emulate_m0 unpacked/app

for order in device-host host-device; do
    both="-DCMAKE_PREFIX_PATH=$scratch/${order%-*};$scratch/${order#*-}"
    cmake_build cmake package "host in $order" "$both"
    prints "a host build takes its own tree from $order" 22 "host in $order/app"
    cmake_build firmware package "device in $order" "$toolchain" "$both"
    prints "a device build takes its own tree from $order (emulated)" "$won" emulate_m0 "device in $order/app"
done

[[ $(make -s -C "$checkout" dist TARGET=thumbv6m-none-eabi TRAYS=0) == *-thumbv6m-none-eabi-no-trays.tar.gz ]] ||
    fail "a tarball without trays has the usual name"

cmake_build firmware package pico "$toolchain" -DCMAKE_FIND_ROOT_PATH=/nowhere \
    -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY -Dcoingame_DIR="$scratch/device/lib/cmake/coingame"
prints "coingame_DIR works where CMAKE_PREFIX_PATH is not searched (emulated)" "$won" emulate_m0 pico/app

arm="arm-none-eabi-gcc"
# links COMPILER FLAGS...: a program for the Cortex-M0 links with no warning, by pkg-config's flags.
links() {
    "$@" -mcpu=cortex-m0 -mthumb -fshort-enums -ffreestanding -Idevice/include -c firmware/main.c -Ifirmware -o main.o
    # shellcheck disable=SC2046 # a list of flags
    $arm -nostdlib -Wl,--fatal-warnings,--entry=main main.o $(PKG_CONFIG_PATH=device/lib/pkgconfig pkg-config --libs coingame)
    pass "$1's objects link quietly with GNU ld"
}
links $arm
links clang --target=thumbv6m-none-eabi

git -C repository checkout -q .
code_block "$checkout/docs/integrating.md" cmake 4 | sed "s|path/to/coingame|$repository|" >exporting.cmake
cmake_build engine exporting exported -DCMAKE_INSTALL_PREFIX="$scratch/sdk"
cmake --install exported >/dev/null
rm -rf exported
echo 'find_package(engine REQUIRED)
    target_link_libraries(app PRIVATE engine)' >engine.cmake
cmake_build cmake engine "on the engine" -DCMAKE_PREFIX_PATH="$scratch/sdk"
prints "a parent installs coingame with its own exported library" 22 "on the engine/app"
prints "CMake installs what make does" "" diff -rq -x 'engine*' -x 'libengine*' -x '*.a' sdk moved

git clone -q -c core.autocrlf=true repository crlf
CARGO_TARGET_DIR=$scratch/cargo make -s -C crlf lib >/dev/null
pass "a checkout with core.autocrlf=true builds"

sed "s|@REPOSITORY@|file://$repository|" rust/Cargo.toml.in >rust/Cargo.toml
prints "a no_std crate, through a git dependency" 22 cargo run --manifest-path rust/Cargo.toml

cargo install --debug --locked --target-dir cargo --root by-path --path "$checkout/crates/cli"
prints "cargo install --path" 22 by-path/bin/coingame solve 8 15 3 7 --print first
cargo install --debug --target-dir cargo --root by-git --git "file://$repository" coingame-cli
prints "cargo install --git" 22 by-git/bin/coingame solve 8 15 3 7 --print first

cd "$checkout"
cargo package --locked --workspace --allow-dirty --target-dir "$scratch/cargo"
tar -xOf "$scratch/cargo/package/coingame-ffi-$version.crate" "coingame-ffi-$version/coingame.h" | cmp - include/coingame.h
pass "cargo package, whose FFI crate holds the header"
