#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/arithmetic.hpp"
#include "base/random.hpp"
#include "engine/solutions/ways.hpp"
#include "rules/operators.hpp"

namespace twentyfour::detail {

inline std::uint64_t hash_of(const Number& number) {
  const auto folded = [](Int128 part) {
    return static_cast<std::uint64_t>(part) + mix(static_cast<std::uint64_t>(part >> 64U));
  };
  return mix(folded(number.numerator()) + golden_step * folded(number.denominator()));
}

enum class ChainKind : std::uint8_t { single, sum, product };

constexpr ChainKind chain_of(Operator op) {
  return is_additive(op) ? ChainKind::sum : ChainKind::product;
}

constexpr bool inverts(Operator op) { return op == Operator::subtract || op == Operator::divide; }

/// A hash of an expression that no commuting, regrouping or moving of signs can change. A sum's
/// hash adds up those of its terms, and a product's those of its factors. A fixed scramble turns
/// the one kind into the other, so that nothing distributes. +0, *1, +X-X and *X/X all add nothing.
struct Outline {
  std::uint64_t as_term;
  /// This one ignores the sign, and so serves as the identity of the outline.
  std::uint64_t as_factor;

  static Outline of_card(const Number& card) {
    const Number size = absolute(card);
    const Outline plain =
        size == 1 ? of_product(0, false) : of_sum(size == 0 ? 0 : hash_of(size), 1);
    return {card.numerator() < 0 ? -plain.as_term : plain.as_term, plain.as_factor};
  }

  /// `sign` is that of the value. Zero takes either sign.
  static constexpr Outline of_sum(std::uint64_t terms, int sign) {
    const std::uint64_t unsigned_terms = sign > 0   ? terms
                                         : sign < 0 ? -terms
                                                    : std::min(terms, -terms);
    return {terms, fold(fold(fold(unsigned_terms + golden_step) * odd) * odd)};
  }

  static constexpr Outline of_product(std::uint64_t factors, bool negative) {
    const std::uint64_t term = fold(fold(fold(factors) * inverse) * inverse) - golden_step;
    return {negative ? -term : term, factors};
  }

  static constexpr Outline of_step(Outline left, Operator op, Outline right, int sign) {
    const auto total = [op](std::uint64_t x, std::uint64_t y) {
      return inverts(op) ? x - y : x + y;
    };
    return is_additive(op) ? of_sum(total(left.as_term, right.as_term), sign)
                           : of_product(total(left.as_factor, right.as_factor), sign < 0);
  }

 private:
  static constexpr std::uint64_t odd = 0xd6e8'feb8'6659'fd93U;
  static constexpr std::uint64_t inverse = 0xcfee'444d'8b59'a89bU;
  static_assert(odd * inverse == 1);

  /// Its own inverse.
  static constexpr std::uint64_t fold(std::uint64_t bits) { return bits ^ (bits >> 32U); }
};

/// One tree that makes a part.
struct Form {
  const Part* part;
  /// Both null for a card.
  const Form* left = nullptr;
  const Form* right = nullptr;
  Outline outline;
  /// Lower is simpler: fewer fractions, then fewer negative steps, then fewer marks on the page.
  std::uint32_t cost = 0;
  Operator op = Operator::add;
  ChainKind chain = ChainKind::single;
};

struct Choice {
  const Form* form;
  std::uint64_t signature = 0;
  std::size_t found_at = 0;
};

/// The simplest form of each outline that solves the puzzle, with no signature or place yet. The
/// work is at most one step for each way of each part. Throws LimitReached.
std::span<Choice> distinct_forms(const Ways& ways, Arena& arena, Meter& meter);

/// Without needless brackets. Under Order::any, a sum or product also runs from its largest member
/// to its smallest, with what it subtracts or divides by at the end. Where that would pass
/// `max_value`, it stays as it was found.
Expression written_out(const Form& form, const Rules& rules);

/// Equal for two forms of the same value when they are the same solution.
std::uint64_t signature(const Form& form);

/// The simplest form of each distinct solution, simplest first. Throws LimitReached.
std::span<const Choice> simplest_of_each(const Ways& ways, Arena& arena, Meter& meter);

/// How many distinct solutions there are, counting no further than `enough`. Throws LimitReached.
std::size_t count_solutions(const Ways& ways, std::size_t enough, Arena& arena, Meter& meter);

}  // namespace twentyfour::detail
