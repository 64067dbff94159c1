// The smallest game: a row, an opponent and hints. It needs no C library, so it builds for any device.
#include "coingame.h"

// Shows the row and the hint, and returns the index that the player takes: 0 or count - 1.
size_t ask_player(const int32_t *row, size_t count, size_t hint);

// Sets *lead to the player's total minus the computer's.
coingame_status play_level(uint64_t seed, uint32_t skill, int32_t *lead) {
    const coingame_deal_spec spec = {1, 9, COINGAME_DEAL_GREEDY_TRAP};
    int32_t coins[8];
    const int32_t *row = coins;
    coingame_status status = coingame_ends_deal(&spec, &seed, coins, 8);

    *lead = 0;
    for (size_t count = 8; count > 0 && status == COINGAME_OK; count--) {
        const int players_turn = count % 2 == 0;
        coingame_move move;
        status = players_turn ? coingame_ends_best_move(row, count, &move)
                              : coingame_ends_choose(row, count, skill, &seed, &move);
        if (status != COINGAME_OK) break;
        const size_t index = players_turn ? ask_player(row, count, move.index) : move.index;
        *lead += players_turn ? row[index] : -row[index];
        if (index == 0) row++;
    }
    return status;
}

// A game would read its buttons here. This player always follows the hint.
size_t ask_player(const int32_t *row, size_t count, size_t hint) {
    (void)row, (void)count;
    return hint;
}

// Returns 0 if the player beats a perfect opponent.
int main(void) {
    int32_t lead;
    return play_level(2026, 100, &lead) == COINGAME_OK && lead > 0 ? 0 : 1;
}
