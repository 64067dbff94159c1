# shellcheck shell=bash
# A clone and an unpacked tarball each work as a component. ESP-IDF itself is too large to bring here.
. tests/support/lib.sh
. tests/support/consumers.sh

esp32=$checkout/tests/devices/xtensa/esp32-cc
sources=("$checkout"/tests/{c/check.c,c/suites/ends.c,devices/boards/user_mode.c,devices/xtensa/rom.c})

# build NAME COMPONENT COMPILER
build() {
    share_cargo "$1"
    cmake -S idf -B "$1" -DCOMPONENT_DIR="$scratch/$2" -DSOURCES="$(printf '%s;' "${sources[@]}")" \
        -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER="$3" -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY \
        -DCMAKE_C_FLAGS="-mlongcalls -Os -ffreestanding -DONLY=ends -I$checkout/tests/c" -DCMAKE_EXE_LINKER_FLAGS=-nostdlib \
        >/dev/null && rebuild "$1"
}

# plays NAME QEMU_FLAGS...
plays() {
    limited qemu-xtensa "${@:2}" "$1/app" >transcript
    transcript_passes transcript || fail "$1: $(cat transcript)"
    pass "$1 (emulated)"
}

build esp32-clone repository "$esp32"
plays esp32-clone -cpu de212
build esp8266-clone repository xtensa-lx106-elf-gcc
plays esp8266-clone -cpu lx106 -xtensa-abi-call0

mkdir tarball
tar -xzf "$(make -s -C "$checkout" dist TARGET=xtensa-esp32-none-elf)" -C tarball --strip-components=1
RUSTUP_HOME=$scratch/no-rust build esp32-tarball tarball "$esp32"
plays esp32-tarball -cpu de212
refuses "the ESP32's tarball, on an ESP8266" "convention" build other tarball xtensa-lx106-elf-gcc
for target in riscv32{imc,imafc}-unknown-none-elf; do
    tar -tzf "$(make -s -C "$checkout" dist TARGET="$target")" >listing
    prints "the tarball for $target is a component too" 1 grep -c '^[^/]*/CMakeLists.txt$' listing
done
