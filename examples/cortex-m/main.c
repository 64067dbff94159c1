// Minimal firmware: deals a row and plays a whole game on it, in which the first player follows the
// hints against an opponent of skill 75.
#include "coingame.h"
#include "semihosting.h"

#define COINS 8

static void print(const char *text) {
    while (*text) semihosting_put(*text++);
}

static void print_coin(int32_t coin) {
    semihosting_put(' ');
    semihosting_put((char)('0' + coin));
}

int main(void) {
    const coingame_deal_spec spec = {1, 9, COINGAME_DEAL_GREEDY_TRAP};
    uint64_t random = 2026;  // the level's seed
    int32_t coins[COINS];    // int32_t is long here, so a row of int will not do
    if (coingame_ends_deal(&spec, &random, coins, COINS) != COINGAME_OK) return 1;
    print("Row:");
    for (size_t i = 0; i < COINS; i++) print_coin(coins[i]);

    print("\nTaken:");
    const int32_t *row = coins;
    int32_t totals[2] = {0, 0};
    for (size_t count = COINS, player = 0; count > 0; count--, player ^= 1) {
        coingame_move move;
        const coingame_status status = player == 0
                                           ? coingame_ends_best_move(row, count, &move)
                                           : coingame_ends_choose(row, count, 75, &random, &move);
        if (status != COINGAME_OK) return 1;
        print_coin(row[move.index]);
        totals[player] += row[move.index];
        if (move.index == 0) row++;
    }
    print(totals[0] > totals[1] ? "\nThe hints win.\n" : "\nThe hints do not win.\n");
    return 0;
}
