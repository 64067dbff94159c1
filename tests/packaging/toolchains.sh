# shellcheck shell=bash
# CMake builds and links with all kinds of toolchain, and with no shell script.
. tests/support/lib.sh
. tests/support/platforms.sh
. tests/support/consumers.sh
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
picks overridden x86_64-unknown-linux-musl Linux cc -DCOINGAME_RUST_TARGET=x86_64-unknown-linux-musl

# A project in C++ alone names no C compiler.
mkdir cxx
sed 's/project(app C)/project(app CXX)/; s/main.c/main.cpp/' cmake/CMakeLists.txt >cxx/CMakeLists.txt
cp main.c main.cpp
prints "CMake goes by a C++ cross compiler" thumbv6m-none-eabi configure cxx cxx-cross -DCMAKE_SYSTEM_NAME=Generic \
    -DCMAKE_CXX_COMPILER=arm-none-eabi-g++ -DCMAKE_CXX_FLAGS=-mcpu=cortex-m0
prints "CMake goes by the C++ flags" i686-unknown-linux-gnu configure cxx cxx-32 -DCMAKE_CXX_FLAGS=-m32
prints "a project in C++ alone takes the host" x86_64-unknown-linux-gnu configure cxx cxx-host
rebuild cxx-host
prints "and builds" 22 cxx-host/app

# before NAME LINE: writes a route that has the line before add_subdirectory.
before() { echo "$2" | cat - subdirectory.cmake >"$1.cmake"; }
before options 'add_compile_options(-mcpu=cortex-m3 "$<$<CONFIG:Debug>:-g>")'
picks options thumbv7m-none-eabi Generic arm-none-eabi-gcc -DROUTE="$scratch/options.cmake"
before only-cxx $'enable_language(CXX)\nadd_compile_options(-std=c++17 "-DNAME=\\"a b\\"" "SHELL:-mthread-model posix")'
picks only-cxx aarch64-unknown-linux-gnu Linux clang -DROUTE="$scratch/only-cxx.cmake" -DCMAKE_CXX_COMPILER=clang++ \
    -DCMAKE_{C,CXX}_COMPILER_TARGET=aarch64-linux-gnu
before musl 'set(COINGAME_RUST_TARGET x86_64-unknown-linux-musl)'
picks set x86_64-unknown-linux-musl Linux cc -DROUTE="$scratch/musl.cmake"

# These have no SDK here, so their program is one that needs no C library.
cp "$checkout/tests/host/guest/own_classic.c" main.c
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
    -DCMAKE_C_COMPILER_TARGET=thumbv6m-none-eabi \
    -DCMAKE_C_FLAGS="-Os -ffreestanding -mcpu=cortex-m0" -DCMAKE_EXE_LINKER_FLAGS="-nostdlib -fuse-ld=lld" \
    -DCMAKE_C_STANDARD_LIBRARIES="$(arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -print-libgcc-file-name)" >/dev/null
grep -q 'CMAKE_LINKER:FILEPATH=.*ld.lld' clang-bare/CMakeCache.txt || fail "the toolchain is not LLVM's"
rebuild clang-bare
prints "CMake with Clang for a Cortex-M0 (emulated)" "$won" emulate_m0 clang-bare/app

m0=(-DCMAKE_TOOLCHAIN_FILE="$scratch/firmware/toolchain.cmake")
configure firmware cube "${m0[@]}" -DCMAKE_LINKER=arm-none-eabi-g++ >/dev/null
rebuild cube
prints "CMake with the compiler as its linker (emulated)" "$won" emulate_m0 cube/app
COINGAME_LD=absent-ld refuses "a user's linker outranks the toolchain's" "absent-ld is missing" \
    sh -c 'cmake --build cube >&2'

configure firmware clang-gnu "${m0[@]/toolchain/clang}" >/dev/null
rebuild clang-gnu
prints "CMake links Clang's objects quietly with GNU ld (emulated)" "$won" emulate_m0 clang-gnu/app

# builds_for NAME CHIP FLAGS...
builds_for() {
    configure cmake "$1" -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER=avr-gcc -DCMAKE_C_FLAGS=-mmcu=atmega2560 "${@:3}" >/dev/null
    cmake --build "$1" --target coingame_archive >/dev/null
    prints "CMake takes the AVR chip from $1" "coingame-$2.o" ar t "$1/coingame/libcoingame.a"
}
builds_for flags atmega2560
before chip 'set(COINGAME_AVR_MCU atmega1280)'
builds_for variable atmega1280 -DROUTE="$scratch/chip.cmake"
