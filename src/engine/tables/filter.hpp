#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "base/arena.hpp"
#include "engine/tables/table.hpp"

namespace twentyfour::detail {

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
