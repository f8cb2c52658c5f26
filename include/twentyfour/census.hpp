#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "twentyfour/options.hpp"
#include "twentyfour/rules.hpp"

namespace twentyfour {

struct HandCount {
  std::vector<Number> numbers = {};
  /// How many of the targets this hand makes.
  std::uint64_t solvable = 0;
};

struct Census {
  /// Every distinct hand, in ascending order. Under Order::given each arrangement is a hand.
  std::vector<HandCount> hands = {};
  /// For each target from the first to the last, how many hands make it.
  std::vector<std::uint64_t> hands_per_target = {};
  /// Hands times targets.
  std::uint64_t puzzles = 0;
  std::uint64_t solvable = 0;
  /// False if a limit stopped the work: every count of solvable puzzles is then a lower bound.
  bool complete = true;
  /// Which limit. If there was no memory even to list the hands, only `puzzles` is filled in.
  std::optional<Limit> stopped_by = {};
  /// The targets are this and the whole numbers after it, `target_count` in all.
  Number first_target = {};
  std::uint64_t target_count = 0;
  /// How often a real deal is solvable, from 0 to 1: a hand counts as often as the shuffled deck
  /// deals it, and a target that is one more card comes from those left. Empty unless `complete`.
  std::optional<double> chance = {};
};

/// The targets that a game is played to: its own, or the range that they are dealt from, or, where
/// the target is one more card, the whole numbers that span the cards.
Range usual_targets(const Preset& game);

struct CensusSetup {
  /// The rules, the deck, the hand size and how hands are dealt. Change them freely.
  Preset game = preset("classic");
  /// In place of the game's usual targets. `targets` wins over `target`, which may be a fraction.
  std::optional<Range> targets = {};
  std::optional<Number> target = {};
  /// Only the hands with exactly this many of 25, 50, 75 and 100.
  std::optional<std::size_t> large = {};
};

/// Every hand that the game deals against every target. `rules.goal` plays no part, and the limits
/// cover the whole call. Throws InvalidInput past 1,000,000 hands or 1,000,000 targets. Memory is a
/// bit for each puzzle, plus the value tables of all hands that are two or more cards short.
Census census(const CensusSetup& setup, const Options& options = {});

}  // namespace twentyfour
