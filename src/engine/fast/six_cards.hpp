#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "engine/tables/domain.hpp"
#include "engine/tables/hand.hpp"
#include "engine/tables/moves.hpp"
#include "expression/regroup.hpp"

// The backward search of backward.hpp, cut to fit a game of Countdown: five or six small whole
// cards, all four operators, any order. At that size, setting up tables and filters costs more than
// using them. So here the sets of up to three cards simply list their values, repeats and all, the
// sets share two filters, and each set has one flat list of all that its smaller sides are worth.
namespace twentyfour::detail {

/// Some sets of six cards.
struct SetList {
  std::array<std::uint8_t, 41> sets;
  std::size_t count;

  std::span<const std::uint8_t> all() const { return std::span(sets).first(count); }
};

/// For each set of six cards, the subsets of at most half its size, smallest first.
inline constexpr auto smaller_sides = [] {
  std::array<SetList, 64> all = {};
  for (unsigned set = 0; set < all.size(); ++set) {
    for (int size = 1; 2 * size <= std::popcount(set); ++size) {
      for (unsigned side = 1; side < set; ++side) {
        if ((side & ~set) == 0 && std::popcount(side) == size)
          all[set].sets[all[set].count++] = static_cast<std::uint8_t>(side);
      }
    }
  }
  return all;
}();

/// What the six moves make of two values that are not negative. Undoing a move is another of them,
/// so these are also what one side of a cut needs. An overflow then wraps, and is harmless.
struct Outcomes {
  Outcomes(std::int32_t a, std::int32_t b) {
    // All in arithmetic, since the compiler would turn each choice into a branch.
    const std::int32_t gap = a - b;
    const auto low = static_cast<std::uint32_t>(b + (gap & gap >> 31U));
    sum = static_cast<std::uint32_t>(a) + static_cast<std::uint32_t>(b);
    const std::uint32_t high = sum - low;
    difference = high - low;
    product = high * low;
    const std::uint32_t divisor = low + (low == 0);
    const std::uint32_t divides = high % divisor == 0;
    quotient = product ^ ((product ^ high / divisor) & (0U - divides));
  }

  std::uint32_t sum;
  std::uint32_t difference;
  std::uint32_t product;
  /// The product again where there is no whole quotient.
  std::uint32_t quotient;
};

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
  static bool suits(const Hand& hand, const Rules& rules, Steps steps) {
    return (hand.size() == 5 || hand.size() == 6) && steps <= Steps::non_negative &&
           rules.order == Order::any && rules.operators == Operators() &&
           bound_of(hand.cards(), steps) <= INT32_MAX;
  }

  SixCards(const Hand& hand, Steps steps, Budget& budget)
      : hand_(hand), domain_(steps == Steps::positive ? 1 : 0), meter_(budget), charge_(budget) {
    charge_.add(sizeof(SixCards));
    tokens_.reserve(2 * hand.size());
    unsigned first_equal = 1;
    for (std::size_t index = 0; index < hand.size(); ++index) {
      if (hand.canonical(1U << index) == 1U << index) first_equal = 1U << index;
      const auto factor = static_cast<Value>(widen_bound(1, hand.cards()[index], steps));
      for (unsigned rest = 0, set = 1U << index; rest < 1U << index; ++rest, ++set) {
        facts_[set].bound = facts_[rest].bound * factor;
        facts_[set].cards = static_cast<std::uint8_t>(facts_[rest].cards + 1);
        // A name takes the first few of each run of equal cards, and the carry finds the next.
        facts_[set].name =
            static_cast<std::uint8_t>(facts_[rest].name | (facts_[rest].name + first_equal));
      }
    }
    for (CardSet set = hand.all(); set > 0; --set) {
      SetList& list = sets_by_size_[facts_[set].cards];
      list.sets[list.count] = static_cast<std::uint8_t>(set);
      list.count += facts_[set].name == set;
    }
  }

  /// An expression for `number` with exactly `count` cards. Throws LimitReached.
  std::optional<Expression> find(const Number& number, std::size_t count) {
    const auto value = domain_.from_number(number);
    if (!value) return std::nullopt;
    while (listed_size_ < std::clamp<std::size_t>(count - 1, 1, 3)) {
      for (const CardSet set : sets_by_size_[++listed_size_].all()) list_values(set);
    }
    for (const CardSet set : sets_by_size_[count].all()) {
      if (make(set, *value)) return regrouped(std::exchange(tokens_, {}));
    }
    return std::nullopt;
  }

 private:
  using Value = std::int32_t;

  /// Four cards are searched this often before their values are worth putting in the filter.
  static constexpr int searches_before_filter = 7;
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

  struct Facts {
    Value bound = 1;
    std::uint8_t cards = 0;
    /// The set's one name, as `Hand::canonical` gives it.
    std::uint8_t name = 0;
    std::uint8_t times_asked = 0;
    bool filtered = false;
    /// Both are empty until they are listed.
    std::span<const Value> values;
    std::span<const CutValue> cut_values;
  };

  /// Looking up several values at once costs less than the branches that would choose among them.
  template <typename... Values>
  [[gnu::always_inline]] bool may_make_any(CardSet set, Values... values) const {
    if (facts_[set].cards <= 3) return small_sets_.may_contain_any(set, values...);
    return !facts_[set].filtered || sets_of_four_->may_contain_any(set, values...);
  }

  /// Lists each value of the smaller side of each cut. For the cards 2 3 7 9, the cut {2} {3 7 9}
  /// gives the value 2, and the cut {2 3} {7 9} gives 5, 1 and 6.
  void list_cut_values(CardSet set) {
    CutValue* const first = free_cut_values_;
    CutValue* end = first;
    for (const std::uint8_t small : smaller_sides[set].all()) {
      const Facts& side = facts_[small];
      const Facts& other = facts_[set ^ small];
      const std::uint8_t large = other.name;
      const auto made = facts_[side.name].values;
      // Branches here cannot be predicted. So every cut is written, with at least the four values
      // that a pair can have, and `end` then moves past just those that count.
      for (std::size_t at = 0; at < 4; ++at) end[at] = {made.data()[at], small, large};
      for (std::size_t at = 4; at < made.size(); ++at) end[at] = {made[at], small, large};
      // A cut comes again with equal cards exchanged, and an even cut with its sides exchanged.
      const bool is_new = (side.name == small) & ((side.cards < other.cards) | (small <= large));
      end += made.size() * is_new;
    }
    facts_[set].cut_values = {first, end};
    free_cut_values_ = end;
  }

  void list_values(CardSet set) {
    const Value lowest = domain_.lowest();
    Value* const first = free_values_;
    Value* end = first;
    const auto keep = [&end](std::uint32_t value, bool wanted) {
      *end = static_cast<Value>(value);
      end += wanted;
    };
    if (is_one_card(set)) *end++ = static_cast<Value>(hand_.first_card_of(set).numerator());
    // Of a pair either card serves as the smaller side, and of three cards each in turn.
    for (unsigned rest = facts_[set].cards == 3 ? set : set & (set - 1U); rest != 0;
         rest &= rest - 1) {
      const unsigned card = lowest_card(rest);
      if (facts_[set].cards == 3 && facts_[card].name != card) continue;
      const Value a = facts_[facts_[card].name].values.front();
      for (const Value b : facts_[facts_[set ^ card].name].values) {
        const Outcomes made(a, b);
        keep(made.sum, true);
        keep(made.difference, static_cast<Value>(made.difference) >= lowest);
        keep(made.product, true);
        keep(made.quotient, made.quotient < made.product);
      }
    }
    facts_[set].values = {first, end};
    free_values_ = end;
    for (const Value value : facts_[set].values)
      small_sets_.insert(set, static_cast<std::uint32_t>(value));
    meter_.spend(facts_[set].values.size());
  }

  void fill_filter(CardSet set) {
    auto& filter = sets_of_four_ ? *sets_of_four_ : sets_of_four_.emplace();
    for (const CutValue cut : facts_[set].cut_values) {
      meter_.spend(4 * facts_[cut.large].values.size());
      for (const Value b : facts_[cut.large].values) {
        const Outcomes made(cut.a, b);
        for (const std::uint32_t value : {made.sum, made.difference, made.product, made.quotient})
          filter.insert(set, value);
      }
    }
    facts_[set].filtered = true;
  }

  bool make(CardSet set, Value value) {
    Facts& facts = facts_[set];
    if (value > facts.bound) return false;
    if (facts.cards == 1) {
      if (facts.values.front() != value) return false;
      tokens_.emplace_back(Number(value));
      return true;
    }
    if (facts.cut_values.empty()) list_cut_values(set);
    if (facts.cards == 4 && !facts.filtered && ++facts.times_asked > searches_before_filter) {
      fill_filter(set);
    }
    meter_.spend(4 * facts.cut_values.size());
    for (const CutValue& cut : facts.cut_values) {
      const Outcomes needed(cut.a, value);
      const bool maybe =
          may_make_any(cut.large, needed.sum, needed.difference, needed.product, needed.quotient);
      if ((maybe || needed.sum == 0) && make_with(cut, value)) return true;
    }
    return false;
  }

  [[gnu::noinline]] bool make_with(const CutValue& cut, Value value) {
    const auto finish = [&](Move move) {
      make(cut.small, cut.a);
      const auto a_start = tokens_.end() - (2 * facts_[cut.small].cards - 1);
      const auto b_start = a_start - (2 * facts_[cut.large].cards - 1);
      if (puts_a_first(move)) std::rotate(b_start, a_start, tokens_.end());
      tokens_.emplace_back(operator_of(move));
      return true;
    };
    if (cut.a == 0 && value == 0) {
      // Any value of the larger side serves, and it can always add up its cards.
      Int128 total = 0;
      for (unsigned rest = cut.large; rest != 0; rest &= rest - 1)
        total += hand_.first_card_of(rest).numerator();
      return make(cut.large, static_cast<Value>(total)) && finish(Move::b_times_a);
    }
    return any_move(additive_moves | multiplicative_moves, [&](auto move) {
      Value b = 0;
      return undo<move()>(domain_, cut.a, value, b) &&
             may_make_any(cut.large, static_cast<std::uint32_t>(b)) && make(cut.large, b) &&
             finish(move());
    });
  }

  const Hand& hand_;
  WholeNumbers<Value> domain_;
  Meter meter_;
  MemoryCharge charge_;
  Tokens tokens_;
  std::array<Facts, 64> facts_;
  /// The sets by their one name and their size, the highest first.
  std::array<SetList, 7> sets_by_size_ = {};
  /// The sets of up to this size have their values.
  std::size_t listed_size_ = 0;
  SharedFilter<1U << 13U> small_sets_;
  /// They have many more values, and most games end before any is needed.
  std::optional<SharedFilter<1U << 14U>> sets_of_four_;
  std::array<Value, most_values + 4> value_store_ = {};
  std::array<CutValue, most_cut_values + 48> cut_value_store_;
  Value* free_values_ = value_store_.data();
  CutValue* free_cut_values_ = cut_value_store_.data();
};

}  // namespace twentyfour::detail
