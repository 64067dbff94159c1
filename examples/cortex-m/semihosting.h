// Output and exit through a debugger or an emulator. With neither attached, these calls fault.
#ifndef SEMIHOSTING_H
#define SEMIHOSTING_H

#include <stdint.h>

static inline void semihosting_call(uint32_t operation, const void *argument) {
    register uint32_t r0 __asm__("r0") = operation;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
}

static inline void semihosting_put(char c) {
    semihosting_call(0x03, &c);
}

static inline void semihosting_exit(int status) {
    const uint32_t application_exit[] = {0x20026, (uint32_t)status};
    semihosting_call(0x20, application_exit);
}

#endif
