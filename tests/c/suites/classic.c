// coinGame and coinGameDP. It records nothing, as a board with a 16-bit int has neither.
#include <limits.h>

#include "check.h"

#ifdef COINGAME_HAS_CLASSIC

static void check_ranges(void) {
    int row[] = {8, 15, 3, 7};
    CHECK(coinGame(row, 4, 0, 3) == 22 && coinGameDP(row, 4) == 22);
    CHECK(coinGame(row, 4, 1, 2) == 15 && coinGame(row, 4, 3, 3) == 7);

    CHECK(coinGame(NULL, 0, 0, -1) == 0 && coinGame(row, 0, 5, 9) == 0 && coinGameDP(NULL, 0) == 0);
    for (int i = 0; i <= 4; i++) CHECK(coinGame(row, 4, i, i - 1) == 0);

    const int bad[][2] = {{-1, 2},  {0, 4},       {3, 1},       {5, 4},
                          {-1, -2}, {0, INT_MAX}, {INT_MIN, 0}, {0, INT_MIN}};
    for (size_t i = 0; i < COUNT(bad); i++)
        CHECK(coinGame(row, 4, bad[i][0], bad[i][1]) == INT_MIN);
    CHECK(coinGame(NULL, 4, 0, 3) == INT_MIN && coinGameDP(NULL, 4) == INT_MIN);
    CHECK(coinGame(row, -1, 0, -1) == INT_MIN && coinGameDP(row, -1) == INT_MIN);
}

static void check_total(int a, int b, int c, int total) {
    int row[] = {a, b, c};
    CHECK(coinGame(row, 3, 0, 2) == total && coinGameDP(row, 3) == total);
}

static void check_around_the_capacity(void) {
    static int row[COINGAME_DP_CAPACITY + 2];
    for (size_t i = 0; i < COUNT(row); i++) row[i] = (int)random_below(1000);
    for (int n = COINGAME_DP_CAPACITY - 1; n <= COINGAME_DP_CAPACITY + 2; n++) {
        CHECK(coinGameDP(row, n) > 0 && coinGameDP(row, n) == coinGame(row, n, 0, n - 1));
    }
}

void suite_classic(void) {
    check_ranges();
    check_total(INT_MAX, 0, 0, INT_MAX);
    check_total(INT_MAX, 2, 2, INT_MIN);
    check_total(-INT_MAX, 0, 0, -INT_MAX);
    check_total(-INT_MAX, -3, -3, INT_MIN);
    check_around_the_capacity();
}

#else

void suite_classic(void) {
    // The header may leave the pair out only where int is narrow.
    CHECK(INT_MAX == 32767);
}

#endif
