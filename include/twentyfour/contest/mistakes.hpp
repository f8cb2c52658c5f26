#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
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
  given_order,     ///< Never rearranges.
  sorted_order,    ///< Sorts, and then never rearranges.
  unsorted_start,  ///< Steps through the permutations from the given order on.
  truncating,      ///< Drops a remainder.
  fractions,       ///< Lets a step be a fraction.
  exact_division,  ///< Divides only where nothing remains.
  precedence,      ///< Multiplies before it adds, where the problem works from left to right.
  brackets,        ///< Tries every shape, where the problem has one.
};

inline constexpr std::size_t mistake_count = static_cast<std::size_t>(Mistake::brackets) + 1;

/// A way of solving a problem: the right one, or with mistakes.
class Method {
 public:
  explicit Method(const Problem& problem) : rules_(problem.rules), target_(problem.target) {}

  /// Empty where it would be no mistake, or one that this method has no room for.
  std::optional<Method> with(Mistake mistake) const;
  /// Those for which `with` gives a method, in the order of Mistake.
  std::vector<Mistake> possible_mistakes() const;
  /// The value that it would answer for a hand without jokers.
  std::optional<int> value(Cards hand) const;
  bool depends_on_order() const { return orders_ == Orders::given || orders_ == Orders::onward; }

 private:
  enum class Orders : std::uint8_t { all, given, sorted, onward };

  bool commit(Mistake mistake);
  std::optional<int> value_in_order(const Cards& hand) const;

  Rules rules_;
  int target_;
  Orders orders_ = Orders::all;
  bool tries_two_pairs_ = true;
};

/// What one mistake does to the hands of a problem. A hand is spoiled if any order of it is.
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

/// A few input files that show all that damage, and the edges of the problem.
std::vector<std::vector<Cards>> test_data(const Problem& problem, std::span<const Damage> damage);

/// In English: "never tries (a∘b)∘(c∘d)".
std::string_view what_it_does(Mistake mistake);

}  // namespace twentyfour::contest
