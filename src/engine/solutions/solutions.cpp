#include "twentyfour/solutions.hpp"

#include <algorithm>
#include <string>

#include "engine/solutions/choice.hpp"
#include "engine/solutions/signature.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour {
namespace {

using detail::Arena;
using detail::Budget;
using detail::Coverage;
using detail::Meter;
using detail::Ways;

// A hand with many ways is listed in rounds, each with a larger quota, so that there is always a
// finished list to give when a limit is reached.
constexpr double first_quota = 512;
constexpr double quota_growth = 16;

/// Solutions are told apart by the laws of + - * /, which say nothing of other operators.
void refuse_what_cannot_be_rearranged(const Rules& rules) {
  if (rules.extras != Extras()) {
    throw InvalidInput("distinct solutions are listed for + - * / only, and not with " +
                       rule("with").write(rules));
  }
  if (rules.arithmetic == Arithmetic::truncating) {
    throw InvalidInput(
        "distinct solutions are not listed under truncating arithmetic, where regrouping changes a "
        "value");
  }
}

/// What a list holds on the heap, with the allocator's overhead.
std::uint64_t bytes_for(std::size_t expressions, std::size_t cards) {
  return std::uint64_t{expressions} * (sizeof(Expression) + 2 * cards * sizeof(Expression::Token));
}

/// Replaces the list with that of the ways, unless they are fewer or a limit cuts this short.
void write_out(const Ways& ways, const Rules& rules, std::size_t hand_size, Budget& budget,
               Arena& arena, Meter& meter, std::vector<Expression>& list) {
  const auto chosen = detail::simplest_of_each(ways, arena, meter);
  if (chosen.size() < list.size()) return;
  budget.charge(bytes_for(chosen.size(), hand_size));
  std::vector<Expression> written;
  written.reserve(chosen.size());
  for (const detail::Choice& choice : chosen) {
    meter.spend(16 * hand_size);
    written.push_back(detail::written_out(*choice.form, rules));
  }
  budget.refund(bytes_for(list.size(), hand_size));
  list = std::move(written);
}

}  // namespace

Solutions solutions(const Puzzle& puzzle, const Rules& rules, const Options& options) {
  validate(puzzle, rules);
  refuse_what_cannot_be_rearranged(rules);
  Budget budget(options);
  Meter meter(budget);
  Solutions result;
  for (double quota = first_quota;; quota *= quota_growth) {
    Arena arena(budget);
    const Ways ways = detail::find_ways(puzzle, rules, {.ways = quota}, arena, meter);
    const auto write_with = [&](Budget& allowance, Arena& space, Meter& work) {
      return detail::limit_reached([&] {
        if (ways.roots.empty()) return;
        write_out(ways, rules, puzzle.numbers.size(), allowance, space, work, result.expressions);
      });
    };
    const auto limit = write_with(budget, arena, meter);
    if (limit && quota == first_quota) {
      // The first round is small enough to finish past the limits, which beats listing nothing.
      const Options defaults;
      Budget grace(defaults);
      Arena space(grace);
      Meter work(grace);
      write_with(grace, space, work);
    }
    if (!limit && ways.coverage == Coverage::sampled) continue;
    result.stopped_by = limit ? limit : ways.stopped_by;
    result.complete = !result.stopped_by;
    return result;
  }
}

bool same_solution(const Expression& first, const Expression& second) {
  if (std::max(first.postfix().size(), second.postfix().size()) > 2 * max_hand_size) {
    throw InvalidInput("a solution has at most " + std::to_string(max_hand_size) + " numbers");
  }
  return first.value() == second.value() && detail::signature(first) == detail::signature(second);
}

}  // namespace twentyfour
