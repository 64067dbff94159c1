// A program that keeps its own pasted classic pair, and uses the library beside them.
#include <stdio.h>

#include "coingame.h"

int coinGame(int *arr, int n, int i, int j) {
    return -(arr[i] + arr[j] + n);
}

int coinGameDP(int *arr, int n) {
    return -arr[n - 1];
}

int main(void) {
    int row[] = {8, 15, 3, 7};
    coingame_pile_move move;
    if (coingame_last_coin(5, 2, &move) != COINGAME_OK) return 1;
    printf("%d %d %d\n", coinGame(row, 4, 0, 3), coinGameDP(row, 4), (int)move.take);
    return 0;
}
