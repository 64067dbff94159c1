// What people use instead of the library. Each gets its memory ready-made in `scratch`.
#include <stddef.h>
#include <stdint.h>

#include "textbook.h"

int64_t baseline_textbook(const int32_t *coins, size_t count, void *scratch) {
    return textbook_total(coins, (int)count, scratch);
}

// The margin: fuse while pushing, then play the valley greedily.
int64_t baseline_fusion(const int32_t *coins, size_t count, void *scratch) {
    int64_t *bottom = scratch, *top = bottom, margin = 0, sign = 1;
    for (size_t i = 0; i < count; i++) {
        int64_t coin = coins[i];
        while (top - bottom >= 2 && top[-1] >= coin && top[-1] >= top[-2]) {
            coin += top[-2] - top[-1];
            top -= 2;
        }
        *top++ = coin;
    }
    for (; bottom < top; sign = -sign) margin += sign * (*bottom >= top[-1] ? *bottom++ : *--top);
    return margin;
}

// The limit: every coin must be read.
int64_t baseline_sum(const int32_t *coins, size_t count, void *scratch) {
    int64_t sum = 0;
    (void)scratch;
    for (size_t i = 0; i < count; i++) sum += coins[i];
    return sum;
}

// The first player's total in the front game, from an array of the mover's total at each position.
static inline int64_t front(const int32_t *coins, size_t count, int64_t *totals, size_t max_take) {
    int64_t sum = 0;
    for (size_t take = 0; take < max_take; take++) totals[count + take] = 0;
    for (size_t i = count; i-- > 0;) {
        int64_t least = totals[i + max_take];
        for (size_t take = max_take - 1; take > 0; take--) {
            if (totals[i + take] < least) least = totals[i + take];
        }
        sum += coins[i];
        totals[i] = sum - least;
    }
    return totals[0];
}

// Textbook programs fix max_take when they are compiled, and so do these.
int64_t baseline_front_2(const int32_t *coins, size_t count, void *scratch) {
    return front(coins, count, scratch, 2);
}

int64_t baseline_front_3(const int32_t *coins, size_t count, void *scratch) {
    return front(coins, count, scratch, 3);
}
