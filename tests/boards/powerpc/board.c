// A big-endian PowerPC 750 under QEMU's user mode, with no C library.
#include "board.h"

#include <stddef.h>

static void system_call(long number, long a, long b, long c) {
    register long r0 __asm__("r0") = number, r3 __asm__("r3") = a;
    register long r4 __asm__("r4") = b, r5 __asm__("r5") = c;
    __asm__ volatile("sc"
                     : "+r"(r0), "+r"(r3), "+r"(r4), "+r"(r5)
                     :
                     : "r6", "r7", "r8", "r9", "r10", "r11", "r12", "ctr", "cr0", "memory");
}

void board_put(char c) {
    system_call(4, 1, (long)&c, 1);
}

// On a target with an operating system, the library leaves these two to the C library.
void *memcpy(void *to, const void *from, size_t size) {
    while (size-- > 0) ((char *)to)[size] = ((const char *)from)[size];
    return to;
}

void *memset(void *to, int byte, size_t size) {
    while (size-- > 0) ((char *)to)[size] = (char)byte;
    return to;
}

void _start(void) {
    program();
    system_call(1, 0, 0, 0);
}
