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
  if (rules.arithmetic == Arithmetic::truncating) {
    throw InvalidInput(
        "distinct solutions are not listed under truncating arithmetic, where regrouping changes a "
        "value");
  }
}

std::uint64_t signature_of(const Form& form, Meter& meter) {
  // The search for members that cancel grows with the subsets of a chain.
  meter.spend(32 + (std::uint64_t{1} << form.part->cards) / 8);
  return signature(form);
}

auto simplicity(const Choice& choice) {
  return std::tuple(choice.form->part->cards, choice.form->cost, choice.found_at);
}

/// What a list holds on the heap, with the allocator's overhead.
std::uint64_t bytes_for(std::size_t expressions, std::size_t cards) {
  return std::uint64_t{expressions} * (sizeof(Expression) + 2 * cards * sizeof(Expression::Token));
}

/// Replaces the list with that of the ways, unless they are fewer or a limit cuts this short.
void write_out(const Ways& ways, const Rules& rules, std::size_t hand_size, Arena& arena,
               Meter& meter, std::vector<Expression>& list) {
  const auto chosen = simplest_of_each(ways, arena, meter);
  if (chosen.size() < list.size()) return;
  meter.budget().charge(bytes_for(chosen.size(), hand_size));
  std::vector<Expression> written;
  written.reserve(chosen.size());
  for (const Choice& choice : chosen) {
    meter.spend(16 * hand_size);
    written.push_back(written_out(*choice.form, rules));
  }
  meter.budget().refund(bytes_for(list.size(), hand_size));
  list = std::move(written);
}

}  // namespace

std::span<const Choice> simplest_of_each(const Ways& ways, Arena& arena, Meter& meter) {
  std::span<Choice> choices = distinct_forms(ways, arena, meter);
  if (choices.size() <= 1) return choices;
  for (Choice& choice : choices) choice.signature = signature_of(*choice.form, meter);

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
      return limit_reached([&] {
        if (ways.roots.empty()) return;
        write_out(ways, rules, puzzle.numbers.size(), space, work, result.expressions);
      });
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
