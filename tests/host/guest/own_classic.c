// A program that keeps its own pasted classic pair, and uses the library beside them. With
// -DONLY_ONE it takes coinGameDP from the library. It prints nothing, and exits with 0 if all is well.
#include "coingame.h"

int coinGame(int *arr, int n, int i, int j) {
    return -(arr[i] + arr[j] + n);
}

#ifdef ONLY_ONE
#define FROM_DP 22
#else
#define FROM_DP (-7)
int coinGameDP(int *arr, int n) {
    return -arr[n - 1];
}
#endif

int main(void) {
    int row[] = {8, 15, 3, 7};
    coingame_pile_move move;
    if (coingame_last_coin(5, 2, &move) != COINGAME_OK || move.take != 2) return 1;
    return coinGame(row, 4, 0, 3) != -19 || coinGameDP(row, 4) != FROM_DP;
}
