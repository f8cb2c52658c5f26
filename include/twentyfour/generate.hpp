#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "twentyfour/difficulty.hpp"
#include "twentyfour/expression.hpp"
#include "twentyfour/options.hpp"
#include "twentyfour/puzzle.hpp"

namespace twentyfour {

/// 80%, 10% and 10% of all hands.
enum class Split : std::uint8_t { train, validation, test };

std::string_view to_string(Split split);
/// Either letter case. Throws InvalidInput, listing the splits, for any other name.
Split parse_split(std::string_view name);
/// The split that a hand belongs to for good. Only its numbers count, in any order.
Split split_of(std::span<const Number> numbers);

/// One of `count` parts of a set, from 0. The parts share no puzzle and add up to the whole.
struct Shard {
  std::uint32_t index = 0;
  std::uint32_t count = 1;
};

/// A kind of card that each hand must have: one value, any fraction, or any negative number.
struct NeededCard {
  enum class Kind : std::uint8_t { value, fraction, negative };

  Kind kind = Kind::value;
  Number value = {};

  bool is_in(std::span<const Number> hand) const;
};

/// A card, "fraction" or "negative". Throws InvalidInput for anything else.
NeededCard parse_needed_card(std::string_view text);

/// Hands, each known by its numbers in any order. It keeps about 70 bytes for each.
class HandSet {
 public:
  /// Throws InvalidInput for a malformed hand.
  void add(std::span<const Number> hand);
  bool contains(std::span<const Number> hand) const;

 private:
  std::unordered_set<std::string> keys_;
};

inline constexpr std::uint64_t max_rising_count = 100'000;

/// Which puzzles to deal. The same recipe gives the same numbers and targets, in the same order, on
/// every platform and thread count and, without `level` or `percentile`, in every later release.
struct Recipe {
  /// The rules, whose goal plays no part, and the deck, hand size and targets. Change them freely.
  Preset game = preset("classic");
  /// Of the whole set, however it is sharded.
  std::uint64_t count = 10;
  std::uint64_t seed = 0;

  /// In place of the game's deck: any of these, each as often as it comes.
  std::optional<Range> numbers = {};
  /// In place of the game's hand size. Each size is as likely as another while its puzzles last.
  std::optional<Range> hand_sizes = {};
  /// In place of the game's targets. `targets` wins over `target`.
  std::optional<Range> targets = {};
  std::optional<Number> target = {};
  std::optional<Split> split = {};

  /// These three narrow the solvable puzzles. At a level, the target is never one of the numbers.
  std::optional<Level> level = {};
  /// Only puzzles that cannot be solved in whole numbers.
  bool needs_fractions = false;
  /// Only puzzles that cannot be solved if any one of these is taken away.
  std::optional<Operators> needs_operators = {};

  /// From 0 to 1: this share of `count`, rounded, is proven impossible.
  double unsolvable_share = 0;
  Shard shard = {};

  /// A band of Rating::effort among the solvable puzzles that the other fields deal, within 0..100.
  /// Its edges come from a sample that is the same for every seed.
  std::optional<Range> percentile = {};
  /// Only hands with exactly this many of 25, 50, 75 and 100.
  std::optional<std::size_t> large = {};
  /// Unless it is empty, the targets are these, in whatever order. It wins over `targets`.
  std::vector<Number> target_list = {};
  /// Hands that are never dealt, with any target. They do not move the edges of `percentile`.
  std::shared_ptr<const HandSet> exclude = {};
  std::optional<NeededCard> needs_card = {};
  /// The same puzzles in order of effort, with the unsolvable ones last. They are all held in
  /// memory, so `count` is at most `max_rising_count`. A later release may order them otherwise.
  bool rising = false;
};

struct DealtPuzzle {
  Puzzle puzzle = {};
  /// As simple as what `solve` answers, or empty for an unsolvable puzzle. A later release may
  /// choose another.
  std::optional<Expression> expression = {};
};

/// Deals a set a batch at a time, in memory that does not grow with it. No two puzzles have the
/// same target and the same numbers in any order. The time limit is for the wait from one puzzle to
/// the next.
class Generator {
 public:
  /// Throws InvalidInput for a malformed recipe, or one that asks for more puzzles than exist. The
  /// message says how many do.
  explicit Generator(const Recipe& recipe, const Options& options = {});
  Generator(Generator&& other) noexcept;
  Generator& operator=(Generator&& other) noexcept;
  ~Generator();

  /// The next puzzles, a few thousand at most unless they rise. Empty at the end. Throws
  /// InvalidInput if the puzzles run out, which happens only where they were too many to count
  /// beforehand.
  std::vector<DealtPuzzle> next();

  /// False if a limit or a cancellation ended the set early. No puzzle is ever passed over for
  /// being slow, since another machine would then deal other rows.
  bool complete() const { return !stopped_by(); }
  std::optional<Limit> stopped_by() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace twentyfour
