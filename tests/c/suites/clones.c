// A state copied by assignment is a game of its own, here played to the end of a full row.
#include "check.h"

void suite_clones(void) {
    static coingame_state original, clone;
    const coingame_rules ends = {COINGAME_ENDS, 1};
    coingame_view view;
    coingame_move move;
    {
        int32_t coins[COINGAME_STATE_CAPACITY];
        for (size_t i = 0; i < COUNT(coins); i++) coins[i] = (int32_t)i + 1;
        CHECK_OK(coingame_state_init(&original, &ends, coins, COUNT(coins)));
    }

    clone = original;
    for (int i = 0; i < 64; i++) {
        uint64_t mask;
        CHECK(coingame_state_remaining(&clone, &mask) == COINGAME_OK && mask == UINT64_MAX >> i);
        CHECK_OK(coingame_state_greedy(&clone, &move));
        CHECK_OK(coingame_state_play(&clone, &move));
    }
    CHECK(coingame_state_undo(&original) == COINGAME_ERROR_NOTHING_TO_UNDO);

    original = (coingame_state){{0}};
    CHECK_OK(coingame_state_view(&clone, &view));
    CHECK(view.remaining == 0 && view.score.first == 1056 && view.score.second == 1024);
}
