#include "engine/fast/six_cards.hpp"

#include <algorithm>
#include <bit>

#include "engine/tables/moves.hpp"

namespace twentyfour::detail {
namespace {

/// Four cards are searched this often before their values are worth putting in the filter.
constexpr int searches_before_filter = 7;

struct Sides {
  std::array<std::uint8_t, 41> sets;
  std::size_t count;
};

/// For each set of six cards, the subsets of at most half its size, smallest first.
constexpr auto smaller_sides = [] {
  std::array<Sides, 64> all = {};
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
    : hand_(hand), domain_(steps == Steps::positive ? 1 : 0), meter_(budget) {
  budget.charge(sizeof(SixCards));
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

inline std::span<const SixCards::Lead> SixCards::leads(CardSet set) {
  if (facts_[set].lead_count == 0) list_leads(set);
  return {lead_store_.data() + facts_[set].first_lead, facts_[set].lead_count};
}

/// Looking up several values at once costs less than the branches that would choose among them.
template <typename... Values>
[[gnu::always_inline]] inline bool SixCards::may_make_any(CardSet set, Values... values) const {
  if (facts_[set].cards <= 3) return small_sets_.may_contain_any(set, values...);
  return !facts_[set].filtered || sets_of_four_->may_contain_any(set, values...);
}

void SixCards::list_leads(CardSet set) {
  Lead* const first = lead_store_.data() + leads_stored_;
  Lead* end = first;
  for (const std::uint8_t small :
       std::span(smaller_sides[set].sets).first(smaller_sides[set].count)) {
    const Facts& side = facts_[small];
    const Facts& other = facts_[set ^ small];
    const bool wanted = (side.name == small) & ((side.cards < other.cards) | (small <= other.name));
    // Written before it is known to be wanted, which spares a branch that cannot be predicted.
    const std::uint8_t large = other.name;
    // So are four values, which is all that a card or a pair has.
    const auto worth = values(side.name);
    for (std::size_t index = 0; index < 4; ++index)
      end[index] = {worth.data()[index], small, large};
    for (std::size_t index = 4; index < worth.size(); ++index)
      end[index] = {worth[index], small, large};
    end += worth.size() * wanted;
  }
  facts_[set].first_lead = leads_stored_;
  facts_[set].lead_count = static_cast<std::uint16_t>(end - first);
  leads_stored_ += facts_[set].lead_count;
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
  for (const Lead lead : leads(set)) {
    meter_.spend(4 * values(lead.large).size());
    for (const Value b : values(lead.large)) {
      const Outcomes made(lead.a, b);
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
  const auto all = leads(set);
  meter_.spend(4 * all.size());
  for (const Lead& lead : all) {
    const Outcomes needed(lead.a, value);
    const bool maybe =
        may_make_any(lead.large, needed.sum, needed.difference, needed.product, needed.quotient);
    if ((maybe || needed.sum == 0) && make_with(lead, value)) return true;
  }
  return false;
}

[[gnu::noinline]] bool SixCards::make_with(const Lead& lead, Value value) {
  const auto finish = [&](Move move) {
    const auto b_size = 2 * facts_[lead.large].cards - 1;
    const auto a_start = std::ssize(tokens_);
    make(lead.small, lead.a);
    if (puts_a_first(move)) {
      std::rotate(tokens_.begin() + a_start - b_size, tokens_.begin() + a_start, tokens_.end());
    }
    tokens_.emplace_back(operator_of(move));
    return true;
  };
  if (zero_absorbs<WholeNumbers<Value>>(lead.a, value)) {
    // Any value of the larger side serves, and it can always add up its cards.
    Int128 total = 0;
    for (unsigned rest = lead.large; rest != 0; rest &= rest - 1)
      total += hand_.first_card_of(rest).numerator();
    return make(lead.large, static_cast<Value>(total)) && finish(Move::b_times_a);
  }
  return any_move(additive_moves | multiplicative_moves, [&](auto move) {
    Value b = 0;
    return undo<move()>(domain_, lead.a, value, b) &&
           may_make_any(lead.large, static_cast<std::uint32_t>(b)) && make(lead.large, b) &&
           finish(move());
  });
}

}  // namespace twentyfour::detail
