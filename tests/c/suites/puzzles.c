// The pinned seeds give their puzzles, at once and in steps, and a hopeless request leaves a fresh game.
#include "check.h"

struct vector {
    uint32_t game, max_take;
    size_t row_count;
    coingame_row rows[4];
    uint32_t traps;
    int32_t low, high;
    uint64_t seed, after;
    size_t count;
    int32_t coins[20];
};

static const ROM struct vector vectors[] = {
#include "puzzles.inc"
};

static coingame_state state;
static int32_t coins[20];

static void start(const ROM struct vector *vector) {
    coingame_row rows[4];
    for (size_t i = 0; i < vector->row_count; i++) rows[i] = vector->rows[i];
    const coingame_tray tray = {rows, vector->row_count};
    const coingame_rules rules = {vector->game, vector->max_take};
    if (rules.game != COINGAME_TRAY) CHECK_OK(coingame_state_init(&state, &rules, coins, vector->count));
    else CHECK_OK(coingame_state_init_tray(&state, &tray, coins, vector->count));
}

static coingame_status deal_in_steps(coingame_state *game, const coingame_puzzle_spec *spec, uint64_t *seed) {
    static coingame_search search;
    coingame_status status;
    for (size_t i = 0; i < COUNT(search.opaque); i++) search.opaque[i] = 0;
    do status = coingame_state_deal_puzzle_step(game, spec, seed, &search);
    while (status == COINGAME_ERROR_NOT_YET);
    CHECK(coingame_state_deal_puzzle_step(game, spec, seed, &search) == COINGAME_ERROR_BAD_SEARCH);
    return status;
}

typedef coingame_status dealer(coingame_state *, const coingame_puzzle_spec *, uint64_t *);

static void check_vector(const ROM struct vector *vector, dealer *deal) {
    const coingame_puzzle_spec spec = {vector->low, vector->high, vector->traps};
    uint64_t seed = vector->seed;
    uint32_t traps;
    size_t len;
    CHECK(deal(&state, &spec, &seed) == COINGAME_OK && seed == vector->after);
    CHECK(coingame_state_traps(&state, &traps) == COINGAME_OK && traps == spec.traps);
    CHECK(coingame_state_coins(&state, coins, COUNT(coins), &len) == 0 && len == vector->count);
    for (size_t i = 0; i < len; i++) CHECK(coins[i] == vector->coins[i]);
}

static void check_costs(void) {
    coingame_move move;
    int64_t cost;
    CHECK_OK(coingame_state_best_move(&state, &move));
    CHECK(coingame_state_cost(&state, &move, &cost) == COINGAME_OK && cost == 0);
    CHECK_OK(coingame_state_greedy(&state, &move));
    CHECK_OK(coingame_state_cost(&state, &move, &cost));
    CHECK_OK(coingame_state_play(&state, &move));
    record(cost);
}

void suite_puzzles(void) {
    for (const ROM struct vector *vector = vectors; vector < vectors + COUNT(vectors); vector++) {
        start(vector);
        check_vector(vector, coingame_state_deal_puzzle);
        check_costs();
        check_vector(vector, deal_in_steps);
    }

    const coingame_puzzle_spec hopeless = {1, 9, 99};
    uint64_t seed = 7;
    CHECK(coingame_state_deal_puzzle(&state, &hopeless, &seed) == COINGAME_ERROR_NOT_FOUND);
    CHECK(seed != 7 && coingame_state_undo(&state) == COINGAME_ERROR_NOTHING_TO_UNDO);
}
