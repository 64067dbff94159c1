// Minimal firmware: solves a row that lives in flash, and prints the score.
#include "coingame.h"
#include "semihosting.h"

static void print(const char *text) {
    while (*text) semihosting_put(*text++);
}

static void print_two_digits(uint32_t number) {
    semihosting_put((char)('0' + number / 10));
    semihosting_put((char)('0' + number % 10));
}

int main(void) {
    // int32_t is long here, so a row of int will not do.
    static const int32_t coins[] = {8, 15, 3, 7};
    const coingame_rules rules = {COINGAME_ENDS, 1};
    coingame_score score;

    coingame_status status = coingame_solve(&rules, coins, 4, &score);
    if (status != COINGAME_OK) {
        print(coingame_status_message(status));
        return 1;
    }
    print_two_digits((uint32_t)score.first);
    print(":");
    print_two_digits((uint32_t)score.second);
    print("\n");
    return 0;
}
