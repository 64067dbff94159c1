// The textbook program as it is usually pasted: with its table on the stack.
#include "../../../bench/textbook.h"

int textbook(const int32_t *coins, int count) {
    int table[count * count];
    return textbook_total(coins, count, table);
}
