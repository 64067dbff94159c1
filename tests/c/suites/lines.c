// On random rows, the score, the best move, the options and the line tell one story.
#include "check.h"

#define MAX_COINS 40

static int32_t coins[MAX_COINS];

static void check_options(const coingame_rules *rules, size_t count, coingame_score score,
                          coingame_move best) {
    coingame_option options[COINGAME_MAX_TAKE];
    size_t len = 0, matches = 0;
    CHECK_OK(coingame_analyze(rules, coins, count, options, COUNT(options), &len));
    size_t most = rules->game == COINGAME_ENDS ? 2 : rules->max_take;
    CHECK(len == (count < most ? count : most));
    for (size_t i = 0; i < len; i++) {
        CHECK(options[i].score.first <= score.first);
        matches += same_move(options[i].move, best) && same_score(options[i].score, score);
        record_move(options[i].move);
        record_score(options[i].score);
    }
    CHECK(matches == 1);
}

static void check_line(const coingame_rules *rules, size_t count, coingame_score score,
                       coingame_move best) {
    coingame_move line[MAX_COINS + 1];
    const coingame_move guard = {77, 77};
    coingame_score earned = {0, 0};
    size_t len = 0;
    line[count] = guard;
    CHECK_OK(coingame_line(rules, coins, count, line, count, &len));
    for (size_t i = 0; i < len; i++) {
        credit(&earned, i % 2, coins, line[i]);
        record_move(line[i]);
    }
    CHECK(same_score(earned, score) && same_move(line[0], best) && same_move(line[count], guard));
}

void suite_lines(void) {
    for (int round = 0; round < 200; round++) {
        coingame_rules rules = {COINGAME_ENDS, 1};
        if (round % 2) rules = (coingame_rules){COINGAME_FRONT, 1 + random_below(32)};
        size_t count = 1 + random_below(MAX_COINS);
        for (size_t i = 0; i < count; i++) {
            coins[i] = round % 3 ? (int32_t)random_below(4) - 1 : (int32_t)random_bits();
        }

        coingame_score score;
        coingame_move best;
        CHECK_OK(coingame_solve(&rules, coins, count, &score));
        CHECK_OK(coingame_best_move(&rules, coins, count, &best));
        check_options(&rules, count, score, best);
        check_line(&rules, count, score, best);
    }
}
