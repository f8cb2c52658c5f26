#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twentyfour/solve.hpp"
#include "twentyfour/spelling.hpp"

namespace twentyfour {

/// `solve`, but by the route that a person finds easiest to follow, which may use more numbers. It
/// lists the ways as `rate` does, so it is for one puzzle and not for a batch. Under `extras`, and
/// where a limit stops the listing, it is what `solve` gives.
Answer easiest(const Puzzle& puzzle, const Rules& rules = {}, const Options& options = {});

/// From least to most revealing.
enum class HintKind : std::uint8_t {
  outlook,     ///< Whether it can be done: see `Hint::undo`, and else `Hints::answer`.
  sub_goal,    ///< What to aim for: see `Hint::op`, and the fields from `to_make` to `only`.
  first_step,  ///< See `Hint::step`.
  answer,      ///< See the expression of `Hints::answer`.
};

/// The kind of idea that an answer takes, the most surprising first.
enum class Idea : std::uint8_t {
  fraction,      ///< A step makes one, though no card is one.
  negative,      ///< The same for a value below zero.
  overshoot,     ///< A step makes over twice the answer, and more than any card.
  times_tables,  ///< The key step is in them.
};

/// "fraction", "times-tables" and so on.
std::string_view to_string(Idea idea);

struct Hint {
  HintKind kind = HintKind::outlook;
  /// The other fields in English.
  std::string text = {};
  /// That of the key step or, where a card is the target, of the last step.
  std::optional<Operator> op = {};
  std::optional<Step> step = {};
  /// The sub-goal: what the key step works on. Empty where that would tell nothing.
  std::vector<Number> to_make = {};
  /// Of two values to make, the one that is a card already, if the other is not.
  std::optional<Number> kept = {};
  /// The cards that only cancel.
  std::vector<Number> cancelling = {};
  /// Set where several steps need nothing but adding, or adding and subtracting.
  std::optional<Operators> only = {};
  /// The first step of the working that put the goal out of reach.
  std::optional<Step> undo = {};
  /// What the sub-goal says first.
  std::optional<Idea> idea = {};
};

struct Hints {
  /// What all the hints lead to. It follows `rules.goal`, as `easiest` does.
  Answer answer = {};
  /// Always starts with the outlook. The rest come only as far as there is something to tell.
  std::vector<Hint> hints = {};
  /// The step of the answer that makes its value, leaving aside cards that only cancel.
  std::optional<Step> key_step = {};
};

/// `Hint::text`, with the numbers as they were typed.
std::string text_of(const Hint& hint, const Answer& answer, const Number& target,
                    const Rules& rules, const Spellings& spellings = {});

/// Costs one call of `easiest`.
Hints hints(const Puzzle& puzzle, const Rules& rules = {}, const Options& options = {});

/// The same part-way through: the position's numbers are the values still on the table, in order,
/// and may be fractions, negative or zero as far as the arithmetic allows. Each counts as a card.
Hints hints_from(const Puzzle& position, const Rules& rules = {}, const Options& options = {});

/// The same after some working, in any form that `review_steps` reads. If that has thrown away what
/// the cards could do, the one hint says which step to undo. Throws InvalidInput for a faulty step.
Hints hints_after(std::string_view working, const Puzzle& puzzle, const Rules& rules = {},
                  const Options& options = {});

/// What someone asks next when a target is out of reach. Each part is proven, or else empty.
struct Advice {
  /// The closest value under the same rules. Only sought if `solve` had no answer to give.
  std::optional<Expression> nearest = {};
  /// The strictest of the looser arithmetics that makes the target.
  std::optional<Arithmetic> arithmetic = {};
};

/// For the `answer` that `solve` gave. It takes two seconds at most, so that nobody is kept
/// waiting.
Advice advise(const Puzzle& puzzle, const Answer& answer, const Rules& rules, Options options);

struct Copies {
  std::size_t count = 0;
  /// Whether one fewer is proven not to make the target.
  bool proven_least = false;

  /// "That takes 5 cards, which is proven to be the fewest with no step past 10^15."
  std::string sentence(const Rules& rules) const;
};

/// How many cards an answer takes from a hand of equal ones, which costs one more search. Empty
/// unless the answer is exact.
std::optional<Copies> copies_in(const Answer& answer, const Number& card, const Rules& rules,
                                const Options& options = {});

/// What `Advice::arithmetic` lets in, in English: "negative numbers".
std::string_view what_it_admits(Arithmetic arithmetic);

}  // namespace twentyfour
