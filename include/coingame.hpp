// coingame for C++17: a thin layer over coingame.h, which is the reference for what each call does.
// It allocates nothing, and needs neither exceptions nor RTTI.
// SPDX-License-Identifier: MIT OR Apache-2.0
#ifndef COINGAME_HPP
#define COINGAME_HPP

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <type_traits>
#include <utility>

#include "coingame.h"

// Xlib defines Status as a macro. Its users can write coingame::StatusCode.
#pragma push_macro("Status")
#undef Status

// Marks a reference into an object, so that the compiler warns if it outlives a temporary.
#if __has_cpp_attribute(clang::lifetimebound)
#define COINGAME_BORROWS [[clang::lifetimebound]]
#else
#define COINGAME_BORROWS
#endif

namespace coingame {

using Move = coingame_move;
using Option = coingame_option;
using PileMove = coingame_pile_move;
using RowWork = coingame_row_work;
using Score = coingame_score;

enum class [[nodiscard]] Status : std::int32_t{
    ok = COINGAME_OK,
    null_pointer = COINGAME_ERROR_NULL_POINTER,
    unknown_game = COINGAME_ERROR_UNKNOWN_GAME,
    bad_max_take = COINGAME_ERROR_BAD_MAX_TAKE,
    too_many_coins = COINGAME_ERROR_TOO_MANY_COINS,
    buffer_too_small = COINGAME_ERROR_BUFFER_TOO_SMALL,
    game_over = COINGAME_ERROR_GAME_OVER,
    over_capacity = COINGAME_ERROR_OVER_CAPACITY,
    illegal_move = COINGAME_ERROR_ILLEGAL_MOVE,
    nothing_to_undo = COINGAME_ERROR_NOTHING_TO_UNDO,
    bad_state = COINGAME_ERROR_BAD_STATE,
    bad_skill = COINGAME_ERROR_BAD_SKILL,
    bad_range = COINGAME_ERROR_BAD_RANGE,
    unknown_kind = COINGAME_ERROR_UNKNOWN_KIND,
    not_found = COINGAME_ERROR_NOT_FOUND,
    bad_tray = COINGAME_ERROR_BAD_TRAY,
    no_win = COINGAME_ERROR_NO_WIN,
    not_yet = COINGAME_ERROR_NOT_YET,
    bad_search = COINGAME_ERROR_BAD_SEARCH,
};

using StatusCode = Status;

enum class DealKind : std::uint32_t {
    any = COINGAME_DEAL_ANY,
    first_wins = COINGAME_DEAL_FIRST_WINS,
    second_wins = COINGAME_DEAL_SECOND_WINS,
    greedy_trap = COINGAME_DEAL_GREEDY_TRAP,
};

enum class Player : std::uint32_t { first, second };

// For the first player.
enum class Outcome { win, draw, loss };

inline const char *message(Status status) {
    return coingame_status_message(static_cast<coingame_status>(status));
}

constexpr Outcome outcome(Score score) {
    if (score.first == score.second) return Outcome::draw;
    return score.first > score.second ? Outcome::win : Outcome::loss;
}

struct Rules : coingame_rules {
    static constexpr Rules ends() { return {{COINGAME_ENDS, 1}}; }
    static constexpr Rules front(std::uint32_t max_take) { return {{COINGAME_FRONT, max_take}}; }
};

// The shape of one row of a tray. Write `{3, COINGAME_OPEN_LEFT}`.
using Row = coingame_row;

// The rows of a tray. It refers to them, as a span does, and goes where Rules go.
struct Tray : coingame_tray {
    template <class Range, class = decltype(std::data(std::declval<const Range &>()))>
    constexpr explicit Tray(const Range &shapes COINGAME_BORROWS)
        : coingame_tray{std::data(shapes), std::size(shapes)} {}
};

// A value, or the status that says why there is none. The value of a failed result is zero or
// empty.
template <class T>
class [[nodiscard]] Result {
public:
    constexpr explicit operator bool() const { return status_ == Status::ok; }
    constexpr Status status() const { return status_; }

    constexpr T &operator*() & { return value_; }
    constexpr const T &operator*() const & { return value_; }
    // By value, so that `for (auto option : *analyze(...))` has something to walk.
    constexpr T operator*() && { return value_; }
    constexpr T operator*() const && { return value_; }
    // No language rule keeps a temporary alive through `->`. To hold on to a part, use `(*r).part`.
    constexpr T *operator->() COINGAME_BORROWS { return &value_; }
    constexpr const T *operator->() const COINGAME_BORROWS { return &value_; }

    // The result of a C call that writes to the value it is given.
    template <class Call>
    static Result from(Call call) {
        Result result;
        result.status_ = static_cast<Status>(call(result.value_));
        return result;
    }

private:
    Result() = default;

    T value_{};
    Status status_ = Status::ok;
};

namespace detail {

template <class Range>
using Item = std::remove_pointer_t<decltype(std::data(std::declval<Range &>()))>;

template <class Range>
constexpr const std::int32_t *coins_of(const Range &range) {
    static_assert(std::is_same_v<Item<const Range>, const std::int32_t> ||
                      std::is_same_v<Item<const Range>, std::int32_t>,
                  "a row is a contiguous range of std::int32_t (which is not int on every target)");
    return std::data(range);
}

// Calls a C function that lists a line into `moves`.
template <class Moves, class Function, class... Inputs>
Result<std::size_t> length_of_line(Moves &moves, Function function, Inputs... inputs) {
    return Result<std::size_t>::from([&](std::size_t &out) {
        std::size_t len = 0;
        const coingame_status status = function(inputs..., std::data(moves), std::size(moves), &len);
        if (status == COINGAME_OK) out = len;
        return status;
    });
}

struct Lists;

}  // namespace detail

// Up to N items, held by value. The list from a failed call is empty, and has its status.
template <class T, std::size_t N>
class List {
public:
    constexpr const T *data() const COINGAME_BORROWS { return items_; }
    constexpr const T *begin() const COINGAME_BORROWS { return items_; }
    constexpr const T *end() const COINGAME_BORROWS { return items_ + size_; }
    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr Status status() const { return status_; }
    constexpr const T &operator[](std::size_t index) const COINGAME_BORROWS { return items_[index]; }

private:
    friend detail::Lists;

    T items_[N]{};
    std::size_t size_ = 0;
    Status status_ = Status::ok;
};

using Coins = List<std::int32_t, COINGAME_STATE_CAPACITY>;
using History = List<Move, COINGAME_STATE_CAPACITY>;
using Options = List<Option, COINGAME_MAX_TAKE>;
using Rows = List<Row, COINGAME_STATE_ROWS>;

struct detail::Lists {
    // Calls a C function whose last arguments are `out, capacity, len`.
    template <class T, std::size_t N, class Function, class... Inputs>
    static coingame_status fill(List<T, N> &list, Function function, Inputs... inputs) {
        std::size_t len = 0;
        const coingame_status status = function(inputs..., list.items_, N, &len);
        list.size_ = status == COINGAME_OK ? len : 0;
        list.status_ = static_cast<Status>(status);
        return status;
    }
};

// In these, `coins` is any contiguous range of std::int32_t: an array, a vector, a span.

template <class Range>
Result<Score> solve(Rules rules, const Range &coins) {
    return Result<Score>::from([&](Score &out) {
        return coingame_solve(&rules, detail::coins_of(coins), std::size(coins), &out);
    });
}

template <class Range>
Result<Move> best_move(Rules rules, const Range &coins) {
    return Result<Move>::from([&](Move &out) {
        return coingame_best_move(&rules, detail::coins_of(coins), std::size(coins), &out);
    });
}

template <class Range>
Result<Options> analyze(Rules rules, const Range &coins) {
    return Result<Options>::from([&](Options &out) {
        return detail::Lists::fill(out, coingame_analyze, &rules, detail::coins_of(coins),
                                   std::size(coins));
    });
}

// Writes an optimal line to `moves`, a range with a Move for each coin, and returns its length.
template <class Range, class Moves>
Result<std::size_t> line(Rules rules, const Range &coins, Moves &&moves) {
    return detail::length_of_line(moves, coingame_line, &rules, detail::coins_of(coins),
                                  std::size(coins));
}

// `work` is a range with a RowWork for each row.
template <class Range, class Work>
Result<Score> solve(Tray tray, const Range &coins, Work &&work) {
    return Result<Score>::from([&](Score &out) {
        return coingame_tray_solve(&tray, detail::coins_of(coins), std::size(coins),
                                   std::data(work), std::size(work), &out);
    });
}

template <class Range, class Work, class Moves>
Result<std::size_t> line(Tray tray, const Range &coins, Work &&work, Moves &&moves) {
    return detail::length_of_line(moves, coingame_tray_line, &tray, detail::coins_of(coins),
                                  std::size(coins), std::data(work), std::size(work));
}

template <class Range>
Result<Move> best_move(Tray tray, const Range &coins) {
    return Result<Move>::from([&](Move &out) {
        return coingame_tray_best_move(&tray, detail::coins_of(coins), std::size(coins), &out);
    });
}

inline Result<PileMove> last_coin(std::uint64_t pile, std::uint32_t max_take) {
    return Result<PileMove>::from(
        [&](PileMove &out) { return coingame_last_coin(pile, max_take, &out); });
}

// Fills all of `coins` with values from low to high, and advances `random`.
template <class Range>
Status deal(Rules rules, DealKind kind, std::int32_t low, std::int32_t high, std::uint64_t &random,
            Range &&coins) {
    const coingame_deal_spec spec{low, high, static_cast<std::uint32_t>(kind)};
    return static_cast<Status>(
        coingame_deal(&rules, &spec, &random, std::data(coins), std::size(coins)));
}

// The ends game alone, with no rules and no state, so that a program links no other game.
namespace ends {

template <class Range>
Result<Score> solve(const Range &coins) {
    return Result<Score>::from([&](Score &out) {
        return coingame_ends_solve(detail::coins_of(coins), std::size(coins), &out);
    });
}

template <class Range>
Result<Move> best_move(const Range &coins) {
    return Result<Move>::from([&](Move &out) {
        return coingame_ends_best_move(detail::coins_of(coins), std::size(coins), &out);
    });
}

template <class Range>
Result<Move> choose_move(const Range &coins, std::uint32_t skill, std::uint64_t &random) {
    return Result<Move>::from([&](Move &out) {
        return coingame_ends_choose(detail::coins_of(coins), std::size(coins), skill, &random, &out);
    });
}

template <class Range>
Status deal(DealKind kind, std::int32_t low, std::int32_t high, std::uint64_t &random,
            Range &&coins) {
    const coingame_deal_spec spec{low, high, static_cast<std::uint32_t>(kind)};
    return static_cast<Status>(
        coingame_ends_deal(&spec, &random, std::data(coins), std::size(coins)));
}

// `work` is a range with a std::int64_t for each coin.
template <class Range, class Work>
Result<Option> against_greedy(const Range &coins, Work &&work) {
    return Result<Option>::from([&](Option &out) {
        return coingame_ends_against_greedy(detail::coins_of(coins), std::size(coins),
                                            std::data(work), std::size(work), &out);
    });
}

}  // namespace ends

// How far Game::deal_puzzle_step has come. A new one is yet to begin.
struct Search : coingame_search {
    constexpr Search() : coingame_search{} {}
};

// A game in progress; copying it clones the game. One that `start` has not made looks like an empty
// game, and refuses moves with Status::bad_state.
class Game {
public:
    template <class Range>
    static Result<Game> start(Rules rules, const Range &coins) {
        return Result<Game>::from([&](Game &game) {
            return coingame_state_init(&game.state_, &rules, detail::coins_of(coins),
                                       std::size(coins));
        });
    }

    template <class Range>
    static Result<Game> start(Tray tray, const Range &coins) {
        return Result<Game>::from([&](Game &game) {
            return coingame_state_init_tray(&game.state_, &tray, detail::coins_of(coins),
                                            std::size(coins));
        });
    }

    // Restarts on new coins from low to high, with exactly so many traps, and advances `random`.
    Status deal_puzzle(std::uint32_t trap_count, std::int32_t low, std::int32_t high,
                       std::uint64_t &random) {
        const coingame_puzzle_spec spec{low, high, trap_count};
        return static_cast<Status>(coingame_state_deal_puzzle(&state_, &spec, &random));
    }

    // A short piece of deal_puzzle. Call it again for as long as it gives Status::not_yet.
    Status deal_puzzle_step(std::uint32_t trap_count, std::int32_t low, std::int32_t high,
                            std::uint64_t &random, Search &search) {
        const coingame_puzzle_spec spec{low, high, trap_count};
        return static_cast<Status>(coingame_state_deal_puzzle_step(&state_, &spec, &random, &search));
    }

    Status play(Move move) { return static_cast<Status>(coingame_state_play(&state_, &move)); }
    Status undo() { return static_cast<Status>(coingame_state_undo(&state_)); }

    // Takes back every move.
    Status restart() {
        Status status = undo();
        while (status == Status::ok) status = undo();
        return status == Status::nothing_to_undo ? Status::ok : status;
    }

    // For the C functions, which can fill smaller lists than the methods return.
    coingame_state &state() COINGAME_BORROWS { return state_; }
    const coingame_state &state() const COINGAME_BORROWS { return state_; }

    Rules rules() const { return {view().rules}; }
    Score score() const { return view().score; }
    Player player() const { return static_cast<Player>(view().player); }
    bool over() const { return view().remaining == 0; }

    coingame_view view() const {
        coingame_view out{};
        coingame_state_view(&state_, &out);
        return out;
    }

    // Bit i is set while coin i is on the table.
    std::uint64_t remaining() const {
        std::uint64_t mask = 0;
        coingame_state_remaining(&state_, &mask);
        return mask;
    }

    // The starting coins and rows.
    Coins coins() const { return list<Coins>(coingame_state_coins); }
    Rows rows() const { return list<Rows>(coingame_state_rows); }
    History history() const { return list<History>(coingame_state_history); }
    Options analyze() const { return list<Options>(coingame_state_analyze); }

    Result<Move> best_move() const {
        return Result<Move>::from(
            [&](Move &out) { return coingame_state_best_move(&state_, &out); });
    }

    Result<Move> greedy_move() const {
        return Result<Move>::from([&](Move &out) { return coingame_state_greedy(&state_, &out); });
    }

    Result<Move> choose_move(std::uint32_t skill, std::uint64_t &random) const {
        return Result<Move>::from(
            [&](Move &out) { return coingame_state_choose(&state_, skill, &random, &out); });
    }

    Result<std::int64_t> cost(Move move) const {
        return Result<std::int64_t>::from(
            [&](std::int64_t &out) { return coingame_state_cost(&state_, &move, &out); });
    }

    Result<std::uint32_t> traps() const {
        return Result<std::uint32_t>::from(
            [&](std::uint32_t &out) { return coingame_state_traps(&state_, &out); });
    }

private:
    template <class Items, class Function>
    Items list(Function function) const {
        Items items;
        detail::Lists::fill(items, function, &state_);
        return items;
    }

    coingame_state state_{};
};

}  // namespace coingame

#undef COINGAME_BORROWS
#pragma pop_macro("Status")

#endif  // COINGAME_HPP
