// Random plays, undos and illegal calls keep a state in step with a model: a list of moves.
#include "check.h"

#define MAX_COINS 16
#define MAX_TAKE 4

static coingame_state state;

static struct {
    coingame_rules rules;
    int32_t coins[MAX_COINS];
    coingame_move moves[MAX_COINS];
    size_t count, moves_made;
    // Worked out from the above by `replay`.
    uint32_t start, end;
    coingame_score score;
} model;

static void replay(void) {
    model.start = 0;
    model.end = (uint32_t)model.count;
    model.score = (coingame_score){0, 0};
    for (size_t i = 0; i < model.moves_made; i++) {
        credit(&model.score, i % 2, model.coins, model.moves[i]);
        if (model.moves[i].index == model.start) model.start += model.moves[i].count;
        else model.end--;
    }
}

static coingame_status verdict(coingame_move move) {
    if (model.start == model.end) return COINGAME_ERROR_GAME_OVER;
    int at_an_end = move.index == model.start ||
                    (model.rules.game == COINGAME_ENDS && move.index == model.end - 1);
    int fits = move.count >= 1 && move.count <= model.rules.max_take &&
               move.count <= model.end - model.start;
    return at_an_end && fits ? COINGAME_OK : COINGAME_ERROR_ILLEGAL_MOVE;
}

static void check_record(void) {
    union {
        int32_t coins[MAX_COINS];
        coingame_move moves[MAX_COINS];
    } out;
    coingame_view view;
    size_t len;
    CHECK_OK(coingame_state_view(&state, &view));
    CHECK(view.rules.game == model.rules.game && view.rules.max_take == model.rules.max_take);
    CHECK(view.start == model.start && view.remaining == model.end - model.start);
    CHECK(view.moves_made == model.moves_made && view.player == model.moves_made % 2);
    CHECK(same_score(view.score, model.score));
    CHECK(coingame_state_coins(&state, out.coins, MAX_COINS, &len) == 0 && len == model.count);
    for (size_t i = 0; i < model.count; i++) CHECK(out.coins[i] == model.coins[i]);
    CHECK(coingame_state_history(&state, out.moves, MAX_COINS, &len) == 0 &&
          len == model.moves_made);
    for (size_t i = 0; i < model.moves_made; i++) CHECK(same_move(out.moves[i], model.moves[i]));
}

// The final score after `move`, from the solver for whole rows.
static coingame_score final_score(coingame_move move) {
    coingame_score score = model.score, rest;
    size_t mover = model.moves_made % 2;
    size_t start = move.index == model.start ? model.start + move.count : model.start;
    credit(&score, mover, model.coins, move);
    CHECK_OK(coingame_solve(&model.rules, model.coins + start, model.end - model.start - move.count,
                            &rest));
    score.first += mover ? rest.first : rest.second;
    score.second += mover ? rest.second : rest.first;
    return score;
}

static void check_hints(void) {
    static coingame_option options[MAX_TAKE];
    coingame_move best, greedy;
    size_t len;
    CHECK_OK(coingame_state_analyze(&state, options, MAX_TAKE, &len));
    CHECK((len == 0) == (model.start == model.end));
    coingame_status expected = len == 0 ? COINGAME_ERROR_GAME_OVER : COINGAME_OK;
    CHECK(coingame_state_best_move(&state, &best) == expected);
    CHECK(coingame_state_greedy(&state, &greedy) == expected);
    for (size_t i = 0; i < len; i++) {
        coingame_score score = options[i].score, top = final_score(best), worth = {0, 0};
        CHECK(verdict(options[i].move) == COINGAME_OK);
        CHECK(same_score(score, final_score(options[i].move)));
        CHECK(model.moves_made % 2 ? score.second <= top.second : score.first <= top.first);
        credit(&worth, 0, model.coins, greedy);
        credit(&worth, 1, model.coins, options[i].move);
        CHECK(worth.first >= worth.second);
        record_move(best);
        record_move(greedy);
    }
}

static void step(void) {
    const uint32_t before = checksum(&state, sizeof state), action = random_below(8);
    coingame_status expected;
    if (action < 2) {
        expected = model.moves_made > 0 ? COINGAME_OK : COINGAME_ERROR_NOTHING_TO_UNDO;
        CHECK(coingame_state_undo(&state) == expected);
        if (expected == COINGAME_OK) model.moves_made--;
    } else {
        coingame_move move = {action % 2 ? model.start : model.end - 1, 1};
        if (model.rules.game == COINGAME_FRONT || action == 7) move.count = random_below(6);
        if (action == 2) move.index = random_below(MAX_COINS + 2) - 1;
        expected = verdict(move);
        CHECK(coingame_state_play(&state, &move) == expected);
        if (expected == COINGAME_OK) model.moves[model.moves_made++] = move;
    }
    CHECK(expected == COINGAME_OK || checksum(&state, sizeof state) == before);
    replay();
}

void suite_games(void) {
    int finished = 0;
    for (int round = 0; round < 24; round++) {
        model.rules = (coingame_rules){COINGAME_ENDS, 1};
        if (round % 2) model.rules = (coingame_rules){COINGAME_FRONT, 1 + random_below(MAX_TAKE)};
        model.count = 1 + random_below(MAX_COINS);
        model.moves_made = 0;
        for (size_t i = 0; i < model.count; i++) {
            model.coins[i] = round % 3 ? (int32_t)random_below(9) - 2 : (int32_t)random_bits();
        }
        CHECK_OK(coingame_state_init(&state, &model.rules, model.coins, model.count));
        replay();
        for (int i = 0; i < 50; i++) {
            step();
            check_record();
            check_hints();
            finished |= model.start == model.end;
        }
        while (coingame_state_undo(&state) == COINGAME_OK) model.moves_made--;
        CHECK(model.moves_made == 0);
    }
    CHECK(finished);
}
