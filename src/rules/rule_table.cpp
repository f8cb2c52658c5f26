// Each rule as text: its name, its choices, and how it is read and written.

#include <algorithm>
#include <array>
#include <type_traits>

#include "base/numerals.hpp"
#include "rules/operators.hpp"
#include "twentyfour/names.hpp"

namespace twentyfour {
namespace {

// Each list is in the order of its enum.
constexpr auto arithmetic_names = std::to_array<std::string_view>(
    {"fractions", "integers", "non-negative", "positive", "truncating"});
constexpr auto use_names = std::to_array<std::string_view>({"all", "any"});
constexpr auto order_names = std::to_array<std::string_view>({"any", "given"});
constexpr auto goal_names = std::to_array<std::string_view>({"exact", "at-most", "closest"});
constexpr auto shape_names = std::to_array<std::string_view>({"any", "left-to-right"});

constexpr std::string_view none = "none";

struct NamedExtra {
  std::string_view name;
  bool Extras::*field;
};

/// The extra operators, then the ways to write a numeral.
constexpr auto named_extras = [] {
  std::array<NamedExtra, sizeof(Extras) / sizeof(bool)> all = {};
  auto* next = all.data();
  for (const detail::OperatorRow& row : detail::operator_table) {
    if (row.extra != nullptr) *next++ = {row.name, row.extra};
  }
  *next++ = {"join", &Extras::join};
  *next++ = {"point", &Extras::point};
  *next++ = {"recurring", &Extras::recurring};
  *next = {"zero-power", &Extras::zero_power};
  return all;
}();

constexpr auto extra_names = [] {
  std::array<std::string_view, named_extras.size()> names;
  std::ranges::transform(named_extras, names.begin(), &NamedExtra::name);
  return names;
}();

constexpr std::string_view operator_symbols = "+-*/";

template <typename Count>
std::optional<Count> parse_limit(std::string_view text) {
  if (equal_ignoring_case(trim(text), none)) return std::nullopt;
  const std::optional<Int128> limit = detail::read_magnitude(text);
  if (!limit || *limit != static_cast<Count>(*limit)) {
    throw InvalidInput(in_quotes(text) + " is not a limit: use a whole number from " +
                       (std::is_same_v<Count, Int128> ? "1 to 10^36" : "0 to 10^9") + ", or none");
  }
  return static_cast<Count>(*limit);
}

template <typename Value>
std::string word_for(const Value& value) {
  return std::string(to_string(value));
}

template <typename Count>
std::string word_for(const std::optional<Count>& limit) {
  return limit ? Number::ratio(*limit).to_string() : std::string(none);
}

template <auto Field, auto Parse>
constexpr Rule rule_for(std::string_view name, std::string_view placeholder, std::string_view help,
                        std::span<const std::string_view> choices = {},
                        std::string_view keyword = {}) {
  Rule row = {name, keyword.empty() ? name : keyword, placeholder, help, choices};
  row.is_list = std::is_same_v<decltype(Parse("")), Extras>;
  row.read = [](Rules& rules, std::string_view text) { rules.*Field = Parse(text); };
  row.write = [](const Rules& rules) { return word_for(rules.*Field); };
  return row;
}

constexpr std::array rules_described = {
    rule_for<&Rules::arithmetic, parse_arithmetic>(
        "arithmetic", "KIND", "What each step's result may be", arithmetic_names),
    rule_for<&Rules::use, parse_use>("use", "WHICH",
                                     "Every number exactly once, or each at most once", use_names),
    rule_for<&Rules::operators, parse_operators>("ops", "SYMBOLS",
                                                 "The operators allowed, from +-*/"),
    rule_for<&Rules::order, parse_order>("order", "WHICH", "Whether the numbers may be rearranged",
                                         order_names),
    rule_for<&Rules::goal, parse_goal>("goal", "GOAL", "What to look for", goal_names),
    rule_for<&Rules::extras, parse_extras>("with", "LIST", "More ways to build a value",
                                           extra_names, "extras"),
    rule_for<&Rules::max_value, parse_limit<Int128>>(
        "max-value", "N", "The largest step, up to 1e36 (default 1e15 with power or a factorial)",
        {}, "max_value"),
    rule_for<&Rules::shape, parse_shape>(
        "shape", "SHAPE", "Whether each step must join the result so far to one card", shape_names),
    rule_for<&Rules::brackets, parse_limit<std::size_t>>("brackets", "N",
                                                         "The most pairs of brackets"),
};

}  // namespace

std::span<const Rule> rule_table() { return rules_described; }

const Rule& rule(std::string_view name) {
  return rules_described.at(index_of_name(name, rules_described, "rule", &Rule::name));
}

Arithmetic parse_arithmetic(std::string_view name) {
  return parse_name<Arithmetic>(name, arithmetic_names, "arithmetic");
}

Use parse_use(std::string_view name) { return parse_name<Use>(name, use_names, "use"); }

Order parse_order(std::string_view name) { return parse_name<Order>(name, order_names, "order"); }

Goal parse_goal(std::string_view name) { return parse_name<Goal>(name, goal_names, "goal"); }

Shape parse_shape(std::string_view name) { return parse_name<Shape>(name, shape_names, "shape"); }

Extras parse_extras(std::string_view names) {
  Extras extras;
  if (equal_ignoring_case(trim(names), none)) return extras;
  for (const std::string_view name : words_of(names, ", ")) {
    extras.*named_extras.at(index_of_name(name, extra_names, "extra")).field = true;
  }
  return extras;
}

Operators parse_operators(std::string_view symbols) {
  if (symbols.empty() || symbols.find_first_not_of(operator_symbols) != std::string_view::npos) {
    throw InvalidInput("the operators must be one or more of +-*/, not " + in_quotes(symbols) +
                       "; power and the others are extras");
  }
  const auto has = [symbols](char symbol) { return std::ranges::count(symbols, symbol) > 0; };
  return {.add = has('+'), .subtract = has('-'), .multiply = has('*'), .divide = has('/')};
}

std::string_view to_string(Arithmetic arithmetic) { return name_for(arithmetic, arithmetic_names); }

std::string_view to_string(Use use) { return name_for(use, use_names); }

std::string_view to_string(Order order) { return name_for(order, order_names); }

std::string_view to_string(Goal goal) { return name_for(goal, goal_names); }

std::string_view to_string(Shape shape) { return name_for(shape, shape_names); }

std::string to_string(Extras extras) {
  std::string names;
  for (const NamedExtra& extra : named_extras) {
    if (extras.*extra.field) names.append(names.empty() ? "" : ",").append(extra.name);
  }
  return names.empty() ? std::string(none) : names;
}

std::string to_string(Operators operators) {
  std::string symbols;
  for (const char symbol : operator_symbols) {
    if (operators.allows(static_cast<Operator>(symbol))) symbols += symbol;
  }
  return symbols;
}

}  // namespace twentyfour
