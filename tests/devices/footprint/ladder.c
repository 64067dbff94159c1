// Prints the time that each level of the manual's ladder takes to deal in steps, as lines of "name value".
#include "levels.h"
#include "print.h"

#define SEEDS 32

static coingame_state state;

static void report(const char *name, int level, uint32_t value) {
    print(name);
    if (level > 0) print_number(level);
    print(" ");
    print_number(value);
    print("\n");
}

static void measure(int level) {
    const coingame_puzzle_spec spec = {1, 9, levels[level - 1].traps};
    uint64_t sum = 0;
    uint32_t worst = 0, longest_step = 0, longest_traps = 0, traps;
    for (int i = 0; i < SEEDS; i++) {
        uint64_t seed = (uint64_t)(SEEDS * (level - 1) + i);
        coingame_search search = {{0}};
        coingame_status status = lay_out(&state, &levels[level - 1]);
        uint32_t total = 0, time;
        do {
            board_start_clock();
            status = coingame_state_deal_puzzle_step(&state, &spec, &seed, &search);
            total += time = board_read_clock();
            if (time > longest_step) longest_step = time;
        } while (status == COINGAME_ERROR_NOT_YET);
        sum += total;
        if (total > worst) worst = total;

        board_start_clock();
        if (coingame_state_traps(&state, &traps) != COINGAME_OK || traps != spec.traps) print("FAILED\n");
        if ((time = board_read_clock()) > longest_traps) longest_traps = time;
    }
    report("time_level_", level, (uint32_t)(sum / SEEDS));
    report("time_worst_level_", level, worst);
    report("time_traps_level_", level, longest_traps);
    report("time_step_worst", 0, longest_step);
}

void program(void) {
    for (int level = 1; level <= LEVELS; level++) measure(level);
    print("done\n");
}
