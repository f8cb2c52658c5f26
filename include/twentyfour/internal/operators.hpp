#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "twentyfour/error.hpp"
#include "twentyfour/internal/arithmetic.hpp"

// The table of operators: all that the lexer, the printer, the checker, the hints and the fronts
// know about them.
namespace twentyfour::detail {

/// Where an operator stands. Only an infix one has two operands.
enum class Fixity : std::uint8_t { infix, prefix, postfix };

/// From the loosest to the tightest.
enum class Precedence : std::uint8_t { sum, product, sign, power, postfix, numeral };

struct OperatorRow {
  Operator op = Operator::add;
  /// As --with and the fronts name it.
  std::string_view name = {};
  /// As an expression prints it.
  std::string_view symbol = {};
  /// As a page shows it.
  std::string_view sign = symbol;
  /// The other ways in which people write it, set apart by spaces.
  std::string_view spellings = {};
  Fixity fixity = Fixity::infix;
  Precedence precedence = Precedence::sum;
  bool binds_right = false;
  bool commutes = false;
  /// An operator with one operand takes it as `right`.
  Calculated (*apply)(const Number& left, const Number& right) = nullptr;

  constexpr int arity() const { return fixity == Fixity::infix ? 2 : 1; }
};

inline constexpr auto operator_table = std::to_array<OperatorRow>({
    {.op = Operator::add,
     .name = "add",
     .symbol = "+",
     .spellings = "﹢ ➕",
     .commutes = true,
     .apply = sum},
    {.op = Operator::subtract,
     .name = "subtract",
     .symbol = "-",
     .sign = "−",
     .spellings = "− ‐ ‑ ‒ – — ― ﹣ ➖",
     .apply = difference},
    {.op = Operator::multiply,
     .name = "multiply",
     .symbol = "*",
     .sign = "×",
     .spellings = R"(× · ⋅ ∙ • ∗ ✕ ✖ ⨯ ・ x X \times \cdot \ast)",
     .precedence = Precedence::product,
     .commutes = true,
     .apply = product},
    {.op = Operator::divide,
     .name = "divide",
     .symbol = "/",
     .sign = "÷",
     .spellings = R"(÷ ∕ ⁄ ➗ \div)",
     .precedence = Precedence::product,
     .apply = quotient},
});

/// Throws InvalidInput for a value that names no operator.
constexpr const OperatorRow& row_of(Operator op) {
  for (const OperatorRow& row : operator_table) {
    if (row.op == op) return row;
  }
  throw InvalidInput("there is no such operator");
}

constexpr bool is_additive(Operator op) { return op == Operator::add || op == Operator::subtract; }

}  // namespace twentyfour::detail
