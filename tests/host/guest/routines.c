// Firmware that needs the very routines that Rust's runtime also supplies.
#include <string.h>

#include "board.h"
#include "coingame.h"

static char from[8], to[8];
volatile size_t size = 8;
volatile uint64_t wide = 7;
volatile float real = 2;

void program(void) {
    coingame_pile_move move;
    coingame_last_coin(wide * wide / wide, 2, &move);
    memcpy(to, memset(from, 1, size), size);
    real = real * to[size - 1];
}
