#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "tables/domain.hpp"
#include "tables/hand.hpp"
#include "twentyfour/expression.hpp"

// The backward search of backward.hpp, cut to fit a game of Countdown: five or six small whole
// cards, all four operators, any order. At that size, setting up tables and filters costs more than
// using them. So here the sets of up to three cards simply list their values, repeats and all, the
// sets share one filter, and each set has one flat list of all that its smaller sides are worth.
namespace twentyfour::detail {

class SixCards {
 public:
  static bool suits(const Hand& hand, const Rules& rules, Steps steps);

  SixCards(const Hand& hand, Steps steps, Budget& budget);
  SixCards(const SixCards&) = delete;
  SixCards& operator=(const SixCards&) = delete;
  ~SixCards() { meter_.budget().refund(sizeof(SixCards)); }

  /// An expression for `number` with exactly `count` cards. Throws LimitReached.
  std::optional<Expression> find(const Number& number, std::size_t count);

 private:
  using Value = std::int32_t;

  static constexpr std::size_t set_count = 64;
  static constexpr unsigned slot_bits = 14;
  /// Each step makes four values at most, so two cards make 4 and three make 3*4*4.
  static constexpr std::size_t most_values = 6 + 15 * 4 + 20 * 48;
  /// Each set has a lead for each value of each smaller side.
  static constexpr std::size_t most_leads =
      15 + 20 * 3 + 15 * (4 + 3 * 4) + 6 * (5 + 10 * 4) + (6 + 15 * 4 + 10 * 48);

  /// A value of the smaller side of a cut.
  struct Lead {
    Value a;
    std::uint8_t small;
    std::uint8_t large;
  };

  /// One set's share of the filter. It never misses a value that was inserted.
  struct Share {
    std::uint8_t* slots;
    std::uint32_t salt;
    std::uint8_t bit;
    /// Not zero until the set's values are in, and then every value is a "maybe".
    std::uint8_t unfilled;

    std::uint8_t& slot(std::uint32_t value) const {
      return slots[(value * 0x9E3779B1U + salt) >> (32 - slot_bits)];
    }
    bool admits(unsigned slots_met) const { return ((slots_met & bit) | unfilled) != 0; }
  };

  struct Facts {
    Value bound = 1;
    std::uint8_t cards = 0;
    std::uint8_t times_asked = 0;
    std::span<const Value> values = {};
    std::span<const Lead> leads = {};
  };

  std::span<const Lead> leads(CardSet set);
  std::span<const Value> values(CardSet set);
  void list_leads(CardSet set);
  void list_values(CardSet set);
  void fill_filter(CardSet set);
  bool make(CardSet set, Value value);
  bool make_with(const Lead& lead, Value value);

  const Hand& hand_;
  WholeNumbers<Value> domain_;
  Meter meter_;
  std::vector<Expression::Token> tokens_;
  std::array<Facts, set_count> facts_;
  std::array<Share, set_count> shares_;
  /// The sets of four have many more values, and so are kept apart from the smaller ones.
  std::array<std::array<std::uint8_t, 1U << slot_bits>, 2> slots_ = {};
  std::array<Value, most_values + 1> value_store_;
  std::array<Lead, most_leads> lead_store_;
  Value* values_end_ = value_store_.data();
  Lead* leads_end_ = lead_store_.data();
};

}  // namespace twentyfour::detail
