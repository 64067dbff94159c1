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

namespace coingame {

using Move = coingame_move;
using Option = coingame_option;
using PileMove = coingame_pile_move;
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
    constexpr T *operator->() { return &value_; }
    constexpr const T *operator->() const { return &value_; }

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

struct Lists;

}  // namespace detail

// Up to N items, held by value.
template <class T, std::size_t N>
class List {
public:
    constexpr const T *data() const { return items_; }
    constexpr const T *begin() const { return items_; }
    constexpr const T *end() const { return items_ + size_; }
    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr const T &operator[](std::size_t index) const { return items_[index]; }

private:
    friend detail::Lists;

    T items_[N]{};
    std::size_t size_ = 0;
};

using Coins = List<std::int32_t, COINGAME_STATE_CAPACITY>;
using History = List<Move, COINGAME_STATE_CAPACITY>;
using Options = List<Option, COINGAME_MAX_TAKE>;

struct detail::Lists {
    // Calls a C function whose last arguments are `out, capacity, len`.
    template <class T, std::size_t N, class Function, class... Inputs>
    static coingame_status fill(List<T, N> &list, Function function, Inputs... inputs) {
        return function(inputs..., list.items_, N, &list.size_);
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
    return Result<std::size_t>::from([&](std::size_t &out) {
        std::size_t len = 0;
        const coingame_status status =
            coingame_line(&rules, detail::coins_of(coins), std::size(coins), std::data(moves),
                          std::size(moves), &len);
        if (status == COINGAME_OK) out = len;
        return status;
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

    Status play(Move move) { return static_cast<Status>(coingame_state_play(&state_, &move)); }
    Status undo() { return static_cast<Status>(coingame_state_undo(&state_)); }

    Rules rules() const { return {view().rules}; }
    Score score() const { return view().score; }
    Player player() const { return static_cast<Player>(view().player); }
    bool over() const { return view().remaining == 0; }

    coingame_view view() const {
        coingame_view out{};
        coingame_state_view(&state_, &out);
        return out;
    }

    // The starting row.
    Coins coins() const { return list<Coins>(coingame_state_coins); }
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

#pragma pop_macro("Status")

#endif  // COINGAME_HPP
