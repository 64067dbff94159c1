// The arithmetic that Espressif's chips have in ROM. Debian's libgcc leaves it out.
#include <stdint.h>

uint64_t __muldi3(uint64_t a, uint64_t b) {
    uint64_t product = 0;
    for (; b > 0; a += a, b >>= 1) {
        if (b & 1) product += a;
    }
    return product;
}

uint64_t __umulsidi3(uint32_t a, uint32_t b) {
    return __muldi3(a, b);
}

uint64_t __udivdi3(uint64_t dividend, uint64_t divisor) {
    uint64_t rest = 0;
    // The quotient's bits come in as the dividend's go out.
    for (int bit = 0; bit < 64; bit++) {
        rest += rest + (dividend >> 63);
        dividend += dividend;
        if (rest >= divisor) {
            rest -= divisor;
            dividend++;
        }
    }
    return dividend;
}

uint64_t __umoddi3(uint64_t dividend, uint64_t divisor) {
    return dividend - __udivdi3(dividend, divisor) * divisor;
}

uint32_t __udivsi3(uint32_t dividend, uint32_t divisor) {
    return (uint32_t)__udivdi3(dividend, divisor);
}

uint32_t __umodsi3(uint32_t dividend, uint32_t divisor) {
    return (uint32_t)__umoddi3(dividend, divisor);
}

int32_t __modsi3(int32_t dividend, int32_t divisor) {
    const int64_t size = dividend < 0 ? -(int64_t)dividend : dividend;
    const int64_t rest = (int64_t)__umoddi3((uint64_t)size, (uint64_t)(divisor < 0 ? -(int64_t)divisor : divisor));
    return (int32_t)(dividend < 0 ? -rest : rest);
}
