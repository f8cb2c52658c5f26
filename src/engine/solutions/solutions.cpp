#include "twentyfour/solutions.hpp"

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>

#include "engine/solutions/forms.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour {
namespace detail {
namespace {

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
  require(
      rules.arithmetic != Arithmetic::truncating,
      "distinct solutions are not listed under truncating arithmetic, where regrouping changes a "
      "value");
}

std::uint64_t signature_of(const Form& form, Meter& meter) {
  // The search for members that cancel grows with the subsets of a chain.
  meter.spend(32 + (std::uint64_t{1} << form.part->cards) / 8);
  return signature(form);
}

std::uint64_t signature_of(const Expression& expression) {
  for (const Step& step : expression.steps()) {
    if (!inverts(step.op) && !row_of(step.op).commutes)
      throw InvalidInput("only solutions made of + - * / can be compared");
  }
  const Options defaults;
  Budget budget(defaults);
  Arena arena(budget);
  Meter meter(budget);
  return signature(*distinct_forms(only_way(expression, arena), arena, meter).front().form);
}

auto simplicity(const Choice& choice) {
  return std::tuple(choice.form->part->cards, choice.form->cost, choice.found_at);
}

/// Replaces the list with that of the ways, unless they are fewer or a limit cuts this short.
void write_out(const Ways& ways, const Puzzle& puzzle, const Rules& rules, Arena& arena,
               Meter& meter, std::vector<Expression>& list) {
  if (ways.roots.empty()) return;
  const auto chosen = simplest_of_each(ways, arena, meter);
  if (chosen.size() < list.size()) return;
  const std::size_t cards = puzzle.numbers.size();
  // What one holds on the heap, with the allocator's overhead.
  const std::uint64_t bytes = sizeof(Expression) + 2 * cards * sizeof(Expression::Token);
  meter.budget().charge(chosen.size() * bytes);
  std::vector<Expression> written;
  written.reserve(chosen.size());
  for (const Choice& choice : chosen) {
    meter.spend(16 * cards);
    written.push_back(written_out(*choice.form, rules));
  }
  meter.budget().refund(list.size() * bytes);
  list = std::move(written);
}

}  // namespace

std::span<const Choice> simplest_of_each(const Ways& ways, Arena& arena, Meter& meter) {
  std::span<Choice> choices = distinct_forms(ways, arena, meter);
  if (choices.size() <= 1) return choices;
  std::size_t place = 0;
  for (Choice& choice : choices) choice = {choice.form, signature_of(*choice.form, meter), place++};

  const auto sort_by = [&](auto key) {
    std::sort(choices.begin(), choices.end(), [&](const Choice& first, const Choice& second) {
      meter.spend(1);
      return key(first) < key(second);
    });
  };
  const auto same = [](const Choice& first, const Choice& second) {
    return first.signature == second.signature;
  };
  sort_by([](const Choice& choice) { return std::pair(choice.signature, simplicity(choice)); });
  choices = {choices.begin(), std::unique(choices.begin(), choices.end(), same)};
  sort_by(simplicity);
  return choices;
}

std::size_t count_solutions(const Ways& ways, std::size_t enough, Arena& arena, Meter& meter) {
  const std::span<Choice> choices = distinct_forms(ways, arena, meter);
  if (choices.size() <= 1) return choices.size();
  auto* const seen = arena.allocate<std::uint64_t>(enough);
  std::size_t count = 0;
  for (auto choice = choices.begin(); choice != choices.end() && count < enough; ++choice) {
    const std::uint64_t identity = signature_of(*choice->form, meter);
    if (std::find(seen, seen + count, identity) == seen + count) seen[count++] = identity;
  }
  return count;
}

}  // namespace detail

Solutions solutions(const Puzzle& puzzle, const Rules& rules, const Options& options) {
  using namespace detail;
  validate(puzzle, rules);
  refuse_what_cannot_be_rearranged(rules);
  Budget budget(options);
  Meter meter(budget);
  Solutions result;
  for (double quota = first_quota;; quota *= quota_growth) {
    Arena arena(budget);
    const Ways ways = find_ways(puzzle, rules, {.ways = quota}, arena, meter);
    const auto write_with = [&](Arena& space, Meter& work) {
      return limit_reached(
          [&] { write_out(ways, puzzle, rules, space, work, result.expressions); });
    };
    const auto limit = write_with(arena, meter);
    if (limit && quota == first_quota) {
      // The first round is small enough to finish past the limits, which beats listing nothing.
      const Options defaults;
      Budget grace(defaults);
      Arena space(grace);
      Meter work(grace);
      write_with(space, work);
    }
    if (!limit && ways.sampled && !ways.stopped_by) continue;
    result.stopped_by = limit ? limit : ways.stopped_by;
    result.complete = !result.stopped_by;
    return result;
  }
}

bool same_solution(const Expression& first, const Expression& second) {
  if (std::max(first.postfix().size(), second.postfix().size()) > 2 * max_hand_size) {
    throw InvalidInput("a solution has at most " + std::to_string(max_hand_size) + " numbers");
  }
  return first.value() == second.value() &&
         detail::signature_of(first) == detail::signature_of(second);
}

}  // namespace twentyfour
