#include <coingame.h>
#include <stdio.h>

int main(void) {
    int row[] = {8, 15, 3, 7};
    printf("%d\n", coinGameDP(row, 4));
    return coingame_version() != COINGAME_VERSION;
}
