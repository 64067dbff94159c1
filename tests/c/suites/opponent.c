// The pinned seeds give their games, with the opponent on both sides.
#include "check.h"

struct vector {
    uint32_t game, max_take, skill;
    uint64_t seed, after;
    size_t count;
    int32_t coins[16];
    size_t moves;
    uint8_t indices[16];
};

static const ROM struct vector vectors[] = {
#include "opponent.inc"
};

void suite_opponent(void) {
    static coingame_state state;
    for (size_t i = 0; i < COUNT(vectors); i++) {
        const struct vector vector = vectors[i];
        const coingame_rules rules = {vector.game, vector.max_take};
        uint64_t seed = vector.seed;
        coingame_move move;
        CHECK_OK(coingame_state_init(&state, &rules, vector.coins, vector.count));
        for (size_t turn = 0; turn < vector.moves; turn++) {
            CHECK_OK(coingame_state_choose(&state, vector.skill, &seed, &move));
            CHECK(move.index == vector.indices[turn]);
            CHECK_OK(coingame_state_play(&state, &move));
            record_move(move);
        }
        CHECK(coingame_state_choose(&state, vector.skill, &seed, &move) ==
              COINGAME_ERROR_GAME_OVER);
        CHECK(seed == vector.after);
    }
}
