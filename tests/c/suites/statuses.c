// Bad input to the functions that take a row gets its own status and leaves the outputs alone.
#include "check.h"

static const coingame_rules ends = {COINGAME_ENDS, 1};
static const int32_t row[] = {3, 5, 1, 2};

static struct {
    coingame_score score;
    coingame_move moves[4];
    coingame_option options[2];
    coingame_pile_move pile_move;
} out;
static size_t len;
static uint32_t untouched;

#define REFUSED(call, error) CHECK((call) == COINGAME_ERROR_##error && unchanged())

static int unchanged(void) {
    return checksum(&out, sizeof out) == untouched && len == 99;
}

static void all_refuse(const coingame_rules *rules, const int32_t *coins, size_t count,
                       coingame_status error) {
    CHECK(coingame_solve(rules, coins, count, &out.score) == error);
    CHECK(coingame_best_move(rules, coins, count, out.moves) == error);
    CHECK(coingame_analyze(rules, coins, count, out.options, 2, &len) == error);
    CHECK(coingame_line(rules, coins, count, out.moves, 4, &len) == error);
    CHECK(unchanged());
}

static void check_bad_rules(uint32_t game, uint32_t max_take, coingame_status error) {
    const coingame_rules rules = {game, max_take};
    all_refuse(&rules, row, 4, error);
}

static void check_inputs(void) {
    all_refuse(NULL, row, 4, COINGAME_ERROR_NULL_POINTER);
    all_refuse(&ends, NULL, 4, COINGAME_ERROR_NULL_POINTER);
    check_bad_rules(0, 1, COINGAME_ERROR_UNKNOWN_GAME);
    check_bad_rules(3, 1, COINGAME_ERROR_UNKNOWN_GAME);
    check_bad_rules(UINT32_C(0x10001), 1, COINGAME_ERROR_UNKNOWN_GAME);
    check_bad_rules(COINGAME_ENDS, 0, COINGAME_ERROR_BAD_MAX_TAKE);
    check_bad_rules(COINGAME_ENDS, 2, COINGAME_ERROR_BAD_MAX_TAKE);
    check_bad_rules(COINGAME_FRONT, 0, COINGAME_ERROR_BAD_MAX_TAKE);
    check_bad_rules(COINGAME_FRONT, COINGAME_MAX_TAKE + 1, COINGAME_ERROR_BAD_MAX_TAKE);
    all_refuse(&ends, row, SIZE_MAX, COINGAME_ERROR_TOO_MANY_COINS);
#if SIZE_MAX > UINT32_MAX
    const size_t most = INT32_MAX;
#else
    const size_t most = SIZE_MAX / 2 / sizeof row[0];
#endif
    all_refuse(&ends, row, most + 1, COINGAME_ERROR_TOO_MANY_COINS);
    // The longest row passes that check, and fails the next before a coin is read.
    size_t needed = 0;
    CHECK(coingame_line(&ends, row, most, NULL, 0, &needed) == COINGAME_ERROR_BUFFER_TOO_SMALL);
    CHECK(needed == most);
    REFUSED(coingame_best_move(&ends, NULL, 0, out.moves), GAME_OVER);
    REFUSED(coingame_last_coin(5, 0, &out.pile_move), BAD_MAX_TAKE);
}

static void check_outputs(void) {
    REFUSED(coingame_solve(&ends, row, 4, NULL), NULL_POINTER);
    REFUSED(coingame_best_move(&ends, row, 4, NULL), NULL_POINTER);
    REFUSED(coingame_analyze(&ends, row, 4, NULL, 2, &len), NULL_POINTER);
    REFUSED(coingame_analyze(&ends, row, 4, out.options, 2, NULL), NULL_POINTER);
    REFUSED(coingame_line(&ends, row, 4, NULL, 4, &len), NULL_POINTER);
    REFUSED(coingame_line(&ends, row, 4, out.moves, 4, NULL), NULL_POINTER);
    REFUSED(coingame_last_coin(5, 2, NULL), NULL_POINTER);
}

static void check_capacities(void) {
    const coingame_status too_small = COINGAME_ERROR_BUFFER_TOO_SMALL;
    CHECK(coingame_analyze(&ends, row, 4, out.options, 1, &len) == too_small && len == 2);
    CHECK(coingame_line(&ends, row, 4, out.moves, 3, &len) == too_small && len == 4);
    CHECK(coingame_analyze(&ends, row, 4, NULL, 0, &len) == too_small && len == 2);
    CHECK(coingame_line(&ends, row, 4, NULL, 0, &len) == too_small && len == 4);
    CHECK(checksum(&out, sizeof out) == untouched);

    CHECK(coingame_analyze(&ends, NULL, 0, NULL, 0, &len) == COINGAME_OK && len == 0);
    CHECK(coingame_line(&ends, row, 4, out.moves, SIZE_MAX, &len) == COINGAME_OK && len == 4);
    CHECK(coingame_line(&ends, NULL, 0, NULL, 0, &len) == COINGAME_OK && len == 0);
    CHECK_OK(coingame_solve(&ends, NULL, 0, &out.score));
    CHECK(out.score.first == 0 && out.score.second == 0);
}

void suite_statuses(void) {
    for (size_t i = 0; i < sizeof out; i++) ((unsigned char *)&out)[i] = 0xA5;
    untouched = checksum(&out, sizeof out);
    len = 99;
    check_inputs();
    check_outputs();
    check_capacities();
}
