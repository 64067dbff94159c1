// Prints the GBA example's levels, as the manual's table has them.
#include "levels.h"

#include <stdio.h>

int main(void) {
    for (const struct level *level = levels; level < levels + LEVELS; level++) {
        const unsigned coins = level->coins;
        if (level->rules.game == COINGAME_ENDS) printf("ends, %u coins", coins);
        if (level->rules.game == COINGAME_FRONT) printf("front %u, %u coins", (unsigned)level->rules.max_take, coins);
        if (level->rules.game == COINGAME_TRAY) printf("tray, %u rows of %d", coins / TRAY_WIDTH, TRAY_WIDTH);
        printf(" | %u | %u\n", (unsigned)level->traps, (unsigned)level->skill);
    }
    return 0;
}
