#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "decks/hand_space.hpp"
#include "decks/sets/sieve.hpp"
#include "twentyfour/census.hpp"
#include "twentyfour/generate.hpp"

namespace twentyfour::detail {

/// A seeded order of the numbers below `size`, which takes no memory: a Feistel network, applied
/// again until it lands inside the range. What a seed deals depends on it, so it may never change.
class Permutation {
 public:
  /// `size` is at most 2^126.
  Permutation(UInt128 size, std::uint64_t key) : size_(size), key_(key) {}

  /// `position` is below the size.
  UInt128 operator()(UInt128 position) const { return several<1>(position, 1, 1).front(); }

  /// The numbers at `count` positions, `stride` apart. The rest of the array means nothing.
  template <std::size_t Most>
  std::array<UInt128, Most> several(UInt128 position, std::uint32_t stride,
                                    std::size_t count) const {
    std::array<UInt128, Most> numbers;
    for (UInt128& number : numbers) number = std::exchange(position, position + stride);
    scramble(std::span(numbers));
    for (UInt128& number : std::span(numbers).first(count)) {
      while (number >= size_) scramble(std::span<UInt128, 1>(&number, 1));
    }
    return numbers;
  }

 private:
  static constexpr std::uint64_t double_rounds = 3;

  // Each round is taken for all the numbers before the next, so that the processor overlaps them.
  template <std::size_t Count>
  void scramble(std::span<UInt128, Count> numbers) const {
    // Knowing that a shift is below 64, the compiler makes it one instruction.
    const unsigned shift = bits_ / 2 % 64;
    const std::uint64_t low_mask = (std::uint64_t{1} << shift) - 1;
    const std::uint64_t high_mask = (std::uint64_t{1} << (bits_ - shift)) - 1;
    std::array<std::uint64_t, Count> low;
    std::array<std::uint64_t, Count> high;
    for (std::size_t at = 0; at < Count; ++at) {
      low[at] = static_cast<std::uint64_t>(numbers[at]) & low_mask;
      high[at] = static_cast<std::uint64_t>(numbers[at] >> shift);
    }
    std::uint64_t key = key_;
    const auto stir = [&key](auto& into, const auto& from, std::uint64_t mask) {
      key += golden_step;
      for (std::size_t at = 0; at < Count; ++at) into[at] = (into[at] + mix(from[at] + key)) & mask;
    };
    for (std::uint64_t round = 0; round < double_rounds; ++round) {
      stir(high, low, high_mask);
      stir(low, high, low_mask);
    }
    for (std::size_t at = 0; at < Count; ++at) numbers[at] = UInt128{high[at]} << shift | low[at];
  }

  UInt128 size_;
  std::uint64_t key_;
  unsigned bits_ =
      static_cast<unsigned>(bits_of(std::max<Int128>(static_cast<Int128>(size_) - 1, 3)));
};

/// The targets of a recipe, each known by its place: a range, a list, or one more card.
struct TargetSpace {
  std::optional<Range> range = {};
  std::vector<Number> list = {};
  Index count = 1;
};

inline TargetSpace targets_of(const Recipe& recipe, const HandSpace& hands) {
  if (!recipe.target_list.empty()) {
    const std::set<Number> listed(recipe.target_list.begin(), recipe.target_list.end());
    for (const Number& target : listed) validate(Puzzle{{1}, target}, {});
    return {.list = {listed.begin(), listed.end()}, .count = listed.size()};
  }
  std::optional<Range> range = recipe.targets;
  if (!range && recipe.target) {
    validate(Puzzle{{1}, *recipe.target}, {});
    if (!recipe.target->is_whole()) return {.list = {*recipe.target}};
    const auto whole = static_cast<std::int64_t>(recipe.target->numerator());
    range = {whole, whole};
  }
  if (!range && !recipe.game.target && !recipe.game.dealt_targets) return {.count = hands.values()};
  if (!range) range = usual_targets(recipe.game);
  validate(*range);
  return {.range = range, .count = static_cast<Index>(Int128{range->last} - range->first + 1)};
}

/// The next few candidates of a walk. Most are never dealt, so they are not yet written as puzzles.
struct CandidateBatch {
  std::size_t count = 0;
  std::array<Places, lane_count> cards;
  /// The place of each target in the TargetSpace.
  std::array<std::uint64_t, lane_count> targets = {};
  /// The trees that the sieve has not ruled out. A candidate with none is unsolvable.
  std::array<Trees, lane_count> trees = {};
};

/// Each distinct hand of one size with each target, in a seeded order. What a seed deals depends on
/// that order, so it may never change. Any thread may use it.
class Candidates {
 public:
  /// The recipe's hands must be valid. Throws InvalidInput if its targets are not.
  Candidates(const Recipe& recipe, std::size_t size)
      : hands(recipe.numbers ? HandSpace(*recipe.numbers, size)
                             : HandSpace(recipe.game.deck, size)),
        targets(targets_of(recipe, hands)),
        hand_size(size),
        cards_drawn(recipe.game.equal_cards ? 1 : size),
        is_sieved(Sieve::suits(size, recipe.game.rules)),
        key_(mix(recipe.seed, size)) {}

  /// Takes the candidates at `position`, `position + stride` and so on, up to but not including
  /// `end`: as many as the sieve tests at once, or one if it does not apply. There must be one.
  [[gnu::flatten]] void fill(CandidateBatch& batch, Index position, std::uint32_t stride,
                             Index end) const {
    batch.count = is_sieved ? lane_count : 1;
    while (position + Index{stride} * (batch.count - 1) >= end) --batch.count;
    // Each stage is a loop of its own, so that the processor works on several candidates at once.
    const auto numbers = permutation_.several<lane_count>(position, stride, batch.count);
    for (std::size_t index = 0; index < batch.count; ++index) {
      if (count == HandSpace::countless) {
        draw(position + Index{stride} * index, batch.cards[index], batch.targets[index]);
      } else {
        decode(numbers[index], batch.cards[index], batch.targets[index]);
      }
      batch.cards[index].fill_to(hand_size);
    }
    batch.trees = is_sieved ? sift(batch) : std::array<Trees, lane_count>{every_tree};
  }

  /// Writes one of them out, ascending. False if its target is a card that the hand has used up.
  bool write(const CandidateBatch& batch, std::size_t index, Puzzle& puzzle) const {
    puzzle.numbers = hands.numbers_of(batch.cards[index]);
    puzzle.target = target_at(batch.targets[index]);
    return targets.range || !targets.list.empty() ||
           hands.spare(static_cast<std::size_t>(batch.targets[index]), batch.cards[index]) > 0;
  }

  /// Puts the numbers in the order in which the candidate at this position is dealt.
  void shuffle(Index position, Puzzle& puzzle) const {
    Random(~key_, static_cast<std::uint64_t>(position)).shuffle(puzzle.numbers);
  }

  HandSpace hands;
  TargetSpace targets;
  std::size_t hand_size;
  std::size_t cards_drawn;
  bool is_sieved;
  Index count = hands.count(cards_drawn) < HandSpace::countless / targets.count
                    ? hands.count(cards_drawn) * targets.count
                    : HandSpace::countless;

 private:
  Number target_at(std::uint64_t place) const {
    if (targets.range) return static_cast<std::int64_t>(Int128{targets.range->first} + place);
    const auto index = static_cast<std::size_t>(place);
    return targets.list.empty() ? hands.value(index) : targets.list[index];
  }

  /// These candidates are too many to number, and so many that independent draws will never meet.
  void draw(Index position, Places& cards, std::uint64_t& target) const {
    Random random(key_, static_cast<std::uint64_t>(position));
    for (cards.size = 0; cards.size < cards_drawn;) {
      const auto place = static_cast<std::size_t>(random.below(hands.values()));
      if (hands.spare(place, cards) > 0) cards.add(place);
    }
    std::sort(cards.at.data(), cards.at.data() + cards.size);
    target = static_cast<std::uint64_t>((random.next() * targets.count) >> 64U);
  }

  /// Candidates are numbered hand by hand. With 10 targets, number 37 is hand 3 with target 7.
  void decode(Index number, Places& cards, std::uint64_t& target) const {
    // Dividing 32 bits is several times quicker, and they are nearly always enough.
    const Index hand =
        (number | targets.count) <= UINT32_MAX
            ? static_cast<std::uint32_t>(number) / static_cast<std::uint32_t>(targets.count)
            : number / targets.count;
    hands.find(cards_drawn, hand, cards);
    target = static_cast<std::uint64_t>(number - hand * targets.count);
  }

  std::array<Trees, lane_count> sift(const CandidateBatch& batch) const {
    Sieve sieve;
    for (std::size_t index = 0; index < batch.count; ++index) {
      sieve.set(index, 0, target_at(batch.targets[index]));
      for (std::size_t card = 0; card < hand_size; ++card) {
        sieve.set(index, card + 1, hands.value(batch.cards[index].at[card]));
      }
    }
    return sieve.sift(hand_size);
  }

  std::uint64_t key_;
  Permutation permutation_ = {count, key_};
};

}  // namespace twentyfour::detail
