#include "engine/tables/hand.hpp"

#include <algorithm>
#include <bit>

namespace twentyfour::detail {
namespace {

std::span<const Cut> cuts_in_order(CardSet set, std::size_t count, Arena& arena) {
  auto* const first = arena.allocate<Cut>(count - 1);
  Cut* end = first;
  unsigned left = 0;
  unsigned right = 0;
  const auto add = [&](unsigned small, bool is_left) {
    *end++ = {static_cast<CardSet>(small), static_cast<CardSet>(set ^ small), is_left};
  };
  for (std::size_t small_count = 1; 2 * small_count <= count; ++small_count) {
    left |= lowest_card(set ^ left);
    right |= std::bit_floor(set ^ right);
    add(right, false);
    if (2 * small_count < count) add(left, true);
  }
  return {first, end};
}

}  // namespace

Hand::Hand(std::span<const Number> numbers, Order order) : size_(numbers.size()), order_(order) {
  std::copy(numbers.begin(), numbers.end(), cards_.begin());
  if (order == Order::given) return;
  std::sort(cards_.begin(), cards_.begin() + static_cast<std::ptrdiff_t>(size_));
  for (std::size_t index = 1; index < size_; ++index) {
    if (cards_[index] == cards_[index - 1]) repeats_ |= 1U << index;
  }
}

std::span<const CardSet> Hand::sets_of(std::size_t count) {
  std::vector<CardSet>& sets = sets_by_count_.at(count);
  if (!sets.empty()) return sets;
  for (unsigned set = (1U << count) - 1; set <= all();) {
    if (out_of_place(set) == 0) sets.push_back(static_cast<CardSet>(set));
    // The next larger number with as many bits set.
    const unsigned carried = set + lowest_card(set);
    set = carried | (set ^ carried) >> (2 + std::countr_zero(set));
  }
  // The higher cards reach further, so they are the likelier to make a target.
  std::ranges::reverse(sets);
  return sets;
}

std::span<const Cut> Hand::cuts_of(CardSet set, Arena& arena) const {
  const auto count = static_cast<std::size_t>(std::popcount(set));
  if (order_ == Order::given) return cuts_in_order(set, count, arena);

  // Each small side is an earlier one plus a later card. The list opens with the empty side.
  auto* const first = arena.allocate<Cut>((std::uint64_t{1} << (count - 1)) + 1);
  *first = {0, set, false};
  Cut* end = first + 1;
  const Cut* source = first;
  for (std::size_t small_count = 1; 2 * small_count <= count; ++small_count) {
    for (const Cut* const sources_end = end; source != sources_end; ++source) {
      const unsigned later = ~0U << std::bit_width(unsigned{source->small});
      for (unsigned cards = set & later; cards != 0; cards &= cards - 1) {
        const unsigned small = source->small | lowest_card(cards);
        const CardSet large = canonical(set ^ small);
        // Written before it is known to be wanted, which spares a branch that cannot be predicted.
        *end = {static_cast<CardSet>(small), large, false};
        end += (out_of_place(small) == 0) & ((2 * small_count < count) | (small <= large));
      }
    }
  }
  return {first + 1, end};
}

}  // namespace twentyfour::detail
