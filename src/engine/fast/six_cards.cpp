#include "engine/fast/six_cards.hpp"

#include <algorithm>
#include <bit>

#include "engine/tables/moves.hpp"

namespace twentyfour::detail {
namespace {

/// Four cards are searched this often before their values are worth putting in the filter.
constexpr int searches_before_filter = 7;

struct SmallerSides {
  std::array<std::uint8_t, 41> sets;
  std::size_t count;
};

/// For each set of six cards, the subsets of at most half its size, smallest first.
constexpr auto smaller_sides = [] {
  std::array<SmallerSides, 64> all = {};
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

}  // namespace

bool SixCards::suits(const Hand& hand, const Rules& rules, Steps steps) {
  return (hand.size() == 5 || hand.size() == 6) && steps <= Steps::non_negative &&
         rules.order == Order::any && rules.operators == Operators() &&
         bound_of(hand.cards(), steps) <= INT32_MAX;
}

SixCards::SixCards(const Hand& hand, Steps steps, Budget& budget)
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
    Sets& sets = sets_by_size_[facts_[set].cards];
    sets.names[sets.count] = static_cast<std::uint8_t>(set);
    sets.count += facts_[set].name == set;
  }
}

std::optional<Expression> SixCards::find(const Number& number, std::size_t count) {
  const auto value = domain_.from_number(number);
  if (!value) return std::nullopt;
  while (listed_size_ < std::clamp<std::size_t>(count - 1, 1, 3)) {
    for (const CardSet set : sets_by_size_[++listed_size_].all()) list_values(set);
  }
  for (const CardSet set : sets_by_size_[count].all()) {
    if (make(set, *value)) {
      Expression found = regrouped(tokens_);
      tokens_.clear();
      return found;
    }
  }
  return std::nullopt;
}

inline std::span<const SixCards::CutValue> SixCards::cut_values(CardSet set) {
  if (facts_[set].cut_value_count == 0) list_cut_values(set);
  return {cut_value_store_.data() + facts_[set].first_cut_value, facts_[set].cut_value_count};
}

/// Looking up several values at once costs less than the branches that would choose among them.
template <typename... Values>
[[gnu::always_inline]] inline bool SixCards::may_make_any(CardSet set, Values... values) const {
  if (facts_[set].cards <= 3) return small_sets_.may_contain_any(set, values...);
  return !facts_[set].filtered || sets_of_four_->may_contain_any(set, values...);
}

// Lists each value of the smaller side of each cut. For the cards 2 3 7 9, the cut {2} {3 7 9}
// gives the value 2, and the cut {2 3} {7 9} gives 5, 1 and 6.
void SixCards::list_cut_values(CardSet set) {
  CutValue* const first = cut_value_store_.data() + cut_values_stored_;
  CutValue* end = first;
  const SmallerSides& sides = smaller_sides[set];
  for (const std::uint8_t small : std::span(sides.sets).first(sides.count)) {
    const Facts& side = facts_[small];
    const Facts& other = facts_[set ^ small];
    const std::uint8_t large = other.name;
    const auto made = values(side.name);
    // Branches here cannot be predicted. So every cut is written, with at least the four values
    // that a pair can have, and `end` then moves past just those that count.
    for (std::size_t at = 0; at < 4; ++at) end[at] = {made.data()[at], small, large};
    for (std::size_t at = 4; at < made.size(); ++at) end[at] = {made[at], small, large};
    // A cut comes again with equal cards exchanged, and an even cut with its sides exchanged.
    const bool is_new = (side.name == small) & ((side.cards < other.cards) | (small <= large));
    end += made.size() * is_new;
  }
  facts_[set].first_cut_value = cut_values_stored_;
  facts_[set].cut_value_count = static_cast<std::uint16_t>(end - first);
  cut_values_stored_ += facts_[set].cut_value_count;
}

void SixCards::list_values(CardSet set) {
  const Value lowest = domain_.lowest();
  Value* const first = value_store_.data() + values_stored_;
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
    const Value a = values(facts_[card].name).front();
    for (const Value b : values(facts_[set ^ card].name)) {
      const Outcomes made(a, b);
      keep(made.sum, true);
      keep(made.difference, static_cast<Value>(made.difference) >= lowest);
      keep(made.product, true);
      keep(made.quotient, made.quotient < made.product);
    }
  }
  facts_[set].first_value = values_stored_;
  facts_[set].value_count = static_cast<std::uint16_t>(end - first);
  values_stored_ += facts_[set].value_count;
  for (const Value value : values(set)) small_sets_.insert(set, static_cast<std::uint32_t>(value));
  meter_.spend(facts_[set].value_count);
}

void SixCards::fill_filter(CardSet set) {
  auto& filter = sets_of_four_ ? *sets_of_four_ : sets_of_four_.emplace();
  for (const CutValue cut : cut_values(set)) {
    meter_.spend(4 * values(cut.large).size());
    for (const Value b : values(cut.large)) {
      const Outcomes made(cut.a, b);
      for (const std::uint32_t value : {made.sum, made.difference, made.product, made.quotient})
        filter.insert(set, value);
    }
  }
  facts_[set].filtered = true;
}

bool SixCards::make(CardSet set, Value value) {
  Facts& facts = facts_[set];
  if (value > facts.bound) return false;
  if (facts.cards == 1) {
    if (values(set).front() != value) return false;
    tokens_.emplace_back(Number(value));
    return true;
  }
  if (facts.cards == 4 && !facts.filtered && ++facts.times_asked > searches_before_filter) {
    fill_filter(set);
  }
  const auto all = cut_values(set);
  meter_.spend(4 * all.size());
  for (const CutValue& cut : all) {
    const Outcomes needed(cut.a, value);
    const bool maybe =
        may_make_any(cut.large, needed.sum, needed.difference, needed.product, needed.quotient);
    if ((maybe || needed.sum == 0) && make_with(cut, value)) return true;
  }
  return false;
}

[[gnu::noinline]] bool SixCards::make_with(const CutValue& cut, Value value) {
  const auto finish = [&](Move move) {
    const auto b_size = 2 * facts_[cut.large].cards - 1;
    const auto a_start = std::ssize(tokens_);
    make(cut.small, cut.a);
    if (puts_a_first(move)) {
      std::rotate(tokens_.begin() + a_start - b_size, tokens_.begin() + a_start, tokens_.end());
    }
    tokens_.emplace_back(operator_of(move));
    return true;
  };
  if (zero_absorbs<WholeNumbers<Value>>(cut.a, value)) {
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

}  // namespace twentyfour::detail
