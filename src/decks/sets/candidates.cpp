#include "decks/sets/candidates.hpp"

#include "rules/gate.hpp"

namespace twentyfour::detail {

Candidates::Candidates(const Recipe& recipe, const HandSpace& hands, const TargetSpace& targets,
                       std::size_t hand_size)
    : recipe_(recipe),
      hands_(hands),
      targets_(targets),
      hand_size_(hand_size),
      cards_drawn_(recipe.game.equal_cards ? 1 : hand_size),
      count_(hands.count(cards_drawn_) < HandSpace::countless / targets.count
                 ? hands.count(cards_drawn_) * targets.count
                 : HandSpace::countless),
      key_(mix(recipe.seed, hand_size)),
      permutation_(count_, key_),
      sieved_(Sieve::suits(hand_size, recipe.game.rules)) {}

void Candidates::prepare(const Rules& rules, Patience& patience) {
  // All of a hand's targets cost as much as 16 searches, or as 256 turns of the sieve.
  if (targets_.range && targets_.count >= (sieved_ ? 256U : 16U) && suits_fast_kernels(rules) &&
      cards_drawn_ == hand_size_ &&
      ReachMap::pays(hands(), hand_size_, targets_.count, recipe_.count / recipe_.shard.count)) {
    reach_.emplace(hands_, hand_size_, *targets_.range, rules, patience);
  }
}

[[gnu::flatten]] void Candidates::glance(Index position, std::uint32_t stride, Index end, Kind kind,
                                         Glance& seen) const {
  seen.count = sieved_ || reach_ ? lane_count : 1;
  while (position + Index{stride} * (seen.count - 1) >= end) --seen.count;
  seen.open = (1U << seen.count) - 1;
  seen.trees.fill(every_tree);
  // Each stage is a loop of its own, so that the processor works on several candidates at once.
  const auto numbers = permutation_.several<lane_count>(position, stride, seen.count);
  for (std::size_t index = 0; index < seen.count; ++index) {
    Places& cards = seen.cards[index];
    if (count_ == HandSpace::countless) {
      // Too many to number, and so many that independent draws will never meet.
      Random random(key_, static_cast<std::uint64_t>(position + Index{stride} * index));
      cards = hands_.draw(cards_drawn_, random);
      seen.targets[index] = static_cast<std::uint64_t>((random.next() * targets_.count) >> 64U);
    } else {
      const Index number = numbers[index];
      const Index hand =
          (number | targets_.count) <= UINT32_MAX
              ? static_cast<std::uint32_t>(number) / static_cast<std::uint32_t>(targets_.count)
              : number / targets_.count;
      seen.targets[index] = static_cast<std::uint64_t>(number - hand * targets_.count);
      if (reach_ && reach_->reaches(hand, seen.targets[index]) != (kind == Kind::solvable)) {
        seen.open ^= 1U << index;
        continue;
      }
      hands_.find(cards_drawn_, hand, cards);
    }
    cards.fill_to(hand_size_);
  }
  if (sieved_ && !reach_) sift(kind, seen);
}

void Candidates::sift(Kind kind, Glance& seen) const {
  Sieve sieve;
  for (std::size_t index = 0; index < seen.count; ++index) {
    sieve.set_target(index, target_at(seen.targets[index]));
    for (std::size_t card = 0; card < hand_size_; ++card) {
      sieve.set_card(index, card, hands_.value(seen.cards[index].at[card]));
    }
  }
  seen.trees = sieve.sift(hand_size_);
  for (std::size_t index = 0; kind == Kind::solvable && index < seen.count; ++index) {
    seen.open ^= unsigned{seen.trees[index] == 0} << index;
  }
}

Number Candidates::target_at(std::uint64_t place) const {
  if (!targets_.range) {
    return targets_.fraction ? *targets_.fraction : hands_.value(static_cast<std::size_t>(place));
  }
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(targets_.range->first) + place);
}

bool Candidates::write(const Glance& seen, std::size_t index, Puzzle& puzzle) const {
  puzzle.numbers = hands_.numbers_of(seen.cards[index]);
  puzzle.target = target_at(seen.targets[index]);
  return targets_.range || targets_.fraction ||
         hands_.has_spare(static_cast<std::size_t>(seen.targets[index]), seen.cards[index]);
}

void Candidates::shuffle(Index position, Puzzle& puzzle) const {
  Random(~key_, static_cast<std::uint64_t>(position)).shuffle(puzzle.numbers);
}

}  // namespace twentyfour::detail
