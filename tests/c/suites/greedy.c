// Best play against a greedy opponent, judged by trying each of the first player's choices.
#include "check.h"

static int32_t coins[9];
static int64_t work[COUNT(coins)];

// The first player's total, if the bits of `choices` say when they take the right end.
static int64_t total(size_t count, uint32_t choices) {
    int64_t first = 0;
    for (size_t left = 0, turn = 0; count > 0; count--, turn++) {
        const int32_t *row = coins + left;
        const int right = turn % 2 ? row[count - 1] > row[0] : choices >> turn / 2 & 1;
        if (turn % 2 == 0) first += row[right ? count - 1 : 0];
        left += !right;
    }
    return first;
}

static void check_row(size_t count) {
    int64_t best[2] = {INT64_MIN, INT64_MIN}, sum = 0;
    for (uint32_t choices = 0; choices < 32; choices++) {
        if (total(count, choices) > best[choices % 2]) best[choices % 2] = total(count, choices);
    }
    for (size_t i = 0; i < count; i++) sum += coins[i];
    const int right = best[1] > best[0];
    coingame_option out;
    CHECK_OK(coingame_ends_against_greedy(coins, count, work, count, &out));
    CHECK(out.score.first == best[right] && out.score.second == sum - best[right]);
    CHECK(out.move.index == (right ? count - 1 : 0) && out.move.count == 1);
    record_score(out.score);
}

void suite_greedy(void) {
    for (size_t round = 0; round < 90; round++) {
        for (size_t i = 0; i < COUNT(coins); i++) {
            coins[i] = round % 2 ? (int32_t)random_below(5) - 1 : (int32_t)random_bits();
        }
        check_row(1 + round % COUNT(coins));
    }

    coingame_option out = {{7, 7}, {7, 7}};
    const uint32_t before = checksum(&out, sizeof out) ^ checksum(work, sizeof work);
    CHECK(coingame_ends_against_greedy(NULL, 4, work, 4, &out) == COINGAME_ERROR_NULL_POINTER);
    CHECK(coingame_ends_against_greedy(coins, 4, NULL, 4, &out) == COINGAME_ERROR_NULL_POINTER);
    CHECK(coingame_ends_against_greedy(coins, 4, work, 4, NULL) == COINGAME_ERROR_NULL_POINTER);
    CHECK(coingame_ends_against_greedy(coins, 4, work, 3, &out) == COINGAME_ERROR_BUFFER_TOO_SMALL);
    CHECK(coingame_ends_against_greedy(NULL, 0, NULL, 0, &out) == COINGAME_ERROR_GAME_OVER);
    CHECK((checksum(&out, sizeof out) ^ checksum(work, sizeof work)) == before);
}
