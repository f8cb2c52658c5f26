#include "check/rounding.hpp"

#include <algorithm>

#include "base/parts.hpp"
#include "expression/lexer.hpp"

namespace twentyfour::detail {

bool is_rounding(std::string_view text, const Node& part, const Number& exact, bool whole_too) {
  text = text.substr(part.whole.begin, part.whole.end - part.whole.begin);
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

void add_rounding(std::vector<Rounding>& roundings, const Number& written, const Number& exact) {
  const Rounding rounding = {absolute(written), absolute(exact)};
  if (roundings.size() < max_working_steps && std::ranges::count(roundings, rounding) == 0) {
    roundings.push_back(rounding);
  }
}

bool add_roundings(std::vector<Rounding>& roundings, std::string_view text, Side side,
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
