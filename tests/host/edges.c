// Every function with a vector path, on rows that start or end at the edge of a page that cannot be read.
#define _DEFAULT_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "coingame.h"

#define LONGEST 1100

struct answers {
    coingame_score ends, any;
    coingame_option options[2];
    coingame_move chosen;
    int classic, dp;
};

static void must(int holds, const char *what, size_t count) {
    if (holds) return;
    printf("FAILED: %s, on %zu coins\n", what, count);
    exit(1);
}

static void ask(int32_t *row, size_t count, struct answers *out) {
    const coingame_rules rules = {COINGAME_ENDS, 1};
    uint64_t seed = count;
    size_t len;
    memset(out, 0, sizeof *out);
    must(coingame_ends_solve(row, count, &out->ends) == COINGAME_OK, "ends_solve", count);
    must(coingame_solve(&rules, row, count, &out->any) == COINGAME_OK, "solve", count);
    must(coingame_analyze(&rules, row, count, out->options, 2, &len) == COINGAME_OK, "analyze", count);
    must(coingame_ends_choose(row, count, 100, &seed, &out->chosen) == COINGAME_OK, "ends_choose", count);
    out->classic = coinGame(row, (int)count, 0, (int)count - 1);
    out->dp = coinGameDP(row, (int)count);
}

static void check(int32_t *row, size_t count, int32_t most) {
    static int32_t padded[16 + LONGEST + 16];
    const coingame_rules rules = {COINGAME_ENDS, 1};
    const coingame_deal_spec spec = {-most, most, COINGAME_DEAL_FIRST_WINS};
    uint64_t seed = count;
    // A deal solves its row in place. On a long one it may give up, and leave any coins.
    const coingame_status dealt = count % 2 ? coingame_deal(&rules, &spec, &seed, row, count)
                                            : coingame_ends_deal(&spec, &seed, row, count);
    must(dealt == COINGAME_OK || dealt == COINGAME_ERROR_NOT_FOUND, "a deal", count);

    struct answers at_edge, inside;
    ask(row, count, &at_edge);
    ask(memcpy(padded + 16, row, count * sizeof *row), count, &inside);
    must(memcmp(&at_edge, &inside, sizeof inside) == 0, "other answers at the edge", count);
}

int main(void) {
    const size_t page = (size_t)sysconf(_SC_PAGESIZE), size = (LONGEST * sizeof(int32_t) / page + 1) * page;
    char *pages = mmap(NULL, size + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    must(pages != MAP_FAILED && mprotect(pages + page, size, PROT_READ | PROT_WRITE) == 0, "mmap", 0);
    int32_t *start = (int32_t *)(pages + page), *end = (int32_t *)(pages + page + size);

    for (size_t count = 1; count <= LONGEST; count++) {
        for (int is_large = 0; is_large < 2; is_large++) {
            check(start, count, is_large ? INT32_MAX : 1000);
            check(end - count, count, is_large ? INT32_MAX : 1000);
        }
    }
    puts("done");
    return 0;
}
