// The pinned seeds give their rows, and a bad request changes nothing.
#include "check.h"

struct vector {
    uint32_t game, max_take, kind;
    int32_t low, high;
    uint64_t seed, after;
    size_t count;
    int32_t coins[64];
};

static const ROM struct vector vectors[] = {
#include "deals.inc"
};

static const coingame_rules ends = {COINGAME_ENDS, 1};
static int32_t coins[64];

static void check_requests(void) {
    const coingame_rules unknown = {9, 1};
    const coingame_deal_spec any = {1, 9, COINGAME_DEAL_ANY}, reversed = {9, 1, COINGAME_DEAL_ANY},
                             odd = {1, 9, 4}, hopeless = {1, 9, COINGAME_DEAL_SECOND_WINS};
    const uint32_t before = checksum(coins, sizeof coins);
    uint64_t seed = 7;

    CHECK(coingame_deal(NULL, &any, &seed, coins, 4) == COINGAME_ERROR_NULL_POINTER);
    CHECK(coingame_deal(&ends, NULL, &seed, coins, 4) == COINGAME_ERROR_NULL_POINTER);
    CHECK(coingame_deal(&ends, &any, NULL, coins, 4) == COINGAME_ERROR_NULL_POINTER);
    CHECK(coingame_deal(&ends, &any, &seed, NULL, 4) == COINGAME_ERROR_NULL_POINTER);
    CHECK(coingame_deal(&ends, &any, &seed, coins, SIZE_MAX) == COINGAME_ERROR_TOO_MANY_COINS);
    CHECK(coingame_deal(&unknown, &any, &seed, coins, 4) == COINGAME_ERROR_UNKNOWN_GAME);
    CHECK(coingame_deal(&ends, &reversed, &seed, coins, 4) == COINGAME_ERROR_BAD_RANGE);
    CHECK(coingame_deal(&ends, &odd, &seed, coins, 4) == COINGAME_ERROR_UNKNOWN_KIND);
    CHECK_OK(coingame_deal(&ends, &any, &seed, NULL, 0));
    CHECK(seed == 7 && checksum(coins, sizeof coins) == before);

    CHECK(coingame_deal(&ends, &hopeless, &seed, coins, 4) == COINGAME_ERROR_NOT_FOUND);
    CHECK(seed != 7);
}

void suite_deals(void) {
    for (const ROM struct vector *vector = vectors; vector < vectors + COUNT(vectors); vector++) {
        const coingame_rules rules = {vector->game, vector->max_take};
        const coingame_deal_spec spec = {vector->low, vector->high, vector->kind};
        uint64_t seed = vector->seed;
        CHECK_OK(coingame_deal(&rules, &spec, &seed, coins, vector->count));
        CHECK(seed == vector->after);
        for (size_t i = 0; i < vector->count; i++) {
            CHECK(coins[i] == vector->coins[i]);
            record(coins[i]);
        }
    }
    check_requests();
}
