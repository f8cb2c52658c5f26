#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/tables/domain.hpp"
#include "engine/tables/hand.hpp"
#include "expression/regroup.hpp"

// The backward search of backward.hpp, cut to fit a game of Countdown: five or six small whole
// cards, all four operators, any order. At that size, setting up tables and filters costs more than
// using them. So here the sets of up to three cards simply list their values, repeats and all, the
// sets share two filters, and each set has one flat list of all that its smaller sides are worth.
namespace twentyfour::detail {

/// One filter for many sets. Each set has a place to start from and a bit, which it sets in the
/// slot of each of its values. So it never misses a value that was inserted.
template <std::uint32_t Slots>
class SharedFilter {
 public:
  void insert(CardSet set, std::uint32_t value) { slots_[place(set, value)] |= bit(set); }

  template <typename... Values>
  bool may_contain_any(CardSet set, Values... values) const {
    return ((slots_[place(set, values)] | ...) & bit(set)) != 0;
  }

 private:
  static std::uint32_t place(CardSet set, std::uint32_t value) {
    return (value + set * 1571U) % Slots;
  }
  static std::uint8_t bit(CardSet set) {
    return static_cast<std::uint8_t>(1U << (set * 157U >> 5U) % 8);
  }

  std::array<std::uint8_t, Slots> slots_ = {};
};

class SixCards {
 public:
  static bool suits(const Hand& hand, const Rules& rules, Steps steps);

  SixCards(const Hand& hand, Steps steps, Budget& budget);

  /// An expression for `number` with exactly `count` cards. Throws LimitReached.
  std::optional<Expression> find(const Number& number, std::size_t count);

 private:
  using Value = std::int32_t;

  static constexpr std::size_t set_count = 64;
  /// Each step makes four values at most, so two cards make 4 and three make 3*4*4.
  static constexpr std::size_t most_values = 6 + 15 * 4 + 20 * 48;
  /// Each set has one for each value of each of its smaller sides.
  static constexpr std::size_t most_cut_values =
      15 + 20 * 3 + 15 * (4 + 3 * 4) + 6 * (5 + 10 * 4) + (6 + 15 * 4 + 10 * 48);

  /// A cut, with one value of its smaller side.
  struct CutValue {
    Value a;
    std::uint8_t small;
    std::uint8_t large;
  };

  struct Sets {
    std::array<std::uint8_t, 21> names;
    std::size_t count;

    std::span<const std::uint8_t> all() const { return std::span(names).first(count); }
  };

  struct Facts {
    Value bound = 1;
    std::uint8_t cards = 0;
    /// The set's one name, as `Hand::canonical` gives it.
    std::uint8_t name = 0;
    std::uint8_t times_asked = 0;
    bool filtered = false;
    /// Stretches of the two stores.
    std::uint16_t first_value = 0;
    std::uint16_t value_count = 0;
    std::uint16_t first_cut_value = 0;
    std::uint16_t cut_value_count = 0;
  };

  std::span<const CutValue> cut_values(CardSet set);
  std::span<const Value> values(CardSet set) const {
    return {value_store_.data() + facts_[set].first_value, facts_[set].value_count};
  }
  template <typename... Values>
  bool may_make_any(CardSet set, Values... values) const;
  void list_cut_values(CardSet set);
  void list_values(CardSet set);
  void fill_filter(CardSet set);
  bool make(CardSet set, Value value);
  bool make_with(const CutValue& cut, Value value);

  const Hand& hand_;
  WholeNumbers<Value> domain_;
  Meter meter_;
  MemoryCharge charge_;
  Tokens tokens_;
  std::array<Facts, set_count> facts_;
  /// The sets by their one name and their size, the highest first.
  std::array<Sets, 7> sets_by_size_ = {};
  /// The sets of up to this size have their values.
  std::size_t listed_size_ = 0;
  SharedFilter<1U << 13U> small_sets_;
  /// They have many more values, and most games end before any is needed.
  std::optional<SharedFilter<1U << 14U>> sets_of_four_;
  std::array<Value, most_values + 4> value_store_ = {};
  std::array<CutValue, most_cut_values + 48> cut_value_store_;
  std::uint16_t values_stored_ = 0;
  std::uint16_t cut_values_stored_ = 0;
};

}  // namespace twentyfour::detail
