#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "decks/hand_space.hpp"
#include "decks/sets/permutation.hpp"
#include "decks/sets/sieve.hpp"
#include "twentyfour/generate.hpp"

namespace twentyfour::detail {

enum class Kind : std::uint8_t { solvable, unsolvable };

/// The targets of a recipe, each known by its place: a range, a list, or one more card.
struct TargetSpace {
  std::optional<Range> range = {};
  std::vector<Number> list = {};
  Index count = 1;
};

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
  /// Keeps references to all but the size.
  Candidates(const Recipe& recipe, const HandSpace& hands, const TargetSpace& targets,
             std::size_t hand_size);

  std::size_t hand_size() const { return hand_size_; }
  Index hands() const { return hands_.count(cards_drawn_); }
  /// At most HandSpace::countless.
  Index count() const { return count_; }
  bool is_sieved() const { return sieved_; }

  /// Takes the candidates at `position`, `position + stride` and so on, up to but not including
  /// `end`: as many as the sieve tests at once, or one if it does not apply. There must be one.
  void fill(CandidateBatch& batch, Index position, std::uint32_t stride, Index end) const;

  /// Writes one of them out, ascending. False if its target is a card that the hand has used up.
  bool write(const CandidateBatch& batch, std::size_t index, Puzzle& puzzle) const;

  /// Puts the numbers in the order in which the candidate at this position is dealt.
  void shuffle(Index position, Puzzle& puzzle) const;

 private:
  Number target_at(std::uint64_t place) const;
  void draw(Index position, Places& cards, std::uint64_t& target) const;
  void decode(Index number, Places& cards, std::uint64_t& target) const;
  std::array<Trees, lane_count> sift(const CandidateBatch& batch) const;

  const HandSpace& hands_;
  const TargetSpace& targets_;
  std::size_t hand_size_;
  std::size_t cards_drawn_;
  Index count_;
  std::uint64_t key_;
  Permutation permutation_;
  bool sieved_;
};

}  // namespace twentyfour::detail
