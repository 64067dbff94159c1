// Runs the deal from docs/playing.md, in frames that each have time for nine steps.
#include <stdio.h>

#include "coingame.h"

coingame_status begin_deal(coingame_state *next, coingame_search *search);
coingame_status deal_some(coingame_state *next, uint64_t *random, coingame_search *search);

int frame_has_time_for_a_step(void) {
    static unsigned asked;
    return ++asked % 10 != 0;
}

int main(void) {
    coingame_state next;
    coingame_search search;
    uint64_t random = 1;
    uint32_t traps, frames = 1;
    if (begin_deal(&next, &search) != COINGAME_OK) return 1;
    while (deal_some(&next, &random, &search) == COINGAME_ERROR_NOT_YET) frames++;
    if (coingame_state_traps(&next, &traps) != COINGAME_OK) return 1;
    printf("%u traps, %s\n", (unsigned)traps, frames > 1 ? "over several frames" : "at once");
    return 0;
}
