// The known answers for trays, and bad trays, which get their own status and change nothing.
#include "check.h"

struct vector {
    size_t row_count;
    coingame_row rows[4];
    size_t count;
    int32_t coins[12];
    int64_t first, second, best;
};

static const ROM struct vector vectors[] = {
#include "trays.inc"
};

static struct {
    coingame_score score;
    coingame_move move;
    coingame_row_work work[4];
    coingame_move line[12];
    size_t len;
} out;

static void check_vector(struct vector vector) {
    const coingame_tray tray = {vector.rows, vector.row_count};
    CHECK_OK(coingame_tray_solve(&tray, vector.coins, vector.count, out.work, tray.row_count,
                                 &out.score));
    CHECK(out.score.first == vector.first && out.score.second == vector.second);
    record_score(out.score);
    const coingame_status status =
        coingame_tray_best_move(&tray, vector.coins, vector.count, &out.move);
    if (vector.count == 0) CHECK(status == COINGAME_ERROR_GAME_OVER);
    else CHECK(status == COINGAME_OK && out.move.index == vector.best && out.move.count == 1);

    coingame_score earned = {0, 0};
    CHECK_OK(coingame_tray_line(&tray, vector.coins, vector.count, out.work, tray.row_count, out.line,
                                vector.count, &out.len));
    CHECK(out.len == vector.count && (out.len == 0 || same_move(out.line[0], out.move)));
    for (size_t i = 0; i < out.len; i++) {
        credit(&earned, i % 2, vector.coins, out.line[i]);
        record_move(out.line[i]);
    }
    CHECK(same_score(earned, out.score));
}

static coingame_state state;
static const int32_t coins[4] = {3, 5, 1, 2};

static void all_refuse(const coingame_tray *tray, const int32_t *row, size_t count,
                       coingame_status error) {
    CHECK(coingame_tray_solve(tray, row, count, out.work, 4, &out.score) == error);
    CHECK(coingame_tray_best_move(tray, row, count, &out.move) == error);
    CHECK(coingame_tray_line(tray, row, count, out.work, 4, out.line, 4, &out.len) == error);
    CHECK(coingame_state_init_tray(&state, tray, row, count) == error);
}

static void check_bad_rows(uint32_t count, uint32_t other_count, uint32_t open) {
    const coingame_row rows[] = {{count, COINGAME_OPEN_LEFT}, {other_count, open}};
    all_refuse(&(coingame_tray){rows, 2}, coins, 4, COINGAME_ERROR_BAD_TRAY);
}

static void check_refusals(void) {
    const coingame_status null = COINGAME_ERROR_NULL_POINTER;
    coingame_row rows[COINGAME_STATE_ROWS + 1];
    for (size_t i = 0; i < COUNT(rows); i++) rows[i] = (coingame_row){i < 2 ? 2 : 0, 3};
    const coingame_tray tray = {rows, 2};
    CHECK_OK(coingame_state_init_tray(&state, &(coingame_tray){rows, COUNT(rows) - 1}, coins, 4));
    const uint32_t before = checksum(&state, sizeof state) ^ checksum(&out, sizeof out);

    all_refuse(NULL, coins, 4, null);
    all_refuse(&(coingame_tray){NULL, 1}, coins, 4, null);
    all_refuse(&tray, NULL, 4, null);
    all_refuse(&tray, coins, SIZE_MAX, COINGAME_ERROR_TOO_MANY_COINS);
    check_bad_rows(2, 2, 0);
    check_bad_rows(4, 0, 4);
    check_bad_rows(2, 2, UINT32_C(0x10001));
    check_bad_rows(2, 1, COINGAME_OPEN_BOTH);
    check_bad_rows(2, 3, COINGAME_OPEN_BOTH);
    check_bad_rows(UINT32_MAX, 5, COINGAME_OPEN_BOTH);
    CHECK(coingame_tray_solve(&tray, coins, 4, NULL, 2, &out.score) == null);
    CHECK(coingame_tray_solve(&tray, coins, 4, out.work, 2, NULL) == null);
    CHECK(coingame_tray_solve(&tray, coins, 4, out.work, 1, &out.score) ==
          COINGAME_ERROR_BUFFER_TOO_SMALL);
    size_t len = 0;
    CHECK(coingame_tray_line(&tray, coins, 4, NULL, 2, out.line, 4, &len) == null);
    CHECK(coingame_tray_line(&tray, coins, 4, out.work, 2, NULL, 4, &len) == null);
    CHECK(coingame_tray_line(&tray, coins, 4, out.work, 2, out.line, 4, NULL) == null);
    CHECK(coingame_tray_line(&tray, coins, 4, out.work, 1, out.line, 4, &len) ==
              COINGAME_ERROR_BUFFER_TOO_SMALL && len == 0);
    CHECK(coingame_tray_line(&tray, coins, 4, out.work, 2, out.line, 3, &len) ==
              COINGAME_ERROR_BUFFER_TOO_SMALL && len == 4);
    CHECK(coingame_tray_best_move(&tray, coins, 4, NULL) == null);
    CHECK(coingame_state_init_tray(NULL, &tray, coins, 4) == null);
    CHECK(coingame_state_init_tray(&state, &(coingame_tray){rows, COUNT(rows)}, coins, 4) ==
          COINGAME_ERROR_OVER_CAPACITY);
    CHECK((checksum(&state, sizeof state) ^ checksum(&out, sizeof out)) == before);

    CHECK_OK(coingame_tray_solve(&(coingame_tray){NULL, 0}, NULL, 0, NULL, 0, &out.score));
}

void suite_trays(void) {
    for (size_t i = 0; i < COUNT(vectors); i++) check_vector(vectors[i]);
    check_refusals();
}
