#pragma once

#include <algorithm>
#include <forward_list>
#include <optional>
#include <string_view>
#include <vector>

#include "expression/nodes.hpp"

// The same text can mean several things: 3/4 is one card or a division, -3 a card or a sign, 44 a
// card or two, and √9! is 6 or √362880. A Notation says which meanings are open, and Choices walks
// through the ways to settle them.
namespace twentyfour::detail {

/// A decimal that stands for an exact value. Both are positive.
struct Rounding {
  Number written = {};
  Number exact = {};

  friend bool operator==(const Rounding&, const Rounding&) = default;
};

/// The default reads + - * / between plain numbers, in one way.
struct Notation {
  Extras extras = {};
  const OperatorRow* division = &row_of(Operator::divide);
  /// Whether the rules bound every step, so that one past 128 bits merely breaks a rule.
  bool capped = false;
  /// What one number may be: the cards, or what is on the table.
  std::span<const Number> values = {};
  /// Whether fractions are about, so that 1 1/2 is a number and 3/4 may be one.
  bool fractions = false;
  /// With no hand to go by, -3 is a number, and a decimal keeps its digits.
  bool handless = false;
  std::span<const Rounding> roundings = {};

  Notation() = default;
  Notation(const Rules& rules, std::span<const Number> held)
      : extras(rules.extras),
        division(&row_of(division_under(rules))),
        capped(largest_value(rules).has_value()),
        values(held),
        fractions(!std::ranges::all_of(held, &Number::is_whole)) {}

  bool holds(const Number& value) const { return std::ranges::find(values, value) != values.end(); }
  /// True also if a sign in front would make it one of the values.
  bool holds_either_sign(const Number& value) const {
    return holds(value) || holds(negation(value).value);
  }
};

/// The answers to a parser's questions, tried depth first, yes before no.
class Choices {
 public:
  /// `offset` is where the text that is in question starts.
  bool take(std::size_t offset) {
    if (next_ == made_.size()) made_.push_back({offset, true});
    return made_[next_++].taken;
  }

  /// Moves on to the next reading, if there is one. Skips those that differ from the last only in
  /// the text from `settled` on.
  bool advance(std::size_t settled) {
    next_ = 0;
    while (!made_.empty() && made_.back().offset >= settled) made_.pop_back();
    while (!made_.empty() && !made_.back().taken) made_.pop_back();
    if (!made_.empty()) made_.back().taken = false;
    return !made_.empty();
  }

 private:
  struct Made {
    std::size_t offset;
    bool taken;
  };

  std::vector<Made> made_;
  std::size_t next_ = 0;
};

struct Misreading {
  Fault fault = Fault::none;
  std::optional<Place> place = {};
};

struct Parsed {
  /// The sides, one after another.
  std::vector<Node> nodes = {};
  /// What the nodes' numerals point to.
  std::forward_list<Numeral> numerals = {};
  /// Why the text cannot be read. The nodes then mean nothing.
  std::optional<Misreading> refusal = {};
  /// Whether the text can be read in another way too.
  bool has_choices = false;
};

/// Reads an expression or a chain of equalities, from `offset` to the end of the text, and works
/// out every part. Without `choices` it gives the first reading. Linear time.
Parsed parse(std::string_view text, const Notation& notation = {}, std::size_t offset = 0,
             Choices* choices = nullptr);

}  // namespace twentyfour::detail
