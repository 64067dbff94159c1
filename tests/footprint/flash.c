// The firmware whose size is measured: with no call, with -DSOLVE, or with -DEVERY=<statements>.
#include "board.h"
#include "coingame.h"

#define USE(function) __asm__ volatile("" : : "r"(function));

void program(void) {
#if defined(SOLVE)
    int32_t coins[4] = {0};
    const coingame_rules rules = {COINGAME_ENDS, 1};
    coingame_score score;
    coingame_solve(&rules, coins, 4, &score);
#elif defined(EVERY)
    EVERY
#elif defined(TEXTBOOK)
    int textbook(const int32_t *coins, int count);
    USE(textbook)
#endif
}
