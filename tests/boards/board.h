// What a test program needs from the machine that runs it. Each board's folder supplies it.
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

// Qualifies constant tables, on a board that would otherwise copy them into RAM.
#ifndef ROM
#define ROM
#endif

// Writes one character of the program's output.
void board_put(char c);

// Time a stretch of code, in the unit that the board's board.sh names, if it names one.
void board_start_clock(void);
uint32_t board_read_clock(void);

// The program itself. The board starts it, and stops the machine when it returns.
void program(void);

#endif
