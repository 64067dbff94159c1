# shellcheck shell=bash disable=SC2034,SC2154
target=thumbv4t-none-eabi
clock=cycles
compile=(arm-none-eabi-gcc -std=c99 -mcpu=arm7tdmi -mthumb -nostartfiles -T examples/gba/link.ld
    examples/gba/start.s tests/boards/gba/board.c)

emulator=$scratch/emulator
"$CC" -std=gnu11 "${strict[@]}" -Iexamples/gba tests/boards/gba/emulator.c -lmgba -o "$emulator"

emulate() {
    arm-none-eabi-objcopy -O binary "$1" "$1.gba"
    limited "$emulator" "$1.gba"
}
