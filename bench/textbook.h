// The textbook program: the first player's total, from an n x n table of int that the caller
// provides, filled diagonal by diagonal. It overflows as the original does. Needs n >= 1.
#ifndef TEXTBOOK_H
#define TEXTBOOK_H

#include <stdint.h>

static inline int textbook_total(const int32_t *coins, int n, int *table) {
    for (int gap = 0; gap < n; gap++) {
        for (int i = 0, j = gap; j < n; i++, j++) {
            int left_left = gap >= 2 ? table[(i + 2) * n + j] : 0;
            int both = gap >= 2 ? table[(i + 1) * n + j - 1] : 0;
            int right_right = gap >= 2 ? table[i * n + j - 2] : 0;
            int left = (int)coins[i] + (left_left < both ? left_left : both);
            int right = (int)coins[j] + (both < right_right ? both : right_right);
            table[i * n + j] = left > right ? left : right;
        }
    }
    return table[n - 1];
}

#endif
