// Prints the most stack that coingame_solve and coinGameDP take, over lengths that reach every
// kernel, with small coins and with large ones.
#include <stdio.h>

#include "coingame.h"

#define PAINTED 20000

static int coins[9000];

__attribute__((noinline)) static volatile unsigned char *stack_pointer(void) {
    return __builtin_dwarf_cfa();
}

// Paints below the stack pointer, makes the call, and finds the deepest byte that it changed.
#define MEASURE(most, call)                                                  \
    do {                                                                     \
        volatile unsigned char *top = stack_pointer(), *low = top - PAINTED; \
        for (volatile unsigned char *at = low; at < top; at++) *at = 0xC5;   \
        call;                                                                \
        while (low < top && *low == 0xC5) low++;                             \
        if (top - low > most) most = top - low;                              \
    } while (0)

int main(void) {
    const coingame_rules games[] = {{COINGAME_ENDS, 1}, {COINGAME_FRONT, 2}, {COINGAME_FRONT, 32}};
    ptrdiff_t solve = 0, dp = 0;
    coingame_score score;
    uint32_t bits = 1;
    for (int shift = 1; shift < 32; shift += 21) {
        for (int i = 0; i < 9000; i++) coins[i] = (int)((bits = bits * 1664525 + 1013904223) >> shift);
        for (int count = 0; count < 9000; count += count < 300 ? 1 : 1000) {
            for (int i = 0; i < 3; i++) MEASURE(solve, coingame_solve(&games[i], coins, (size_t)count, &score));
            MEASURE(dp, coinGameDP(coins, count));
        }
    }
    printf("%td %td\n", solve, dp);
    return 0;
}
