#include "solutions/card_sets.hpp"

#include <algorithm>
#include <bit>
#include <functional>

namespace twentyfour::detail {

CardSets::CardSets(std::span<const Number> numbers, Order order, Arena& arena)
    : order_(order),
      arena_(arena),
      all_((1U << numbers.size()) - 1),
      sets_(arena.allocate_filled(std::uint64_t{all_} + 1, Facts{})) {
  const auto cards = std::span(cards_).first(numbers.size());
  std::transform(numbers.begin(), numbers.end(), cards.begin(), [](const Number& number) {
    return static_cast<std::int64_t>(number.numerator());
  });
  if (order == Order::any) std::sort(cards.begin(), cards.end(), std::greater{});

  CardSet first_equal = 1;
  for (std::size_t place = 0; place < cards.size(); ++place) {
    const CardSet card = 1U << place;
    if (order == Order::given || place == 0 || cards[place] != cards[place - 1]) first_equal = card;
    for (CardSet earlier = 0; earlier < card; ++earlier) {
      // A standard set takes the first few of each run of equal cards. The carry finds the next.
      const CardSet standard = sets_[earlier].standard;
      sets_[card | earlier].standard = standard | (standard + first_equal);
      sets_[card | earlier].size = static_cast<std::uint8_t>(sets_[earlier].size + 1);
    }
  }
}

std::int64_t CardSets::card(CardSet set) const {
  return cards_[static_cast<std::size_t>(std::countr_zero(set))];
}

void CardSets::list_cuts(CardSet set) {
  const int cards = size(set);
  Cut* const cuts =
      arena_.allocate<Cut>(order_ == Order::given ? max_hand_size : 1U << (cards - 1));
  std::size_t count = 0;
  const auto consider = [&](CardSet small) {
    const CardSet large = sets_[set ^ small].standard;
    const bool free = order_ == Order::any;
    cuts[count] = {small, large, free || small < (large & -large),
                   free || large < (small & -small)};
    const bool mirrored = size(small) == size(large) && small > large;
    const bool may_lead = cuts[count].small_may_lead || cuts[count].large_may_lead;
    count += stands_for_itself(small) && !mirrored && may_lead ? 1U : 0U;
  };
  for (CardSet rest = set; rest != 0; rest &= rest - 1) consider(rest & -rest);
  for (int wanted = 2; wanted * 2 <= cards; ++wanted) {
    for (CardSet small = set & -set; small != set; small = (small - set) & set) {
      if (size(small) == wanted) consider(small);
    }
  }
  sets_[set].cuts = cuts;
  sets_[set].cut_count = static_cast<std::uint16_t>(count);
}

}  // namespace twentyfour::detail
