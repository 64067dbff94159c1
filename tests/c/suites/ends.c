// The functions for the ends game alone give just what their general twins do, bad input included.
#include "check.h"

static const coingame_rules ends = {COINGAME_ENDS, 1};
static int32_t coins[24], twins_coins[24];
static coingame_state state;

// Ties, ordinary coins or extreme ones.
static void draw(size_t count) {
    const uint32_t spread = random_below(3);
    for (size_t i = 0; i < count; i++) {
        coins[i] = spread == 2 ? (int32_t)random_bits() : (int32_t)random_below(spread ? 99 : 3) - 1;
    }
}

static void check_answers(const int32_t *row, size_t count) {
    coingame_score score = {7, 7}, twins_score = score;
    coingame_move move = {7, 7}, twins_move = move;
    CHECK(coingame_ends_solve(row, count, &score) == coingame_solve(&ends, row, count, &twins_score));
    CHECK(coingame_ends_best_move(row, count, &move) ==
          coingame_best_move(&ends, row, count, &twins_move));
    CHECK(same_score(score, twins_score) && same_move(move, twins_move));
    record_score(score);
}

static void check_choice(const int32_t *row, size_t count, uint32_t skill) {
    uint64_t seed = random_bits(), twins_seed = seed;
    coingame_move move = {7, 7}, twins_move = move;
    coingame_status status = coingame_state_init(&state, &ends, row, count);
    if (status == COINGAME_OK) status = coingame_state_choose(&state, skill, &twins_seed, &twins_move);
    CHECK(coingame_ends_choose(row, count, skill, &seed, &move) == status);
    CHECK(same_move(move, twins_move) && seed == twins_seed);
    record_move(move);
}

// Some specs have a reversed range, an unknown kind or no answer.
static void check_deal(size_t count) {
    const coingame_deal_spec spec = {1, random_below(8) ? 9 : 0, random_below(5)};
    uint64_t seed = random_bits(), twins_seed = seed;
    for (size_t i = 0; i < COUNT(coins); i++) twins_coins[i] = coins[i];
    CHECK(coingame_ends_deal(&spec, &seed, coins, count) ==
          coingame_deal(&ends, &spec, &twins_seed, twins_coins, count));
    CHECK(checksum(coins, sizeof coins) == checksum(twins_coins, sizeof coins) && seed == twins_seed);
    record((int64_t)seed);
}

static void check_null_pointers(void) {
    const coingame_status null = COINGAME_ERROR_NULL_POINTER;
    const coingame_deal_spec spec = {1, 9, COINGAME_DEAL_ANY};
    uint64_t seed = 7;
    coingame_move move;
    CHECK(coingame_ends_solve(coins, 4, NULL) == null && coingame_ends_best_move(coins, 4, NULL) == null);
    CHECK(coingame_ends_choose(coins, 4, 50, NULL, &move) == null);
    CHECK(coingame_ends_choose(coins, 4, 50, &seed, NULL) == null);
    CHECK(coingame_ends_deal(NULL, &seed, coins, 4) == null);
    CHECK(coingame_ends_deal(&spec, NULL, coins, 4) == null);
    CHECK(coingame_ends_deal(&spec, &seed, NULL, 4) == null && seed == 7);
}

void suite_ends(void) {
    for (size_t round = 0; round < 8 * (COUNT(coins) + 1); round++) {
        const size_t count = round % (COUNT(coins) + 1);
        draw(count);
        check_answers(coins, count);
        check_choice(coins, count, round < 102 ? (uint32_t)round : 100 - random_below(2) * 75);
        if (round < 50) check_deal(count);
    }
    check_answers(NULL, 4);
    check_answers(coins, SIZE_MAX);
    check_choice(NULL, 4, 50);
    check_choice(coins, SIZE_MAX, 50);
    check_deal(SIZE_MAX);
    check_null_pointers();
}
