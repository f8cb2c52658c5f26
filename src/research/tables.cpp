// The tables and the notes that the terminal and the report share.

#include <algorithm>
#include <cmath>

#include "research/tally.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

/// "+4.8", in percentage points.
std::string as_points(double difference) {
  const std::int64_t tenths = std::llround(std::abs(difference) * 1000);
  const std::string sign = difference == 0 ? "" : difference < 0 ? "-" : "+";
  return sign + std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

}  // namespace

std::string detail::group_label(std::string_view value) {
  constexpr std::size_t longest_label = 60;
  return printable(value, longest_label);
}

std::string detail::interval_of(const Accuracy& accuracy) {
  return percentage(accuracy.low) + " to " + percentage(accuracy.high);
}

TableText comparison_of(std::span<const Evaluation> groups) {
  const auto baseline = std::ranges::find_if(groups, [](auto& each) { return !each.versus; });
  TableText rows;
  for (const Evaluation& each : groups) {
    if (!each.versus || baseline == groups.end()) continue;
    if (rows.empty()) {
      rows.push_back({"against " + detail::group_label(baseline->group.front()), "shared puzzles",
                      "difference", "95% interval, paired", "gained", "lost"});
    }
    const auto& [puzzles, difference, low, high, gained, lost] = *each.versus;
    rows.push_back({detail::group_label(each.group.front()), with_commas(puzzles),
                    difference ? as_points(*difference) + " points" : "-",
                    difference ? as_points(low) + " to " + as_points(high) : "-",
                    with_commas(gained), with_commas(lost)});
  }
  return rows;
}

std::vector<std::string> notes_on(std::span<const Evaluation> groups) {
  bool weights_differ = false;
  std::uint64_t cut_off = 0;
  for (const Evaluation& each : groups) {
    cut_off += each.cut_off;
    const auto pass = each.pass_at.find(1);
    weights_differ |= pass != each.pass_at.end() &&
                      std::abs(pass->second.value_or(0) - each.accuracy.share()) >= 0.0005;
  }
  std::vector<std::string> notes;
  if (weights_differ) {
    notes.emplace_back(
        "Accuracy and pass@1 differ because some puzzles have more responses than others: "
        "accuracy counts each response once, and pass@1 each puzzle.");
  }
  if (cut_off > 0)
    notes.push_back(
        "Cut off while reasoning or at the token limit: " + counted(cut_off, "response") + '.');
  return notes;
}

TableText table_of(std::span<const Evaluation> groups, std::span<const std::string> by,
                   bool scored) {
  TableText rows(1);
  for (const Evaluation& each : groups) {
    rows.emplace_back();
    const auto add = [&rows](std::string heading, std::string cell) {
      if (rows.size() == 2) rows.front().push_back(std::move(heading));
      rows.back().push_back(std::move(cell));
    };
    for (std::size_t at = 0; at < by.size(); ++at)
      add(detail::group_label(by[at]), detail::group_label(each.group[at]));
    add("responses", with_commas(each.accuracy.responses));
    add("puzzles", with_commas(each.accuracy.puzzles));
    add("accuracy", percentage(each.accuracy.correct, each.accuracy.responses));
    add("95% interval", detail::interval_of(each.accuracy));
    for (const auto& [k, share] : each.pass_at)
      add("pass@" + std::to_string(k), share ? percentage(*share) : "-");
    add("abandoned", with_commas(each.abandoned));
    if (!scored) continue;
    add("over", with_commas(each.overcredited.size()));
    add("under", with_commas(each.undercredited.size()));
  }
  return rows;
}

std::vector<std::pair<Reason, std::uint64_t>> by_frequency(
    const std::map<Reason, std::uint64_t>& reasons) {
  std::vector<std::pair<Reason, std::uint64_t>> counts(reasons.begin(), reasons.end());
  std::ranges::stable_sort(counts, std::greater{}, &std::pair<Reason, std::uint64_t>::second);
  return counts;
}

}  // namespace twentyfour
