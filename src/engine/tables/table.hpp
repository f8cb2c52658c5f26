#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "base/arena.hpp"
#include "engine/tables/moves.hpp"

namespace twentyfour::detail {

/// Spreads a value's key over the high bits.
template <typename Domain>
std::uint64_t hash_of(const typename Domain::Value& value) {
  return Domain::key(value) * 0x9E3779B97F4A7C15U;
}

/// The distinct values of some numbers, in an order that depends on nothing but those numbers.
template <typename Domain>
struct Table {
  using Value = typename Domain::Value;

  /// Values, and the moves that are worth trying with them as the smaller side of a cut.
  struct Group {
    std::span<const Value> values;
    Moves moves;
  };

  std::span<const Value> stored;
  /// This many at the front were made by + or -. The others were made by * or /, or are a card.
  std::size_t sums;
  bool is_card;

  std::span<const Value> values() const { return stored; }
  std::size_t size() const { return stored.size(); }

  /// Goes through every value, so ask a filter first.
  std::optional<std::size_t> index_of(const Value& value) const {
    for (std::size_t index = 0; index < stored.size(); ++index) {
      if (!Domain::holds_another(stored[index], value)) return index;
    }
    return std::nullopt;
  }

  std::array<Group, 2> groups(const MovePlan& plan) const {
    return {Group{stored.first(sums), plan.for_sum},
            Group{stored.subspan(sums), moves_for(sums, plan)}};
  }

  Moves moves_for(std::size_t index, const MovePlan& plan) const {
    if (index < sums) return plan.for_sum;
    return is_card ? plan.for_card : plan.for_product;
  }
};

/// Words with up to four bits set at random.
inline constexpr auto filter_patterns = [] {
  std::array<std::uint64_t, 1024> patterns = {};
  std::uint64_t random = 1;
  for (std::uint64_t& pattern : patterns) {
    for (int bit = 0; bit < 4; ++bit) {
      random = random * 6364136223846793005U + 1442695040888963407U;
      pattern |= std::uint64_t{1} << (random >> 58U);
    }
  }
  return patterns;
}();

/// A Bloom filter over the values of some numbers: each sets one pattern in one word.
///
/// Nearly every lookup is for a value that is not there, and a filter says so without a branch. It
/// is also far cheaper to build than a table, since repeats need not be found. It never misses a
/// value, and about one "maybe" in a thousand is wrong, so a "maybe" must always be confirmed.
template <typename Domain>
class Filter {
 public:
  using Value = typename Domain::Value;

  Filter(std::uint64_t expected_values, Arena& arena)
      : words_(arena.allocate_filled<std::uint64_t>(std::bit_ceil(expected_values), 0)),
        last_word_(std::bit_ceil(expected_values) - 1) {}

  void insert(std::span<const Value> values) {
    std::uint64_t* const words = words_;
    const std::uint64_t last_word = last_word_;
    for (const Value& value : values) {
      const std::uint64_t hash = hash_of<Domain>(value);
      words[hash >> 28U & last_word] |= filter_patterns[hash >> 54U];
    }
  }

  [[gnu::always_inline]] bool may_contain(const Value& value) const {
    const std::uint64_t hash = hash_of<Domain>(value);
    return (filter_patterns[hash >> 54U] & ~words_[hash >> 28U & last_word_]) == 0;
  }

 private:
  std::uint64_t* words_;
  std::uint64_t last_word_;
};

}  // namespace twentyfour::detail
