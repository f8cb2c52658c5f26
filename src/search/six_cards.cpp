#include "search/six_cards.hpp"

#include <algorithm>
#include <bit>

#include "expression/regroup.hpp"
#include "tables/moves.hpp"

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
      for (std::uint8_t side = 1; side < set; ++side) {
        if ((side & ~set) == 0 && std::popcount(side) == size)
          all[set].sets[all[set].count++] = side;
      }
    }
  }
  return all;
}();

/// What the six moves make of two values that are not negative. Undoing a move is another of them,
/// so these are also what one side of a cut needs. An overflow then wraps, and is harmless.
struct Outcomes {
  Outcomes(std::int32_t a, std::int32_t b) {
    const auto low = static_cast<std::uint32_t>(std::min(a, b));
    const auto high = static_cast<std::uint32_t>(std::max(a, b));
    sum = high + low;
    difference = high - low;
    product = high * low;
    quotient = high / std::max(low, 1U);
    // Dividing by 1, or dividing 0, makes the product again.
    divides = (quotient * low == high) & (low > 1);
  }

  std::uint32_t sum;
  std::uint32_t difference;
  std::uint32_t product;
  std::uint32_t quotient;
  bool divides;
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
  for (std::size_t index = 0; index < hand.size(); ++index) {
    const auto factor = static_cast<Value>(widen_bound(1, hand.cards()[index], steps));
    for (unsigned rest = 0, set = 1U << index; rest < 1U << index; ++rest, ++set) {
      facts_[set].bound = facts_[rest].bound * factor;
      facts_[set].cards = static_cast<std::uint8_t>(facts_[rest].cards + 1);
      shares_[set] = {slots_[facts_[set].cards > 3 ? 1 : 0].data(), set * 0x632BE5ABU,
                      static_cast<std::uint8_t>(1U << (set * 0x9E3779B1U >> 29U)), 1};
    }
  }
}

std::optional<Expression> SixCards::find(const Number& number, std::size_t count) {
  const auto value = domain_.from_number(number);
  for (CardSet set = hand_.all(); set > 0 && value; --set) {
    if (facts_[set].cards == count && hand_.is_canonical(set) && make(set, *value)) {
      Expression found = regrouped(tokens_);
      tokens_.clear();
      return found;
    }
  }
  return std::nullopt;
}

inline std::span<const SixCards::Lead> SixCards::leads(CardSet set) {
  if (facts_[set].leads.empty()) list_leads(set);
  return facts_[set].leads;
}

inline std::span<const SixCards::Value> SixCards::values(CardSet set) {
  if (facts_[set].values.empty()) list_values(set);
  return facts_[set].values;
}

void SixCards::list_leads(CardSet set) {
  const auto sides = std::span(smaller_sides[set].sets).first(smaller_sides[set].count);
  // Listing a side's values adds leads of its own, so that comes first.
  for (const std::uint8_t small : sides) {
    if (hand_.is_canonical(small)) values(small);
  }
  Lead* end = leads_end_;
  for (const std::uint8_t small : sides) {
    const auto large = static_cast<std::uint8_t>(hand_.canonical(set ^ small));
    if (!hand_.is_canonical(small) || (facts_[small].cards == facts_[large].cards && small > large))
      continue;
    for (const Value a : facts_[small].values) *end++ = {a, small, large};
  }
  facts_[set].leads = {std::exchange(leads_end_, end), end};
  for (const Lead& lead : facts_[set].leads) {
    if (facts_[lead.large].cards <= 3) values(lead.large);
  }
}

void SixCards::list_values(CardSet set) {
  const auto ways = is_one_card(set) ? std::span<const Lead>() : leads(set);
  const Value lowest = domain_.lowest();
  Value* end = values_end_;
  const auto keep = [&end](std::uint32_t value, bool wanted) {
    *end = static_cast<Value>(value);
    end += wanted;
  };
  if (is_one_card(set)) *end++ = static_cast<Value>(hand_.first_card_of(set).numerator());
  for (const Lead& lead : ways) {
    for (const Value b : facts_[lead.large].values) {
      const Outcomes made(lead.a, b);
      keep(made.sum, true);
      keep(made.difference, static_cast<Value>(made.difference) >= lowest);
      keep(made.product, true);
      keep(made.quotient, made.divides);
    }
  }
  facts_[set].values = {std::exchange(values_end_, end), end};
  const Share share = shares_[set];
  for (const Value value : facts_[set].values)
    share.slot(static_cast<std::uint32_t>(value)) |= share.bit;
  shares_[set].unfilled = 0;
  meter_.spend(facts_[set].values.size());
}

void SixCards::fill_filter(CardSet set) {
  const Share share = shares_[set];
  for (const Lead lead : leads(set)) {
    const auto others = facts_[lead.large].values;
    meter_.spend(4 * others.size());
    for (const Value b : others) {
      const Outcomes made(lead.a, b);
      share.slot(made.sum) |= share.bit;
      share.slot(made.difference) |= share.bit;
      share.slot(made.product) |= share.bit;
      share.slot(made.divides ? made.quotient : made.sum) |= share.bit;
    }
  }
  shares_[set].unfilled = 0;
}

bool SixCards::make(CardSet set, Value value) {
  Facts& facts = facts_[set];
  if (value > facts.bound) return false;
  if (facts.cards == 1) {
    if (values(set).front() != value) return false;
    tokens_.emplace_back(Number(value));
    return true;
  }
  if (facts.cards == 4 && shares_[set].unfilled != 0 &&
      ++facts.times_asked > searches_before_filter) {
    fill_filter(set);
  }
  const auto all = leads(set);
  meter_.spend(4 * all.size());
  for (const Lead& lead : all) {
    const Share& large = shares_[lead.large];
    const Outcomes needed(lead.a, value);
    // Looking up all four costs less than the branches that would choose among them.
    const unsigned met = large.slot(needed.sum) | large.slot(needed.difference) |
                         large.slot(needed.product) |
                         large.slot(needed.divides ? needed.quotient : needed.sum);
    if ((large.admits(met) || needed.sum == 0) && make_with(lead, value)) return true;
  }
  return false;
}

[[gnu::noinline]] bool SixCards::make_with(const Lead& lead, Value value) {
  const Share& large = shares_[lead.large];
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
           large.admits(large.slot(static_cast<std::uint32_t>(b))) && make(lead.large, b) &&
           finish(move());
  });
}

}  // namespace twentyfour::detail
