# shellcheck shell=bash disable=SC2034
target=thumbv6m-none-eabi
clock=instructions
compile=(arm-none-eabi-gcc -std=c99 -mcpu=cortex-m0 -mthumb -DCLOCK_MHZ=16 -nostartfiles
    -T examples/cortex-m/link.ld -Iexamples/cortex-m examples/cortex-m/startup.c
    tests/boards/cortex-m0/board.c)

# The textbook program's table alone fills the real 16 KB, so it is measured with more.
footprint_flags=("-Wl,--defsym=stack_top=0x20010000")
emulate() {
    qemu arm "$1" -M microbit -icount shift=6 ${measuring:+-global nrf51-soc.sram-size=65536}
}
