// A Cortex-M under QEMU.
#include "board.h"

#include "semihosting.h"

// Control, reload value and current value.
#define SYSTICK ((volatile uint32_t *)0xE000E010)
#define FULL 0xFFFFFFu

void board_put(char c) {
    semihosting_put(c);
}

void board_start_clock(void) {
    SYSTICK[0] = 0;
    SYSTICK[1] = FULL;
    SYSTICK[2] = 0;
    SYSTICK[0] = 5;
}

// Under `-icount shift=6` an instruction takes 64 ns, so this counts instructions.
uint32_t board_read_clock(void) {
    return (-SYSTICK[2] & FULL) * 125 / (8 * CLOCK_MHZ);
}

int main(void) {
    program();
    return 0;
}
