// Solves a tray of three rows, and plays it out.
#include <inttypes.h>
#include <stdio.h>

#include "coingame.h"

int main(void) {
    const coingame_row rows[] = {
        {2, COINGAME_OPEN_RIGHT}, {3, COINGAME_OPEN_BOTH}, {1, COINGAME_OPEN_LEFT}};
    const coingame_tray tray = {rows, 3};
    const int32_t coins[] = {1, 2, /**/ 3, 7, 4, /**/ 9};

    coingame_row_work work[3];
    coingame_score score;
    if (coingame_tray_solve(&tray, coins, 6, work, 3, &score) != COINGAME_OK) return 1;
    printf("%" PRId64 ":%" PRId64 ", taking", score.first, score.second);

    coingame_state game;
    coingame_move move;
    if (coingame_state_init_tray(&game, &tray, coins, 6) != COINGAME_OK) return 1;
    while (coingame_state_best_move(&game, &move) == COINGAME_OK) {
        if (coingame_state_play(&game, &move) != COINGAME_OK) return 1;
        printf(" %" PRId32, coins[move.index]);
    }
    puts("");
    return 0;
}
