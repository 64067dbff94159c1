// The released interface. This file only has to compile: add to it, but never change a line.
#include "coingame.h"

#define VALUE(name, value) _Static_assert((name) == (value), #name " has changed")
#define IS(expression, ...) _Generic(expression, __VA_ARGS__: 1, default: 0)
#define FUNCTION(name, result, ...) _Static_assert(IS(name, result (*)(__VA_ARGS__)), #name " has changed")
#define STRUCT(name, size, widest) \
    _Static_assert(sizeof(name) == (size) && _Alignof(name) == _Alignof(widest), #name " has changed")
#define FIELD(name, field, offset, pointer)                                               \
    _Static_assert(offsetof(name, field) == (offset) && IS(&((name *)0)->field, pointer), \
                   #name "." #field " has changed")

VALUE(COINGAME_ENDS, 1);
VALUE(COINGAME_FRONT, 2);
VALUE(COINGAME_MAX_TAKE, 32);
VALUE(COINGAME_STATE_CAPACITY, 64);
VALUE(COINGAME_MAX_SKILL, 100);
VALUE(COINGAME_DEAL_ANY, 0);
VALUE(COINGAME_DEAL_FIRST_WINS, 1);
VALUE(COINGAME_DEAL_SECOND_WINS, 2);
VALUE(COINGAME_DEAL_GREEDY_TRAP, 3);
VALUE(COINGAME_VERSION >= 1000, 1);

VALUE(IS((coingame_status)0, int32_t), 1);
VALUE(COINGAME_OK, 0);
VALUE(COINGAME_ERROR_NULL_POINTER, -1);
VALUE(COINGAME_ERROR_UNKNOWN_GAME, -2);
VALUE(COINGAME_ERROR_BAD_MAX_TAKE, -3);
VALUE(COINGAME_ERROR_TOO_MANY_COINS, -4);
VALUE(COINGAME_ERROR_BUFFER_TOO_SMALL, -5);
VALUE(COINGAME_ERROR_GAME_OVER, -6);
VALUE(COINGAME_ERROR_OVER_CAPACITY, -7);
VALUE(COINGAME_ERROR_ILLEGAL_MOVE, -8);
VALUE(COINGAME_ERROR_NOTHING_TO_UNDO, -9);
VALUE(COINGAME_ERROR_BAD_STATE, -10);
VALUE(COINGAME_ERROR_BAD_SKILL, -11);
VALUE(COINGAME_ERROR_BAD_RANGE, -12);
VALUE(COINGAME_ERROR_UNKNOWN_KIND, -13);
VALUE(COINGAME_ERROR_NOT_FOUND, -14);

STRUCT(coingame_rules, 8, uint32_t);
FIELD(coingame_rules, game, 0, uint32_t *);
FIELD(coingame_rules, max_take, 4, uint32_t *);
STRUCT(coingame_score, 16, int64_t);
FIELD(coingame_score, first, 0, int64_t *);
FIELD(coingame_score, second, 8, int64_t *);
STRUCT(coingame_move, 8, uint32_t);
FIELD(coingame_move, index, 0, uint32_t *);
FIELD(coingame_move, count, 4, uint32_t *);
STRUCT(coingame_option, 24, int64_t);
FIELD(coingame_option, move, 0, coingame_move *);
FIELD(coingame_option, score, 8, coingame_score *);
STRUCT(coingame_pile_move, 8, uint32_t);
FIELD(coingame_pile_move, take, 0, uint32_t *);
FIELD(coingame_pile_move, wins, 4, uint32_t *);
STRUCT(coingame_state, 512, uint64_t);
FIELD(coingame_state, opaque, 0, uint64_t (*)[64]);
STRUCT(coingame_view, 40, int64_t);
FIELD(coingame_view, score, 0, coingame_score *);
FIELD(coingame_view, rules, 16, coingame_rules *);
FIELD(coingame_view, start, 24, uint32_t *);
FIELD(coingame_view, remaining, 28, uint32_t *);
FIELD(coingame_view, player, 32, uint32_t *);
FIELD(coingame_view, moves_made, 36, uint32_t *);
STRUCT(coingame_deal_spec, 12, uint32_t);
FIELD(coingame_deal_spec, low, 0, int32_t *);
FIELD(coingame_deal_spec, high, 4, int32_t *);
FIELD(coingame_deal_spec, kind, 8, uint32_t *);

#define ROW const coingame_rules *, const int32_t *, size_t
#define STATE const coingame_state *
#define LIST(item) item *, size_t, size_t *

FUNCTION(coingame_version, uint32_t, void);
FUNCTION(coingame_status_message, const char *, int32_t);
FUNCTION(coingame_solve, int32_t, ROW, coingame_score *);
FUNCTION(coingame_best_move, int32_t, ROW, coingame_move *);
FUNCTION(coingame_analyze, int32_t, ROW, LIST(coingame_option));
FUNCTION(coingame_line, int32_t, ROW, LIST(coingame_move));
FUNCTION(coingame_last_coin, int32_t, uint64_t, uint32_t, coingame_pile_move *);
FUNCTION(coingame_state_init, int32_t, coingame_state *, ROW);
FUNCTION(coingame_state_view, int32_t, STATE, coingame_view *);
FUNCTION(coingame_state_coins, int32_t, STATE, LIST(int32_t));
FUNCTION(coingame_state_play, int32_t, coingame_state *, const coingame_move *);
FUNCTION(coingame_state_undo, int32_t, coingame_state *);
FUNCTION(coingame_state_history, int32_t, STATE, LIST(coingame_move));
FUNCTION(coingame_state_analyze, int32_t, STATE, LIST(coingame_option));
FUNCTION(coingame_state_best_move, int32_t, STATE, coingame_move *);
FUNCTION(coingame_state_choose, int32_t, STATE, uint32_t, uint64_t *, coingame_move *);
FUNCTION(coingame_state_greedy, int32_t, STATE, coingame_move *);
FUNCTION(coingame_deal, int32_t, const coingame_rules *, const coingame_deal_spec *, uint64_t *,
         int32_t *, size_t);

// Since 0.1.1.
VALUE(COINGAME_TRAY, 3);
VALUE(COINGAME_OPEN_LEFT, 1);
VALUE(COINGAME_OPEN_RIGHT, 2);
VALUE(COINGAME_OPEN_BOTH, 3);
VALUE(COINGAME_STATE_ROWS, 16);
VALUE(COINGAME_ERROR_BAD_TRAY, -15);
VALUE(COINGAME_ERROR_NO_WIN, -16);

STRUCT(coingame_row, 8, uint32_t);
FIELD(coingame_row, count, 0, uint32_t *);
FIELD(coingame_row, open, 4, uint32_t *);
STRUCT(coingame_tray, 2 * sizeof(void *), void *);
FIELD(coingame_tray, rows, 0, const coingame_row **);
FIELD(coingame_tray, row_count, sizeof(void *), size_t *);
STRUCT(coingame_row_work, 48, uint64_t);
FIELD(coingame_row_work, opaque, 0, uint64_t (*)[6]);
STRUCT(coingame_puzzle_spec, 12, uint32_t);
FIELD(coingame_puzzle_spec, low, 0, int32_t *);
FIELD(coingame_puzzle_spec, high, 4, int32_t *);
FIELD(coingame_puzzle_spec, traps, 8, uint32_t *);

#define TRAY const coingame_tray *, const int32_t *, size_t

FUNCTION(coingame_tray_solve, int32_t, TRAY, coingame_row_work *, size_t, coingame_score *);
FUNCTION(coingame_tray_best_move, int32_t, TRAY, coingame_move *);
FUNCTION(coingame_state_init_tray, int32_t, coingame_state *, TRAY);
FUNCTION(coingame_state_rows, int32_t, STATE, LIST(coingame_row));
FUNCTION(coingame_state_remaining, int32_t, STATE, uint64_t *);
FUNCTION(coingame_state_cost, int32_t, STATE, const coingame_move *, int64_t *);
FUNCTION(coingame_state_traps, int32_t, STATE, uint32_t *);
FUNCTION(coingame_state_deal_puzzle, int32_t, coingame_state *, const coingame_puzzle_spec *, uint64_t *);

// Since 0.1.2.
#define COINS const int32_t *, size_t

FUNCTION(coingame_ends_solve, int32_t, COINS, coingame_score *);
FUNCTION(coingame_ends_best_move, int32_t, COINS, coingame_move *);
FUNCTION(coingame_ends_choose, int32_t, COINS, uint32_t, uint64_t *, coingame_move *);
FUNCTION(coingame_ends_deal, int32_t, const coingame_deal_spec *, uint64_t *, int32_t *, size_t);
FUNCTION(coingame_ends_against_greedy, int32_t, COINS, int64_t *, size_t, coingame_option *);
FUNCTION(coingame_tray_line, int32_t, TRAY, coingame_row_work *, size_t, LIST(coingame_move));

// Since 0.1.3.
VALUE(COINGAME_ERROR_NOT_YET, -17);
VALUE(COINGAME_ERROR_BAD_SEARCH, -18);
STRUCT(coingame_search, 64, uint64_t);
FIELD(coingame_search, opaque, 0, uint64_t (*)[8]);
FUNCTION(coingame_state_deal_puzzle_step, int32_t, coingame_state *, const coingame_puzzle_spec *, uint64_t *,
         coingame_search *);

#if __SIZEOF_INT__ == 4
VALUE(COINGAME_HAS_CLASSIC, 1);
VALUE(COINGAME_DP_CAPACITY, 256);
FUNCTION(coinGame, int, int *, int, int, int);
FUNCTION(coinGameDP, int, int *, int);
#endif
