#pragma once

// A hash of an expression that no commuting, regrouping or moving of signs can change. A sum's hash
// adds up those of its terms, and a product's those of its factors. A fixed scramble turns the one
// kind into the other, so that nothing distributes. +0, *1, +X-X and *X/X all add nothing.

#include <algorithm>
#include <cstdint>

#include "base/parts.hpp"
#include "base/random.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::detail {

inline std::uint64_t hash_of(const Number& number) {
  const auto folded = [](Int128 part) {
    return static_cast<std::uint64_t>(part) + mix(static_cast<std::uint64_t>(part >> 64U));
  };
  return mix(folded(number.numerator()) + golden_step * folded(number.denominator()));
}

enum class ChainKind : std::uint8_t { single, sum, product };

/// How an operator adds its right operand to a chain.
struct Link {
  ChainKind kind = ChainKind::single;
  /// Subtracted, or divided by.
  bool inverted = false;
};

constexpr Link link_of(Operator op) {
  switch (op) {
    case Operator::add:
    case Operator::subtract:
      return {ChainKind::sum, op == Operator::subtract};
    case Operator::multiply:
    case Operator::divide:
      return {ChainKind::product, op == Operator::divide};
    case Operator::power:
    case Operator::truncated_divide:
    case Operator::negate:
    case Operator::sqrt:
    case Operator::factorial:
    case Operator::double_factorial:
      break;
  }
  throw InvalidInput("only solutions made of + - * / can be compared");
}

class Outline {
 public:
  Outline() = default;

  static Outline of_card(const Number& card) {
    const bool negative = card.numerator() < 0;
    const Number size = absolute(card);
    const Outline plain =
        size == 1 ? of_product(0, false) : of_sum(size == 0 ? 0 : hash_of(size), 1);
    return {negative ? -plain.as_term_ : plain.as_term_, plain.as_factor_};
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

  static constexpr Outline of_step(Outline left, Link link, Outline right, int sign) {
    const auto total = [link](std::uint64_t x, std::uint64_t y) {
      return link.inverted ? x - y : x + y;
    };
    return link.kind == ChainKind::sum
               ? of_sum(total(left.as_term_, right.as_term_), sign)
               : of_product(total(left.as_factor_, right.as_factor_), sign < 0);
  }

  constexpr std::uint64_t as_term() const { return as_term_; }
  /// This one ignores the sign, and so serves as the identity of the outline.
  constexpr std::uint64_t as_factor() const { return as_factor_; }

 private:
  static constexpr std::uint64_t odd = 0xd6e8'feb8'6659'fd93U;
  static constexpr std::uint64_t inverse = 0xcfee'444d'8b59'a89bU;
  static_assert(odd * inverse == 1);

  /// Its own inverse.
  static constexpr std::uint64_t fold(std::uint64_t bits) { return bits ^ (bits >> 32U); }

  constexpr Outline(std::uint64_t as_term, std::uint64_t as_factor)
      : as_term_(as_term), as_factor_(as_factor) {}

  std::uint64_t as_term_;
  std::uint64_t as_factor_;
};

}  // namespace twentyfour::detail
