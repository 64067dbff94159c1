// Answers a contest file from standard input: the number of cases, then n and n coins for each.
// Prints the first player's total for each case.
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "coingame.h"

static void fail(const char *problem, const char *detail) {
    fprintf(stderr, "monopoly: %s: %s\n", problem, detail);
    exit(1);
}

// Reads through a string, since scanf's own conversions are undefined on overflow.
static int32_t read_number(int32_t least) {
    char token[32], *end;
    if (scanf("%31s", token) != 1) fail("bad input", "it ends too early");
    errno = 0;
    long long number = strtoll(token, &end, 10);
    if (*end != '\0' || end == token) fail("not a whole number", token);
    if (strlen(token) == sizeof token - 1) fail("too long", token);
    if (errno != 0 || number < least || number > INT32_MAX) fail("out of range", token);
    return (int32_t)number;
}

int main(void) {
    const coingame_rules rules = {COINGAME_ENDS, 1};

    for (int32_t cases = read_number(0); cases > 0; cases--) {
        size_t count = (size_t)read_number(0);
        int32_t *coins = calloc(count, sizeof *coins);
        if (coins == NULL && count > 0) fail("cannot hold the row", "out of memory");
        for (size_t i = 0; i < count; i++) coins[i] = read_number(INT32_MIN);

        coingame_score score;
        coingame_status status = coingame_solve(&rules, coins, count, &score);
        free(coins);
        if (status != COINGAME_OK) fail("cannot solve", coingame_status_message(status));
        printf("%" PRId64 "\n", score.first);
    }

    char extra[32];
    if (scanf("%31s", extra) == 1) fail("more input than announced", extra);
    return 0;
}
