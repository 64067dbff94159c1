// Thousands of random games, deals and puzzles, whose digest must be the host's.
#include "check.h"

static int32_t coins[COINGAME_STATE_CAPACITY];
static coingame_move moves[COINGAME_STATE_CAPACITY];
static coingame_option options[COINGAME_STATE_CAPACITY];
static coingame_row_work work[COINGAME_STATE_ROWS];
static coingame_state state;

static int32_t draw_coin(uint32_t kind) {
    static const int32_t extremes[] = {INT32_MIN, INT32_MIN + 1, -1, 0, 1, INT32_MAX - 1, INT32_MAX};
    switch (kind) {
        case 0: return (int32_t)random_below(3);
        case 1: return (int32_t)random_below(199) - 99;
        case 2: return extremes[random_below(COUNT(extremes))];
        default: return (int32_t)random_bits();
    }
}

static uint64_t draw_seed(void) {
    const uint64_t high = random_bits();
    return high << 32 | random_bits();
}

static coingame_rules draw_rules(void) {
    const coingame_rules ends = {COINGAME_ENDS, 1}, front = {COINGAME_FRONT, 1 + random_below(COINGAME_MAX_TAKE)};
    return random_below(2) ? ends : front;
}

static void record_all(size_t move_count, size_t coin_count) {
    for (size_t i = 0; i < move_count; i++) record_move(moves[i]);
    for (size_t i = 0; i < coin_count; i++) record(coins[i]);
}

// Solves a row or a tray of new coins, and starts a game on it.
static void start(size_t count) {
    const uint32_t kind = random_below(4);
    for (size_t i = 0; i < count; i++) coins[i] = draw_coin(kind);
    coingame_score score;
    size_t len;
    if (random_below(3) > 0) {
        const coingame_rules rules = draw_rules();
        CHECK_OK(coingame_solve(&rules, coins, count, &score));
        CHECK_OK(coingame_line(&rules, coins, count, moves, COUNT(moves), &len));
        CHECK_OK(coingame_state_init(&state, &rules, coins, count));
    } else {
        coingame_row rows[COINGAME_STATE_ROWS];
        coingame_tray tray = {rows, 0};
        for (uint32_t left = (uint32_t)count; left > 0; left -= rows[tray.row_count++].count) {
            rows[tray.row_count].count = tray.row_count + 1 == COUNT(rows) ? left : 1 + random_below(left < 9 ? left : 9);
            rows[tray.row_count].open = 1 + random_below(3);
        }
        CHECK_OK(coingame_tray_solve(&tray, coins, count, work, COUNT(work), &score));
        CHECK_OK(coingame_tray_line(&tray, coins, count, work, COUNT(work), moves, COUNT(moves), &len));
        CHECK_OK(coingame_state_init_tray(&state, &tray, coins, count));
    }
    record_score(score);
    record_all(len, 0);
}

static void play(void) {
    const uint32_t skill = random_below(COINGAME_MAX_SKILL + 1);
    uint64_t seed = draw_seed();
    coingame_move move;
    coingame_view view;
    while (coingame_state_choose(&state, skill, &seed, &move) == COINGAME_OK) {
        int64_t cost;
        size_t len;
        CHECK_OK(coingame_state_analyze(&state, options, COUNT(options), &len));
        for (size_t i = 0; i < len; i++) record_score(options[i].score);
        CHECK_OK(coingame_state_cost(&state, &move, &cost));
        record(cost);
        CHECK_OK(coingame_state_play(&state, &move));
        if (random_below(8) == 0) CHECK_OK(coingame_state_undo(&state));
    }
    CHECK(coingame_state_view(&state, &view) == COINGAME_OK && view.remaining == 0);
    record_score(view.score);
    record((int64_t)seed);
}

static void draw_range(int32_t *low, int32_t *high) {
    const uint32_t kind = 1 + random_below(3);
    const int32_t a = draw_coin(kind), b = draw_coin(kind);
    *low = a < b ? a : b;
    *high = a < b ? b : a;
}

// Says whether it found a row.
static int deal(size_t count) {
    const coingame_rules rules = draw_rules();
    coingame_deal_spec spec = {0, 0, random_below(4)};
    draw_range(&spec.low, &spec.high);
    uint64_t seed = draw_seed();
    const coingame_status status = random_below(2) ? coingame_deal(&rules, &spec, &seed, coins, count)
                                                   : coingame_ends_deal(&spec, &seed, coins, count);
    record(status);
    record((int64_t)seed);
    record_all(0, count);
    return status == COINGAME_OK;
}

// Says whether it found a puzzle. A search that is likely to be hopeless is cut short.
static int deal_puzzle(void) {
    coingame_puzzle_spec spec = {0, 0, random_below(3)};
    draw_range(&spec.low, &spec.high);
    coingame_search search = {{0}};
    coingame_status status = COINGAME_ERROR_NOT_YET;
    uint64_t seed = draw_seed();
    size_t len;
    for (int step = 0; step < 1000 && status == COINGAME_ERROR_NOT_YET; step++) {
        status = coingame_state_deal_puzzle_step(&state, &spec, &seed, &search);
    }
    CHECK_OK(coingame_state_coins(&state, coins, COUNT(coins), &len));
    record(status);
    record((int64_t)seed);
    record_all(0, len);
    return status == COINGAME_OK;
}

void suite_random_games(void) {
    int deals = 0, puzzles = 0;
    for (int round = 0; round < 3000; round++) {
        start(1 + random_below(COINGAME_STATE_CAPACITY));
        play();
        deals += deal(1 + random_below(12));
        start(4 + random_below(9));
        puzzles += deal_puzzle();
    }
    CHECK(deals > 1000 && puzzles > 1000);
}
