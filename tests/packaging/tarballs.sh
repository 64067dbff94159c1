# shellcheck shell=bash
# Someone who has only a device's tarball can build its example, and it plays.
. tests/support/lib.sh
. tests/support/boards.sh
export CARGO_TERM_QUIET=true

[[ $(<examples/smallest.c) == *"$(code_block docs/embedded.md c)"* ]] || fail "the example is not the manual's smallest game"

cat >"$scratch/program.c" <<END
#include "print.h"
int example(void);
void program(void) { print(example() == 0 ? "won\n" : "lost\n"); }
END

tried=()
for board in cortex-m0 cortex-m4f pico2 playdate esp32c3 esp32p4 esp32 esp8266 avr gba ds 3ds switch psp psp-o32; do
    use_board $board
    tree=$scratch/$board archive=$scratch/$board/lib/libcoingame.a tried+=("$target")
    mkdir "$tree"
    tar -xzf "$(COINGAME_AVR_MCU='' make -s dist TARGET="$target")" -C "$tree" --strip-components=1
    grep -q -- -Dcoingame_DIR= "$tree/README.md" || fail "$board: the README does not give coingame_DIR"
    env -C "$tree" "${sdk[@]}" "${strict[@]}" -Os -Iinclude -Dmain=example -c example.c
    firmware "$tree/example.elf" "$tree/example.o" "$scratch/program.c"
    prints "$board: the tarball's example (emulated)" won emulate "$tree/example.elf"
done
released=$(make -n release | grep 'for target' | tr -s ' ;' '\n' | grep -E -- '-(none|sony|nintendo)')
prints "no device's tarball is left untried" "" only_in "$released" "$(printf '%s\n' "${tried[@]}")"

cp -r examples/cortex-m "$scratch/copy"
make -s -C "$scratch/copy" COINGAME="$scratch/cortex-m0" LIB="$scratch/cortex-m0/lib/libcoingame.a"
prints "the Cortex-M example, with a tarball (emulated)" "The hints win." last_line qemu arm -M microbit "$scratch/copy/firmware.elf"
