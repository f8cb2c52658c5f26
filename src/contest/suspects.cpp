#include <algorithm>
#include <functional>

#include "contest/trial.hpp"

namespace twentyfour::contest {
namespace {

/// Empty as soon as more than `allowance` answers differ. The wrong ones come first.
std::optional<Suspect> compare(const Method& method, std::span<const Case> cases,
                               std::size_t allowance) {
  Suspect suspect = {method};
  std::size_t differences = 0;
  for (const Case& each : cases) {
    const bool agrees = has_joker(each.hand)
                            ? !each.failed()
                            : !each.said.refuses && method.value(each.hand) == each.said.value;
    // Where the value is right and the working is not, the right method agrees as well.
    if (agrees && each.said.value != each.right.value) ++suspect.explained;
    if (agrees) continue;
    if (!each.failed()) ++suspect.contradicted;
    if (++differences > allowance) return std::nullopt;
  }
  return suspect;
}

}  // namespace

std::optional<Suspect> suspect_for(const Problem& problem, std::vector<Case> cases) {
  // A mistake that does not fit nearly always differs on a case that failed.
  std::stable_partition(cases.begin(), cases.end(), std::mem_fn(&Case::failed));
  const auto wrong = static_cast<std::size_t>(std::ranges::count_if(
      cases, [](const Case& each) { return each.said.value != each.right.value; }));
  if (wrong == 0) return std::nullopt;

  const std::vector<Method> singles = Method(problem).with_one_more();
  for (const Method& method : singles) {
    if (auto suspect = compare(method, cases, 0)) return suspect;
  }
  for (const Method& first : singles) {
    for (const Method& method : first.with_one_more()) {
      if (auto suspect = compare(method, cases, 0)) return suspect;
    }
  }
  std::optional<Suspect> nearest;
  std::size_t allowance = wrong / 10;
  for (const Method& method : singles) {
    auto suspect = compare(method, cases, allowance);
    if (!suspect) continue;
    const std::size_t differences = wrong - suspect->explained + suspect->contradicted;
    nearest = std::move(suspect);
    allowance = differences - std::min<std::size_t>(differences, 1);
  }
  return nearest;
}

}  // namespace twentyfour::contest
