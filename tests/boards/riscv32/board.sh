# shellcheck shell=bash disable=SC2034
target=riscv32imac-unknown-none-elf
clock=instructions
compile=(riscv64-unknown-elf-gcc -std=c99 -march=rv32imac -mabi=ilp32 --specs=picolibc.specs
    --oslib=semihost --crt0=semihost "-Wl,--defsym=__flash=0x80000000,--defsym=__flash_size=1M"
    "-Wl,--defsym=__ram=0x80100000,--defsym=__ram_size=64K" tests/boards/riscv32/board.c)

emulate() { qemu riscv32 "$1" -M virt -bios none -icount shift=0; }
