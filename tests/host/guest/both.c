// Uses the library and its neighbour.
#include <stdio.h>

#include "coingame.h"

int32_t neighbour(size_t index);

int main(void) {
    int row[] = {8, 15, 3, 7};
    printf("%d %d\n", coinGameDP(row, 4), (int)neighbour(2));
    return 0;
}
