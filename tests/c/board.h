// What a test program needs from the machine that runs it. host.c, or a file in
// tests/devices/boards, supplies it.
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

// Qualifies constant tables, on a board that would otherwise copy them into RAM.
#ifndef ROM
#define ROM
#endif

// Writes one character of the program's output.
void board_put(char c);

// Time a stretch of code, in the unit that tests/support/boards.sh names for the board.
void board_start_clock(void);
uint32_t board_read_clock(void);

// The program itself. The board starts it, and stops the machine when it returns.
void program(void);

#endif
