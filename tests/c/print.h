// Output with no C library, for boards that have none.
#ifndef PRINT_H
#define PRINT_H

#include <stdint.h>

#include "board.h"

static inline void print(const char *text) {
    while (*text) board_put(*text++);
}

static inline void print_number(uint32_t number) {
    char digits[10];
    int len = 0;
    do {
        digits[len++] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    while (len > 0) board_put(digits[--len]);
}

#endif
