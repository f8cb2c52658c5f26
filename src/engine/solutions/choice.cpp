#include "engine/solutions/choice.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/solutions/arena_list.hpp"
#include "engine/solutions/signature.hpp"

namespace twentyfour::detail {
namespace {

std::span<Choice> candidates_in(const Ways& ways, Arena& arena, Meter& meter) {
  const auto forms = distinct_forms(ways, arena, meter);
  ArenaList<Choice> list;
  for (const Part* root : ways.roots) {
    for (const Form& form : forms[root->index]) list.push_back({&form, 0, list.size()}, arena);
  }
  return list.items();
}

std::uint64_t signature_of(const Form& form, Meter& meter) {
  // The search for members that cancel grows with the subsets of a chain.
  meter.spend(32 + (std::uint64_t{1} << form.part->cards) / 8);
  return signature(form);
}

auto simplicity(const Choice& choice) {
  return std::tuple(choice.form->part->cards, choice.form->cost, choice.found_at);
}

}  // namespace

std::span<const Choice> simplest_of_each(const Ways& ways, Arena& arena, Meter& meter) {
  std::span<Choice> choices = candidates_in(ways, arena, meter);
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
  const std::span<Choice> choices = candidates_in(ways, arena, meter);
  if (choices.size() <= 1) return choices.size();
  auto* const seen = arena.allocate<std::uint64_t>(enough);
  std::size_t count = 0;
  for (auto choice = choices.begin(); choice != choices.end() && count < enough; ++choice) {
    const std::uint64_t identity = signature_of(*choice->form, meter);
    if (std::find(seen, seen + count, identity) == seen + count) seen[count++] = identity;
  }
  return count;
}

}  // namespace twentyfour::detail
