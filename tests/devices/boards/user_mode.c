// A processor under QEMU's user mode, which lends it Linux's system calls.
#include <stddef.h>

#include "board.h"

// The numbers of write and exit, the registers for a number and three arguments, and the instruction.
#if defined(__powerpc__)
enum { WRITE = 4, EXIT = 1 };
#define CALL(with) with("r0", "r3", "r4", "r5", "sc", "r6", "r7", "r8", "r9", "r10", "r11", "r12", "ctr", "cr0")
#elif defined(__mips__)
enum { WRITE = 4004, EXIT = 4001 };
#define CALL(with) with("$2", "$4", "$5", "$6", "syscall", "$7")
#elif defined(__arm__)
enum { WRITE = 4, EXIT = 1 };
#define CALL(with) with("r7", "r0", "r1", "r2", "svc 0", "cc")
#elif defined(__aarch64__)
enum { WRITE = 64, EXIT = 93 };
#define CALL(with) with("x8", "x0", "x1", "x2", "svc 0", "cc")
#elif defined(__xtensa__)
enum { WRITE = 13, EXIT = 118 };
// In bytes, since Clang's assembler lacks `syscall`.
#define CALL(with) with("a2", "a6", "a3", "a4", ".byte 0, 0x50, 0", "a5")
#endif

#define BODY(in_number, in_a, in_b, in_c, instruction, ...)                \
    register long r0 __asm__(in_number) = number, r1 __asm__(in_a) = a;    \
    register long r2 __asm__(in_b) = b, r3 __asm__(in_c) = c;              \
    __asm__ volatile(instruction : "+r"(r0), "+r"(r1), "+r"(r2), "+r"(r3) : : __VA_ARGS__, "memory")

static void system_call(long number, long a, long b, long c) {
    CALL(BODY);
}

void board_put(char c) {
    system_call(WRITE, 1, (long)&c, 1);
}

// Where a target has a C library, the archive leaves these two to it.
#if !__STDC_HOSTED__
void *memcpy(void *to, const void *from, size_t size) {
    while (size-- > 0) ((char *)to)[size] = ((const char *)from)[size];
    return to;
}

void *memset(void *to, int byte, size_t size) {
    while (size-- > 0) ((char *)to)[size] = (char)byte;
    return to;
}
#endif

#if defined(__mips__) || defined(__xtensa__)
// For GCC's code at -Os. Debian's libgcc has this in only one of the calling conventions.
unsigned long long __lshrdi3(unsigned long long number, int shift) {
    while (shift-- > 0) number >>= 1;
    return number;
}
#endif

#ifdef __mips__
// An SDK's start-up code points $gp at the small globals, and the compiler counts on it from then on.
__asm__(".text\n.globl __start\n__start: la $gp, _gp\nj _start\nnop");
#endif

void _start(void) {
    program();
    system_call(EXIT, 0, 0, 0);
}
