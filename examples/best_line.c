// Prints the optimal game on two rows, move by move.
#include <inttypes.h>
#include <stdio.h>

#include "coingame.h"

#define MAX_COINS 16

static coingame_status show_game(const int32_t *coins, size_t count) {
    const coingame_rules rules = {COINGAME_ENDS, 1};
    coingame_move line[MAX_COINS];
    coingame_score score;
    size_t len;

    coingame_status status = coingame_line(&rules, coins, count, line, MAX_COINS, &len);
    if (status != COINGAME_OK) return status;
    status = coingame_solve(&rules, coins, count, &score);
    if (status != COINGAME_OK) return status;

    printf("row:");
    for (size_t i = 0; i < count; i++) printf(" %" PRId32, coins[i]);
    printf("\n");
    for (size_t i = 0; i < len; i++) {
        printf("  %-6s takes %" PRId32 " (index %" PRIu32 ")\n", i % 2 ? "second" : "first",
               coins[line[i].index], line[i].index);
    }
    printf("  score %" PRId64 ":%" PRId64 "\n", score.first, score.second);
    return COINGAME_OK;
}

int main(void) {
    const int32_t short_row[] = {3, 5, 1, 2};
    const int32_t long_row[] = {1, 3, 17, 5, 9, 8};

    coingame_status status = show_game(short_row, 4);
    if (status == COINGAME_OK) status = show_game(long_row, 6);
    if (status != COINGAME_OK) {
        fprintf(stderr, "best_line: %s\n", coingame_status_message(status));
        return 1;
    }
    return 0;
}
