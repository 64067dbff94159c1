// Runs the suites. Each prints a line with its verdict and digest, and then the program prints
// "done". Compiled with -DONLY=name, it runs that suite alone.
#include "check.h"

#include "print.h"

static uint32_t failures, digest, random_state;

void check(int holds, unsigned line) {
    if (holds || failures++ >= 10) return;
    print("FAILED at line ");
    print_number(line);
    print("\n");
}

static uint32_t mix(uint32_t hash, uint32_t value) {
    hash = (hash ^ value) * UINT32_C(2654435761);
    return hash ^ hash >> 15;
}

void record(int64_t value) {
    digest = mix(mix(digest, (uint32_t)value), (uint32_t)((uint64_t)value >> 32));
}

void record_move(coingame_move move) {
    record(move.index);
    record(move.count);
}

void record_score(coingame_score score) {
    record(score.first);
    record(score.second);
}

uint32_t random_bits(void) {
    return mix(mix(0, ++random_state), 1);
}

uint32_t random_below(uint32_t bound) {
    return random_bits() % bound;
}

uint32_t checksum(const void *bytes, size_t size) {
    uint32_t hash = 1;
    for (size_t i = 0; i < size; i++) hash = mix(hash, ((const unsigned char *)bytes)[i]);
    return hash;
}

int same_move(coingame_move a, coingame_move b) {
    return a.index == b.index && a.count == b.count;
}

int same_score(coingame_score a, coingame_score b) {
    return a.first == b.first && a.second == b.second;
}

void credit(coingame_score *score, size_t player, const int32_t *coins, coingame_move move) {
    int64_t *total = player == 0 ? &score->first : &score->second;
    for (uint32_t i = 0; i < move.count; i++) *total += coins[move.index + i];
}

static void run(const char *name, void (*suite)(void)) {
    failures = random_state = 0;
    digest = 1;
    suite();
    print(name);
    print(failures ? " FAILED " : " ok ");
    print_number(digest);
    print("\n");
}

#define RUN_EXPANDED(name)        \
    do {                          \
        void suite_##name(void);  \
        run(#name, suite_##name); \
    } while (0)
#define RUN(name) RUN_EXPANDED(name)

void program(void) {
#ifdef ONLY
    RUN(ONLY);
#else
    RUN(answers);
    RUN(classic);
    RUN(clones);
    RUN(deals);
    RUN(ends);
    RUN(games);
    RUN(greedy);
    RUN(lines);
    RUN(messages);
    RUN(opponent);
    RUN(puzzles);
    RUN(refusals);
    RUN(statuses);
    RUN(tray_games);
    RUN(trays);
#endif
    print("done\n");
}
