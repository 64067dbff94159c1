// Does the first player win, taking one or two coins a move?
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "coingame.h"

static void check(coingame_status status) {
    if (status == COINGAME_OK) return;
    fprintf(stderr, "coins_in_a_line: %s\n", coingame_status_message(status));
    exit(1);
}

int main(void) {
    // Whoever takes the last coin wins.
    for (unsigned pile = 1; pile <= 6; pile++) {
        coingame_pile_move move;
        check(coingame_last_coin(pile, 2, &move));
        printf("pile of %u: %s\n", pile, move.wins ? "yes" : "no");
    }

    // Coins are taken from the left, and the higher total wins.
    const coingame_rules rules = {COINGAME_FRONT, 2};
    const int32_t rows[2][3] = {{1, 2, 2}, {1, 2, 4}};
    for (int i = 0; i < 2; i++) {
        const int32_t *row = rows[i];
        coingame_score score;
        check(coingame_solve(&rules, row, 3, &score));
        printf("row %" PRId32 " %" PRId32 " %" PRId32 ": %s\n", row[0], row[1], row[2],
               score.first > score.second ? "yes" : "no");
    }
    return 0;
}
