#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "base/arithmetic.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/rules.hpp"

// The table of operators: all that the lexer, the printer, the checker, the hints and the fronts
// know about them.
namespace twentyfour::detail {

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
  /// The commands and other signs that people write for it. A character that only looks like its
  /// symbol, as × does, is in base/characters.cpp.
  std::array<std::string_view, 3> spellings = {};
  Fixity fixity = Fixity::infix;
  Precedence precedence = Precedence::sum;
  bool binds_right = false;
  bool commutes = false;
  /// What admits it to the rules, or null for one of --ops.
  bool Extras::*extra = nullptr;
  /// An operator with one operand takes it as `right`.
  Calculated (*apply)(const Number& left, const Number& right) = nullptr;

  constexpr int arity() const { return fixity == Fixity::infix ? 2 : 1; }
  /// Whether it is written as a function, with brackets of its own: sqrt(2).
  constexpr bool is_function() const { return precedence == Precedence::numeral; }

  /// The loosest operand that may stand on each side without brackets. A sign needs none after an
  /// operator: 2^-3.
  constexpr Precedence loosest_left() const { return binds_right ? tighter() : precedence; }
  constexpr Precedence loosest_right() const {
    if (is_function()) return Precedence::sum;
    return fixity == Fixity::postfix ? tighter() : std::min(tighter(), Precedence::sign);
  }
  /// The same for a part that has been worked out, and so may be regrouped: 1+(2+3) is 1+2+3.
  constexpr Precedence loosest_right_regrouped() const {
    return commutes ? precedence : loosest_right();
  }
  constexpr Precedence tighter() const {
    return static_cast<Precedence>(static_cast<int>(precedence) + 1);
  }
};

template <Calculated (*Function)(const Number&)>
Calculated of_right(const Number& /*left*/, const Number& right) {
  return Function(right);
}

inline constexpr auto operator_table = std::to_array<OperatorRow>({
    {.op = Operator::add, .name = "add", .symbol = "+", .commutes = true, .apply = sum},
    {.op = Operator::subtract, .name = "subtract", .symbol = "-", .sign = "−", .apply = difference},
    {.op = Operator::multiply,
     .name = "multiply",
     .symbol = "*",
     .sign = "×",
     .spellings = {"\\times", "\\cdot", "\\ast"},
     .precedence = Precedence::product,
     .commutes = true,
     .apply = product},
    {.op = Operator::divide,
     .name = "divide",
     .symbol = "/",
     .sign = "÷",
     .spellings = {"\\div"},
     .precedence = Precedence::product,
     .apply = quotient},
    {.op = Operator::truncated_divide,
     .name = "truncated-divide",
     .symbol = "/",
     .sign = "÷",
     .precedence = Precedence::product,
     .apply = truncated_quotient},
    {.op = Operator::power,
     .name = "power",
     .symbol = "^",
     .precedence = Precedence::power,
     .binds_right = true,
     .extra = &Extras::power,
     .apply = power},
    {.op = Operator::sqrt,
     .name = "sqrt",
     .symbol = "sqrt",
     .sign = "√",
     .spellings = {"√", "\\sqrt"},
     .fixity = Fixity::prefix,
     .precedence = Precedence::numeral,
     .extra = &Extras::sqrt,
     .apply = of_right<square_root>},
    {.op = Operator::factorial,
     .name = "factorial",
     .symbol = "!",
     .fixity = Fixity::postfix,
     .precedence = Precedence::postfix,
     .extra = &Extras::factorial,
     .apply = of_right<factorial>},
    {.op = Operator::double_factorial,
     .name = "double-factorial",
     .symbol = "!!",
     .spellings = {"‼"},
     .fixity = Fixity::postfix,
     .precedence = Precedence::postfix,
     .extra = &Extras::double_factorial,
     .apply = of_right<double_factorial>},
    {.op = Operator::negate,
     .name = "negate",
     .symbol = "-",
     .sign = "−",
     .fixity = Fixity::prefix,
     .precedence = Precedence::sign,
     .extra = &Extras::negate,
     .apply = of_right<negation>},
});

/// Throws InvalidInput for a value that names no operator.
constexpr const OperatorRow& row_of(Operator op) {
  for (const OperatorRow& row : operator_table) {
    if (row.op == op) return row;
  }
  throw InvalidInput("there is no such operator");
}

bool allows(const Rules& rules, Operator op);
/// Whether a step may have this result: by its kind, and by its size.
bool allows(const Rules& rules, const Number& result);

/// What a / means.
constexpr Operator division_under(const Rules& rules) {
  return rules.arithmetic == Arithmetic::truncating ? Operator::truncated_divide : Operator::divide;
}

constexpr bool is_zero_power(const Number& left, Operator op, const Number& right) {
  return op == Operator::power && left == 0 && right == 0;
}

constexpr bool is_additive(Operator op) { return op == Operator::add || op == Operator::subtract; }

}  // namespace twentyfour::detail
