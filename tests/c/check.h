// What the suites of the C test program share. They are freestanding C99 and fit 2 KB of RAM, so
// that every board runs the same code.
#ifndef CHECK_H
#define CHECK_H

#include "board.h"
#include "coingame.h"

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

// A failed check prints its line number, and the suite goes on.
#define CHECK(condition) check((condition), __LINE__)
#define CHECK_OK(call) CHECK((call) == COINGAME_OK)
void check(int holds, unsigned line);

// Folds a result into the digest that each suite prints, and that every board must agree on.
void record(int64_t value);
void record_move(coingame_move move);
void record_score(coingame_score score);

// The same numbers on every board, and in each suite whatever ran before it.
uint32_t random_bits(void);
uint32_t random_below(uint32_t bound);

// A checksum, to see that memory is unchanged without room for a copy.
uint32_t checksum(const void *bytes, size_t size);

int same_move(coingame_move a, coingame_move b);
int same_score(coingame_score a, coingame_score b);

// Adds the coins that `move` takes to the total of `player`, 0 or 1.
void credit(coingame_score *score, size_t player, const int32_t *coins, coingame_move move);

#endif
