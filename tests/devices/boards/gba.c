// The Game Boy Advance under mGBA, which lends it a log.
#include "board.h"

#define LOG_TEXT ((volatile char *)0x04FFF600)
#define LOG_SEND (*(volatile uint16_t *)0x04FFF700)
#define LOG_ENABLE (*(volatile uint16_t *)0x04FFF780)
// The count and control of timer 0, then of timer 1.
#define TIMERS ((volatile uint16_t *)0x04000100)

void board_put(char c) {
    static int len;
    LOG_TEXT[len++] = c == '\n' ? '\0' : c;
    if (c == '\n') {
        LOG_SEND = 0x103;
        len = 0;
    }
}

// Timer 0 counts cycles, and timer 1 its overflows.
void board_start_clock(void) {
    TIMERS[1] = TIMERS[3] = 0;
    TIMERS[3] = 0x84;
    TIMERS[1] = 0x80;
}

uint32_t board_read_clock(void) {
    TIMERS[1] = 0;
    return TIMERS[0] | (uint32_t)TIMERS[2] << 16;
}

int main(void) {
    LOG_ENABLE = 0xC0DE;
    program();
    board_put('\n');  // an empty line tells the emulator to stop
    for (;;) {
    }
}
