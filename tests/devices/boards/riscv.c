// QEMU's RISC-V virt machine, with picolibc's start-up code and semihosting.
#include "board.h"

#include <stdio.h>

static uint32_t started;

void board_put(char c) {
    putchar(c);
}

static uint32_t instructions(void) {
    uint32_t count;
    __asm__ volatile(".option push; .option arch, +zicsr; csrr %0, minstret; .option pop"
                     : "=r"(count));
    return count;
}

void board_start_clock(void) {
    started = instructions();
}

uint32_t board_read_clock(void) {
    return instructions() - started;
}

int main(void) {
    program();
    return 0;
}
