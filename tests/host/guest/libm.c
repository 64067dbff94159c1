// A program that needs routines which Rust's runtime also has. Only libm's sqrt sets errno.
#include <errno.h>
#include <math.h>
#include <stdio.h>

#include "coingame.h"

__extension__ typedef __int128 wide;

int main(void) {
    volatile double real = 5.5, negative = -1;
    volatile wide dividend = (wide)3 << 70, divisor = (wide)1 << 70;
    int row[] = {8, 15, 3, 7};
    errno = 0;
    const int refused = isnan(sqrt(negative)) && (errno == EDOM || !(math_errhandling & MATH_ERRNO));
    printf("%.1f %s %d %d\n", fmod(real, 2), refused ? "EDOM" : "silent", (int)(dividend / divisor),
           coinGameDP(row, 4));
    return 0;
}
