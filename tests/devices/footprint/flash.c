// The firmware whose size is measured: with no call, with -DEVERY=<statements> or -DTEXTBOOK.
#include "board.h"
#include "coingame.h"

#define USE(function) __asm__ volatile("" : : "r"(function));

void program(void) {
#if defined(EVERY)
    EVERY
#elif defined(TEXTBOOK)
    int textbook(const int32_t *coins, int count);
    USE(textbook)
#endif
}
