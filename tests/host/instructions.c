// Solves some rows, for their instructions to be counted. Usage: instructions solve|dp SHAPE COINS
#include <stdlib.h>
#include <string.h>

#include "coingame.h"

#define ROWS 16  // tests/host/instructions.sh divides by this

static int32_t coin(const char *shape, int place, int count) {
    static uint32_t bits = 1;
    bits = bits * UINT32_C(1664525) + UINT32_C(1013904223);
    if (strcmp(shape, "small") == 0) return (int32_t)(1 + (bits >> 16) % 1000);
    if (strcmp(shape, "large") == 0) return (int32_t)bits;
    if (strcmp(shape, "falling") == 0) return count - place;
    if (strcmp(shape, "level") == 0) return 5;
    exit(2);
}

int main(int argc, char **argv) {
    static int32_t row[100000];
    const int count = argc == 4 ? atoi(argv[3]) : 0;
    if (count < 1 || count > 100000) return 2;
    for (int i = 0; i < ROWS; i++) {
        coingame_score score;
        for (int place = 0; place < count; place++) row[place] = coin(argv[2], place, count);
        if (strcmp(argv[1], "dp") == 0) coinGameDP(row, count);
        else if (coingame_ends_solve(row, (size_t)count, &score) != COINGAME_OK) return 1;
    }
    return 0;
}
