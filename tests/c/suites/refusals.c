// Bad calls on a state get their own status and change nothing.
#include "check.h"

static const coingame_rules ends = {COINGAME_ENDS, 1};
static const coingame_move left = {0, 1};
static const coingame_puzzle_spec puzzle = {1, 9, 1}, reversed = {9, 1, 1};

static struct {
    coingame_state state;
    int32_t coins[COINGAME_STATE_CAPACITY + 1];
    coingame_view view;
    coingame_move move;
    coingame_option option;
    coingame_row row;
    coingame_search search;
    uint64_t seed;
    int64_t cost;
    uint32_t traps;
} all;
static size_t len;

static void all_refuse(coingame_state *state, coingame_status error) {
    len = 99;
    CHECK(coingame_state_view(state, &all.view) == error);
    CHECK(coingame_state_coins(state, all.coins, 4, &len) == error);
    CHECK(coingame_state_play(state, &left) == error);
    CHECK(coingame_state_undo(state) == error);
    CHECK(coingame_state_history(state, &all.move, 1, &len) == error);
    CHECK(coingame_state_analyze(state, &all.option, 1, &len) == error);
    CHECK(coingame_state_best_move(state, &all.move) == error);
    CHECK(coingame_state_choose(state, 50, &all.seed, &all.move) == error);
    CHECK(coingame_state_greedy(state, &all.move) == error);
    CHECK(coingame_state_rows(state, &all.row, 1, &len) == error);
    CHECK(coingame_state_remaining(state, &all.seed) == error);
    CHECK(coingame_state_cost(state, &left, &all.cost) == error);
    CHECK(coingame_state_traps(state, &all.traps) == error);
    CHECK(coingame_state_deal_puzzle(state, &puzzle, &all.seed) == error);
    CHECK(coingame_state_deal_puzzle_step(state, &puzzle, &all.seed, &all.search) == error);
    CHECK(len == 99);
}

static void check_arguments(coingame_state *state) {
    const coingame_status null = COINGAME_ERROR_NULL_POINTER,
                          small = COINGAME_ERROR_BUFFER_TOO_SMALL;
    CHECK(coingame_state_init(NULL, &ends, all.coins, 4) == null);
    CHECK(coingame_state_init(state, NULL, all.coins, 4) == null);
    CHECK(coingame_state_init(state, &ends, NULL, 4) == null);
    CHECK(coingame_state_view(state, NULL) == null);
    CHECK(coingame_state_coins(state, NULL, 64, &len) == null);
    CHECK(coingame_state_play(state, NULL) == null);
    CHECK(coingame_state_history(state, &all.move, 1, NULL) == null);
    CHECK(coingame_state_analyze(state, NULL, 2, &len) == null);
    CHECK(coingame_state_best_move(state, NULL) == null);
    CHECK(coingame_state_choose(state, 50, NULL, &all.move) == null);
    CHECK(coingame_state_choose(state, 50, &all.seed, NULL) == null);
    CHECK(coingame_state_greedy(state, NULL) == null);
    CHECK(coingame_state_rows(state, NULL, 1, &len) == null);
    CHECK(coingame_state_remaining(state, NULL) == null);
    CHECK(coingame_state_cost(state, NULL, &all.cost) == null);
    CHECK(coingame_state_cost(state, &left, NULL) == null);
    CHECK(coingame_state_traps(state, NULL) == null);
    CHECK(coingame_state_deal_puzzle(state, NULL, &all.seed) == null);
    CHECK(coingame_state_deal_puzzle(state, &puzzle, NULL) == null);
    CHECK(coingame_state_deal_puzzle_step(state, NULL, &all.seed, &all.search) == null);
    CHECK(coingame_state_deal_puzzle_step(state, &puzzle, NULL, &all.search) == null);
    CHECK(coingame_state_deal_puzzle_step(state, &puzzle, &all.seed, NULL) == null);

    CHECK(coingame_state_init(state, &ends, all.coins, 65) == COINGAME_ERROR_OVER_CAPACITY);
    CHECK(coingame_state_choose(state, 101, &all.seed, &all.move) == COINGAME_ERROR_BAD_SKILL);
    CHECK(coingame_state_cost(state, &left, &all.cost) == COINGAME_ERROR_ILLEGAL_MOVE);
    CHECK(coingame_state_traps(state, &all.traps) == COINGAME_ERROR_NO_WIN);
    CHECK(coingame_state_deal_puzzle(state, &reversed, &all.seed) == COINGAME_ERROR_BAD_RANGE);
    CHECK(coingame_state_deal_puzzle_step(state, &reversed, &all.seed, &all.search) == COINGAME_ERROR_BAD_RANGE);
    CHECK(coingame_state_rows(state, NULL, 0, &len) == small && len == 1);
    CHECK(coingame_state_coins(state, all.coins, 63, &len) == small && len == 64);
    CHECK(coingame_state_history(state, NULL, 0, &len) == small && len == 1);
    CHECK(coingame_state_analyze(state, &all.option, 1, &len) == small && len == 2);
}

void suite_refusals(void) {
    coingame_state *state = &all.state;
    all.coins[0] = 1;  // whoever takes it has won
    uint32_t before = checksum(&all, sizeof all);
    all_refuse(NULL, COINGAME_ERROR_NULL_POINTER);
    all_refuse(state, COINGAME_ERROR_BAD_STATE);
    CHECK(checksum(&all, sizeof all) == before);

    CHECK_OK(coingame_state_init(state, &ends, all.coins, COINGAME_STATE_CAPACITY));
    CHECK_OK(coingame_state_play(state, &left));
    before = checksum(&all, sizeof all);
    check_arguments(state);
    CHECK(checksum(&all, sizeof all) == before);
}
