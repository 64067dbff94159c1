# shellcheck shell=bash disable=SC2154
# Builds and runs programs for the emulated boards. Source it after tests/lib.sh.
#
# A board is a folder here. Its board.sh sets:
#   target    the Rust target
#   compile   the C compiler, with its flags and the board's own sources
#   emulate   a function that runs an ELF file, and prints the program's output and nothing else
#   clock     what board_read_clock counts, if the board has a clock
#   split     if set, the test suites run as one program each

# shellcheck disable=SC2034 # for the scripts that source this file
read -ra boards <<<"${BOARDS:-cortex-m0 cortex-m4f riscv32 gba avr mega powerpc}"

# shellcheck disable=SC2034
use_board() {
    target='' chip='' compile=() clock='' split='' footprint_flags=()
    # shellcheck source=/dev/null
    . "tests/boards/$1/board.sh"
    archive=$(CARGO_TERM_QUIET=true scripts/build-lib.sh "$target")
}

# firmware OUTPUT SOURCES_AND_FLAGS...
firmware() {
    "${compile[@]}" -Os "${strict[@]}" -ffunction-sections -fdata-sections -Wl,--gc-sections,--fatal-warnings \
        -Iinclude -Itests/c -Itests/boards -I"$CARGO_TARGET_DIR/tests/vectors" \
        "${@:2}" "$archive" -o "$1"
}

limited() { timeout 60 "$@" </dev/null; }

# qemu SYSTEM ELF FLAGS...: runs a system emulator with semihosting on standard output.
qemu() {
    limited "qemu-system-$1" -display none -monitor none -serial none -chardev stdio,id=out \
        -semihosting-config enable=on,chardev=out -kernel "$2" "${@:3}"
}
