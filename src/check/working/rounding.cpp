#include "check/working/rounding.hpp"

#include <algorithm>

#include "base/parts.hpp"
#include "expression/lexer.hpp"

namespace twentyfour::detail {

bool is_rounding(std::string_view text, const Node& part, const Number& exact) {
  Lexer lexer(text.substr(0, part.whole.end), part.whole.begin);
  lexer.advance();
  const bool negative = lexer.at(Symbol::operation) && lexer.current().ascii == '-';
  if (negative) lexer.advance();
  if (!lexer.at(Symbol::number) || negative != (exact < 0)) return false;
  const Number written = lexer.current().number;
  const std::string numeral = lexer.numeral();
  const std::size_t point = numeral.find('.');
  lexer.advance();
  if (point == std::string::npos || numeral.ends_with(')') || !lexer.at(Symbol::end)) return false;

  const std::string zeros = '.' + std::string(numeral.size() - point - 2, '0');
  const Calculated unit = numeral_value(zeros + '1');
  const Calculated lowest = difference(written, numeral_value(zeros + "05").value);
  const Calculated past = sum(written, unit.value);
  const Number size = absolute(exact);
  return unit && lowest && past && lowest.value <= size && size < past.value;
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
