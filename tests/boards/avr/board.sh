# shellcheck shell=bash disable=SC2034
target=avr-none
clock=cycles
split=yes
export COINGAME_AVR_MCU=${chip:-atmega328p}
compile=(avr-gcc -std=gnu99 "-mmcu=$COINGAME_AVR_MCU" -DROM=__flash -mcall-prologues tests/boards/avr/board.c)
# Every function together is more than the chip holds, but is measured all the same.
size_flags=("-Wl,--defsym=__TEXT_REGION_LENGTH__=64K")

# simavr shows each line from the UART in green, with a dot for the newline.
emulate() {
    limited simavr -m "$COINGAME_AVR_MCU" -f 16000000 "$1" 2>&1 | sed -n 's/.*\x1b\[32m\(.*\)\.$/\1/p'
}
