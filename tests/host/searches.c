// A search that is copied goes on, and one that is damaged or handed another state still ends.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "coingame.h"

#define CHECK(condition) ((condition) ? (void)0 : (printf("FAILED line %d\n", __LINE__), exit(1)))
#define COINS 6
// Each candidate is solved, and then each of up to 4 moves is weighed twice on every turn.
#define MOST_STEPS (64L * 257 * (2 + 8 * COINS))

struct deal {
    coingame_state state;
    coingame_search search;
    uint64_t seed;
};

static struct deal begin(unsigned shape, uint64_t seed) {
    static const int32_t coins[COINS];
    static const coingame_row rows[] = {{2, COINGAME_OPEN_BOTH}, {4, COINGAME_OPEN_BOTH}};
    const coingame_tray tray = {rows, 2};
    const coingame_rules rules[] = {{COINGAME_ENDS, 1}, {COINGAME_FRONT, 3}};
    struct deal deal = {.seed = seed};
    if (shape % 3 == 2) CHECK(coingame_state_init_tray(&deal.state, &tray, coins, COINS) == COINGAME_OK);
    else CHECK(coingame_state_init(&deal.state, &rules[shape % 3], coins, COINS) == COINGAME_OK);
    return deal;
}

static coingame_status run(struct deal *deal, const coingame_puzzle_spec *spec, long steps) {
    coingame_status status = COINGAME_ERROR_NOT_YET;
    while (steps-- > 0 && status == COINGAME_ERROR_NOT_YET)
        status = coingame_state_deal_puzzle_step(&deal->state, spec, &deal->seed, &deal->search);
    return status;
}

static int same_coins(const struct deal *a, const struct deal *b) {
    int32_t coins[2][COINS];
    size_t len;
    CHECK(coingame_state_coins(&a->state, coins[0], COINS, &len) == COINGAME_OK);
    CHECK(coingame_state_coins(&b->state, coins[1], COINS, &len) == COINGAME_OK);
    return memcmp(coins[0], coins[1], sizeof coins[0]) == 0;
}

int main(void) {
    int refused = 0, ended = 0;
    for (unsigned trial = 0; trial < 3 * 8 * sizeof(coingame_search); trial++) {
        // No such game is won when all its coins are 0, so every eleventh search goes on to its end.
        const coingame_puzzle_spec spec = {trial % 11 != 0, trial % 11 != 0 ? 9 : 0, 1};
        struct deal whole = begin(trial, trial), deal = whole;
        const coingame_status expected = coingame_state_deal_puzzle(&whole.state, &spec, &whole.seed);
        if (run(&deal, &spec, 1 + trial % 7) != COINGAME_ERROR_NOT_YET) continue;

        struct deal copy = deal, damaged = deal, moved = begin(trial + 1, trial);
        CHECK(run(&copy, &spec, MOST_STEPS) == expected && copy.seed == whole.seed && same_coins(&copy, &whole));

        ((unsigned char *)&damaged.search)[trial / 24] ^= (unsigned char)(1 << trial / 3 % 8);
        const coingame_status status = run(&damaged, &spec, MOST_STEPS);
        refused += status == COINGAME_ERROR_BAD_SEARCH;
        ended += status == COINGAME_OK;
        CHECK(status != COINGAME_ERROR_NOT_YET);

        moved.search = deal.search;
        CHECK(run(&moved, &spec, MOST_STEPS) != COINGAME_ERROR_NOT_YET);
    }
    CHECK(refused > 0 && ended > 0);
    puts("done");
    return 0;
}
