#pragma once

#include <algorithm>
#include <string_view>

#include "base/arithmetic.hpp"
#include "check/faults.hpp"
#include "expression/lexer.hpp"

// The ways in which a side can be read: by the parser's choices, and with rounded decimals.
//
// A side with n choices has up to 2^n readings, but a wrong choice soon asks for a card or an
// operator that is not there. No later choice can mend that, so all of those are skipped at once.
namespace twentyfour::detail {

/// Tries the readings of the sides of one text, up to `max_readings` in all beyond each side's
/// first. A long side counts as several.
struct Readings {
  std::string_view text;
  std::size_t spare = max_readings;

  /// The first verdict with no fault, or else the first of those that pass the most tests.
  template <typename Judge>
  Verdict best(Place side, Notation notation, const Judge& judge) {
    // The side has been read once already, so any mixed number in it is in order.
    notation.fractions = true;
    std::optional<Verdict> best;
    constexpr std::size_t usual_bytes = 256;
    const std::size_t cost = 1 + side.length / usual_bytes;
    for (Choices choices;;) {
      const Parsed parsed = parse(text.substr(0, side.end()), notation, side.offset, &choices);
      Verdict verdict = parsed.refusal ? facts_of(*parsed.refusal) : judge(parsed.nodes);
      if (verdict.fault == Fault::none) return verdict;
      // Where a card or an operator is at fault, the text after it makes no difference.
      const bool early = !parsed.refusal && rank(verdict.fault) <= rank(Fault::not_left);
      const auto culprit = std::ranges::find(parsed.nodes, verdict.place, &Node::symbol);
      const auto settled = early && culprit != parsed.nodes.end() ? culprit->whole.end() : SIZE_MAX;
      if (!best || rank(verdict.fault) > rank(best->fault)) best = std::move(verdict);
      if (!choices.advance(settled)) return *std::move(best);
      if (spare < cost) return {.place = side, .fault = Fault::too_many_readings};
      spare -= cost;
    }
  }

  /// Whether some reading of a side, of which only the value matters, makes `value`. If not, the
  /// fault is Fault::unequal_sides, or what keeps the side from having a value.
  Verdict compare(Place side, const Notation& notation, const Rules& rules, const Number& value) {
    return best(side, notation, [&](Side each) { return judge_equality(each, rules, value); });
  }
};

/// Whether the part of `text` is one decimal, perhaps with a sign, that `exact` comes to when it is
/// rounded or cut short: 2.67 or 2.66 for 8/3. With `whole_too`, 3 counts for it, but 2 does not.
inline bool is_rounding(std::string_view text, const Node& part, const Number& exact,
                        bool whole_too = false) {
  text = text.substr(part.whole.offset, part.whole.length);
  // The dots of 48.3... may show that it is cut short, and not that the 3 repeats.
  Lexer lexer(text.substr(0, std::min(text.find("..."), text.find("…"))));
  lexer.advance();
  const bool negative = lexer.at(Symbol::operation) && lexer.current().ascii == '-';
  if (negative) lexer.advance();
  if (!lexer.at(Symbol::number) || negative != (exact < 0)) return false;
  const Number written = lexer.current().number;
  const std::string numeral = lexer.numeral();
  const std::size_t point = numeral.find('.');
  lexer.advance();
  const bool is_whole = point == std::string::npos;
  if ((is_whole && !whole_too) || numeral.ends_with(')') || !lexer.at(Symbol::end)) return false;

  const Calculated unit = power(Number::ratio(1, 10), is_whole ? 0 : numeral.size() - point - 1);
  const Calculated half = quotient(unit.value, 2);
  const Calculated lowest = difference(written, half.value);
  const Calculated past = sum(written, is_whole ? half.value : unit.value);
  const Number size = absolute(exact);
  return unit && half && lowest && past && lowest.value <= size && size < past.value;
}

/// From now on the one may stand for the other.
inline void add_rounding(std::vector<Rounding>& roundings, const Number& written,
                         const Number& exact) {
  const Rounding rounding = {absolute(written), absolute(exact)};
  if (roundings.size() < max_working_steps && std::ranges::count(roundings, rounding) == 0) {
    roundings.push_back(rounding);
  }
}

/// Adds the decimals of a side that are results of these steps, rounded. False if there is none.
inline bool add_roundings(std::vector<Rounding>& roundings, std::string_view text, Side side,
                          std::span<const Step> steps) {
  const std::size_t before = roundings.size();
  for (const Step& step : steps) {
    if (step.result.is_whole()) continue;
    const Number exact = absolute(step.result);
    for (const Node& node : side) {
      if (node.is_number() && !node.value.is_whole() && node.value != exact &&
          is_rounding(text, node, exact)) {
        add_rounding(roundings, node.value, exact);
      }
    }
  }
  return roundings.size() > before;
}

}  // namespace twentyfour::detail
