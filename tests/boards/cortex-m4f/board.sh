# shellcheck shell=bash disable=SC2034
target=thumbv7em-none-eabihf
clock=instructions
compile=(arm-none-eabi-gcc -std=c99 -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16
    -DCLOCK_MHZ=25 -nostartfiles -T examples/cortex-m/link.ld "-Wl,--defsym=stack_top=0x20010000"
    -Iexamples/cortex-m examples/cortex-m/startup.c tests/boards/cortex-m0/board.c)

emulate() { qemu arm "$1" -M mps2-an386 -icount shift=6; }
