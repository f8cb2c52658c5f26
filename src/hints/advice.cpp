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
  bool looser = false;
  for (const Arithmetic arithmetic : by_strictness) {
    if (looser && search(arithmetic, Goal::exact).status == Status::exact) {
      advice.arithmetic = arithmetic;
      break;
    }
    looser = looser || arithmetic == rules.arithmetic;
  }
  return advice;
}

Copies copies_in(const Expression& answer, const Number& card, const Rules& rules,
                 const Options& options) {
  std::size_t count = answer.numbers().size();
  for (const std::string& numeral : answer.numerals()) {
    if (!numeral.empty())
      count += static_cast<std::size_t>(std::ranges::count_if(numeral, is_digit)) - 1;
  }
  if (count == 1) return {count, true};
  Rules exactly = rules;
  exactly.goal = Goal::exact;
  const Puzzle fewer = {std::vector<Number>(count - 1, card), answer.value()};
  return {count, solve(fewer, exactly, options).status == Status::impossible};
}

}  // namespace twentyfour
