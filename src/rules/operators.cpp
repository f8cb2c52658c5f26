#include "rules/operators.hpp"

#include "twentyfour/text.hpp"

namespace twentyfour {

const detail::OperatorRow* detail::operator_spelled(std::string_view text) {
  for (const OperatorRow& row : operator_table) {
    if (row.symbol == text) return &row;
    const std::size_t at = row.spellings.find(text);
    if (at == std::string_view::npos || (at > 0 && row.spellings[at - 1] != ' ')) continue;
    if (row.spellings.substr(at, row.spellings.find(' ', at) - at) == text) return &row;
  }
  return nullptr;
}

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

}  // namespace twentyfour
