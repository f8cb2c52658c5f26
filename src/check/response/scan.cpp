// Judges the arithmetic in a chain of thought. Whether an equation is true is decided exactly, and
// only whether a false one is near enough to be rounded is left to floating point.

#include "check/response/scan.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "check/response/scan_sides.hpp"
#include "expression/parser.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

using detail::ProseSide;
using Link = ProseSide::Link;

/// Calls `visit(sides)` for each line, until it returns false.
template <typename Visit>
void for_each_line(std::string_view text, const Rules& rules, Visit visit) {
  detail::SideFinder finder(rules.extras.factorial);
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (!visit(finder.sides_of(line))) return;
  }
}

Place place_of(std::string_view first, std::string_view last, std::string_view text) {
  return {static_cast<std::size_t>(first.data() - text.data()),
          static_cast<std::size_t>(last.data() - first.data()) + last.size()};
}

/// A side that could be read.
struct Worked {
  const ProseSide* side = nullptr;
  /// Empty for a division by zero.
  std::optional<Number> value = {};
  Number first_number = {};

  bool is_lone() const { return side->numerals == 1; }
};

/// Empty too if its value is one that no Number holds, such as that of sqrt(2) + 1.
std::optional<Worked> work_out(const ProseSide& side) {
  detail::Notation notation;
  notation.extras = {.power = true, .sqrt = true, .factorial = true};
  const detail::Parsed parsed = detail::parse(side.text, notation);
  if (parsed.refusal) return std::nullopt;
  const detail::Node& whole = parsed.nodes.back();
  if (whole.has_value) return Worked{&side, whole.value, parsed.nodes.front().value};
  const auto divides_by_zero = [](const detail::Node& node) {
    return node.op == Operator::divide && node.right().has_value && node.right().value == 0;
  };
  return std::ranges::any_of(parsed.nodes, divides_by_zero) ? std::optional(Worked{&side})
                                                            : std::nullopt;
}

double approximately(const Number& number) {
  const double radicand =
      static_cast<double>(number.numerator()) / static_cast<double>(number.denominator());
  return std::copysign(std::pow(std::abs(radicand), 1.0 / number.root()), radicand);
}

/// The most digits that follow a decimal point.
int decimal_places(std::string_view text) {
  int most = 0;
  for (auto at = text.find('.'); at != std::string_view::npos; at = text.find('.', at + 1)) {
    const std::string_view digits = text.substr(at + 1);
    most = std::max(most,
                    static_cast<int>(std::ranges::find_if_not(digits, is_digit) - digits.begin()));
  }
  return most;
}

/// Whether `written` is `exact` rounded or cut short, or was worked from decimals that were.
bool is_near_enough(const Worked& written, const Worked& exact, Link link) {
  const double shown = approximately(*written.value);
  const double real = approximately(*exact.value);
  const int places = decimal_places(written.side->text);
  // In units of the last place, and just short of a whole one where it is one exactly.
  const double error = std::abs(shown - real) * std::pow(10, places);
  constexpr double slack = 1e-6;
  if (!written.is_lone())
    return places >= 2 && !exact.is_lone() && error < std::max(1.0, std::abs(real) * 3);
  if (places > 0)
    return error <= 0.5 + slack || (error < 1 - slack && std::abs(shown) < std::abs(real));
  // A whole number needs a reason to be taken as rounded, as in 8 / 0.33 = 24.
  return error <= 0.5 && (link == Link::about || decimal_places(exact.side->text) >= 2);
}

Truth truth_of(const Worked& left, const Worked& right) {
  if (!left.value || !right.value) return Truth::wrong;
  if (*left.value == *right.value) return Truth::exact;
  const Link link = right.side->link;
  return is_near_enough(right, left, link) || is_near_enough(left, right, link) ? Truth::rounded
                                                                                : Truth::wrong;
}

std::optional<Equation> equation_of(const Worked& left, const Worked& right, bool chain_goes_on,
                                    std::string_view text) {
  Equation equation = {place_of(left.side->text, right.side->text, text), truth_of(left, right)};
  if (equation.truth != Truth::wrong) return equation;
  // "Step 2 = 24" and "3, 3, 8, 8 = 24" say nothing of the number before the sign.
  if (left.is_lone() && left.side->after_prose && right.is_lone()) return std::nullopt;
  // In the run-on "6+6 = 12+6 = 18", the first sign speaks only of the 12.
  if (chain_goes_on && left.value == right.first_number && is_digit(right.side->text[0])) {
    const std::string_view rest = right.side->text;
    return Equation{
        place_of(left.side->text, rest.substr(0, rest.find_first_not_of("0123456789.,")), text),
        Truth::exact};
  }
  return equation;
}

void add_equations(std::span<const ProseSide> sides, std::string_view text,
                   std::vector<Equation>& found) {
  std::optional<Worked> left;
  for (std::size_t at = 0; at < sides.size(); ++at) {
    const bool linked = sides[at].link != Link::none;
    const bool goes_on = at + 1 < sides.size() && sides[at + 1].link != Link::none;
    const auto right = sides[at].plain && (linked || goes_on) ? work_out(sides[at]) : std::nullopt;
    if (linked && left && right) {
      if (const auto equation = equation_of(*left, *right, goes_on, text))
        found.push_back(*equation);
    }
    left = right;
  }
}

}  // namespace

std::optional<Place> detail::first_correct(std::string_view text, const Puzzle& puzzle,
                                           const Rules& rules, const Reading& reading) {
  // A lone number is a mention of the target, even where that is a card.
  const std::size_t cards = puzzle.numbers.size();
  const bool one_each = rules.use == Use::all && !rules.extras.join && !rules.extras.point;
  const std::size_t fewest = one_each ? cards : std::min<std::size_t>(cards, 2);
  const bool has_one_reading = rules.extras == Extras{} &&
                               rules.arithmetic != Arithmetic::truncating &&
                               std::ranges::all_of(puzzle.numbers, &Number::is_whole);
  const auto answers = [&](const ProseSide& side) {
    if (side.numerals < fewest) return false;
    // Few sides make the target, and finding that out is much less work than a verdict.
    if (has_one_reading) {
      const auto worked = work_out(side);
      if (!worked || worked->value != puzzle.target) return false;
    }
    return check(side.text, puzzle, rules, {.allow_negation = reading.allow_negation}).correct();
  };
  std::optional<Place> found;
  for_each_line(text, rules, [&](std::span<const ProseSide> sides) {
    const auto side = std::ranges::find_if(sides, answers);
    if (side != sides.end()) found = place_of(side->text, side->text, text);
    return !found;
  });
  return found;
}

std::string_view to_string(Truth truth) {
  constexpr auto names = std::to_array<std::string_view>({"true", "rounded", "false"});
  return names.at(static_cast<std::size_t>(truth));
}

Scan scan(std::string_view text, const Puzzle& puzzle, const Rules& rules, const Reading& reading) {
  validate(puzzle, rules);
  Scan found = {.first_correct = detail::first_correct(text, puzzle, rules, reading)};
  for_each_line(text, rules, [&](std::span<const ProseSide> sides) {
    add_equations(sides, text, found.equations);
    return true;
  });
  return found;
}

}  // namespace twentyfour
