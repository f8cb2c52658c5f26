#include <algorithm>
#include <array>

#include "base/deadline.hpp"
#include "twentyfour/hints.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {

Advice advise(const Puzzle& puzzle, const Answer& answer, const Rules& rules, Options options) {
  options.time_limit = std::min(options.time_limit, std::chrono::duration<double>(2));
  const detail::Deadline deadline(options);
  const auto search = [&](Arithmetic arithmetic, Goal goal) {
    Rules changed = rules;
    changed.arithmetic = arithmetic;
    changed.goal = goal;
    return deadline.passed() ? Answer{} : easiest(puzzle, changed, deadline.options());
  };

  Advice advice;
  if (answer.status == Status::impossible) {
    Answer nearest = search(rules.arithmetic, Goal::closest);
    if (nearest.status == Status::best) advice.nearest = std::move(nearest.expression);
  }
  constexpr std::array by_strictness = {Arithmetic::positive, Arithmetic::non_negative,
                                        Arithmetic::integers, Arithmetic::fractions};
  const auto* looser = std::ranges::find(by_strictness, rules.arithmetic);
  while (!advice.arithmetic && by_strictness.end() - looser > 1) {
    if (search(*++looser, Goal::exact).status == Status::exact) advice.arithmetic = *looser;
  }
  return advice;
}

std::optional<Copies> copies_in(const Answer& answer, const Number& card, const Rules& rules,
                                const Options& options) {
  if (answer.status != Status::exact) return std::nullopt;
  std::ptrdiff_t count = std::ssize(answer.expression->numbers());
  for (const std::string& numeral : answer.expression->numerals()) {
    if (!numeral.empty()) count += std::ranges::count_if(numeral, is_digit) - 1;
  }
  const Puzzle fewer = {std::vector<Number>(static_cast<std::size_t>(count - 1), card),
                        answer.expression->value()};
  const Status status = count == 1 ? Status::impossible : solve(fewer, rules, options).status;
  return Copies{fewer.numbers.size() + 1, status == Status::impossible || status == Status::best};
}

}  // namespace twentyfour
