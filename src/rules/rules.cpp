#include "twentyfour/rules.hpp"

#include <array>

#include "rules/names.hpp"

namespace twentyfour {
namespace {

using detail::index_of_name;

// Each list is in the order of its enum.
constexpr auto arithmetic_names =
    std::to_array<std::string_view>({"fractions", "integers", "non-negative", "positive"});
constexpr auto use_names = std::to_array<std::string_view>({"all", "any"});
constexpr auto order_names = std::to_array<std::string_view>({"any", "given"});
constexpr auto goal_names = std::to_array<std::string_view>({"exact", "at-most", "closest"});

constexpr std::string_view operator_symbols = "+-*/";

template <auto Field, auto Parse>
constexpr Rule with_field(Rule row) {
  if (row.keyword.empty()) row.keyword = row.name;
  row.read = [](Rules& rules, std::string_view text) { rules.*Field = Parse(text); };
  row.write = [](const Rules& rules) { return std::string(to_string(rules.*Field)); };
  return row;
}

constexpr std::array rules_described = {
    with_field<&Rules::arithmetic, parse_arithmetic>({.name = "arithmetic",
                                                      .placeholder = "KIND",
                                                      .help = "What each step's result may be",
                                                      .choices = arithmetic_names}),
    with_field<&Rules::use, parse_use>({.name = "use",
                                        .placeholder = "WHICH",
                                        .help = "Every number exactly once, or each at most once",
                                        .choices = use_names}),
    with_field<&Rules::operators, parse_operators>(
        {.name = "ops", .placeholder = "SYMBOLS", .help = "The operators allowed, from +-*/"}),
    with_field<&Rules::order, parse_order>({.name = "order",
                                            .placeholder = "WHICH",
                                            .help = "Whether the numbers may be rearranged",
                                            .choices = order_names}),
    with_field<&Rules::goal, parse_goal>(
        {.name = "goal", .placeholder = "GOAL", .help = "What to look for", .choices = goal_names}),
};

}  // namespace

std::span<const Rule> rule_table() { return rules_described; }

const Rule& rule(std::string_view name) {
  return rules_described.at(index_of_name(name, rules_described, "rule", &Rule::name));
}

bool allows(Arithmetic arithmetic, const Number& result) {
  switch (arithmetic) {
    case Arithmetic::fractions:
      return true;
    case Arithmetic::integers:
      return result.is_whole();
    case Arithmetic::non_negative:
      return result.is_whole() && result.numerator() >= 0;
    case Arithmetic::positive:
      return result.is_whole() && result.numerator() > 0;
  }
  return false;
}

Arithmetic parse_arithmetic(std::string_view name) {
  return static_cast<Arithmetic>(index_of_name(name, arithmetic_names, "arithmetic"));
}

Use parse_use(std::string_view name) {
  return static_cast<Use>(index_of_name(name, use_names, "use"));
}

Order parse_order(std::string_view name) {
  return static_cast<Order>(index_of_name(name, order_names, "order"));
}

Goal parse_goal(std::string_view name) {
  return static_cast<Goal>(index_of_name(name, goal_names, "goal"));
}

Operators parse_operators(std::string_view symbols) {
  if (symbols.empty() || symbols.find_first_not_of(operator_symbols) != std::string_view::npos) {
    throw InvalidInput("the operators must be one or more of +-*/, not " + detail::quoted(symbols));
  }
  const auto has = [symbols](char symbol) {
    return symbols.find(symbol) != std::string_view::npos;
  };
  return {.add = has('+'), .subtract = has('-'), .multiply = has('*'), .divide = has('/')};
}

std::string_view to_string(Arithmetic arithmetic) {
  return arithmetic_names.at(static_cast<std::size_t>(arithmetic));
}

std::string_view to_string(Use use) { return use_names.at(static_cast<std::size_t>(use)); }

std::string_view to_string(Order order) { return order_names.at(static_cast<std::size_t>(order)); }

std::string_view to_string(Goal goal) { return goal_names.at(static_cast<std::size_t>(goal)); }

std::string to_string(Operators operators) {
  std::string symbols;
  for (const char symbol : operator_symbols) {
    if (operators.allows(static_cast<Operator>(symbol))) symbols += symbol;
  }
  return symbols;
}

}  // namespace twentyfour
