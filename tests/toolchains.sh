#!/usr/bin/env bash
# CMake works out the Rust target from the toolchain, and builds with no shell script.
. tests/lib.sh
. tests/hosts/platforms.sh
. tests/consumers.sh
rm -r repository/scripts

# configure PROJECT NAME FLAGS...: prints the Rust target.
configure() {
    share_cargo "$2"
    cmake -S "$1" -B "$2" -G Ninja -DROUTE="$scratch/subdirectory.cmake" \
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY "${@:3}" | sed -n 's/.*coingame: building for //p'
}

# picks NAME RUST_TARGET SYSTEM COMPILER FLAGS...
picks() {
    prints "CMake takes $1 for $2" "$2" \
        configure cmake "$1" -DCMAKE_SYSTEM_NAME="$3" -DCMAKE_C_COMPILER="$4" "${@:5}"
}

picks arm64 aarch64-unknown-linux-gnu Linux aarch64-linux-gnu-gcc -DCMAKE_EXE_LINKER_FLAGS=-static
rebuild arm64
prints "CMake for ARM64 Linux (emulated)" 22 qemu-aarch64 arm64/app

picks mingw x86_64-pc-windows-gnu Windows x86_64-w64-mingw32-gcc
rebuild mingw
picks armhf armv7-unknown-linux-gnueabihf Linux arm-linux-gnueabihf-gcc -DCMAKE_SYSTEM_PROCESSOR=armv7l
picks m32 i686-unknown-linux-gnu Linux cc -DCMAKE_C_FLAGS=-m32
picks emscripten wasm32-unknown-emscripten Emscripten clang -DCMAKE_C_COMPILER_TARGET=wasm32 2>/dev/null
ln -s "$(command -v clang)" clang-cl
picks cl x86_64-pc-windows-msvc Windows "$scratch/clang-cl" -DCMAKE_C_COMPILER_WORKS=ON
picks overridden x86_64-unknown-linux-musl Linux cc -DCOINGAME_RUST_TARGET=x86_64-unknown-linux-musl

# These have no SDK here, so their program is one that needs no C library.
cp "$checkout/tests/guest/own_classic.c" main.c
echo "target_sources(app PRIVATE $hosts/start.c)
    target_link_libraries(app PRIVATE $(windows_runtime | grep '\.lib$'))" >windows.cmake
cat subdirectory.cmake >>windows.cmake
picks clang-msvc x86_64-pc-windows-msvc Windows clang -DCMAKE_C_COMPILER_TARGET=x86_64-pc-windows-msvc \
    -DROUTE="$scratch/windows.cmake" -DCMAKE_C_FLAGS=-ffreestanding -DCMAKE_C_STANDARD_LIBRARIES= \
    -DCMAKE_MSVC_RUNTIME_LIBRARY= \
    -DCMAKE_EXE_LINKER_FLAGS=-Wl,/entry:start,/manifest:no -DCMAKE_RC_COMPILER="$(llvm-config --bindir)/llvm-rc"
rebuild clang-msvc
pass "Clang links for the MSVC ABI"

mkdir MacOSX11.0.sdk
picks universal "aarch64-apple-darwin;x86_64-apple-darwin" Darwin clang \
    -DCMAKE_C_COMPILER_TARGET=x86_64-apple-macos11 -DCMAKE_OSX_ARCHITECTURES="arm64;x86_64" \
    -DCMAKE_C_COMPILER_WORKS=ON -DCMAKE_OSX_SYSROOT="$scratch/MacOSX11.0.sdk"
cmake --build universal --target coingame_archive >/dev/null
for target in {aarch64,x86_64}-apple-darwin; do
    use_platform "$target"
    "${link[@]}" -DONLY_ONE -Irepository/include main.c universal/coingame/libcoingame.a -o app
    pass "the universal archive links for $target (not run)"
done

configure firmware clang-bare -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER=clang \
    -DCMAKE_C_COMPILER_TARGET=thumbv6m-none-eabi -DCOINGAME_RUST_TARGET=thumbv6m-none-eabi \
    -DCMAKE_C_FLAGS="-Os -ffreestanding -mcpu=cortex-m0" -DCMAKE_EXE_LINKER_FLAGS="-nostdlib -fuse-ld=lld" \
    -DCMAKE_C_STANDARD_LIBRARIES="$(arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -print-libgcc-file-name)" >/dev/null
grep -q 'CMAKE_LINKER:FILEPATH=.*ld.lld' clang-bare/CMakeCache.txt || fail "the toolchain is not LLVM's"
rebuild clang-bare
prints "CMake with Clang for a Cortex-M0 (emulated)" 22:11 emulate_m0 clang-bare/app

configure cmake avr -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER=avr-gcc -DCMAKE_C_FLAGS=-mmcu=atmega2560 \
    -DCOINGAME_RUST_TARGET=avr-none >/dev/null
cmake --build avr --target coingame_archive >/dev/null
prints "CMake takes the AVR chip from the flags" coingame-atmega2560.o ar t avr/coingame/libcoingame.a
