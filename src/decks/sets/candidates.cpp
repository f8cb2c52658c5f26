#include "decks/sets/candidates.hpp"

namespace twentyfour::detail {

Candidates::Candidates(const Recipe& recipe, const HandSpace& hands, const TargetSpace& targets,
                       std::size_t hand_size)
    : hands_(hands),
      targets_(targets),
      hand_size_(hand_size),
      cards_drawn_(recipe.game.equal_cards ? 1 : hand_size),
      count_(hands.count(cards_drawn_) < HandSpace::countless / targets.count
                 ? hands.count(cards_drawn_) * targets.count
                 : HandSpace::countless),
      key_(mix(recipe.seed, hand_size)),
      permutation_(count_, key_),
      sieved_(Sieve::suits(hand_size, recipe.game.rules)) {}

// Each stage is a loop of its own, so that the processor works on several candidates at once.
[[gnu::flatten]] void Candidates::fill(CandidateBatch& batch, Index position, std::uint32_t stride,
                                       Index end) const {
  batch.count = sieved_ ? lane_count : 1;
  while (position + Index{stride} * (batch.count - 1) >= end) --batch.count;
  const auto numbers = permutation_.several<lane_count>(position, stride, batch.count);
  for (std::size_t index = 0; index < batch.count; ++index) {
    if (count_ == HandSpace::countless) {
      draw(position + Index{stride} * index, batch.cards[index], batch.targets[index]);
    } else {
      decode(numbers[index], batch.cards[index], batch.targets[index]);
    }
    batch.cards[index].fill_to(hand_size_);
  }
  batch.trees = sieved_ ? sift(batch) : std::array<Trees, lane_count>{every_tree};
}

// These candidates are too many to number, and so many that independent draws will never meet.
void Candidates::draw(Index position, Places& cards, std::uint64_t& target) const {
  Random random(key_, static_cast<std::uint64_t>(position));
  cards = hands_.draw(cards_drawn_, random);
  target = static_cast<std::uint64_t>((random.next() * targets_.count) >> 64U);
}

// Candidates are numbered hand by hand. With 10 targets, number 37 is hand 3 with target 7.
void Candidates::decode(Index number, Places& cards, std::uint64_t& target) const {
  // Dividing 32 bits is several times quicker, and they are nearly always enough.
  const Index hand =
      (number | targets_.count) <= UINT32_MAX
          ? static_cast<std::uint32_t>(number) / static_cast<std::uint32_t>(targets_.count)
          : number / targets_.count;
  hands_.find(cards_drawn_, hand, cards);
  target = static_cast<std::uint64_t>(number - hand * targets_.count);
}

std::array<Trees, lane_count> Candidates::sift(const CandidateBatch& batch) const {
  Sieve sieve;
  for (std::size_t index = 0; index < batch.count; ++index) {
    sieve.set_target(index, target_at(batch.targets[index]));
    for (std::size_t card = 0; card < hand_size_; ++card) {
      sieve.set_card(index, card, hands_.value(batch.cards[index].at[card]));
    }
  }
  return sieve.sift(hand_size_);
}

Number Candidates::target_at(std::uint64_t place) const {
  if (!targets_.range) {
    const auto index = static_cast<std::size_t>(place);
    return targets_.list.empty() ? hands_.value(index) : targets_.list[index];
  }
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(targets_.range->first) + place);
}

bool Candidates::write(const CandidateBatch& batch, std::size_t index, Puzzle& puzzle) const {
  puzzle.numbers = hands_.numbers_of(batch.cards[index]);
  puzzle.target = target_at(batch.targets[index]);
  return targets_.range || !targets_.list.empty() ||
         hands_.has_spare(static_cast<std::size_t>(batch.targets[index]), batch.cards[index]);
}

void Candidates::shuffle(Index position, Puzzle& puzzle) const {
  Random(~key_, static_cast<std::uint64_t>(position)).shuffle(puzzle.numbers);
}

}  // namespace twentyfour::detail
