# shellcheck shell=bash
# What can go wrong on an AVR alone: arguments on the stack, and an archive for another chip.
. tests/support/lib.sh
export CARGO_TERM_QUIET=true COINGAME_OUT=$scratch
archive=$scratch/libcoingame.a
on_stack() { python3 tests/devices/avr/stack_arguments.py "$@"; }

make -s lib TARGET=avr-none MCU=atmega2560 >/dev/null
prints "no function reads an argument from the stack" "" on_stack code "$archive"
prints "no export takes an argument on the stack" "" on_stack header include/coingame.h

mkdir "$scratch/spill"
printf '[package]\nname = "spill"\nedition = "2024"\n[lib]\npath = "%s"\n' "$PWD/tests/devices/avr/spill.rs" \
    >"$scratch/spill/Cargo.toml"
RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Ctarget-cpu=atmega2560 cargo rustc --release -Zbuild-std=core --target avr-none \
    --manifest-path "$scratch/spill/Cargo.toml" --target-dir "$CARGO_TARGET_DIR/spill" -- --emit=obj="$scratch/spill.o"
prints "the check on code finds such functions" $'spills\nspills_past_a_large_frame' on_stack code "$scratch/spill.o"
echo 'int coingame_wide(uint64_t a, uint64_t b, uint32_t c);' >"$scratch/wide.h"
prints "the check on the header finds such an export" coingame_wide on_stack header "$scratch/wide.h"

link_for() {
    avr-gcc "-mmcu=$1" -Os -Iinclude -Wl,--gc-sections,--fatal-warnings -xc - -xnone "$archive" \
        -o "$scratch/firmware.elf" <<<'#include "coingame.h"
            int main(void) { return (int)coingame_version(); }'
}
[[ $(make -s lib TARGET=avr-none 2>&1) == *"for the atmega328p"* ]] || fail "the default chip is not named"
link_for atmega328p
refuses "an archive for another chip does not link quietly" "is for the atmega328p" link_for atmega8
COINGAME_AVR_MCU=atmega8 make -s lib TARGET=avr-none >/dev/null
link_for atmega8
refuses "an unknown chip is refused" "knows no chip 'atmega9999'" make -s lib TARGET=avr-none MCU=atmega9999
