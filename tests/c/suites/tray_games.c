// Random games on trays: the state agrees with a mask of the coins left, and with the solver.
#include "check.h"

#define ROWS 3
#define MAX_COINS (ROWS * 4)

static coingame_state state;
static coingame_row rows[ROWS];
static int32_t coins[MAX_COINS];
static uint32_t count, left;

// One output at a time, so that the suite fits 2 KB.
static union {
    coingame_option options[2 * ROWS];
    coingame_view view;
    uint64_t mask;
    coingame_row_work work[ROWS];
    coingame_row rows[ROWS];
    coingame_move history[MAX_COINS];
} out;

// The coins at an open end, as a mask.
static uint32_t takeable(void) {
    uint32_t mask = 0, start = 0;
    for (size_t row = 0; row < ROWS; start += rows[row++].count) {
        const uint32_t here = left & ((UINT32_C(1) << rows[row].count) - 1) << start;
        if (rows[row].open & COINGAME_OPEN_LEFT) mask |= here & ~(here << 1);
        if (rows[row].open & COINGAME_OPEN_RIGHT) mask |= here & ~(here >> 1);
    }
    return mask;
}

// Returns the final score under best play.
static coingame_score check_position(coingame_score taken, uint32_t moves_made) {
    CHECK(coingame_state_remaining(&state, &out.mask) == COINGAME_OK && out.mask == left);
    CHECK_OK(coingame_state_view(&state, &out.view));
    CHECK(out.view.rules.game == COINGAME_TRAY && out.view.rules.max_take == 1);
    CHECK(same_score(out.view.score, taken) && out.view.remaining == count - moves_made);
    CHECK(left == 0 || (left & -left) == UINT32_C(1) << out.view.start);

    size_t len;
    uint32_t listed = 0;
    coingame_move best = {0, 0};
    CHECK_OK(coingame_state_analyze(&state, out.options, COUNT(out.options), &len));
    CHECK(coingame_state_best_move(&state, &best) == (left ? 0 : COINGAME_ERROR_GAME_OVER));
    for (size_t i = 0; i < len; i++) {
        listed |= UINT32_C(1) << out.options[i].move.index;
        if (same_move(out.options[i].move, best)) taken = out.options[i].score;
    }
    CHECK(listed == takeable());
    for (size_t i = 0; i < len; i++) {
        const int64_t gain = out.options[i].score.first - taken.first;
        CHECK(moves_made % 2 ? gain >= 0 : gain <= 0);
    }
    record_move(best);
    return taken;
}

static void check_start(void) {
    const coingame_tray tray = {rows, ROWS};
    coingame_score score;
    size_t len;
    CHECK_OK(coingame_state_init_tray(&state, &tray, coins, count));
    CHECK(coingame_state_rows(&state, out.rows, ROWS, &len) == COINGAME_OK && len == ROWS);
    CHECK(checksum(out.rows, sizeof rows) == checksum(rows, sizeof rows));
    CHECK_OK(coingame_tray_solve(&tray, coins, count, out.work, ROWS, &score));
    CHECK(same_score(score, check_position((coingame_score){0, 0}, 0)));
}

static void play_at_random(void) {
    coingame_move *history = out.history;
    coingame_score taken = {0, 0}, replayed = {0, 0};
    size_t len;
    for (uint32_t made = 0; made < count;) {
        const coingame_move move = {random_below(count + 1), 1};
        const int legal = takeable() >> move.index & 1;
        CHECK(coingame_state_play(&state, &move) == (legal ? 0 : COINGAME_ERROR_ILLEGAL_MOVE));
        if (!legal) continue;
        left ^= UINT32_C(1) << move.index;
        credit(&taken, made++ % 2, coins, move);
        check_position(taken, made);
    }
    CHECK(coingame_state_history(&state, history, MAX_COINS, &len) == COINGAME_OK && len == count);
    for (size_t i = 0; i < len; i++) credit(&replayed, i % 2, coins, history[i]);
    CHECK(same_score(taken, replayed));
    while (len-- > 0) {
        CHECK_OK(coingame_state_undo(&state));
        left ^= UINT32_C(1) << history[len].index;
    }
    check_position((coingame_score){0, 0}, 0);
}

void suite_tray_games(void) {
    for (int round = 0; round < 24; round++) {
        count = 0;
        for (size_t row = 0; row < ROWS; count += rows[row++].count) {
            rows[row].count = random_below(MAX_COINS / ROWS + 1);
            rows[row].open = 1 + random_below(3);
        }
        for (size_t i = 0; i < count; i++) {
            coins[i] = round % 3 ? (int32_t)random_below(9) - 2 : (int32_t)random_bits();
        }
        left = (UINT32_C(1) << count) - 1;
        check_start();
        play_at_random();
    }
}
