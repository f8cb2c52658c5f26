#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "twentyfour/contest/problems.hpp"
#include "twentyfour/options.hpp"

// The usual mistakes in a solution, each as a search whose answers can be compared with a
// program's.
namespace twentyfour::contest {

enum class Mistake : std::uint8_t {
  two_pairs,       ///< Never tries (a o b) o (c o d).
  left_to_right,   ///< Only tries ((a o b) o c) o d.
  some_shapes,     ///< Tries some other choice of the five shapes.
  given_order,     ///< Never rearranges.
  sorted_order,    ///< Sorts, and then never rearranges.
  unsorted_start,  ///< Steps through the permutations from the given order on.
  truncating,      ///< Drops a remainder.
  fractions,       ///< Lets a step be a fraction.
  exact_division,  ///< Divides only where nothing remains.
  precedence,      ///< Multiplies before it adds, where the problem works from left to right.
  brackets,        ///< Tries every shape, where the problem has one.
  below_target,    ///< Has < for <=.
  floating_point,  ///< Compares a float or a double with ==.
  stale_flag,      ///< Lets one illegal step spoil the shapes after it.
};

inline constexpr std::size_t mistake_count = static_cast<std::size_t>(Mistake::stale_flag) + 1;

/// A way of solving a problem: the right one, or with mistakes.
class Method {
 public:
  explicit Method(Problem problem);

  /// Each way of making the mistake, the most usual first. There is none where it would be no
  /// mistake, or one that this method has no room for.
  std::vector<Method> with(Mistake mistake) const;
  /// Each way of making any one mistake that comes after its own, in the order of Mistake.
  std::vector<Method> with_one_more() const;
  const std::vector<Mistake>& mistakes() const { return mistakes_; }

  /// The value that it would answer for a hand without jokers.
  std::optional<std::int64_t> value(Cards hand) const;

  friend bool operator==(const Method&, const Method&) = default;

 private:
  enum class Orders : std::uint8_t { all, given, sorted, onward };
  enum class Precision : std::uint8_t { exact, as_double, as_float };

  bool commit(Mistake mistake);
  /// Whether it does what no rule describes, so that the engine cannot be asked for its answer.
  bool needs_simulating() const;
  std::optional<std::int64_t> simulate(const Cards& hand) const;
  double simulate_step(double left, char op, double right) const;
  void keep_better(std::optional<std::int64_t>& best, std::optional<std::int64_t> found) const;

  Problem problem_;
  std::vector<Mistake> mistakes_;
  Orders orders_ = Orders::all;
  /// Those of the five shapes that it tries, in its own order, as the digits 1 to 5.
  std::string shapes_;
  Precision precision_ = Precision::exact;
  bool resets_flag_ = true;
};

/// What the most usual form of a mistake does to the hands of a problem. A hand is spoiled if any
/// order of it is.
struct Damage {
  Mistake mistake = {};
  /// All of them, unless the problem has too many: then those with the smallest cards.
  std::size_t hands = 0;
  std::size_t spoiled = 0;
  Cards smallest = {};
  Cards largest = {};
};

/// For each mistake that spoils any hand. It takes about a second, and is empty if cancelled.
std::vector<Damage> survey(const Problem& problem, const Options& options);

/// A few input files that show all that damage, each choice of shapes, and the problem's edges.
std::vector<std::vector<Cards>> test_data(const Problem& problem, std::span<const Damage> damage,
                                          const Options& options = {});

/// In English, of its most usual form: "never tries (a∘b)∘(c∘d)".
std::string_view what_it_does(Mistake mistake);

}  // namespace twentyfour::contest
