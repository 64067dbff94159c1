# shellcheck shell=bash disable=SC2034
target=avr-none
clock=cycles
split=yes
# Every function together is more than an ATmega328P holds, so a larger chip of its family is measured.
[[ ! ${measuring:-} ]] || chip=${chip:-atmega644p}
export COINGAME_AVR_MCU=${chip:-atmega328p}
compile=(avr-gcc -std=gnu99 "-mmcu=$COINGAME_AVR_MCU" -DROM=__flash -mcall-prologues tests/boards/avr/board.c)

# simavr shows each line from the UART in green, with a dot for the newline.
emulate() {
    limited simavr -m "$COINGAME_AVR_MCU" -f 16000000 "$1" 2>&1 | sed -n 's/.*\x1b\[32m\(.*\)\.$/\1/p'
}
