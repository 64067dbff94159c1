// The known answers that the Rust tests also read.
#include "check.h"

struct vector {
    uint32_t game, max_take;
    size_t count;
    int32_t coins[8];
    int64_t first, second;
};

static const ROM struct vector vectors[] = {
#include "known-answers.inc"
};

static void check_pile(uint64_t pile, uint32_t max_take, uint32_t take, uint32_t wins) {
    coingame_pile_move move;
    CHECK_OK(coingame_last_coin(pile, max_take, &move));
    CHECK(move.take == take && move.wins == wins);
}

void suite_answers(void) {
    CHECK(coingame_version() == COINGAME_VERSION);

    for (size_t i = 0; i < COUNT(vectors); i++) {
        const struct vector vector = vectors[i];
        const coingame_rules rules = {vector.game, vector.max_take};
        coingame_score score;
        CHECK_OK(coingame_solve(&rules, vector.coins, vector.count, &score));
        CHECK(score.first == vector.first && score.second == vector.second);
        record_score(score);
    }

    check_pile(0, 2, 0, 0);
    check_pile(5, 2, 2, 1);
    check_pile(6, 2, 1, 0);
    check_pile(UINT64_MAX, 9, 5, 1);
    check_pile(UINT64_MAX, UINT32_MAX, UINT32_MAX, 1);
}
