// The operators, and what the rules allow of one step.

#include "twentyfour/rules.hpp"

#include "base/integer.hpp"
#include "rules/operators.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

constexpr Int128 quintillion = 1'000'000'000'000'000'000;
constexpr Int128 usual_largest_value = quintillion / 1000;

}  // namespace

OperatorInfo info_of(Operator op) {
  const detail::OperatorRow& row = detail::row_of(op);
  return {op, row.name, row.symbol, row.sign, row.fixity, Operators{}.allows(op)};
}

std::vector<OperatorInfo> all_operators() {
  std::vector<OperatorInfo> all;
  all.reserve(detail::operator_table.size());
  for (const detail::OperatorRow& row : detail::operator_table) all.push_back(info_of(row.op));
  return all;
}

Operator parse_operator(std::string_view symbol, const Rules& rules) {
  if (symbol == "/") return detail::division_under(rules);
  for (const detail::OperatorRow& row : detail::operator_table) {
    if (row.symbol == symbol) return row.op;
  }
  throw InvalidInput(in_quotes(symbol) + " is not an operator");
}

std::optional<Number> calculate(const Number& left, Operator op, const Number& right) {
  const detail::Calculated result = detail::row_of(op).apply(left, right);
  return result ? std::optional(result.value) : std::nullopt;
}

bool allows(Arithmetic arithmetic, const Number& result) {
  if (arithmetic == Arithmetic::fractions) return true;
  if (arithmetic == Arithmetic::positive) return result.is_whole() && result.numerator() > 0;
  return result.is_whole() && (arithmetic != Arithmetic::non_negative || result.numerator() >= 0);
}

std::optional<Int128> largest_value(const Rules& rules) {
  const bool soars = rules.extras.power || rules.extras.factorial || rules.extras.double_factorial;
  return !rules.max_value && soars ? usual_largest_value : rules.max_value;
}

void validate(const Rules& rules) {
  const auto refuse = [&rules](const std::string& extra, const char* need) {
    throw InvalidInput(extra + " needs " + need + ", which " +
                           std::string(to_string(rules.arithmetic)) +
                           " arithmetic forbids: list the extras without it",
                       Flaw::extra_needs, {extra, need});
  };
  if (rules.extras.recurring && !rules.extras.point) {
    throw InvalidInput("recurring needs point among the extras too", Flaw::extra_needs,
                       {"recurring", "point"});
  }
  if (rules.extras.zero_power && !(rules.extras.power && rules.extras.factorial)) {
    throw InvalidInput("zero-power needs power and factorial among the extras too",
                       Flaw::extra_needs, {"zero-power", "power", "factorial"});
  }
  if (rules.extras.point && rules.arithmetic != Arithmetic::fractions) refuse("point", "fractions");
  if (rules.extras.negate && !allows(rules.arithmetic, -1)) refuse("negate", "negative numbers");
  if (rules.max_value && (*rules.max_value < 1 || *rules.max_value > quintillion * quintillion)) {
    throw InvalidInput("the largest value for a step must be from 1 to 10^36", Flaw::largest_value);
  }
}

bool detail::allows(const Rules& rules, const Number& result) {
  if (!allows(rules.arithmetic, result)) return false;
  if (!result.is_rational() && !rules.extras.sqrt) return false;
  const std::optional<Int128> largest = largest_value(rules);
  return !largest || size_of(result) <= *largest;
}

bool detail::allows(const Rules& rules, Operator op) {
  if (op == Operator::divide || op == Operator::truncated_divide) {
    return rules.operators.divide && op == division_under(rules);
  }
  const auto extra = row_of(op).extra;
  return extra != nullptr ? rules.extras.*extra : rules.operators.allows(op);
}

}  // namespace twentyfour
