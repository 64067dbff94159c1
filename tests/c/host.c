#include "board.h"

#include <stdio.h>

void board_put(char c) {
    putchar(c);
}

int main(void) {
    program();
    return 0;
}
