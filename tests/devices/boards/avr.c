// An ATmega under simavr.
#include "board.h"

#include <avr/io.h>
#include <avr/sleep.h>

// Where the variables end. Nothing else would notice the stack growing into them.
extern volatile uint32_t __heap_start;
#define CANARY 0xC01DC0DEul

void board_put(char c) {
    if (__heap_start != CANARY) c = c == '\n' ? c : '!';
    while (!(UCSR0A & 1 << UDRE0)) {
    }
    UDR0 = (uint8_t)c;
}

// Timer 1 ticks every 8 cycles.
void board_start_clock(void) {
    TCCR1B = 1 << CS11;
    TCNT1 = 0;
    TIFR1 = 1 << TOV1;
}

uint32_t board_read_clock(void) {
    const uint32_t cycles = 8ul * TCNT1;
    return TIFR1 & 1 << TOV1 ? UINT32_MAX : cycles;
}

int main(void) {
    __heap_start = CANARY;
    UCSR0B = 1 << TXEN0;
    program();
    sleep_mode();  // with interrupts off, this ends the simulation
}
