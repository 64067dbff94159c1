// Prints the stack and the time that calls take, as lines of "name value".
#include "coingame.h"
#include "print.h"

#ifdef __AVR__
#define LONG_ROW 64
#define PAINTED 1500
#else
#define LONG_ROW 2000
#define PAINTED 20000
#endif
#define TIMED_ROWS 32

int textbook(const int32_t *coins, int count);

static const coingame_rules ends = {COINGAME_ENDS, 1};
static coingame_state state;
static int32_t coins[LONG_ROW];
static uint64_t seed = 1;
static const char *group;  // the figure that the calls being measured count towards

static void report(const char *name, uint32_t value) {
    print(name);
    print(" ");
    print_number(value);
    print("\n");
}

static void draw_coins(size_t count) {
    static uint32_t bits = 1;
    for (size_t i = 0; i < count; i++) {
        bits = bits * UINT32_C(1664525) + UINT32_C(1013904223);
        coins[i] = (int32_t)(1 + (bits >> 16) % 1000);
    }
}

__attribute__((noinline)) static volatile uint8_t *stack_pointer(void) {
    return __builtin_dwarf_cfa();
}

// Paints below the stack pointer, makes the call, and finds the deepest byte that it changed.
#define STACK(name, succeeded)                                         \
    do {                                                               \
        volatile uint8_t *top = stack_pointer(), *low = top - PAINTED; \
        for (volatile uint8_t *at = low; at < top; at++) *at = 0xC5;   \
        if (!(succeeded) || *low != 0xC5) report("FAILED", __LINE__);  \
        while (low < top && *low == 0xC5) low++;                       \
        report(name, (uint32_t)(top - low));                           \
    } while (0)
#define STACK_OF_CALL(call) STACK(group, (call) == COINGAME_OK)

// The mean and the worst over random rows.
#ifdef HAS_CLOCK
#define TIME(name, prepare, call)               \
    do {                                        \
        uint32_t sum = 0, worst = 0;            \
        for (int i = 0; i < TIMED_ROWS; i++) {  \
            draw_coins(64);                     \
            prepare;                            \
            board_start_clock();                \
            call;                               \
            uint32_t time = board_read_clock(); \
            sum += time;                        \
            if (time > worst) worst = time;     \
        }                                       \
        report(name, sum / TIMED_ROWS);         \
        report(name "_worst", worst);           \
    } while (0)
#else
#define TIME(name, prepare, call) (void)0
#endif

static void measure_rows(const coingame_rules *rules) {
    coingame_score score;
    coingame_move moves[8];
    coingame_option options[3];
    coingame_pile_move pile_move;
    size_t len;
    STACK_OF_CALL(coingame_solve(rules, coins, 64, &score));
    STACK_OF_CALL(coingame_best_move(rules, coins, 64, moves));
    STACK_OF_CALL(coingame_analyze(rules, coins, 64, options, 3, &len));
    STACK_OF_CALL(coingame_line(rules, coins, 8, moves, 8, &len));
    STACK_OF_CALL(coingame_last_coin(100, 2, &pile_move));
    if (rules != &ends) return;

    int64_t work[8];
    STACK_OF_CALL(coingame_ends_against_greedy(coins, 8, work, 8, options));
    STACK("stack_solve_short", coingame_solve(rules, coins, 16, &score) == COINGAME_OK);
    STACK("stack_solve", coingame_solve(rules, coins, LONG_ROW, &score) == COINGAME_OK);
    TIME("time_solve", (void)0, coingame_solve(rules, coins, 64, &score));
#ifdef COINGAME_HAS_CLASSIC
    static int row[] = {8, 15, 3, 7};
    STACK("stack_any", coinGame(row, 4, 0, 3) == 22);
    STACK("stack_dp", coinGameDP(row, 4) == 22);
    STACK("stack_textbook", textbook(coins, 64) > 0);
    TIME("time_textbook", (void)0, textbook(coins, 64));
#endif
}

static void measure_state(void) {
    static union {
        coingame_view view;
        coingame_move move;
        coingame_option options[8];
        coingame_row rows[5];
        uint64_t mask;
    } out;
    size_t len;
    STACK_OF_CALL(coingame_state_view(&state, &out.view));
    STACK_OF_CALL(coingame_state_coins(&state, coins, LONG_ROW, &len));
    STACK_OF_CALL(coingame_state_rows(&state, out.rows, 5, &len));
    STACK_OF_CALL(coingame_state_remaining(&state, &out.mask));
    STACK_OF_CALL(coingame_state_analyze(&state, out.options, 8, &len));
    STACK_OF_CALL(coingame_state_best_move(&state, &out.move));
    STACK_OF_CALL(coingame_state_greedy(&state, &out.move));
    for (int i = 0; i < 8; i++) STACK_OF_CALL(coingame_state_choose(&state, 0, &seed, &out.move));
    STACK_OF_CALL(coingame_state_play(&state, &out.move));
    STACK_OF_CALL(coingame_state_history(&state, &out.move, 1, &len));
    STACK_OF_CALL(coingame_state_undo(&state));
}

static void measure_game(const coingame_rules *rules) {
    static coingame_move move;
    STACK_OF_CALL(coingame_state_init(&state, rules, coins, 64));
    measure_state();
    if (rules != &ends) return;
    TIME("time_move", coingame_state_init(&state, rules, coins, 64),
         coingame_state_choose(&state, 100, &seed, &move));
    TIME("time_erring_move", coingame_state_init(&state, rules, coins, 64),
         coingame_state_choose(&state, 25, &seed, &move));
    (void)move;
}

static void measure_puzzle(void) {
    const coingame_puzzle_spec spec = {1, 9, 2};
    coingame_move move;
    int64_t cost;
    uint32_t traps;
    STACK_OF_CALL(coingame_state_deal_puzzle(&state, &spec, &seed));
    STACK_OF_CALL(coingame_state_traps(&state, &traps));
    coingame_state_greedy(&state, &move);
    STACK_OF_CALL(coingame_state_cost(&state, &move, &cost));
}

static void measure_puzzles(const coingame_rules *rules) {
    coingame_state_init(&state, rules, coins, 10);
    measure_puzzle();
#ifndef __AVR__  // its 16-bit timer would overflow
    const coingame_puzzle_spec spec = {1, 9, 2};
    if (rules == &ends) TIME("time_puzzle", (void)0, coingame_state_deal_puzzle(&state, &spec, &seed));
    (void)spec;
#endif
}

// Four rows of five, and perhaps an empty fifth.
static void measure_tray(size_t row_count) {
    static const coingame_row rows[] = {{5, COINGAME_OPEN_BOTH}, {5, COINGAME_OPEN_BOTH},
                                        {5, COINGAME_OPEN_BOTH}, {5, COINGAME_OPEN_BOTH},
                                        {0, COINGAME_OPEN_BOTH}};
    const coingame_tray tray = {rows, row_count};
    coingame_row_work work[5];
    coingame_score score;
    coingame_move move;
    STACK_OF_CALL(coingame_tray_solve(&tray, coins, 20, work, 5, &score));
    STACK_OF_CALL(coingame_tray_best_move(&tray, coins, 20, &move));
    static coingame_move line[20];
    size_t len;
    STACK_OF_CALL(coingame_tray_line(&tray, coins, 20, work, 5, line, 20, &len));
    STACK_OF_CALL(coingame_state_init_tray(&state, &tray, coins, 20));
    measure_state();
    measure_puzzle();
    if (row_count > 4) return;
    TIME("time_tray_move", coingame_state_init_tray(&state, &tray, coins, 20),
         coingame_state_choose(&state, 100, &seed, &move));
    TIME("time_erring_tray_move", coingame_state_init_tray(&state, &tray, coins, 20),
         coingame_state_choose(&state, 25, &seed, &move));
}

static void measure_deals(const coingame_rules *rules) {
    coingame_deal_spec spec = {1, 9, COINGAME_DEAL_ANY};
    for (; spec.kind <= COINGAME_DEAL_GREEDY_TRAP; spec.kind++) {
        STACK_OF_CALL(coingame_deal(rules, &spec, &seed, coins, 11));
    }
#ifndef __AVR__  // its 16-bit timer would overflow
    spec.kind = COINGAME_DEAL_GREEDY_TRAP;
    if (rules == &ends) TIME("time_trap", (void)0, coingame_deal(rules, &spec, &seed, coins, 64));
#endif
}

static void measure_ends(void) {
    coingame_deal_spec spec = {1, 9, COINGAME_DEAL_ANY};
    coingame_score score;
    coingame_move move;
    STACK_OF_CALL(coingame_ends_solve(coins, LONG_ROW, &score));
    STACK_OF_CALL(coingame_ends_best_move(coins, LONG_ROW, &move));
    for (uint32_t skill = 0; skill <= 100; skill += 25) {
        STACK_OF_CALL(coingame_ends_choose(coins, LONG_ROW, skill, &seed, &move));
    }
    for (; spec.kind <= COINGAME_DEAL_GREEDY_TRAP; spec.kind++) {
        STACK_OF_CALL(coingame_ends_deal(&spec, &seed, coins, 11));
    }
}

void program(void) {
    const coingame_rules front = {COINGAME_FRONT, 3};
    for (int i = 0; i < 2; i++) {
        const coingame_rules *rules = i ? &front : &ends;
        draw_coins(LONG_ROW);
        group = "stack_any";
        measure_rows(rules);
        measure_game(rules);
        measure_deals(rules);
        group = "stack_puzzle";
        measure_puzzles(rules);
    }
    group = "stack_small_tray";
    measure_tray(4);
    group = "stack_tray";
    measure_tray(5);
    group = "stack_ends";
    draw_coins(LONG_ROW);
    measure_ends();
    print("done\n");
}
